import { type Counts, type Tally, totalsCounts } from '../rules/tally.ts';
import { bandOf } from '../stats/band.ts';
import { shareDistribution } from '../stats/distribution.ts';
import { estimateOf } from '../stats/estimate.ts';

/** One pair of final totals. */
export interface TotalsCell {
  player: number;
  banker: number;
  count: number;
  /** Once a coup has been dealt. */
  share?: number;
  theory?: { exact: number; distance: number | null; outsideBand: boolean };
}

/** All hundred pairs of final totals, set against the exact counts if there are any. */
export function totalsCells(tally: Tally, exactCounts?: Counts): TotalsCell[] {
  const ways = exactCounts && totalsCounts(exactCounts);
  const allWays = ways?.reduce((a, b) => a + b) ?? 1;
  const { coups } = tally;
  return totalsCounts(tally).map((count, index) => {
    const share = coups > 0 ? count / coups : undefined;
    const cell = { player: Math.floor(index / 10), banker: index % 10, count, share };
    if (!ways) return cell;
    const exact = ways[index] / allWays;
    if (share === undefined)
      return { ...cell, theory: { exact, distance: null, outsideBand: false } };
    const distribution = shareDistribution(exact);
    const { low, high } = bandOf(distribution, coups);
    const { distance } = estimateOf([coups - count, count], distribution);
    return { ...cell, theory: { exact, distance, outsideBand: share < low || share > high } };
  });
}
