// The boundary of a tail. It is kept as it was written, since its digits say what was meant.

import { readNumber, type TypedNumber } from '../text/typed-numbers.ts';
import type { Sampling } from './blocks.ts';
import { grainOf, kindOf, limitsOf, valueOfScore } from './statistic.ts';

type Measured = Pick<Sampling, 'statistic' | 'size'>;

/** For English text that is known to be a number. */
export function written(text: string): TypedNumber {
  const number = readNumber(text, { marks: 'english', percent: true, fraction: true });
  if ('problem' in number) throw new RangeError(`${text} is not a number.`);
  return number;
}

/** Decimals of the value, so 53.3% has three. */
function decimalsOf({ form, decimals }: TypedNumber): number {
  return form === 'percent' ? decimals + 2 : decimals;
}

/** The one possible value that rounds to what was typed, as 16/30 does to 53%. */
export function matchOf({ statistic, size }: Measured, typed: TypedNumber): number | undefined {
  const score = typed.value / valueOfScore(statistic, size, 1);
  const halfADigit = 0.5 * 10 ** -decimalsOf(typed);
  const matches = [...new Set([Math.floor(score), Math.ceil(score)])]
    .map((each) => valueOfScore(statistic, size, each))
    .filter((value) => Math.abs(value - typed.value) <= halfADigit * (1 + 1e-9));
  return matches.length === 1 ? matches[0] : undefined;
}

/** With fewer decimals, a boundary such as 0.55 or 5% is taken to be meant as it stands. */
const DECIMALS_OF_A_ROUNDING = 3;

/** The value that a boundary stands for. */
export function boundaryValue(measured: Measured, typed: TypedNumber): number {
  const rounded = decimalsOf(typed) >= DECIMALS_OF_A_ROUNDING;
  return (rounded ? matchOf(measured, typed) : undefined) ?? typed.value;
}

/** A boundary that stands for just this possible value: 0.55, 16/30 or 0.0317. */
export function boundaryAt({ statistic, size }: Measured, value: number): TypedNumber {
  const step = valueOfScore(statistic, size, 1);
  const decimals = Math.max(DECIMALS_OF_A_ROUNDING, 1 + Math.ceil(-Math.log10(step)));
  const text = value.toFixed(decimals);
  if (Number(text) === value) return written(String(value));
  const isShare = kindOf(statistic).scale === 'share';
  return written(isShare ? `${Math.round(value * size)}/${size}` : text);
}

/** A hand can place a boundary to about one part in so many of the axis. */
const PLACES_ON_AN_AXIS = 30;

/** A dragged boundary is a round number, and for a share the nearest whole count. */
export function draggedBoundary(measured: Measured, at: number, axisWidth: number): TypedNumber {
  const { statistic, size } = measured;
  const finest = Math.max(grainOf(statistic, size).step ?? 0, axisWidth / PLACES_ON_AN_AXIS);
  const decimals = Math.max(0, -Math.floor(Math.log10(finest || 1) + 1e-9));
  const { low, high } = limitsOf(statistic, size);
  const round = Number(Math.max(low, Math.min(high, at)).toFixed(decimals));
  const isShare = kindOf(statistic).scale === 'share';
  return isShare ? boundaryAt(measured, Math.round(round * size) / size) : written(String(round));
}
