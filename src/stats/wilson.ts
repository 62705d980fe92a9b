import { type Interval, Z95 } from './normal.ts';

/** The 95% interval for a share. Unlike share ± 1.96 SE, it holds up for rare events. */
export function wilson(successes: number, trials: number): Interval {
  const z2 = Z95 * Z95;
  const centre = (successes + z2 / 2) / (trials + z2);
  const half =
    (Z95 * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return {
    low: successes === 0 ? 0 : centre - half,
    high: successes === trials ? 1 : centre + half,
  };
}
