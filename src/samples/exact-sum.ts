// The exact distribution of a sum of independent whole-number scores.

import { binomial } from '../stats/binomial.ts';
import type { Distribution } from '../stats/distribution.ts';

/** The chance of each score, in rising order. */
export type ScoreChances = Map<number, number>;

/** About a second of multiplications. */
export const MOST_STEPS = 4e8;
/** The widest range of scores that is held at once: 64 MB. */
const WIDEST = 2 ** 23;
/** Where it is cheap, chances are followed as far as a double can hold them. */
const SMALLEST = 1e-300;
const CHEAP_SIZE = 200;
const NEGLIGIBLE = 1e-18;

interface Terms {
  scores: number[];
  chances: number[];
}

function termsOf(dense: Float64Array, first: number, least: number): Terms {
  const terms: Terms = { scores: [], chances: [] };
  for (let index = 0; index < dense.length; index++) {
    if (dense[index] <= least) continue;
    terms.scores.push(first + index);
    terms.chances.push(dense[index]);
  }
  return terms;
}

/** Win or lose: a binomial. */
function sumOfTwo({ scores: [low, high], chances: [, p] }: Terms, size: number): Terms {
  const { first, chances } = binomial(size, p, SMALLEST);
  return { scores: chances.map((_, more) => size * low + (first + more) * (high - low)), chances };
}

/** Win, push or lose: a binomial for the middle score, and one within it for the other two. */
function sumOfThree(one: Terms, size: number, least: number): Terms | null {
  const [low, middle, high] = one.scores;
  const [pLow, pMiddle, pHigh] = one.chances;
  const middles = binomial(size, pMiddle, least);
  const rowOf = (index: number): { start: number; end: number; chances: number[] } => {
    const rest = size - middles.first - index;
    const { first, chances } = binomial(rest, pHigh / (pHigh + pLow), least);
    const start = (size - rest) * middle + rest * low + first * (high - low);
    return { start, end: start + (chances.length - 1) * (high - low), chances };
  };
  let first = Infinity;
  let last = -Infinity;
  for (let index = 0; index < middles.chances.length; index++) {
    const { start, end, chances } = rowOf(index);
    [first, last] = [Math.min(first, start), Math.max(last, end)];
    // A term of a binomial costs about as much as twenty steps of a convolution.
    const steps = 20 * chances.length * middles.chances.length;
    if (last - first > WIDEST || steps > MOST_STEPS) return null;
  }
  const dense = new Float64Array(last - first + 1);
  middles.chances.forEach((weight, index) => {
    const { start, chances } = rowOf(index);
    for (let more = 0; more < chances.length; more++) {
      dense[start - first + more * (high - low)] += weight * chances[more];
    }
  });
  return termsOf(dense, first, least);
}

function convolve(a: Terms, b: Terms, least: number): Terms | null {
  const span = ({ scores }: Terms): number => scores[scores.length - 1] - scores[0];
  // The doublings before this one took as long again, and the sums scatter over memory.
  const steps = 4 * a.scores.length * b.scores.length;
  if (span(a) + span(b) > WIDEST || steps > MOST_STEPS) return null;
  const dense = new Float64Array(span(a) + span(b) + 1);
  const offsets = Int32Array.from(b.scores, (score) => score - b.scores[0]);
  const chances = Float64Array.from(b.chances);
  a.scores.forEach((score, index) => {
    const start = (score - a.scores[0]) | 0;
    const weight = a.chances[index];
    for (let at = 0; at < offsets.length; at++) dense[start + offsets[at]] += weight * chances[at];
  });
  return termsOf(dense, a.scores[0] + b.scores[0], least);
}

/** Any pay table: the sum of 2n coups is two sums of n. */
function sumByDoubling(one: Terms, size: number, least: number): Terms | null {
  if (size === 1) return one;
  const half = sumByDoubling(one, size >> 1, least);
  const even = half && convolve(half, half, least);
  return even && size % 2 === 1 ? convolve(even, one, least) : even;
}

/** Null where it would take too long. `coup` has whole values, in rising order. */
export function exactSum(coup: Distribution, size: number): ScoreChances | null {
  const one = {
    scores: coup.values.filter((_, index) => coup.probabilities[index] > 0),
    chances: coup.probabilities.filter((chance) => chance > 0),
  };
  const least = size <= CHEAP_SIZE ? SMALLEST : NEGLIGIBLE;
  const method = [sumOfTwo, sumOfThree][one.scores.length - 2] ?? sumByDoubling;
  const sum = method(one, size, least);
  return sum && new Map(sum.scores.map((score, index) => [score, sum.chances[index]]));
}
