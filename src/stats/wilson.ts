import { type Interval, Z95 } from './normal.ts';

/** The interval for a share, at 95% by default. Unlike share ± 1.96 SE, it holds up for rare events. */
export function wilson(successes: number, trials: number, z = Z95): Interval {
  const z2 = z * z;
  const centre = (successes + z2 / 2) / (trials + z2);
  const half =
    (z * Math.sqrt((successes * (trials - successes)) / trials + z2 / 4)) / (trials + z2);
  return {
    low: successes === 0 ? 0 : centre - half,
    high: successes === trials ? 1 : centre + half,
  };
}
