import type { Contest } from '../../../src/systems/contest.ts';
import type { SystemsJobs } from '../../../src/systems/jobs.ts';
import type { Workers } from '../../kit/workers.ts';

/** What the models of the view's tabs need of the view's own. */
export interface SystemsState {
  readonly workers: Workers<SystemsJobs>;
  readonly contest: Contest;
}
