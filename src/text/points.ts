// Amounts, in whole millionths of a point, for people to read.

import { MILLIONTHS, toPoints } from '../rules/points.ts';
import { decimal, signed } from './numbers.ts';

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
