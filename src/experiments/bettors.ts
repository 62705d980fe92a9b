// People who follow a betting system. Each one's result is kept, so that any can be looked at.

import { USUAL_PAY } from '../rules/bets.ts';
import { MILLIONTHS } from '../rules/points.ts';
import type { Engine } from '../simulation/engine.ts';
import { type Contest, plansOf } from '../systems/contest.ts';
import { type Limits, type Plan, planOf, type System } from '../systems/plan.ts';
import { playTrials } from '../systems/stream.ts';
import { FAIR } from './game.ts';
import { blocksOf, type Lab, type Trials } from './lab.ts';

export interface Betting {
  system: System;
  limits: Limits;
  /** Rising numbers of coups at which to note each bettor's result. */
  stops: readonly number[];
}

export function planFor({ system, limits }: Betting): Plan {
  return planOf(system, limits, USUAL_PAY);
}

/** For each stop, the results of the block's bettors in points. */
export function bettorsBlock(
  engine: Engine,
  block: Betting & Trials & { seed: string },
): number[][] {
  const { system, limits, stops, seed, firstTrial: firstBettor, trials: bettors } = block;
  const coups = stops[stops.length - 1];
  const contest: Contest = { game: FAIR, seed, pay: USUAL_PAY, systems: [system], limits, coups };
  const nets = stops.map((): number[] => []);
  playTrials(
    engine,
    { contest, firstBettor, bettors },
    plansOf(contest),
    stops,
    ([bettor], stop) => {
      nets[stop].push(bettor.net / MILLIONTHS);
    },
  );
  return nets;
}

/** For each stop, the results of bettors 1, 2, 3… in points. */
export async function playBettors(
  lab: Lab,
  betting: Betting,
  bettors: number,
): Promise<number[][]> {
  const coups = betting.stops[betting.stops.length - 1];
  const blocks = blocksOf(bettors, coups).map((trials) => ({
    ...betting,
    ...trials,
    seed: lab.seed,
  }));
  const nets = betting.stops.map((): number[] => []);
  for await (const block of lab.pool.inOrder('bettorsBlock', blocks, lab.signal)) {
    block.forEach((part, stop) => nets[stop].push(...part));
    lab.dealt?.(coups * block[0].length);
  }
  return nets;
}

export function totalOf(nets: readonly number[]): number {
  return nets.reduce((a, b) => a + b, 0);
}
