// One sample, opened to show how its coups or trials became one value.

import type { Engine } from '../simulation/engine.ts';
import { sampleBlock, type Sampling } from './blocks.ts';
import type { Contents } from './kinds/kind.ts';
import { kindOf } from './statistic.ts';

export type OpenedSample = Contents & { number: number; size: number; value: number };

export function openSample(
  engine: Engine,
  { number, ...sampling }: Sampling & { seed: string; number: number },
): OpenedSample {
  const { statistic, game, seed, size } = sampling;
  const block = { ...sampling, firstTrial: number, trials: 1, listed: 1 };
  const [value] = sampleBlock(engine, block).values;
  const source = { engine, game, seed, size };
  const contents = kindOf(statistic).contents(statistic, source, { number, value });
  return { number, size, value, ...contents };
}
