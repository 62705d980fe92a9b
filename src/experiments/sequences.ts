// Short sequences of Banker and Player, with the ties left out.

import { winnerOf } from '../rules/coup.ts';
import { BATCH_COUPS } from '../rules/game.ts';
import { exactStreak } from '../samples/exact-streak.ts';
import { tailShare } from '../samples/shape.ts';
import type { Runs } from '../stats/runs.ts';
import { BANKER_IF_DECIDED, coupsOf, FAIR } from './game.ts';
import { blocksOf, type Lab } from './lab.ts';
import { sumOf } from './running-counts.ts';

/** One batch of coups holds this many decided ones, except with a chance below 10^-40. */
export const SEQUENCE_LENGTH = 30;

/** The streaks in the sequences of trials 1 to `count`. */
export async function dealSequences(lab: Lab, count: number): Promise<Runs[]> {
  const blocks = blocksOf(count, BATCH_COUPS, {
    game: FAIR,
    seed: lab.seed,
    length: SEQUENCE_LENGTH,
  });
  const all: Runs[] = [];
  for await (const runs of lab.pool.inOrder('sequenceBlock', blocks, lab.signal)) {
    all.push(...runs);
    lab.dealt?.(runs.length * BATCH_COUPS);
  }
  return all;
}

/** One trial's sequence in full. */
export function sequenceOf(seed: string, trial: number): ('banker' | 'player')[] {
  const coups = coupsOf(seed, trial);
  const decided: ('banker' | 'player')[] = [];
  while (decided.length < SEQUENCE_LENGTH) {
    const winner = winnerOf(coups.next().value);
    if (winner !== 'tie') decided.push(winner);
  }
  return decided;
}

/** The exact chance that a sequence holds a streak of at least this length, of either hand. */
export function chanceOfStreak(least: number): number {
  const decided = { banker: BANKER_IF_DECIDED, player: 1 - BANKER_IF_DECIDED, tie: 0 };
  return tailShare(exactStreak(decided, SEQUENCE_LENGTH) ?? [], { atLeast: least });
}

/** The exact chance that a sequence has at least this many streaks. */
export function chanceOfStreaks(least: number): number {
  const chances = [BANKER_IF_DECIDED, 1 - BANKER_IF_DECIDED];
  // By the last result's hand, and then by the number of streaks so far.
  let ending = chances.map((chance) => [0, chance]);
  for (let length = 1; length < SEQUENCE_LENGTH; length++) {
    const before = ending;
    ending = chances.map((chance, hand) =>
      [0, ...before[1 - hand]].map(
        (changed, streaks) => chance * (changed + (before[hand].at(streaks) ?? 0)),
      ),
    );
  }
  return sumOf(ending.flatMap((byStreaks) => byStreaks.slice(least)));
}

/** The first result starts a streak, and so does every change of hand. */
export const EXPECTED_STREAKS =
  1 + (SEQUENCE_LENGTH - 1) * 2 * BANKER_IF_DECIDED * (1 - BANKER_IF_DECIDED);
