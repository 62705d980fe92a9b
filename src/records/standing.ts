// Where a record stands among fair ones, and how large a bias it could have shown.

import { binomial, binomialQuantile } from '../stats/binomial.ts';
import type { Interval } from '../stats/normal.ts';
import { CHECKS, type Measures } from './measures.ts';

/** A value is called unusual if fair records are as far out less often than this. */
export const UNUSUAL = 0.05;
/** A bias counts as one that could be seen if it would be caught this often. */
const POWER = 0.8;

export interface Standing {
  observed: number;
  /** The middle 95% of the fair records. */
  usual: Interval;
  /** The shares of fair records at or below the observed value, and at or above it. */
  asLow: number;
  asHigh: number;
  /** Twice the smaller tail. The record counts as one of them, so this is never 0. */
  p: number;
  /** Each value among the fair records, in rising order, with how often it came. */
  counts: [number, number][];
}

function countsOf(values: readonly number[]): [number, number][] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([a], [b]) => a - b);
}

function twoSided(atOrBelow: number, atOrAbove: number, total: number): number {
  return Math.min(1, (2 * Math.min(atOrBelow, atOrAbove)) / total);
}

export function standingOf(observed: number, fair: readonly number[]): Standing {
  const sorted = Float64Array.from(fair).sort();
  const tail = Math.floor((UNUSUAL / 2) * fair.length);
  const low = fair.filter((value) => value <= observed).length;
  const high = fair.filter((value) => value >= observed).length;
  return {
    observed,
    usual: { low: sorted[tail], high: sorted[fair.length - 1 - tail] },
    asLow: low / fair.length,
    asHigh: high / fair.length,
    p: twoSided(low + 1, high + 1, fair.length + 1),
    counts: countsOf(fair),
  };
}

/**
 * Five checks give chance five tries. This is the share of records whose most unusual check is as
 * unusual as the user's, with the user's own record ranked among the fair ones.
 */
export function overallChance(own: Measures, fair: readonly Measures[]): number {
  const records = [own, ...fair];
  const least = records.map(() => 1);
  for (const check of CHECKS) {
    const chances = new Map<number, number>();
    let below = 0;
    for (const [value, times] of countsOf(records.map((record) => record[check]))) {
      chances.set(value, twoSided(below + times, records.length - below, records.length));
      below += times;
    }
    records.forEach((record, index) => {
      least[index] = Math.min(least[index], chances.get(record[check]) ?? 1);
    });
  }
  return least.filter((chance) => chance <= least[0]).length / records.length;
}

/** The nearest true shares that would be caught; null on a side where none would be. */
export interface Detectable {
  below: number | null;
  above: number | null;
}

const HALVINGS = 30;

/** The true shares whose count leaves the exact share's 95% band four times in five. */
export function detectableShares(coups: number, exact: number): Detectable {
  if (exact === 0) return { below: null, above: null };
  const [low, high] = [UNUSUAL / 2, 1 - UNUSUAL / 2].map((p) => binomialQuantile(coups, exact, p));
  const caught = (share: number): boolean => {
    const { first, chances } = binomial(coups, share);
    const outside = (count: number): boolean => (share < exact ? count < low : count > high);
    return chances.reduce((sum, p, index) => sum + (outside(first + index) ? p : 0), 0) >= POWER;
  };
  const nearest = (extreme: number): number => {
    let missed = exact;
    let seen = extreme;
    for (let step = 0; step < HALVINGS; step++) {
      const middle = (missed + seen) / 2;
      if (caught(middle)) seen = middle;
      else missed = middle;
    }
    return seen;
  };
  return { below: low > 0 ? nearest(0) : null, above: high < coups ? nearest(1) : null };
}
