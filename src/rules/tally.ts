import type { Outcome } from './coup.ts';
import { finalOfCode, FINALS, pairingOfCode, PAIRINGS } from './finals.ts';

/** Whole-number counts of every final and every pairing. Doubles hold them exactly. */
export interface Counts {
  finals: Float64Array;
  pairings: Float64Array;
}

/** The counts of coups that were dealt. `shoes` includes one that was only begun. */
export interface Tally extends Counts {
  coups: number;
  shoes: number;
}

export function emptyTally(): Tally {
  return {
    coups: 0,
    shoes: 0,
    finals: new Float64Array(FINALS.length),
    pairings: new Float64Array(PAIRINGS.length),
  };
}

export function countCoups(tally: Tally, code: number, times: number): void {
  tally.coups += times;
  tally.finals[finalOfCode(code)] += times;
  tally.pairings[pairingOfCode(code)] += times;
}

export function tallyOfCodes(codes: Iterable<number>, shoes: number): Tally {
  const tally = { ...emptyTally(), shoes };
  for (const code of codes) countCoups(tally, code, 1);
  return tally;
}

function sum(a: Float64Array, b: Float64Array): Float64Array {
  const total = new Float64Array(a.length);
  for (let index = 0; index < a.length; index++) total[index] = a[index] + b[index];
  return total;
}

export function addTallies(a: Tally, b: Tally): Tally {
  return {
    coups: a.coups + b.coups,
    shoes: a.shoes + b.shoes,
    finals: sum(a.finals, b.finals),
    pairings: sum(a.pairings, b.pairings),
  };
}

export function outcomeCounts({ finals }: Counts): Record<Outcome, number> {
  const counts = { banker: 0, player: 0, tie: 0 };
  FINALS.forEach((final, index) => (counts[final.winner] += finals[index]));
  return counts;
}

/** Counts by final totals alone, at 10 × Player's total + Banker's. */
export function totalsCounts({ finals }: Counts): number[] {
  const counts = Array<number>(100).fill(0);
  FINALS.forEach(({ player, banker }, index) => {
    counts[10 * player.total + banker.total] += finals[index];
  });
  return counts;
}
