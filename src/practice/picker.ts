import type { Random } from '../reference/random.ts';

/** Chooses a problem's story and numbers. */
export class Picker {
  constructor(readonly random: Random) {}

  /** Both ends can come. */
  whole(low: number, high: number, step = 1): number {
    return low + step * Math.floor(this.random.fraction() * (Math.floor((high - low) / step) + 1));
  }

  /** A chance, from its ends and its step in percent. */
  chance(low: number, high: number, step = 5): number {
    return this.whole(low, high, step) / 100;
  }

  of<T>(items: readonly T[]): T {
    return items[this.whole(0, items.length - 1)];
  }

  /** So many different whole numbers from 1 to `high`, rising. */
  different(many: number, high: number): number[] {
    const chosen = new Set<number>();
    while (chosen.size < many) chosen.add(this.whole(1, high));
    return [...chosen].sort((a, b) => a - b);
  }

  /** So many chances that add up to 1. Each is a whole number of `parts`, and none is 0. */
  chances(many: number, parts: number): number[] {
    const cuts = [0, ...this.different(many - 1, parts - 1), parts];
    return cuts.slice(1).map((cut, index) => (cut - cuts[index]) / parts);
  }
}

export function numbersFrom(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}
