// The workers' side: a block of samples, each reduced to one value.

import { BATCH_COUPS, type Game } from '../rules/game.ts';
import type { Engine } from '../simulation/engine.ts';
import { kindOf, type Statistic, valueOfScore } from './statistic.ts';

/** Sample n is the first `size` coups of trial n, or so many trials of a plain chance. */
export interface Sampling {
  /** Dealt from a fresh shoe for every coup, whatever its own way of dealing. A chance ignores it. */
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
/** The most different values that are counted. They take about 200 MB. */
export const MOST_VALUES = 1e6;

/** A sample is dealt in whole batches, however few of their coups it keeps. */
export function dealtFor(size: number): number {
  return BATCH_COUPS * Math.ceil(size / BATCH_COUPS);
}

/** The codes of this many batches stay in the processor's cache. */
const BATCHES_AT_ONCE = 1024;

export function sampleBlock(engine: Engine, block: SampleBlock): Samples {
  const { statistic, game, seed, size, firstTrial, trials, listed } = block;
  const scoresOf = kindOf(statistic).scores(statistic, { engine, game, seed, size });
  const atOnce = Math.ceil((BATCHES_AT_ONCE * BATCH_COUPS) / dealtFor(size));
  const samples: Samples = { count: trials, counts: new Map(), examples: new Map(), values: [] };
  const seen = new Map<number, { count: number; trial: number }>();
  for (let done = 0; done < trials; done += atOnce) {
    const scores = scoresOf(firstTrial + done, Math.min(atOnce, trials - done));
    for (let index = 0; index < scores.length; index++) {
      const score = scores[index];
      const entry = seen.get(score);
      if (entry) entry.count++;
      else seen.set(score, { count: 1, trial: firstTrial + done + index });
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
