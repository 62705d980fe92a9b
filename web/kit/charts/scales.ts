import { roundStep } from '../../../src/stats/bins.ts';
import { compact, decimal, figure, percent } from '../../../src/text/numbers.ts';
import {
  type Axis,
  boxesOf,
  marksOf,
  type Plot,
  type Tick,
  type Transform,
  transformOf,
} from './plot.ts';

/** An axis made even: values have places, and the places run from `low` to `high`. */
export interface Scale extends Transform {
  axis: Axis;
  low: number;
  high: number;
}

/** The part of its length that an axis adds at each end that it chooses itself. */
const MARGIN = 0.05;

export function scaleOf(plots: readonly Plot[], along: 'x' | 'y'): Scale {
  const axis = plots[0][along];
  const { place, value } = transformOf(axis.scale);
  let low = Infinity;
  let high = -Infinity;
  const fitted = axis.min === undefined || axis.max === undefined;
  for (const box of fitted ? plots.flatMap(marksOf).flatMap(boxesOf) : []) {
    for (const end of [box[`${along}1`], box[`${along}2`]]) {
      if (end === undefined || !Number.isFinite(end) || (axis.scale === 'log' && end <= 0))
        continue;
      low = Math.min(low, place(end));
      high = Math.max(high, place(end));
    }
  }
  if (low > high) {
    low = 0;
    high = 1;
  }
  const margin = MARGIN * (high - low || Math.abs(high) || 1);
  low = axis.min === undefined ? low - margin : place(axis.min);
  high = axis.max === undefined ? high + margin : place(axis.max);
  return { axis, place, value, low, high: high > low ? high : low + 1 };
}

function evenValues({ axis, low, high }: Scale, most: number): number[] {
  const step = roundStep(Math.max(axis.leastStep ?? 0, (high - low) / Math.max(2, most)));
  const values: number[] = [];
  const first = Math.ceil(low / step - 1e-9);
  for (let n = 0; n < 50 && (first + n) * step <= high + 1e-9 * step; n++) {
    values.push((first + n) * step + 0);
  }
  return values;
}

function tenfolds({ axis, low, high, place, value }: Scale, most: number): number[] {
  const inside = (each: number): boolean => place(each) >= low - 1e-9 && place(each) <= high + 1e-9;
  const { scale } = axis;
  const first = Math.floor(typeof scale === 'object' ? Math.log10(scale.evenWithin) : low);
  const last = Math.log10(Math.max(value(high), -value(low))) + 1e-9;
  const gap = (high - low) / Math.max(2, most) / (scale === 'log' ? 1 : Math.LN10);
  const every = [1, 2, 3, 6].find((step) => step >= gap && (step !== 2 || last < 7)) ?? 12;
  const values = scale === 'log' ? [] : [0];
  for (let power = first; power <= last; power++) {
    const clear = scale === 'log' || place(10 ** power) >= (high - low) / most;
    if (power % every === 0 && clear) values.push(10 ** power, -(10 ** power));
  }
  return values.filter((each) => inside(each) && (scale !== 'log' || each > 0));
}

/** 1, 2 and 5 in each tenfold, for a logarithmic axis that is too short to hold two tenfolds. */
function partsOfTenfolds({ low, high, place }: Scale): number[] {
  return [Math.floor(low), Math.floor(low) + 1]
    .flatMap((power) => [1, 2, 5].map((step) => step * 10 ** power))
    .filter((value) => place(value) >= low && place(value) <= high);
}

/** One tick alone gives no scale, so where there would be only one, finer ones are taken. */
function roundValues(scale: Scale, most: number): number[] {
  const values = (scale.axis.scale ? tenfolds : evenValues)(scale, most);
  if (values.length >= 2) return values;
  if (!scale.axis.scale) return evenValues(scale, 2 * Math.max(2, most));
  return scale.axis.scale === 'log' && scale.high - scale.low < 2 ? partsOfTenfolds(scale) : values;
}

/** Writes a value as finely as a step of this size needs. */
export function formatOf({ format, ticks }: Axis, step?: number): (value: number) => string {
  if (typeof format === 'function') return format;
  const decimals = (size: number): number => Math.max(0, -Math.floor(Math.log10(size) + 1e-9));
  if (format === 'percent') {
    return (value) => (step ? percent(value, decimals(100 * step)) : percentInFull(value));
  }
  return (value) => {
    const named = ticks?.find((tick) => tick.value === value)?.label;
    if (named !== undefined || step === undefined) return named ?? figure(value);
    // The short form has three figures, which must be enough to tell the ticks apart.
    const short = Math.abs(value) >= 1000 && (step === 0 || Math.abs(value) / step < 100);
    return short ? compact(value) : step ? decimal(value, decimals(step)) : figure(value);
  };
}

function percentInFull(value: number): string {
  const size = Math.abs(100 * value);
  const tenfold = size > 0 && Number.isInteger(Math.log10(Number(size.toPrecision(6))));
  return percent(value, tenfold ? Math.max(0, -Math.round(Math.log10(size))) : 3);
}

/** About `most` ticks at most, in rising order, with places for values. */
export function ticksOf(scale: Scale, most: number): Tick[] {
  const { axis, place, low, high } = scale;
  if (axis.ticks) {
    const least = axis.ticks.length / Math.max(1, most);
    const every = least <= 1 ? 1 : roundStep(least);
    return axis.ticks
      .filter((_, index) => (index + 1) % every === 0)
      .map(({ value, label }) => ({ value: place(value), label }))
      .filter(({ value }) => value >= low && value <= high);
  }
  const values = roundValues(scale, most)
    .filter((value) => value <= (axis.lastTick ?? Infinity))
    .sort((a, b) => a - b);
  const step = axis.scale ? 0 : values.length > 1 ? values[1] - values[0] : (high - low) / 4;
  const format = formatOf(axis, step);
  return values.map((value) => ({ value: place(value), label: format(value) }));
}
