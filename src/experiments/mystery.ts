// A shoe that may have cards missing, and the test that tries to catch one that has.

import { keyOf, randomFor } from '../reference/random.ts';
import { BATCH_COUPS, type Game } from '../rules/game.ts';
import { outcomeCounts } from '../rules/tally.ts';
import { binomialQuantile } from '../stats/binomial.ts';
import { chancesOf } from '../systems/chances.ts';
import { CHANCE, DECKS, FAIR, freshGame, once } from './game.ts';
import type { Lab } from './lab.ts';

/** Without its eights and nines a shoe ties more often: by enough to matter, too little to notice. */
export const RIGGED = freshGame(DECKS, ['8', '9']);
export const RIGGED_TIE = chancesOf(RIGGED).tie;
export const MYSTERY_SIZES = [100, 300, 1000, 3000, 10_000];

export interface Mystery {
  rigged: boolean;
  game: Game;
  /** The ties so far, at each of the sizes. */
  ties: number[];
}

/** Half of all seeds get the rigged shoe. */
export function isRigged(seed: string): boolean {
  return randomFor(keyOf(seed), 0, 1, 'choices').fraction() < 0.5;
}

/** It is trial 0, so it is none of the shoes compared with it. */
export async function dealMystery({ pool, seed, signal }: Lab): Promise<Mystery> {
  const rigged = isRigged(seed);
  const game = rigged ? RIGGED : FAIR;
  const shoes = Math.max(...MYSTERY_SIZES) / BATCH_COUPS;
  const block = { game, seed, firstShoe: 1, shoes, stops: MYSTERY_SIZES };
  const { atStops } = await pool.run('tallyBlock', block, signal);
  return { rigged, game, ties: atStops.map((tally) => outcomeCounts(tally).tie) };
}

export const MYSTERY_LEVEL = 0.05;

/** The fewest ties that raise the alarm. The test has one tail, since rigging adds ties. */
export const criticalTies = once(
  (coups: number): number => binomialQuantile(coups, CHANCE.tie, 1 - MYSTERY_LEVEL) + 1,
);
