// What is read off a distribution, whether it is exact or made of samples.

import type { Weighted } from '../stats/bins.ts';
import { distributionOf } from '../stats/distribution.ts';

/** Added up in rising order, so that the last digit does not depend on which value came first. */
export function momentsOf(weighted: Weighted): { mean: number; sd: number } {
  const sorted = [...weighted].sort(([a], [b]) => a - b);
  const { mean, sd } = distributionOf(
    sorted.map(([value]) => value),
    sorted.map(([, weight]) => weight),
  );
  return { mean, sd };
}

/** The share of the weight whose values pass a test. */
export function shareWhere(weighted: Weighted, test: (value: number) => boolean): number {
  let passed = 0;
  let all = 0;
  for (const [value, weight] of weighted) {
    all += weight;
    if (test(value)) passed += weight;
  }
  return passed / all;
}

/** One tail or two. A tail includes its boundary. */
export interface Tails {
  atLeast?: number;
  atMost?: number;
}

/** A boundary that was worked out may miss its value by a rounding. No two values are this near. */
const ROUNDING = 1e-12;

export function inTails({ atLeast = Infinity, atMost = -Infinity }: Tails, value: number): boolean {
  const slack = ROUNDING * Math.max(1, Math.abs(value));
  return value + slack >= atLeast || value - slack <= atMost;
}

export function tailShare(weighted: Weighted, tails: Tails): number {
  return shareWhere(weighted, (value) => inTails(tails, value));
}

/** Everything at least as far from the centre as the boundary is, on either side. */
export function bothTails(boundary: number, centre: number): Required<Tails> {
  const mirror = 2 * centre - boundary;
  return { atLeast: Math.max(boundary, mirror), atMost: Math.min(boundary, mirror) };
}

/** The tails that some settings ask for. Two of them lie on either side of `centre`. */
export function tailsOf(
  {
    atLeast,
    atMost,
    twoTails,
  }: { atLeast: number | null; atMost: number | null; twoTails: boolean },
  centre: number,
): Tails | undefined {
  const boundary = atLeast ?? atMost;
  if (boundary === null) return undefined;
  if (twoTails) return bothTails(boundary, centre);
  return atLeast === null ? { atMost: boundary } : { atLeast: boundary };
}
