import type { Outcome } from '../rules/coup.ts';
import { streakLengths } from './layout.ts';

export const DERIVED_ROADS = ['bigEyeBoy', 'smallRoad', 'cockroachPig'] as const;
export type DerivedRoad = (typeof DERIVED_ROADS)[number];

/** How many streaks back each derived road looks. */
export const LOOKS_BACK: Record<DerivedRoad, number> = {
  bigEyeBoy: 1,
  smallRoad: 2,
  cockroachPig: 3,
};

/** Red (`r`) says that the Big Road repeated its shape, and blue (`b`) that it did not. */
export type Mark = 'r' | 'b';

/** A derived road's marks, in order. Ties are left out. */
export function derivedMarks(winners: readonly Outcome[], road: DerivedRoad): Mark[] {
  const back = LOOKS_BACK[road];
  const lengths = streakLengths(winners.filter((winner) => winner !== 'tie'));
  const marks: Mark[] = [];
  for (let streak = back; streak < lengths.length; streak++) {
    // A new streak asks whether the one just ended was as long as the one `back` before it.
    if (streak > back) marks.push(lengths[streak - 1] === lengths[streak - 1 - back] ? 'r' : 'b');
    // A growing streak breaks the pattern only as it outgrows the one `back` before it.
    for (let above = 1; above < lengths[streak]; above++) {
      marks.push(lengths[streak - back] === above ? 'b' : 'r');
    }
  }
  return marks;
}

/** The three derived roads, each as a string of `r` and `b`. */
export function derivedRoads(winners: readonly Outcome[]): Record<DerivedRoad, string> {
  const text = (road: DerivedRoad): string => derivedMarks(winners, road).join('');
  return {
    bigEyeBoy: text('bigEyeBoy'),
    smallRoad: text('smallRoad'),
    cockroachPig: text('cockroachPig'),
  };
}
