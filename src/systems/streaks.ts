// What follows a streak. Counts are pooled over all shoes: an average of each shoe's own rate is
// biased, and seems to show that streaks tend to end.

import type { Outcome } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import type { Engine } from '../simulation/engine.ts';
import type { Pool } from '../simulation/pool.ts';
import type { Interval } from '../stats/normal.ts';
import { wilson } from '../stats/wilson.ts';
import { BANKER, PLAYER, RESULT_OF_CODE, TIE } from './results.ts';

/** Longer streaks are counted with those of this length. */
export const LONGEST_STREAK = 10;
const SHOES_PER_BLOCK = 4096;

export type Hand = Exclude<Outcome, 'tie'>;

/** Next results, at 3 × state + result. State 0 is no streak yet; for the rest see `stateOf`. */
export type StreakCounts = Float64Array;

function stateOf(hand: number, length: number): number {
  return hand * LONGEST_STREAK + Math.min(length, LONGEST_STREAK);
}

/** The state after each state and result. A tie neither ends a streak nor adds to it. */
const NEXT_STATE = Uint8Array.from({ length: 3 * (2 * LONGEST_STREAK + 1) }, (_, index) => {
  const state = Math.floor(index / 3);
  const result = index % 3;
  if (result === TIE) return state;
  const length = state - result * LONGEST_STREAK;
  return stateOf(result, length >= 1 && length <= LONGEST_STREAK ? length + 1 : 1);
});

export interface StreaksSoFar {
  counts: StreakCounts;
  shoes: number;
}

export function noStreaks(): StreaksSoFar {
  return { counts: new Float64Array(NEXT_STATE.length), shoes: 0 };
}

export interface StreakShoes {
  game: Game;
  seed: string;
  shoes: number;
  /** 0 unless given: the dashboard's shoes. */
  trial?: number;
}

/** As on a scoreboard, every shoe starts without a streak. */
export function streakBlock(
  engine: Engine,
  block: StreakShoes & { firstShoe: number },
): StreakCounts {
  const { game, seed, firstShoe, shoes, trial: firstTrial } = block;
  const { codes, ends } = engine.dealer(game, seed).stream({ firstShoe, shoes, firstTrial });
  const { counts } = noStreaks();
  let at = 0;
  for (const end of ends) {
    for (let state = 0; at < end; at++) {
      const index = 3 * state + RESULT_OF_CODE[codes[at]];
      counts[index]++;
      state = NEXT_STATE[index];
    }
  }
  return counts;
}

/** Pools the counts of shoes 1, 2, 3…, perhaps going on from where `onProgress` last was. */
export async function countStreaks(
  pool: Pick<Pool<{ streakBlock: typeof streakBlock }>, 'inOrder'>,
  all: StreakShoes,
  signal: AbortSignal,
  onProgress?: (counts: StreakCounts, shoes: number) => void,
  soFar = noStreaks(),
): Promise<StreakCounts> {
  function* blocks(): Generator<StreakShoes & { firstShoe: number }> {
    for (let done = soFar.shoes; done < all.shoes; done += SHOES_PER_BLOCK) {
      yield { ...all, firstShoe: done + 1, shoes: Math.min(SHOES_PER_BLOCK, all.shoes - done) };
    }
  }
  let { counts, shoes } = soFar;
  for await (const block of pool.inOrder('streakBlock', blocks(), signal)) {
    counts = counts.map((count, index) => count + block[index]);
    shoes = Math.min(all.shoes, shoes + SHOES_PER_BLOCK);
    onProgress?.(counts, shoes);
  }
  return counts;
}

export interface AfterStreak {
  hand: Hand;
  /** The streak so far: exactly this long, or at least this long if `orMore`. */
  length: number;
  orMore: boolean;
  next: Record<Outcome, number>;
  /** Banker's share of the decided coups that came next. Null, with its interval, if none did. */
  bankerShare: number | null;
  interval: Interval | null;
}

export function afterStreak(
  counts: StreakCounts,
  hand: Hand,
  length: number,
  orMore = length >= LONGEST_STREAK,
): AfterStreak {
  const side = hand === 'banker' ? BANKER : PLAYER;
  const [banker, player, tie] = [BANKER, PLAYER, TIE].map((result) => {
    let sum = 0;
    for (let each = length; each <= (orMore ? LONGEST_STREAK : length); each++) {
      sum += counts[3 * stateOf(side, each) + result];
    }
    return sum;
  });
  const decided = banker + player;
  return {
    hand,
    length,
    orMore,
    next: { banker, player, tie },
    bankerShare: decided > 0 ? banker / decided : null,
    interval: decided > 0 ? wilson(banker, decided) : null,
  };
}

/** A row for each length of a hand's streak. */
export function afterStreaks(counts: StreakCounts, hand: Hand): AfterStreak[] {
  return Array.from({ length: LONGEST_STREAK }, (_, index) => afterStreak(counts, hand, index + 1));
}
