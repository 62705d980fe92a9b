import { type Distribution, distributionOf } from './distribution.ts';
import { type Interval, Z95 } from './normal.ts';
import { wilson } from './wilson.ts';

export interface Estimate {
  mean: number;
  /** The 95% interval around the estimate, or null while there are too few coups for one. */
  interval: Interval | null;
  /** From the exact standard deviation. */
  standardError: number;
  /** Observed minus exact, in standard errors; null when the result cannot vary. */
  distance: number | null;
}

/** The normal interval is trusted once every possible value is expected this often. */
const LEAST_EXPECTED = 10;

function intervalOf(
  counts: readonly number[],
  coups: number,
  observed: Distribution,
  exact: Distribution,
): Interval | null {
  if (exact.values.length === 2) {
    const [first, second] = exact.values;
    const { low, high } = wilson(counts[1], coups);
    const ends = [first + (second - first) * low, first + (second - first) * high];
    return { low: Math.min(...ends), high: Math.max(...ends) };
  }
  if (exact.probabilities.some((p) => p > 0 && p * coups < LEAST_EXPECTED)) return null;
  const half = (Z95 * observed.sd) / Math.sqrt(coups - 1);
  return { low: observed.mean - half, high: observed.mean + half };
}

/** Sets the counts of each value, from one coup or more, against their exact distribution. */
export function estimateOf(counts: readonly number[], exact: Distribution): Estimate {
  const coups = counts.reduce((a, b) => a + b);
  const observed = distributionOf(exact.values, counts);
  const standardError = exact.sd / Math.sqrt(coups);
  return {
    mean: observed.mean,
    interval: intervalOf(counts, coups, observed, exact),
    standardError,
    distance: standardError > 0 ? (observed.mean - exact.mean) / standardError : null,
  };
}
