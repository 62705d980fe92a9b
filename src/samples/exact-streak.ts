// The exact distribution of the longest streak. Ties are left out, so it is worked out for every
// number of decided coups, and those are weighted by their binomial chances.

import type { Outcome } from '../rules/coup.ts';
import { binomial } from '../stats/binomial.ts';
import { MOST_STEPS, type ScoreChances } from './exact-sum.ts';

const NEGLIGIBLE = 1e-18;
/** Doubles below this are many times slower to multiply. */
const VANISHED = 1e-250;
/** A turn of the recurrence costs about as much as this many steps of a convolution. */
const STEPS_PER_COUP = 4;

/** Null where it would take too long. With no chance of a tie, `size` counts decided coups. */
export function exactStreak(chances: Record<Outcome, number>, size: number): ScoreChances | null {
  const decided = chances.banker + chances.player;
  if (decided === 0) return new Map([[0, 1]]);
  const p = chances.banker / decided;
  const q = chances.player / decided;
  const lengths = binomial(size, Math.min(1, decided));
  const most = lengths.first + lengths.chances.length - 1;
  // The chance that m coups hold no streak beyond the limit and end with each hand's win.
  const banker = new Float64Array(most + 1);
  const player = new Float64Array(most + 1);
  banker[0] = player[0] = 1;

  /** The chance of a streak longer than `limit`. It adds up the first times that one is reached. */
  const longerThan = (limit: number): number => {
    const pStreak = p ** (limit + 1);
    const qStreak = q ** (limit + 1);
    let within = 1;
    let beyond = 0;
    let total = 0;
    for (let m = 1; m <= most; m++) {
      const bankerOver = m > limit ? pStreak * player[m - limit - 1] : 0;
      const playerOver = m > limit ? qStreak * banker[m - limit - 1] : 0;
      banker[m] = p * within - bankerOver;
      player[m] = q * within - playerOver;
      within = banker[m] + player[m];
      if (within < VANISHED) within = banker[m] = player[m] = 0;
      beyond += bankerOver + playerOver;
      if (m >= lengths.first) total += lengths.chances[m - lengths.first] * beyond;
    }
    return Math.min(1, total);
  };

  const result: ScoreChances = new Map();
  for (let length = 0, atLeast = 1; atLeast > NEGLIGIBLE; length++) {
    if (STEPS_PER_COUP * most * length > MOST_STEPS) return null;
    const longer = Math.min(atLeast, longerThan(length));
    if (longer < atLeast) result.set(length, atLeast - longer);
    atLeast = longer;
  }
  return result;
}
