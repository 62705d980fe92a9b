// Each sample as an interval around its estimate, and how often those cover the exact value.

import type { Weighted } from '../stats/bins.ts';
import type { Interval } from '../stats/normal.ts';
import { criticalZ } from '../stats/tails.ts';
import { wilson } from '../stats/wilson.ts';
import { shareWhere } from './shape.ts';
import { kindOf, limitsOf, type Statistic } from './statistic.ts';

/** The textbook's is share ± z × √(share × (1 − share) ÷ n), which misses too often. */
export type Method = 'wilson' | 'textbook';

export interface IntervalRule {
  statistic: Statistic;
  size: number;
  /** In percent. */
  confidence: number;
  method: Method;
  /** The standard deviation of the statistic. Only a bet with more than two results uses it. */
  sd: number;
}

/** A share, or a bet that is only won or lost: its interval follows from the number of wins. */
export function isWinOrLose(statistic: Statistic): boolean {
  return kindOf(statistic).intervalFrom(statistic) === 'wins';
}

/** False if it estimates no fixed value, as the longest streak does not. */
export function hasIntervals(statistic: Statistic): boolean {
  return kindOf(statistic).intervalFrom(statistic) !== null;
}

function textbook(wins: number, size: number, z: number): Interval {
  const share = wins / size;
  const half = z * Math.sqrt((share * (1 - share)) / size);
  return { low: share - half, high: share + half };
}

/** Gives the interval of a sample with any value. */
export function intervalsBy(rule: IntervalRule): (value: number) => Interval {
  const { statistic, size, sd } = rule;
  const z = criticalZ(rule.confidence / 100);
  if (!isWinOrLose(statistic)) return (value) => ({ low: value - z * sd, high: value + z * sd });
  const { low: least, high: most } = limitsOf(statistic, size);
  const method = rule.method === 'wilson' ? wilson : textbook;
  return (value) => {
    const { low, high } = method(Math.round((size * (value - least)) / (most - least)), size, z);
    return { low: least + (most - least) * low, high: least + (most - least) * high };
  };
}

export function covers({ low, high }: Interval, truth: number): boolean {
  return low <= truth && truth <= high;
}

/** The share of samples, or the exact chance, of an interval that covers the truth. */
export function coverageOf(weighted: Weighted, rule: IntervalRule, truth: number): number {
  const intervalOf = intervalsBy(rule);
  return shareWhere(weighted, (value) => covers(intervalOf(value), truth));
}
