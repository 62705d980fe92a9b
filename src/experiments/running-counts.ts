// The experiment behind most lessons: many samples, each counted as it grows.

import type { Outcome } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import { FAIR } from './game.ts';
import { blocksOf, type Lab } from './lab.ts';

export interface Watching {
  /** Dealt from fresh shoes. The fair game unless given. */
  game?: Game;
  /** What is counted. */
  outcome: Outcome;
  /** Rising numbers of coups at which to note the count. */
  sizes: readonly number[];
  samples: number;
}

/** A row for each sample, with its count at each size. Row 0 is trial 1. */
export type RunningCounts = readonly Uint32Array[];

export async function runningCounts(lab: Lab, watching: Watching): Promise<RunningCounts> {
  const { game = FAIR, outcome, sizes, samples } = watching;
  const coups = sizes[sizes.length - 1];
  const blocks = blocksOf(samples, coups, { game, outcome, sizes, seed: lab.seed });
  const rows: Uint32Array[] = [];
  for await (const counts of lab.pool.inOrder('countBlock', blocks, lab.signal)) {
    for (let at = 0; at < counts.length; at += sizes.length) {
      rows.push(counts.subarray(at, at + sizes.length));
    }
    lab.dealt?.((coups * counts.length) / sizes.length);
  }
  return rows;
}

/** Every sample's count at one of the sizes. */
export function countsAt(samples: RunningCounts, sizeIndex: number): number[] {
  return samples.map((row) => row[sizeIndex]);
}

/** The root of the mean square: how far counts typically are from the expected count. */
export function typicalGap(counts: readonly number[], expected: number): number {
  return Math.sqrt(counts.reduce((sum, count) => sum + (count - expected) ** 2, 0) / counts.length);
}

export function howMany<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length;
}

export function sumOf(values: readonly number[]): number {
  return values.reduce((a, b) => a + b, 0);
}
