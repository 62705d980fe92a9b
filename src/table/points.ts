// The table counts in whole millionths of a point, so its sums are exact.

import { HUNDREDTHS, MILLIONTHS, MILLIONTHS_PER_HUNDREDTH } from '../systems/plan.ts';
import { decimal, signed } from '../text/numbers.ts';

/** For points with two decimals at most. */
export function fromPoints(points: number): number {
  return Math.round(points * HUNDREDTHS) * MILLIONTHS_PER_HUNDREDTH;
}

export function toPoints(amount: number): number {
  return amount / MILLIONTHS;
}

function decimalsOf(amount: number): number {
  return amount % MILLIONTHS === 0 ? 0 : 2;
}

/** "2,000" or "2.50". */
export function pointsText(amount: number): string {
  return decimal(toPoints(amount), decimalsOf(amount));
}

/** "+50" or "−2.50". */
export function gainText(amount: number): string {
  return signed(toPoints(amount), decimalsOf(amount));
}
