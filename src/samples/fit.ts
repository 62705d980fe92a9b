// Goodness of fit: could these counts have come from these chances?

import type { Outcome } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import { chiSquareTail } from '../stats/tails.ts';
import { dealtFor, MAX_SIZE, MOST_VALUES, type Samples } from './blocks.ts';
import { partOf } from './categories.ts';
import { type Bench, drawSamples, samplesPerBlock } from './draw.ts';
import { packedCounts, unpackCounts } from './kinds/sums.ts';

/** A number for each category. Those that have no name are `1`, `2`, `3`… */
export type ByCategory<K extends string = string> = Record<K, number>;
export type ByOutcome = ByCategory<Outcome>;

export interface Fit<K extends string = Outcome> {
  /** The total of the counts. */
  coups: number;
  expected: ByCategory<K>;
  /** Each category's (observed − expected)² ÷ expected. */
  parts: ByCategory<K>;
  /** Infinite if an outcome came that the shoe cannot give. */
  chiSquare: number;
  degreesOfFreedom: number;
  /** By the χ² curve. */
  pValue: number;
  /** The categories that are expected too seldom for the curve to be trusted. */
  scarce: K[];
}

/** The textbooks' rule for the χ² curve. */
export const LEAST_EXPECTED = 5;

export function totalOfCounts(counts: ByCategory | readonly number[]): number {
  return Object.values<number>(counts).reduce((a, b) => a + b, 0);
}

export function fitOf<K extends string>(counts: ByCategory<K>, chances: ByCategory<K>): Fit<K> {
  const categories = Object.keys(chances) as K[];
  const byCategory = (each: (category: K) => number): ByCategory<K> =>
    Object.fromEntries(categories.map((category) => [category, each(category)])) as ByCategory<K>;
  const coups = totalOfCounts(categories.map((category) => counts[category]));
  const expected = byCategory((category) => coups * chances[category]);
  const parts = byCategory((category) => partOf(counts[category], expected[category]));
  const chiSquare = totalOfCounts(parts);
  const possible = categories.filter((category) => chances[category] > 0);
  const degreesOfFreedom = possible.length - 1;
  const pValue = chiSquareTail(chiSquare, degreesOfFreedom);
  const scarce = possible.filter((category) => expected[category] < LEAST_EXPECTED);
  return { coups, expected, parts, chiSquare, degreesOfFreedom, pValue, scarce };
}

/** Turns samples of `packedCounts` into samples of χ², against these chances. */
function asChiSquares(tallies: Samples, size: number, chances: ByOutcome): Samples {
  const chiSquareOf = (packed: number): number =>
    fitOf(unpackCounts(packed, size), chances).chiSquare;
  const samples: Samples = {
    count: tallies.count,
    counts: new Map(),
    examples: new Map(),
    values: tallies.values.map(chiSquareOf),
  };
  for (const [packed, trial] of tallies.examples) {
    const value = chiSquareOf(packed);
    samples.counts.set(value, (samples.counts.get(value) ?? 0) + (tallies.counts.get(packed) ?? 0));
    if (!samples.examples.has(value)) samples.examples.set(value, trial);
  }
  return samples;
}

/** The χ² of so many tallies of `size` coups, dealt from the game and set against the chances. */
export async function drawChiSquares(
  bench: Bench,
  { game, size, chances }: { game: Game; size: number; chances: ByOutcome },
  count: number,
): Promise<Samples> {
  const tallies = await drawSamples(bench, { game, size, statistic: packedCounts(size) }, count);
  return asChiSquares(tallies, size, chances);
}

/** Counts, and the null hypothesis that they are tested against. */
export type FitTest =
  | { counts: ByOutcome; chances: ByOutcome; game: Game }
  | { counts: ByCategory; chances: ByCategory; game: null };

/** How many tallies had each χ², where the null hypothesis is true. */
export type ChiSquares = Pick<Samples, 'count' | 'counts'>;

export async function simulateFit(bench: Bench, test: FitTest, count: number): Promise<ChiSquares> {
  const size = totalOfCounts(test.counts);
  if (test.game) return drawChiSquares(bench, { ...test, size }, count);
  const { pool, seed, signal, dealt } = bench;
  const chances = Object.values(test.chances);
  const each = samplesPerBlock(size);
  const blocks = Array.from({ length: Math.ceil(count / each) }, (_, block) => ({
    seed,
    chances,
    size,
    first: 1 + block * each,
    tallies: Math.min(each, count - block * each),
  }));
  const counts = new Map<number, number>();
  for await (const values of pool.inOrder('categoryBlock', blocks, signal)) {
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    dealt?.(values.length * size);
  }
  return { count, counts };
}

/** A test deals about a second's worth of tallies, unless it is asked for fewer. */
const COUPS_FOR_A_FIT = 2e8;

/** How many tallies are drawn for a test: none, if they are too large. */
export function talliesFor({ counts, game }: FitTest, wanted: number): number {
  const size = totalOfCounts(counts);
  const affordable = size > MAX_SIZE ? 0 : Math.floor(COUPS_FOR_A_FIT / dealtFor(size));
  // With many categories, nearly every tally has a χ² of its own.
  return Math.min(wanted, affordable, game ? Infinity : MOST_VALUES);
}
