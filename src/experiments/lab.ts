import type { Pool } from '../simulation/pool.ts';
import type { Block } from './blocks.ts';
import type { ExperimentJobs } from './jobs.ts';

/** What an experiment is given. Its result depends on the seed alone. */
export interface Lab {
  pool: Pick<Pool<ExperimentJobs>, 'run' | 'inOrder'>;
  seed: string;
  signal: AbortSignal;
  /** Hears of coups that have just been dealt. */
  dealt?: (coups: number) => void;
}

/** Few enough for the reference engine to answer within seconds on a weak machine. */
const COUPS_PER_BLOCK = 500_000;

/** Trials 1 to `trials`, of so many coups each, in blocks that all hold `each`. */
export function blocksOf<T>(
  trials: number,
  coups: number,
  each: T,
): (T & Pick<Block, 'firstTrial' | 'trials'>)[] {
  const size = Math.ceil(COUPS_PER_BLOCK / coups);
  return Array.from({ length: Math.ceil(trials / size) }, (_, block) => ({
    ...each,
    firstTrial: 1 + block * size,
    trials: Math.min(size, trials - block * size),
  }));
}
