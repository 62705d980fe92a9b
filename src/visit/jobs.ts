import type { Engine } from '../simulation/engine.ts';
import type { Contest } from '../systems/contest.ts';
import { crowdBlock } from '../systems/crowd-block.ts';
import { exactVisit, type VisitOdds } from './exact.ts';

/** What a visit asks of its workers. Import only the type outside a worker's entry. */
export const visitJobs = {
  crowdBlock,
  exactVisit: (_: Engine, contest: Contest): VisitOdds | null => exactVisit(contest),
};
export type VisitJobs = typeof visitJobs;
