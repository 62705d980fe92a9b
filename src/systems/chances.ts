import { exactCounts } from '../exact/counts.ts';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import { MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import { outcomeCounts } from '../rules/tally.ts';
import { type Plan, SIT_OUT, TIE } from './plan.ts';

/** The chance of each result off the top of a shoe. Theory takes coups to be independent. */
export type Chances = Record<Outcome, number>;

export function chancesOf(game: Game): Chances {
  const { banker, player, tie } = outcomeCounts(exactCounts(game));
  const all = banker + player + tie;
  return { banker: banker / all, player: player / all, tie: tie / all };
}

export function bankerShareOfDecided({ banker, player }: Chances): number {
  return banker / (banker + player);
}

/** The bets that a plan ever makes, as indices in `OUTCOMES`. */
export function betsOf(plan: Plan): number[] {
  return [...new Set(plan.bets)].filter((on) => on !== SIT_OUT);
}

export interface BetOdds {
  /** The chance that a coup does not push. */
  settled: number;
  /** The chance that a bet which does not push is won. */
  win: number;
  /** The gain on a unit that wins. */
  pay: number;
  edge: number;
}

export function oddsOf(plan: Plan, on: number, chances: Chances): BetOdds {
  const settled = on === TIE ? 1 : 1 - chances.tie;
  const win = chances[OUTCOMES[on]] / settled;
  const pay = plan.pays[3 * on + on] / MILLIONTHS_PER_HUNDREDTH;
  return { settled, win, pay, edge: settled * (1 - win - win * pay) };
}
