import type { Sampling } from './blocks.ts';
import type { Exact } from './kinds/kind.ts';
import { kindOf } from './statistic.ts';

export { chancesOf as outcomeChances } from '../systems/chances.ts';
export type { Exact };

/** It can take a second at the largest sizes, so a page asks a worker for it. */
export function exactOf({ game, statistic, size }: Sampling): Exact {
  return kindOf(statistic).exact(statistic, game, size);
}
