import { simulationJobs } from '../simulation/jobs.ts';
import { streakBlock } from '../systems/streaks.ts';
import { bettorsBlock } from './bettors.ts';
import { countBlock } from './samples.ts';
import { sequenceBlock } from './sequences.ts';

/** What experiments ask of their workers. Import only the type outside a worker's entry. */
export const experimentJobs = {
  ...simulationJobs,
  bettorsBlock,
  countBlock,
  sequenceBlock,
  streakBlock,
};
export type ExperimentJobs = typeof experimentJobs;
