import type { Engine } from '../simulation/engine.ts';
import type { Contest } from './contest.ts';
import { crowdBlock } from './crowd-block.ts';
import { bettorRows, bettorPaths, followBettor } from './follow.ts';
import { streakBlock } from './streaks.ts';
import { type ContestTheory, contestTheory } from './theory.ts';

/** What betting systems ask of their workers. Import only the type outside a worker's entry. */
export const systemsJobs = {
  crowdBlock,
  streakBlock,
  bettorPaths,
  followBettor,
  bettorRows,
  contestTheory: (_: Engine, contest: Contest): ContestTheory => contestTheory(contest),
};
export type SystemsJobs = typeof systemsJobs;
