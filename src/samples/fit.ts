// Goodness of fit: could these counts of Banker, Player and Tie have come from this shoe?

import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import { chiSquareTail } from '../stats/tails.ts';
import { dealtFor, MAX_SIZE, type Samples } from './blocks.ts';
import { type Bench, drawSamples } from './draw.ts';
import { packedCounts, unpackCounts } from './statistic.ts';

export type ByOutcome = Record<Outcome, number>;

export interface Fit {
  coups: number;
  expected: ByOutcome;
  /** Each outcome's (observed − expected)² ÷ expected. */
  parts: ByOutcome;
  /** Infinite if an outcome came that the shoe cannot give. */
  chiSquare: number;
  degreesOfFreedom: number;
  /** By the χ² curve. */
  pValue: number;
  /** The outcomes that are expected too seldom for the curve to be trusted. */
  scarce: Outcome[];
}

/** The textbooks' rule for the χ² curve. */
export const LEAST_EXPECTED = 5;

function byOutcome(each: (outcome: Outcome) => number): ByOutcome {
  return { banker: each('banker'), player: each('player'), tie: each('tie') };
}

export function totalOfCounts({ banker, player, tie }: ByOutcome): number {
  return banker + player + tie;
}

function partsOf(counts: ByOutcome, chances: ByOutcome): ByOutcome {
  const coups = totalOfCounts(counts);
  return byOutcome((outcome) => {
    const expected = coups * chances[outcome];
    return counts[outcome] === expected ? 0 : (counts[outcome] - expected) ** 2 / expected;
  });
}

export function fitOf(counts: ByOutcome, chances: ByOutcome): Fit {
  const coups = totalOfCounts(counts);
  const expected = byOutcome((outcome) => coups * chances[outcome]);
  const parts = partsOf(counts, chances);
  const chiSquare = totalOfCounts(parts);
  const possible = OUTCOMES.filter((outcome) => chances[outcome] > 0);
  const degreesOfFreedom = possible.length - 1;
  const pValue = chiSquareTail(chiSquare, degreesOfFreedom);
  const scarce = possible.filter((outcome) => expected[outcome] < LEAST_EXPECTED);
  return { coups, expected, parts, chiSquare, degreesOfFreedom, pValue, scarce };
}

/** Turns samples of `packedCounts` into samples of χ², against these chances. */
export function asChiSquares(tallies: Samples, size: number, chances: ByOutcome): Samples {
  const chiSquareOf = (packed: number): number =>
    totalOfCounts(partsOf(unpackCounts(packed, size), chances));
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

/** A test deals about a second's worth of tallies, unless it is asked for fewer. */
const COUPS_FOR_A_FIT = 2e8;

/** How many tallies of so many coups are dealt for a test: none, if they are too large. */
export function talliesFor(coups: number, wanted: number): number {
  return coups > MAX_SIZE ? 0 : Math.min(wanted, Math.floor(COUPS_FOR_A_FIT / dealtFor(coups)));
}
