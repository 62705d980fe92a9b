// What became of many bettors under one system. It is all whole numbers, so parts add up to the
// same total in any grouping.

import { MILLIONTHS } from '../rules/points.ts';
import { ENDINGS, type Stay } from './bettor.ts';

const COUNTS = ['bettors', 'ahead', ...ENDINGS, 'beaten', 'coups', 'bets'] as const;
const SUMS = [
  'net',
  'staked',
  'drawdown',
  'exposure',
  'netSquared',
  'stakedSquared',
  'netByStaked',
  'exposureSquared',
] as const;
const EXTREMES = ['loss', 'gain', 'drawdown', 'stake', 'losses'] as const;

/** The largest of something, and the first bettor to reach it. */
export interface Extreme {
  value: number;
  bettor: number;
}

/** Sums and extremes are in the units of `Stay`. */
export interface Crowd {
  /** `beaten` counts those who met the streak of losses that breaks a Martingale. */
  counts: Record<(typeof COUNTS)[number], number>;
  sums: Record<(typeof SUMS)[number], bigint>;
  /** The stakes on each of the plan's bets. */
  stakedOn: bigint[];
  extremes: Record<(typeof EXTREMES)[number], Extreme>;
  /** How many finished on each result, in points to four significant figures. */
  finals: Map<number, number>;
}

function filled<K extends string, T>(keys: readonly K[], value: () => T): Record<K, T> {
  return Object.fromEntries(keys.map((key) => [key, value()])) as Record<K, T>;
}

export function emptyCrowd(): Crowd {
  return {
    counts: filled(COUNTS, () => 0),
    sums: filled(SUMS, () => 0n),
    stakedOn: [],
    extremes: filled(EXTREMES, () => ({ value: -Infinity, bettor: 0 })),
    finals: new Map(),
  };
}

/** Adds to a result's weight. Rounding it keeps the map bounded, however many bettors there are. */
export function addFinal(finals: Map<number, number>, net: number, weight: number): void {
  const size = Math.abs(net);
  let grain = 1;
  while (size >= 1e4 * grain) grain *= 10;
  const points = (Math.sign(net) * Math.round(size / grain) * grain) / MILLIONTHS;
  finals.set(points, (finals.get(points) ?? 0) + weight);
}

function challenge(extreme: Extreme, value: number, bettor: number): void {
  if (value > extreme.value) Object.assign(extreme, { value, bettor });
}

function addStakes({ stakedOn }: Crowd, stakes: readonly (number | bigint)[]): void {
  stakes.forEach((staked, on) => (stakedOn[on] = (stakedOn[on] ?? 0n) + BigInt(staked)));
}

export function countBettor(crowd: Crowd, bettor: Stay, trial: number, beaten: boolean): void {
  const { counts, sums, extremes } = crowd;
  counts.bettors++;
  counts.coups += bettor.coups;
  counts.bets += bettor.bets;
  if (bettor.net > 0) counts.ahead++;
  if (bettor.ending) counts[bettor.ending]++;
  if (beaten) counts.beaten++;

  const net = BigInt(bettor.net);
  const staked = BigInt(bettor.staked);
  const exposure = BigInt(bettor.exposure);
  sums.net += net;
  sums.staked += staked;
  addStakes(crowd, bettor.stakedOn);
  sums.drawdown += BigInt(bettor.drawdown);
  sums.exposure += exposure;
  sums.netSquared += net * net;
  sums.stakedSquared += staked * staked;
  sums.netByStaked += net * staked;
  sums.exposureSquared += exposure * exposure;

  challenge(extremes.loss, 0 - bettor.net, trial);
  challenge(extremes.gain, bettor.net, trial);
  challenge(extremes.drawdown, bettor.drawdown, trial);
  challenge(extremes.stake, bettor.largestStake, trial);
  challenge(extremes.losses, bettor.mostLosses, trial);
  addFinal(crowd.finals, bettor.net, 1);
}

/** Adds later bettors to a crowd, in place. */
export function addCrowd(crowd: Crowd, later: Crowd): void {
  for (const key of COUNTS) crowd.counts[key] += later.counts[key];
  for (const key of SUMS) crowd.sums[key] += later.sums[key];
  addStakes(crowd, later.stakedOn);
  for (const key of EXTREMES) {
    challenge(crowd.extremes[key], later.extremes[key].value, later.extremes[key].bettor);
  }
  for (const [points, bettors] of later.finals) {
    crowd.finals.set(points, (crowd.finals.get(points) ?? 0) + bettors);
  }
}
