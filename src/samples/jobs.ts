import type { Engine } from '../simulation/engine.ts';
import { sampleBlock, type Sampling } from './blocks.ts';
import { categoryBlock } from './categories.ts';
import { type Exact, exactOf } from './exact.ts';
import { openSample } from './opened.ts';
import { pathBlock } from './paths.ts';

/** What sampling asks of its workers. Import only the type outside a worker's entry. */
export const samplingJobs = {
  sampleBlock,
  categoryBlock,
  openSample,
  pathBlock,
  exactOf: (_: Engine, sampling: Sampling): Exact => exactOf(sampling),
};
export type SamplingJobs = typeof samplingJobs;
