import { samplingJobs } from '../samples/jobs.ts';
import { simulationJobs } from '../simulation/jobs.ts';
import { streakBlock } from '../systems/streaks.ts';
import { bettorsBlock, countBlock, sequenceBlock } from './blocks.ts';

/** What experiments ask of their workers. Import only the type outside a worker's entry. */
export const experimentJobs = {
  ...simulationJobs,
  ...samplingJobs,
  bettorsBlock,
  countBlock,
  sequenceBlock,
  streakBlock,
};
export type ExperimentJobs = typeof experimentJobs;
