import { binomialQuantile } from './binomial.ts';
import type { Distribution } from './distribution.ts';
import { type Interval, Z95 } from './normal.ts';

/** Above this variance of the count, the normal band is within 1% of the binomial one. */
const NORMAL_FROM_VARIANCE = 2500;

/** The band around the exact value in which the mean of so many coups falls in 95% of runs. */
export function bandOf(exact: Distribution, coups: number): Interval {
  const possible = exact.values.filter((_, index) => exact.probabilities[index] > 0);
  const least = Math.min(...possible);
  const most = Math.max(...possible);
  const p = exact.probabilities[exact.values.indexOf(most)];
  if (possible.length === 2 && coups * p * (1 - p) < NORMAL_FROM_VARIANCE) {
    const at = (probability: number): number =>
      least + ((most - least) * binomialQuantile(coups, p, probability)) / coups;
    return { low: at(0.025), high: at(0.975) };
  }
  const half = (Z95 * exact.sd) / Math.sqrt(coups);
  return { low: Math.max(least, exact.mean - half), high: Math.min(most, exact.mean + half) };
}
