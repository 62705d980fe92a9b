// Where a crowd stands at each of some stops, in fixed bins. Results are counted in sixteenths of
// a unit. The first 128 have a bin each, and every doubling after that has 64, so a bin's value is
// within 1% (or a thirty-second of a unit) of all that it holds.

import { MILLIONTHS, MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import { quantilesOf } from '../stats/bins.ts';
import type { Position } from './bettor.ts';
import { type Plan } from './plan.ts';

export const FAN_STOPS = 25;

const GRAINS_PER_UNIT = 16;
const BINS_PER_DOUBLING = 64;
/** Enough for a few times the ceiling, counted in the smallest unit. */
const BINS_PER_GRAIN = Float64Array.from({ length: 37 }, (_, doublings) => 1 / 2 ** doublings);
const ZERO_BIN = (BINS_PER_GRAIN.length + 1) * BINS_PER_DOUBLING;

export interface Fan {
  /** Bettors at (bin − `firstBin`) × `FAN_STOPS` + stop. */
  counts: Uint32Array;
  firstBin: number;
  /** At each stop: how many are ruined by then, and how many have had a Martingale broken. */
  ruined: Uint32Array;
  beaten: Uint32Array;
}

export type FailedShares = Record<'ruined' | 'beaten', number[]>;

/** The shares of a fan's bettors who are ruined, or beaten, by each of so many stops. */
export function failedShares(fan: Fan, bettors: number, stops: number): FailedShares {
  const shares = (counts: Uint32Array): number[] =>
    Array.from(counts.subarray(0, stops), (failed) => failed / (bettors || 1));
  return { ruined: shares(fan.ruined), beaten: shares(fan.beaten) };
}

/** It may be given the counts of a fan that is finished with, which it empties. */
export function emptyFan(counts?: Uint32Array): Fan {
  return {
    counts: counts?.fill(0) ?? new Uint32Array((2 * ZERO_BIN + 1) * FAN_STOPS),
    firstBin: 0,
    ruined: new Uint32Array(FAN_STOPS),
    beaten: new Uint32Array(FAN_STOPS),
  };
}

function grainOf(plan: Plan): number {
  return (plan.unit * MILLIONTHS_PER_HUNDREDTH) / GRAINS_PER_UNIT;
}

function binOf(grains: number): number {
  const size = Math.abs(grains);
  const whole = size / (2 * BINS_PER_DOUBLING);
  const doublings = whole < 2 ** 31 ? 32 - Math.clz32(whole) : Math.floor(Math.log2(whole)) + 1;
  const bin = doublings * BINS_PER_DOUBLING + Math.floor(size * BINS_PER_GRAIN[doublings] + 0.5);
  return ZERO_BIN + (1 - 2 * Number(grains < 0)) * bin;
}

function grainsOf(bin: number): number {
  const size = Math.abs(bin - ZERO_BIN);
  const doublings = Math.max(0, Math.floor(size / BINS_PER_DOUBLING) - 1);
  return Math.sign(bin - ZERO_BIN) * (size - doublings * BINS_PER_DOUBLING) * 2 ** doublings;
}

/** Counts a bettor in a fan that has not been trimmed. */
export function markFan(
  fan: Fan,
  plan: Plan,
  bettor: Position,
  stop: number,
  beaten: boolean,
): void {
  fan.counts[binOf(bettor.net / grainOf(plan)) * FAN_STOPS + stop]++;
  if (bettor.ending === 'ruined') fan.ruined[stop]++;
  if (beaten) fan.beaten[stop]++;
}

/** A fan without the empty bins beyond these results, in millionths: far less to send. */
export function trimFan(fan: Fan, plan: Plan, lowest: number, highest: number): Fan {
  const [firstBin, lastBin] = [lowest, highest].map((net) => binOf(net / grainOf(plan)));
  return {
    ...fan,
    firstBin,
    counts: fan.counts.slice(firstBin * FAN_STOPS, (lastBin + 1) * FAN_STOPS),
  };
}

/** Adds a part to a fan that has not been trimmed, in place. */
export function addFan(fan: Fan, part: Fan): void {
  const add = (to: Uint32Array, from: Uint32Array, start: number): void => {
    for (let index = 0; index < from.length; index++) to[start + index] += from[index];
  };
  add(fan.counts, part.counts, part.firstBin * FAN_STOPS);
  add(fan.ruined, part.ruined, 0);
  add(fan.beaten, part.beaten, 0);
}

export const FAN_SHARES = [0.01, 0.05, 0.25, 0.5, 0.75, 0.95, 0.99] as const;

/** The results at a stop, in points, that each of `FAN_SHARES` of the bettors do not exceed. */
export function percentilesAt({ counts, firstBin }: Fan, plan: Plan, stop: number): number[] {
  const filled: [number, number][] = [];
  for (let index = stop, bin = firstBin; index < counts.length; index += FAN_STOPS, bin++) {
    if (counts[index] > 0) filled.push([bin, counts[index]]);
  }
  return quantilesOf(filled, FAN_SHARES).map(
    (bin) => Math.max(-plan.bankroll, grainsOf(bin) * grainOf(plan)) / MILLIONTHS,
  );
}
