import { perfectBlock } from './perfect.ts';
import { tagBlock } from './tag-count.ts';

/** Import only the type outside a worker's entry. */
export const countingJobs = { perfectBlock, tagBlock };
export type CountingJobs = typeof countingJobs;
