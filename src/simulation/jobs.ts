import { checkShoes } from './check.ts';
import { coupLines } from './coup-lines.ts';
import { tallyBlock } from './tally-block.ts';

/** What a run asks of its workers. Import only the type outside a worker's entry. */
export const simulationJobs = { tallyBlock, checkShoes, coupLines };
export type SimulationJobs = typeof simulationJobs;
