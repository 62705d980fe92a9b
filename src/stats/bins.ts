import { gcd } from '../exact/gcd.ts';
import { MILLIONTHS } from '../rules/points.ts';
import type { Interval } from './normal.ts';

/** Values, each with how often it came or how likely it is. A `Map` of counts is one. */
export type Weighted = Iterable<readonly [value: number, weight: number]>;

/** So that rounding error does not push a value that is on a step or an edge past it. */
const TOLERANCE = 1e-9;

/** The smallest of 1, 2, 5, 10, 20… (or 0.1, 0.2…) that is at least this. */
export function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * ([1, 2, 5].find((factor) => factor * power >= rough * (1 - TOLERANCE)) ?? 10);
}

/**
 * Edges of about `most` equal bins or fewer, which cover a range. Where values lie `step` apart, with
 * one at `origin`, every bin holds equally many of them and the edges fall between them: otherwise the
 * bars would show a comb that is not in the data.
 */
export function evenEdges(
  { low, high }: Interval,
  most: number,
  step?: number,
  origin = 0,
): number[] {
  const rough = (high - low) / most;
  const width = step ? step * roundStep(Math.max(1, rough / step)) : roundStep(rough || 1);
  const shift = step ? origin - step * Math.round(origin / step) + step / 2 : 0;
  const first = Math.ceil((low - shift) / width - TOLERANCE) - 1;
  const last = Math.ceil((high - shift) / width - TOLERANCE);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * width + shift);
}

/** The weight in each bin. A bin holds its upper edge, and the end bins hold all beyond them. */
export function binned(values: Weighted, edges: readonly number[]): number[] {
  const weights = Array<number>(edges.length - 1).fill(0);
  for (const [value, weight] of values) {
    let low = 0;
    let high = weights.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (value > edges[middle + 1]) low = middle + 1;
      else high = middle;
    }
    weights[low] += weight;
  }
  return weights;
}

/** The least value with at least this share of the weight at or below it, for each share. */
export function quantilesOf(values: Weighted, shares: readonly number[]): number[] {
  const sorted = [...values].filter(([, weight]) => weight > 0).sort(([a], [b]) => a - b);
  const total = sorted.reduce((sum, [, weight]) => sum + weight, 0);
  return shares.map((share) => {
    let below = 0;
    for (const [value, weight] of sorted) {
      below += weight;
      if (below >= share * total) return value;
    }
    return NaN;
  });
}

/** The largest step that separates all of these values, which are whole millionths. */
export function latticeOf(values: Iterable<number>): number | undefined {
  let step = 0;
  let origin = NaN;
  for (const value of values) {
    if (Number.isNaN(origin)) origin = value;
    step = gcd(step, Math.abs(Math.round(MILLIONTHS * (value - origin))));
  }
  return step / MILLIONTHS || undefined;
}
