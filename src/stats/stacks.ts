import { roundStep } from './bins.ts';

/** A dot plot: each value at the nearest round step, and its height in its stack, from 1. */
export function stackOnGrid(
  values: readonly number[],
  leastStep: number,
): { x: number; y: number }[] {
  const step = roundStep(leastStep);
  const heights = new Map<number, number>();
  return values.map((value) => {
    const place = Math.round(value / step);
    const y = (heights.get(place) ?? 0) + 1;
    heights.set(place, y);
    return { x: place * step, y };
  });
}

/** A value is far out if it is this many spreads beyond the middle half of the values. */
const FAR_SPREADS = 6;

/**
 * Splits sorted values into those that fit one axis, and those so far below or above that they
 * would squash the rest into one stack. Whatever is as near as one of `others` fits too.
 */
export function splitFarOut(
  sorted: readonly number[],
  others: readonly number[] = [],
): { below: number[]; near: number[]; above: number[] } {
  const last = sorted.length - 1;
  const middle = [sorted[Math.ceil(last / 4)], sorted[Math.floor((3 * last) / 4)], ...others];
  const low = Math.min(...middle);
  const high = Math.max(...middle);
  // Most of a class may give one answer, and then its size stands in for their spread.
  const spread = Math.max(high - low, Math.abs(low + high) / 4) || 1;
  const least = low - FAR_SPREADS * spread;
  const most = high + FAR_SPREADS * spread;
  return {
    below: sorted.filter((value) => value < least),
    near: sorted.filter((value) => value >= least && value <= most),
    above: sorted.filter((value) => value > most),
  };
}
