// What became of many bettors under one system. It is all whole numbers, so parts add up to the
// same total in any grouping.

import { MILLIONTHS } from '../rules/points.ts';
import { ExactSum } from '../stats/exact-sum.ts';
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

const FIGURES_KEPT = 4;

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
  while (size >= 10 ** FIGURES_KEPT * grain) grain *= 10;
  const points = (Math.sign(net) * Math.round(size / grain) * grain) / MILLIONTHS;
  finals.set(points, (finals.get(points) ?? 0) + weight);
}

function challenge(extreme: Extreme, value: number, bettor: number): void {
  if (value > extreme.value) Object.assign(extreme, { value, bettor });
}

/** Counts bettors into a crowd. */
export class CrowdCount {
  private readonly crowd = emptyCrowd();
  private readonly sums = filled(SUMS, () => new ExactSum());
  private readonly stakedOn: ExactSum[] = [];

  add(bettor: Stay, trial: number, beaten: boolean): void {
    const { counts, extremes, finals } = this.crowd;
    const { sums } = this;
    const { net, staked, drawdown, exposure, ending } = bettor;
    counts.bettors++;
    counts.coups += bettor.coups;
    counts.bets += bettor.bets;
    counts.ahead += Number(net > 0);
    counts.beaten += Number(beaten);
    if (ending) counts[ending]++;

    sums.net.add(net);
    sums.staked.add(staked);
    sums.drawdown.add(drawdown);
    sums.exposure.add(exposure);
    sums.netSquared.add(net, net);
    sums.stakedSquared.add(staked, staked);
    sums.netByStaked.add(net, staked);
    sums.exposureSquared.add(exposure, exposure);
    bettor.stakedOn.forEach((stakes, on) => (this.stakedOn[on] ??= new ExactSum()).add(stakes));

    challenge(extremes.loss, 0 - net, trial);
    challenge(extremes.gain, net, trial);
    challenge(extremes.drawdown, drawdown, trial);
    challenge(extremes.stake, bettor.largestStake, trial);
    challenge(extremes.losses, bettor.mostLosses, trial);
    addFinal(finals, net, 1);
  }

  total(): Crowd {
    for (const key of SUMS) this.crowd.sums[key] = this.sums[key].total();
    return { ...this.crowd, stakedOn: this.stakedOn.map((sum) => sum.total()) };
  }
}

/** Adds later bettors to a crowd, in place. */
export function addCrowd(crowd: Crowd, later: Crowd): void {
  for (const key of COUNTS) crowd.counts[key] += later.counts[key];
  for (const key of SUMS) crowd.sums[key] += later.sums[key];
  crowd.stakedOn = later.stakedOn.map((stakes, on) => stakes + (crowd.stakedOn[on] ?? 0n));
  for (const key of EXTREMES) {
    challenge(crowd.extremes[key], later.extremes[key].value, later.extremes[key].bettor);
  }
  for (const [points, bettors] of later.finals) {
    crowd.finals.set(points, (crowd.finals.get(points) ?? 0) + bettors);
  }
}
