// Stakes are whole hundredths of a point, and results are whole millionths, so sums are exact.

export const HUNDREDTHS = 100;
export const MILLIONTHS = 1e6;
/** A stake times this is the same sum as a result. */
export const MILLIONTHS_PER_HUNDREDTH = 1e4;

/** In points. Play stops before a bet that could take a result past it, up or down. */
export const CEILING = 1e9;

export function fromPoints(points: number): number {
  return Math.round(points * MILLIONTHS);
}

export function toPoints(amount: number): number {
  return amount / MILLIONTHS;
}

/** Whether an amount has two decimals at most, as a stake must. */
export function isInHundredths(amount: number): boolean {
  return amount % MILLIONTHS_PER_HUNDREDTH === 0;
}
