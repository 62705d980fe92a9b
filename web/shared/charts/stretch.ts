import { roundStep } from '../../../src/stats/bins.ts';
import type { Interval } from '../../../src/stats/normal.ts';

/** Places values on an axis. Unlike a logarithmic axis, a stretched one has zero and losses. */
export interface Stretch {
  even: boolean;
  place: (value: number) => number;
  value: (place: number) => number;
  /** At most about so many round values, between two places. */
  marks: (places: Interval, most: number) => number[];
}

export function evenMarks({ low, high }: Interval, most: number, leastStep = 0): number[] {
  const step = roundStep(Math.max(leastStep, (high - low) / Math.max(2, most)));
  const marks: number[] = [];
  for (let n = Math.ceil(low / step); n * step <= high; n++) marks.push(n * step + 0);
  return marks;
}

/** Even throughout or, given `evenWithin`, even that far from zero and logarithmic beyond. */
export function stretchOf(evenWithin?: number): Stretch {
  if (!evenWithin) return { even: true, place: Number, value: Number, marks: evenMarks };
  const place = (value: number): number => Math.asinh(value / evenWithin);
  const marks = ({ low, high }: Interval, most: number): number[] => {
    const all = [0];
    let previous = 0;
    for (let power = Math.floor(Math.log10(evenWithin)); previous < Math.max(high, -low); power++) {
      if (place(10 ** power) - previous < (high - low) / most) continue;
      previous = place(10 ** power);
      all.push(10 ** power, -(10 ** power));
    }
    return all.filter((mark) => place(mark) >= low && place(mark) <= high).sort((a, b) => a - b);
  };
  return { even: false, place, value: (at) => evenWithin * Math.sinh(at), marks };
}
