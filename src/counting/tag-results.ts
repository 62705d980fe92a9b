// Reads one bet's results, trigger by trigger, out of a count's sums.

import { exactCounts } from '../exact/counts.ts';
import { distributionIn, edgeMeasure } from '../stats/measure.ts';
import type { Interval } from '../stats/normal.ts';
import { ratioInterval, studentPoint } from '../stats/ratio.ts';
import { betsOf, type Earnings, earningsOf, LEAST_EFFECTIVE_SHOES } from './earnings.ts';
import { LEVELS, MIDDLE } from './level-tally.ts';
import { SUMMED, type TagCount, type TagSums } from './tag-count.ts';

export interface TriggerResult extends Earnings {
  /** A unit is staked whenever the true count is at least this. */
  trigger: number;
  gainPerBetInterval: Interval | null;
}

/** The coups with a true count of at least `trueCount`, and less than one more. */
export interface CountResult {
  trueCount: number;
  frequency: number;
  edge: number;
  interval: Interval | null;
}

export interface TagResults {
  at(this: void, trigger: number): TriggerResult;
  /** Both span the true counts that came up. */
  triggers: TriggerResult[];
  trueCounts: CountResult[];
}

/** Every trigger this near to zero is among the levels of a count with no whole shift. */
const REACH = MIDDLE - 2;

/** The shift that puts a level's lower end exactly on this trigger. */
export function shiftFor(trigger: number): number {
  return Math.round(100 * (trigger - Math.max(-REACH, Math.min(REACH, Math.floor(trigger)))));
}

/** An interval waits until the bet's rarest result is expected so many times. */
const LEAST_EXPECTED = 10;

type Sums = Record<(typeof SUMMED)[number], number>;

function sumsAt(sums: Float64Array, level: number): Sums {
  const entries = SUMMED.map((name, index) => [name, sums[SUMMED.length * level + index]]);
  return Object.fromEntries(entries) as Sums;
}

export function tagResults(count: TagCount, all: TagSums, bet = 0): TagResults {
  const { coups, coupsSquared, groups } = all;
  const exact = distributionIn(edgeMeasure(betsOf(count)[bet]), exactCounts(count.game));
  const rarest = Math.min(...exact.probabilities.filter((chance) => chance > 0));
  const options = { point: studentPoint(groups - 1) };
  const intervalOf = (sums: Sums, over: 'coups' | 'bets'): Interval | null => {
    const { bets, betsSquared, gain: top, gainSquared: topSquared } = sums;
    if (bets * rarest < LEAST_EXPECTED || bets ** 2 / betsSquared < LEAST_EFFECTIVE_SHOES) {
      return null;
    }
    const [bottom, bottomSquared, topByBottom] =
      over === 'coups'
        ? [coups, coupsSquared, sums.gainByCoups]
        : [bets, betsSquared, sums.gainByBets];
    return ratioInterval({ top, topSquared, bottom, bottomSquared, topByBottom }, groups, options);
  };
  const countAt = (level: number): number => (100 * (level - MIDDLE) + count.shift) / 100;

  const from = (level: number): TriggerResult => {
    const sums = sumsAt(all.bets[bet].from, level);
    return {
      trigger: countAt(level),
      ...earningsOf({ ...sums, coups }, intervalOf(sums, 'coups')),
      gainPerBetInterval: intervalOf(sums, 'bets'),
    };
  };
  const within = (level: number): CountResult => {
    const sums = sumsAt(all.bets[bet].at, level);
    const gains = intervalOf(sums, 'bets');
    return {
      trueCount: countAt(level),
      frequency: sums.bets / coups,
      edge: -sums.gain / sums.bets,
      interval: gains && { low: -gains.high, high: -gains.low },
    };
  };
  // The first level has no lower end, and the last no upper one.
  const levels = Array.from({ length: LEVELS - 1 }, (_, index) => index + 1);
  const met = levels.filter((level) => all.bets[bet].at[SUMMED.length * level] > 0);
  return {
    at: (trigger) => from(MIDDLE + Math.round(trigger - count.shift / 100)),
    get triggers() {
      return levels.filter((level) => level >= met[0] && level <= met[met.length - 1]).map(from);
    },
    get trueCounts() {
      return met.filter((level) => level < LEVELS - 1).map(within);
    },
  };
}
