// The jobs that experiments give their workers. Each deals a block of trials from fresh shoes.

import { USUAL_PAY } from '../rules/bets.ts';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { finalOfCode, FINALS, COUP_CODES } from '../rules/finals.ts';
import { BATCH_COUPS, type Game } from '../rules/game.ts';
import { toPoints } from '../rules/points.ts';
import type { Engine } from '../simulation/engine.ts';
import { type Runs, runsOf } from '../stats/runs.ts';
import { type Contest, plansOf } from '../systems/contest.ts';
import type { Limits, System } from '../systems/plan.ts';
import { playTrials } from '../systems/stream.ts';

export interface Block {
  game: Game;
  seed: string;
  firstTrial: number;
  trials: number;
}

const WINNERS = Array.from({ length: COUP_CODES }, (_, code) => FINALS[finalOfCode(code)].winner);
const [IS_BANKER, IS_PLAYER, IS_TIE] = OUTCOMES.map((outcome) =>
  Uint8Array.from(WINNERS, (winner) => Number(winner === outcome)),
);
const IS = { banker: IS_BANKER, player: IS_PLAYER, tie: IS_TIE };

/** For each trial in turn, the wins of an outcome within each of some rising numbers of coups. */
export function countBlock(
  engine: Engine,
  block: Block & { outcome: Outcome; sizes: readonly number[] },
): Uint32Array {
  const { game, seed, outcome, sizes, firstTrial, trials } = block;
  const isOutcome = IS[outcome];
  const shoes = Math.ceil(sizes[sizes.length - 1] / BATCH_COUPS);
  const { codes } = engine.dealer(game, seed).stream({ firstShoe: 1, shoes, firstTrial, trials });
  const counts = new Uint32Array(trials * sizes.length);
  for (let trial = 0, written = 0; trial < trials; trial++) {
    const start = trial * shoes * BATCH_COUPS;
    for (let size = 0, at = start, count = 0; size < sizes.length; size++) {
      for (const end = start + sizes[size]; at < end; at++) count += isOutcome[codes[at]];
      counts[written++] = count;
    }
  }
  return counts;
}

/** The streaks in each trial's first `length` decided coups, which one batch must hold. */
export function sequenceBlock(engine: Engine, block: Block & { length: number }): Runs[] {
  const { game, seed, firstTrial, trials, length } = block;
  const { codes } = engine
    .dealer(game, seed)
    .stream({ firstShoe: 1, shoes: 1, firstTrial, trials });
  return Array.from({ length: trials }, (_, trial) => {
    const decided: number[] = [];
    for (let at = trial * BATCH_COUPS; decided.length < length; at++) {
      if (!IS_TIE[codes[at]]) decided.push(IS_BANKER[codes[at]]);
    }
    return runsOf(decided);
  });
}

export interface Betting {
  system: System;
  limits: Limits;
  /** Rising numbers of coups at which to note each bettor's result. */
  stops: readonly number[];
}

/** For each stop, the results of the block's bettors in points. */
export function bettorsBlock(engine: Engine, block: Block & Betting): number[][] {
  const { game, system, limits, stops, seed, firstTrial: firstBettor, trials: bettors } = block;
  const coups = stops[stops.length - 1];
  const contest: Contest = { game, seed, pay: USUAL_PAY, systems: [system], limits, coups };
  const nets = stops.map((): number[] => []);
  playTrials(engine, { contest, firstBettor, bettors }, plansOf(contest), stops, ([bettor], stop) =>
    nets[stop].push(toPoints(bettor.net)),
  );
  return nets;
}
