import { type Interval, Z95 } from './normal.ts';

/** Sums over independent units, such as shoes or bettors, each with a top and a bottom. */
export interface RatioSums<N extends number | bigint> {
  top: N;
  bottom: N;
  topSquared: N;
  bottomSquared: N;
  topByBottom: N;
}

/** Student's 97.5% point, by the first term of its expansion: within 0.2% from 29 degrees on. */
export function studentPoint(degreesOfFreedom: number): number {
  return Z95 + (Z95 ** 3 + Z95) / (4 * degreesOfFreedom);
}

/** The sum of the squares of top − ratio × bottom, times the bottom's total squared. */
function scaledResiduals<N extends number | bigint>(sums: RatioSums<N>): number {
  // The same arithmetic serves both kinds of number. In big integers, nothing is lost as it cancels.
  const { top, bottom, topSquared, bottomSquared, topByBottom } = sums as RatioSums<number>;
  const cross = topByBottom * top * bottom;
  return Number(topSquared * bottom * bottom - cross - cross + bottomSquared * top * top);
}

/**
 * The 95% interval of total top over total bottom, which is `point` standard errors either way.
 * Its ends are divided by `per`, for a top and a bottom that are counted in different units.
 */
export function ratioInterval<N extends number | bigint>(
  sums: RatioSums<N>,
  units: number,
  { point = Z95, per = 1 } = {},
): Interval {
  const bottom = Number(sums.bottom);
  const ratio = Number(sums.top) / bottom / per;
  const spread = Math.sqrt((Math.max(0, scaledResiduals(sums)) * units) / (units - 1));
  const half = (point * spread) / bottom ** 2 / per;
  return { low: ratio - half, high: ratio + half };
}
