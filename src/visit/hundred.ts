// A hundred visits that stand for all of them.

import { quantilesOf } from '../stats/bins.ts';
import type { Outlook } from './outlook.ts';

const VISITS = 100;

/** From the best to the worst. `behind` leaves out those who ran out. */
export const FATES = ['ahead', 'level', 'behind', 'ran-out'] as const;
export type Fate = (typeof FATES)[number];

export function inHundred(chance: number): number {
  return Math.round(VISITS * chance);
}

/** Whole numbers that add up to 100. */
export function fatesOf({ finals, ahead, ruined }: Outlook): Record<Fate, number> {
  const total = [...finals.values()].reduce((a, b) => a + b);
  const stillPlaying = VISITS - inHundred(ruined);
  const up = Math.min(inHundred(ahead), stillPlaying);
  const level = Math.min(inHundred((finals.get(0) ?? 0) / total), stillPlaying - up);
  return { ahead: up, level, behind: stillPlaying - up - level, 'ran-out': inHundred(ruined) };
}

export interface OneVisit {
  fate: Fate;
  /** In points. */
  result: number;
}

/** From the best to the worst. Each is the middle one of its hundredth of all visits. */
export function hundredVisits(outlook: Outlook): OneVisit[] {
  const shares = Array.from({ length: VISITS }, (_, place) => 1 - (place + 0.5) / VISITS);
  const results = quantilesOf(outlook.finals, shares);
  const counts = fatesOf(outlook);
  const fates = FATES.flatMap((fate) => Array<Fate>(counts[fate]).fill(fate));
  return fates.map((fate, place) => ({ fate, result: results[place] }));
}
