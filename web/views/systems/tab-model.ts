import type { Contest } from '../../../src/systems/contest.ts';
import type { SystemsJobs } from '../../../src/systems/jobs.ts';
import type { Job, Work } from '../../kit/job.ts';
import type { Workers } from '../../kit/workers.ts';

/** What the models of the view's tabs need of the view's own. */
export interface SystemsState {
  readonly workers: Workers<SystemsJobs>;
  readonly contest: Contest;
  /** As `Job.need`, but the work stops with its tab, and starts again with other workers. */
  need<T>(job: Job<T>, wanted: boolean, input: unknown, work: Work<T>): void;
}
