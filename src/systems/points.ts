// The games count in whole millionths of a point, so their sums are exact.

import { decimal, signed } from '../text/numbers.ts';
import { MILLIONTHS, MILLIONTHS_PER_HUNDREDTH } from './plan.ts';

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

/** Nothing is rounded away: a seat that is shown 50 must be able to stake 50. */
function decimalsOf(amount: number): number {
  return [0, 2, 3, 4, 5].find((decimals) => amount % (MILLIONTHS / 10 ** decimals) === 0) ?? 6;
}

/** "2,000", "2.50" or "2.625". */
export function pointsText(amount: number): string {
  return decimal(toPoints(amount), decimalsOf(amount));
}

/** "+50" or "−2.50". */
export function gainText(amount: number): string {
  return signed(toPoints(amount), decimalsOf(amount));
}
