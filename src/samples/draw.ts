// Hands out blocks of samples, and adds them up in order.

import { BATCH_COUPS, type Game } from '../rules/game.ts';
import type { Pool } from '../simulation/pool.ts';
import { dealtFor, type SampleBlock, type Samples, type Sampling } from './blocks.ts';
import type { SamplingJobs } from './jobs.ts';
import { addPaths, type DealtPaths, noPaths, type PathJobs } from './paths.ts';

/** Where samples are dealt. What comes out depends on the seed alone. */
export interface Bench {
  pool: Pick<Pool<SamplingJobs>, 'inOrder'>;
  seed: string;
  signal: AbortSignal;
  /** Hears of coups that have just been dealt. */
  dealt?: (coups: number) => void;
}

/** The first samples are kept one by one, to be drawn as dots and as intervals. */
export const LISTED_SAMPLES = 1000;

/** Few enough for the reference engine to answer within seconds on a weak machine. */
const COUPS_PER_BLOCK = 1_000_000;

export function samplesPerBlock(size: number): number {
  return Math.ceil(COUPS_PER_BLOCK / dealtFor(size));
}

export function noSamples(): Samples {
  return { count: 0, counts: new Map(), examples: new Map(), values: [] };
}

/** Adds later samples to earlier ones, which it changes. */
export function addSamples(samples: Samples, later: Samples): void {
  samples.count += later.count;
  samples.values.push(...later.values);
  for (const [value, count] of later.counts) {
    samples.counts.set(value, (samples.counts.get(value) ?? 0) + count);
  }
  for (const [value, trial] of later.examples) {
    if (!samples.examples.has(value)) samples.examples.set(value, trial);
  }
}

/** Samples `first` to `last`. Those up to `lastListed` list their values. */
export interface SampleRange {
  first: number;
  last: number;
  lastListed: number;
}

export async function* sampleBlocks(
  { pool, seed, signal, dealt }: Bench,
  { game, statistic, size }: Sampling,
  { first, last, lastListed }: SampleRange,
): AsyncGenerator<Samples> {
  const each = samplesPerBlock(size);
  function* blocks(): Generator<SampleBlock> {
    for (let firstTrial = first; firstTrial <= last; firstTrial += each) {
      const trials = Math.min(each, last + 1 - firstTrial);
      yield {
        game,
        statistic,
        size,
        seed,
        firstTrial,
        trials,
        listed: lastListed + 1 - firstTrial,
      };
    }
  }
  for await (const block of pool.inOrder('sampleBlock', blocks(), signal)) {
    yield block;
    dealt?.(block.count * size);
  }
}

export async function drawRange(
  bench: Bench,
  sampling: Sampling,
  range: SampleRange,
): Promise<Samples> {
  const samples = noSamples();
  for await (const block of sampleBlocks(bench, sampling, range)) addSamples(samples, block);
  return samples;
}

/** So many samples, from number `first` on. */
export function drawSamples(
  bench: Bench,
  sampling: Sampling,
  count: number,
  first = 1,
): Promise<Samples> {
  const last = first + count - 1;
  const lastListed = first + LISTED_SAMPLES - 1;
  return drawRange(bench, sampling, { first, last, lastListed });
}

/** For workers that deal paths, and perhaps nothing else. */
export type PathBench = Omit<Bench, 'pool'> & { pool: Pick<Pool<PathJobs>, 'inOrder'> };

/** Following a coup card by card is slower than measuring it. */
const PATHS_PER_BLOCK = 200_000;

/** The paths of the first coups of trial 0. `onGrow` sees the counts so far after each block. */
export async function dealPaths(
  { pool, seed, signal, dealt }: PathBench,
  game: Game,
  coups: number,
  onGrow?: (paths: DealtPaths) => void,
): Promise<DealtPaths> {
  const blocks = Array.from({ length: Math.ceil(coups / PATHS_PER_BLOCK) }, (_, block) => ({
    game,
    seed,
    firstShoe: 1 + (block * PATHS_PER_BLOCK) / BATCH_COUPS,
    coups: Math.min(PATHS_PER_BLOCK, coups - block * PATHS_PER_BLOCK),
  }));
  let all = noPaths();
  for await (const block of pool.inOrder('pathBlock', blocks, signal)) {
    all = addPaths(all, block);
    dealt?.(block.coups);
    onGrow?.(all);
  }
  return all;
}
