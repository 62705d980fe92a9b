// Samples set beside theory: the figures that the command, the library and the workbench all give.

import { normalTail } from '../stats/tails.ts';
import type { Samples, Sampling } from './blocks.ts';
import type { Exact } from './exact.ts';
import { coverageOf, type IntervalRule, type Method } from './intervals.ts';
import { momentsOf, type Tails, tailShare, tailsOf } from './shape.ts';

export interface Question {
  atLeast: number | null;
  atMost: number | null;
  twoTails: boolean;
  confidence: number;
  method: Method;
}

/** `standard` is there when the shoe is changed: the same statistic in an unchanged one. */
export interface Known {
  exact: Exact;
  standard?: Exact;
}

/** `standard` is the exact chance in an unchanged shoe, where this one is changed. */
export type TailReading = Tails & {
  observed: number;
  exact: number | null;
  standard?: number | null;
};

export interface CoverageReading {
  confidence: number;
  method: Method;
  observed: number;
  exact: number | null;
}

/** Without theory, two tails lie on either side of the samples' own mean. */
export function readTail(
  question: Question,
  { counts }: Samples,
  known?: Known,
): TailReading | null {
  const { exact, standard } = known ?? {};
  const centre = (standard ?? exact)?.mean ?? (counts.size > 0 ? momentsOf(counts).mean : 0);
  const tails = tailsOf(question, centre);
  if (!tails) return null;
  const chanceIn = (each?: Exact): number | null =>
    each?.chances ? tailShare(each.chances, tails) : null;
  return {
    ...tails,
    observed: tailShare(counts, tails),
    exact: chanceIn(exact),
    ...(standard && { standard: chanceIn(standard) }),
  };
}

/** The tails' area under the normal curve, with no continuity correction. */
export function normalArea(
  { atLeast = Infinity, atMost = -Infinity }: Tails,
  { mean, sd }: Exact,
): number {
  if (mean === null || !sd) return NaN;
  return normalTail((atLeast - mean) / sd) + normalTail((mean - atMost) / sd);
}

/** Nothing for the longest streak, which estimates no fixed value. */
export function intervalRule(
  { confidence, method }: Question,
  { statistic, size }: Sampling,
  sd: number,
): IntervalRule | undefined {
  return statistic.kind === 'streak' ? undefined : { statistic, size, confidence, method, sd };
}

export function readCoverage(
  question: Question,
  sampling: Sampling,
  { counts }: Samples,
  { mean, sd, chances }: Exact,
): CoverageReading | null {
  const rule = intervalRule(question, sampling, sd ?? NaN);
  if (!rule || mean === null) return null;
  return {
    confidence: rule.confidence,
    method: rule.method,
    observed: coverageOf(counts, rule, mean),
    exact: chances && coverageOf(chances, rule, mean),
  };
}
