import { type Counts, type Tally, totalsCounts } from '../rules/tally.ts';
import { bandOf } from '../stats/band.ts';
import { shareDistribution } from '../stats/distribution.ts';
import { type Estimate, estimateOf } from '../stats/estimate.ts';

/** One pair of final totals. */
export interface TotalsCell {
  player: number;
  banker: number;
  exact: number;
  count: number;
  /** Once a coup has been dealt. */
  estimate?: Estimate;
  outsideBand: boolean;
}

/** All hundred pairs of final totals, observed against exact. */
export function totalsCells(exactCounts: Counts, tally: Tally): TotalsCell[] {
  const ways = totalsCounts(exactCounts);
  const allWays = ways.reduce((a, b) => a + b);
  const { coups } = tally;
  return totalsCounts(tally).map((count, index) => {
    const exact = ways[index] / allWays;
    const cell = { player: Math.floor(index / 10), banker: index % 10, exact, count };
    if (coups === 0) return { ...cell, outsideBand: false };
    const distribution = shareDistribution(exact);
    const { low, high } = bandOf(distribution, coups);
    const estimate = estimateOf([coups - count, count], distribution);
    return { ...cell, estimate, outsideBand: estimate.mean < low || estimate.mean > high };
  });
}
