// Samples set beside theory: the figures that the command, the library and the page all give.

import { normalTail } from '../stats/tails.ts';
import type { TypedNumber } from '../text/typed-numbers.ts';
import type { Samples, Sampling } from './blocks.ts';
import { boundaryValue } from './boundary.ts';
import type { Exact } from './exact.ts';
import { coverageOf, hasIntervals, type IntervalRule, type Method } from './intervals.ts';
import { momentsOf, type Tails, tailShare, tailsOf } from './shape.ts';

/** The tail and the intervals that are asked about. */
export interface Inquiry {
  atLeast: TypedNumber | null;
  atMost: TypedNumber | null;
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
  { atLeast, atMost, twoTails }: Inquiry,
  sampling: Sampling,
  { counts }: Samples,
  known?: Known,
): TailReading | null {
  const { exact, standard } = known ?? {};
  const centre = (standard ?? exact)?.mean ?? (counts.size > 0 ? momentsOf(counts).mean : 0);
  const tails = tailsOf(
    {
      atLeast: atLeast && boundaryValue(sampling, atLeast),
      atMost: atMost && boundaryValue(sampling, atMost),
      twoTails,
    },
    centre,
  );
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

export function intervalRule(
  { confidence, method }: Inquiry,
  { statistic, size }: Sampling,
  sd: number,
): IntervalRule | undefined {
  return hasIntervals(statistic) ? { statistic, size, confidence, method, sd } : undefined;
}

export function readCoverage(
  inquiry: Inquiry,
  sampling: Sampling,
  { counts }: Samples,
  { mean, sd, chances }: Exact,
): CoverageReading | null {
  const rule = intervalRule(inquiry, sampling, sd ?? NaN);
  if (!rule || mean === null) return null;
  return {
    confidence: rule.confidence,
    method: rule.method,
    observed: coverageOf(counts, rule, mean),
    exact: chances && coverageOf(chances, rule, mean),
  };
}
