// What is measured in a sample. Every statistic is a whole-number score underneath, so that two
// samples with the same result have exactly the same value, however their coups were added up.

import type { Bet } from '../rules/bets.ts';
import type { Outcome } from '../rules/coup.ts';
import { FINALS } from '../rules/finals.ts';
import { MILLIONTHS } from '../rules/points.ts';
import { latticeOf } from '../stats/bins.ts';
import { edgeMeasure, type Measure, shareMeasure } from '../stats/measure.ts';
import type { Interval } from '../stats/normal.ts';

/** Adds up a whole-number score over a sample's coups. */
export interface Sum {
  /** A share or a mean gain for each coup, or the plain total of the scores. */
  kind: 'share' | 'gain' | 'total';
  scores: Measure;
  /** What one point of score is worth, in millionths. */
  unit: number;
}

/** It is plain data, which a worker can be sent. */
export type Statistic = Sum | { kind: 'streak' };

/** The most wins in a row by one hand. As on the scoreboards, a tie neither counts nor ends one. */
export const LONGEST_STREAK: Statistic = { kind: 'streak' };

export function shareOf(outcome: Outcome): Sum {
  return { kind: 'share', scores: shareMeasure(outcome), unit: MILLIONTHS };
}

/** How many coups have the outcome. */
export function countOf(outcome: Outcome): Sum {
  return { ...shareOf(outcome), kind: 'total' };
}

/** The mean gain for each unit staked. */
export function gainOf(bet: Bet): Sum {
  const { on, values: losses, valueIndex } = edgeMeasure(bet);
  const unit = Math.round(MILLIONTHS * (latticeOf([0, ...losses]) ?? 1));
  const values = losses.map((loss) => 0 - Math.round((loss * MILLIONTHS) / unit)).reverse();
  const scores = { on, values, valueIndex: valueIndex.map((index) => values.length - 1 - index) };
  return { kind: 'gain', scores, unit };
}

/** What a bettor who stakes one unit on every coup has gained at the end. */
export function totalGainOf(bet: Bet): Sum {
  return { ...gainOf(bet), kind: 'total' };
}

/** Holds a sample's three counts in one number, which `unpackCounts` reads. */
export function packedCounts(size: number): Sum {
  const order: Outcome[] = ['tie', 'player', 'banker'];
  const valueIndex = Uint16Array.from(FINALS, ({ winner }) => order.indexOf(winner));
  const scores: Measure = { on: 'finals', values: [0, 1, size + 1], valueIndex };
  return { kind: 'total', scores, unit: MILLIONTHS };
}

export function unpackCounts(packed: number, size: number): Record<Outcome, number> {
  const banker = Math.floor(packed / (size + 1));
  const player = packed % (size + 1);
  return { banker, player, tie: size - banker - player };
}

/** One division of whole numbers, so 55 in 100 is the very number that "0.55" is read as. */
export function valueOfScore(statistic: Statistic, size: number, score: number): number {
  if (statistic.kind === 'streak') return score;
  const coups = statistic.kind === 'total' ? 1 : size;
  const { unit } = statistic;
  return unit === MILLIONTHS ? score / coups : (score * unit) / (MILLIONTHS * coups);
}

/** The least and the most that a sample can give. */
export function limitsOf(statistic: Statistic, size: number): Interval {
  if (statistic.kind === 'streak') return { low: 0, high: size };
  const { values } = statistic.scores;
  const low = values[0];
  const high = values[values.length - 1];
  return {
    low: valueOfScore(statistic, size, size * low),
    high: valueOfScore(statistic, size, size * high),
  };
}

/** A win and a loss this near in size make the sums cluster, though their steps are far finer. */
const NEARLY_EVEN = 0.2;

/** The even `step` between a statistic's values, or else the `spacing` of their clusters. */
export function grainOf(statistic: Statistic, size: number): { step?: number; spacing?: number } {
  if (statistic.kind === 'streak') return { step: 1 };
  const { values } = statistic.scores;
  const [loss, push, win] = values;
  const clusters = values.length === 3 && push === 0 && Math.abs(win + loss) < NEARLY_EVEN * -loss;
  if (clusters && win !== -loss)
    return { spacing: valueOfScore(statistic, size, (win - loss) / 2) };
  return { step: valueOfScore(statistic, size, latticeOf(values) ?? 1) };
}

/** An axis reaches this many standard deviations to each side. */
const REACH = 4;

/**
 * Where nearly all samples land. Where that is not known, it is a guess from the first sample and
 * from the spread of a coin, or of an even bet.
 */
export function usualRange(
  statistic: Statistic,
  size: number,
  known?: { mean: number | null; sd: number | null },
  first?: number,
): Interval {
  const guess = {
    share: { mean: 0.5, sd: 0.5 / Math.sqrt(size) },
    gain: { mean: 0, sd: 1 / Math.sqrt(size) },
    total: { mean: 0, sd: Math.sqrt(size) },
    streak: { mean: Math.log2(size), sd: 2 },
  }[statistic.kind];
  const mean = known?.mean ?? first ?? guess.mean;
  const sd = known?.sd ?? guess.sd;
  const { low, high } = limitsOf(statistic, size);
  return { low: Math.max(low, mean - REACH * sd), high: Math.min(high, mean + REACH * sd) };
}

/** A dragged boundary is a round number, no finer than the values or than a hand can place it. */
export function roundBoundary(
  statistic: Statistic,
  size: number,
  value: number,
  width: number,
): number {
  const finest = Math.max(grainOf(statistic, size).step ?? 0, width / 30);
  const decimals = Math.max(0, -Math.floor(Math.log10(finest || 1) + 1e-9));
  const { low, high } = limitsOf(statistic, size);
  return Number(Math.max(low, Math.min(high, value)).toFixed(decimals)) + 0;
}
