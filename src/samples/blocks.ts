// The workers' side: a block of trials, each dealt from fresh shoes and reduced to one value.

import type { Outcome } from '../rules/coup.ts';
import { COUP_CODES, finalOfCode, FINALS, pairingOfCode } from '../rules/finals.ts';
import { BATCH_COUPS, type Game } from '../rules/game.ts';
import type { Engine } from '../simulation/engine.ts';
import { type Statistic, type Sum, valueOfScore } from './statistic.ts';

/** Sample n is the first `size` coups of trial n. */
export interface Sampling {
  /** Dealt from a fresh shoe for every coup, whatever its own way of dealing. */
  game: Game;
  statistic: Statistic;
  size: number;
}

/** Some samples. It holds a count for each different value, and so does not grow with them. */
export interface Samples {
  count: number;
  /** How many samples had each value. */
  counts: Map<number, number>;
  /** The number of the first sample that had each value. */
  examples: Map<number, number>;
  /** The values of the first few samples, in order. */
  values: number[];
}

export interface SampleBlock extends Sampling {
  seed: string;
  firstTrial: number;
  trials: number;
  /** How many of the values to list one by one. */
  listed: number;
}

/** The largest sample. Its coups are all in memory at once. */
export const MAX_SIZE = 1e6;

/** A sample is dealt in whole batches, however few of their coups it keeps. */
export function dealtFor(size: number): number {
  return BATCH_COUPS * Math.ceil(size / BATCH_COUPS);
}

export function freshly(game: Game): Game {
  return game.deal === 'cut' ? { ...game, deal: 'fresh' } : game;
}

type Scorer = (codes: Uint16Array, start: number, end: number) => number;

/** What each coup adds, by its code. */
export function scoresOfCodes({ scores: { on, values, valueIndex } }: Sum): Float64Array {
  const indexOf = on === 'finals' ? finalOfCode : pairingOfCode;
  const scores = new Float64Array(COUP_CODES);
  for (let code = 0; code < COUP_CODES; code++) scores[code] = values[valueIndex[indexOf(code)]];
  return scores;
}

function sumScorer(statistic: Sum): Scorer {
  const scores = scoresOfCodes(statistic);
  return (codes, start, end) => {
    // Two sums, since each addition must wait for the one before it.
    let even = 0;
    let odd = 0;
    let at = start;
    for (; at < end - 1; at += 2) {
      even += scores[codes[at]];
      odd += scores[codes[at + 1]];
    }
    return even + odd + (at < end ? scores[codes[at]] : 0);
  };
}

const SIGNS: Record<Outcome, number> = { banker: 1, player: -1, tie: 0 };
const SIGN_OF_CODE = Int8Array.from(
  { length: COUP_CODES },
  (_, code) => SIGNS[FINALS[finalOfCode(code)].winner],
);

/** Player's streak is counted downwards. Results are random, so a branch on one would be slow. */
const longestStreak: Scorer = (codes, start, end) => {
  let streak = 0;
  let longest = 0;
  for (let at = start; at < end; at++) {
    const sign = SIGN_OF_CODE[codes[at]];
    const broken = Math.imul(streak, sign) >> 31;
    streak = ((streak & ~broken) + sign) | 0;
    const length = Math.imul(streak, sign);
    if (length > longest) longest = length;
  }
  return longest;
};

/** The codes of this many batches stay in the processor's cache. */
const BATCHES_AT_ONCE = 1024;

export function sampleBlock(engine: Engine, block: SampleBlock): Samples {
  const { statistic, size, firstTrial, trials, listed } = block;
  const dealer = engine.dealer(freshly(block.game), block.seed);
  const scoreOf = statistic.kind === 'streak' ? longestStreak : sumScorer(statistic);
  const shoes = Math.ceil(size / BATCH_COUPS);
  const atOnce = Math.ceil(BATCHES_AT_ONCE / shoes);
  const samples: Samples = { count: trials, counts: new Map(), examples: new Map(), values: [] };
  const seen = new Map<number, { count: number; trial: number }>();
  for (let done = 0; done < trials; done += atOnce) {
    const part = { firstTrial: firstTrial + done, trials: Math.min(atOnce, trials - done) };
    const { codes } = dealer.stream({ firstShoe: 1, shoes, ...part });
    for (let index = 0; index < part.trials; index++) {
      const start = index * shoes * BATCH_COUPS;
      const score = scoreOf(codes, start, start + size);
      const entry = seen.get(score);
      if (entry) entry.count++;
      else seen.set(score, { count: 1, trial: part.firstTrial + index });
      if (done + index < listed) samples.values.push(valueOfScore(statistic, size, score));
    }
  }
  for (const [score, { count, trial }] of seen) {
    const value = valueOfScore(statistic, size, score);
    samples.counts.set(value, count);
    samples.examples.set(value, trial);
  }
  return samples;
}
