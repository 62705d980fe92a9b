// People who follow a betting system. Each one's result is kept, so that any can be looked at.

import { USUAL_PAY } from '../rules/bets.ts';
import { type Plan, planOf } from '../systems/plan.ts';
import type { Betting } from './blocks.ts';
import { FAIR } from './game.ts';
import { blocksOf, type Lab } from './lab.ts';

export type { Betting };

export function planFor({ system, limits }: Betting): Plan {
  return planOf(system, limits, USUAL_PAY);
}

/** For each stop, the results of bettors 1, 2, 3… in points. */
export async function playBettors(
  lab: Lab,
  betting: Betting,
  bettors: number,
): Promise<number[][]> {
  const coups = betting.stops[betting.stops.length - 1];
  const blocks = blocksOf(bettors, coups, { ...betting, game: FAIR, seed: lab.seed });
  const nets = betting.stops.map((): number[] => []);
  for await (const block of lab.pool.inOrder('bettorsBlock', blocks, lab.signal)) {
    block.forEach((part, stop) => nets[stop].push(...part));
    lab.dealt?.(coups * block[0].length);
  }
  return nets;
}
