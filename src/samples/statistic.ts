// What can be measured in a sample. To add a statistic, write a `Kind` and give it a row here.

import type { Interval } from '../stats/normal.ts';
import { CHANCE } from './kinds/chance.ts';
import type { Grain, Kind, Makings, Offer } from './kinds/kind.ts';
import { STREAK } from './kinds/streak.ts';
import { GAIN, SHARE, TOTAL } from './kinds/sums.ts';

export { successesOf } from './kinds/chance.ts';
export { LONGEST_STREAK } from './kinds/streak.ts';
export { countOf, gainOf, shareOf, type Sum, totalGainOf } from './kinds/sums.ts';

/** Each by the `kind` in its statistics' data, in the order of the menu. */
const KINDS = {
  share: SHARE,
  streak: STREAK,
  chance: CHANCE,
  gain: GAIN,
  total: TOTAL,
};

type OfferOf<Name extends keyof typeof KINDS> = ReturnType<(typeof KINDS)[Name]['offers']>[number];

/** It is plain data, which a worker can be sent. */
export type Statistic = ReturnType<OfferOf<keyof typeof KINDS>['statistic']>;

/** What `of` can name beside a bet. */
export type StatisticId = OfferOf<Exclude<keyof typeof KINDS, 'gain'>>['id'];

type AnyKind = Kind<Statistic, string>;

export function kindOf(statistic: Statistic): AnyKind {
  return KINDS[statistic.kind];
}

export type StatisticOffer = Offer<Statistic, string> & Pick<AnyKind, 'needs' | 'scale'>;

export function offersOf(values: Makings): StatisticOffer[] {
  return Object.values<AnyKind>(KINDS).flatMap((kind) =>
    kind.offers(values).map((offer) => ({ ...offer, needs: kind.needs, scale: kind.scale })),
  );
}

export function valueOfScore(statistic: Statistic, size: number, score: number): number {
  return kindOf(statistic).value(statistic, size, score);
}

export function limitsOf(statistic: Statistic, size: number): Interval {
  return kindOf(statistic).limits(statistic, size);
}

export function grainOf(statistic: Statistic, size: number): Grain {
  return kindOf(statistic).grain(statistic, size);
}

/** An axis reaches this many standard deviations to each side. */
const REACH = 4;

/** Where nearly all samples land. Where that is not known, it is a guess around the first sample. */
export function usualRange(
  statistic: Statistic,
  size: number,
  known?: { mean: number | null; sd: number | null },
  first?: number,
): Interval {
  const guess = kindOf(statistic).guess(statistic, size);
  const mean = known?.mean ?? first ?? guess.mean;
  const sd = known?.sd ?? guess.sd;
  const { low, high } = limitsOf(statistic, size);
  return { low: Math.max(low, mean - REACH * sd), high: Math.min(high, mean + REACH * sd) };
}
