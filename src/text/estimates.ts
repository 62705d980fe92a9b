import type { Estimate } from '../stats/estimate.ts';
import { decimalsFor, percent, signed } from './numbers.ts';

/** An estimate's parts as table cells, with as many decimals as its precision deserves. */
export function estimateCells(
  { mean, interval, standardError, distance }: Estimate,
  exact: number,
): { observed: string; interval: string; exact: string; distance: string } {
  const decimals = decimalsFor(standardError);
  return {
    observed: percent(mean, decimals),
    interval: interval
      ? `${percent(interval.low, decimals)} to ${percent(interval.high, decimals)}`
      : 'too few coups',
    exact: percent(exact, Math.max(4, decimals)),
    distance: distance === null ? '–' : signed(distance, 1),
  };
}
