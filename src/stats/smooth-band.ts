import { bandOf } from './band.ts';
import type { Distribution } from './distribution.ts';
import { type Interval, Z95 } from './normal.ts';

/**
 * The 95% band as a curve to draw, for any number of coups, whole or not. The band of a count jumps
 * from one whole count to the next, which on a chart looks like data. This passes through those
 * steps: it is the normal band with Cornish and Fisher's correction for skew.
 */
export function smoothBandOf(exact: Distribution, coups: number): Interval {
  const possible = exact.values.filter((_, index) => exact.probabilities[index] > 0);
  if (possible.length !== 2) return bandOf(exact, coups);
  const least = Math.min(...possible);
  const most = Math.max(...possible);
  const p = (exact.mean - least) / (most - least);
  /** The lower end for the share of something that has this chance. */
  const lowShare = (chance: number): number => {
    const sd = Math.sqrt(coups * chance * (1 - chance));
    // Until something rare is expected about once, the correction would outweigh what it corrects.
    if (chance < 0.5 && sd < Z95 / 2) return 0;
    const skew = ((Z95 ** 2 - 1) * (1 - 2 * chance)) / 6;
    return Math.max(0, (coups * chance - Z95 * sd + skew) / coups);
  };
  return {
    low: least + (most - least) * lowShare(p),
    high: most - (most - least) * lowShare(1 - p),
  };
}
