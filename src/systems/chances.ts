import { exactCounts } from '../exact/counts.ts';
import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { FINALS } from '../rules/finals.ts';
import type { Game } from '../rules/game.ts';
import { MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import { type Counts, outcomeCounts } from '../rules/tally.ts';
import { fateOf, payOf, type PlannedBet } from './plan.ts';
import { CODE_OF_RESULT } from './results.ts';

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

export interface BetOdds {
  /** The chance that a coup does not push. */
  settled: number;
  /** The chance that a bet which does not push is won. */
  win: number;
  /** The gain on a unit that wins, or null if there are several. */
  pay: number | null;
  edge: number;
}

/** Every way in which a bet's coup can end, as a code and its chance. */
function endsOf(bet: PlannedBet, chances: Chances, counts?: Counts): [number, number][] {
  if (!bet.needsCards) return CODE_OF_RESULT.map((code, at) => [code, chances[OUTCOMES[at]]]);
  if (!counts) throw new RangeError(`The odds of ${bet.id} need the counts of the cards.`);
  const all = counts[bet.on].reduce((a, b) => a + b);
  const spacing = bet.on === 'finals' ? 1 : FINALS.length;
  return Array.from(counts[bet.on], (count, index) => [spacing * index, count / all]);
}

/** A bet that needs the cards needs the game's exact counts too. */
export function oddsOf(bet: PlannedBet, chances: Chances, counts?: Counts): BetOdds {
  const ends = endsOf(bet, chances, counts);
  const sumOf = (value: (code: number) => number): number =>
    ends.reduce((sum, [code, chance]) => sum + chance * value(code), 0);
  const gainOn = (code: number): number => payOf(bet, code) / MILLIONTHS_PER_HUNDREDTH;
  const settled = Math.max(0, 1 - sumOf((code) => Number(fateOf(bet, code) === 0)));
  const win = settled && sumOf((code) => Number(fateOf(bet, code) > 0)) / settled;
  const pays = new Set(ends.flatMap(([code]) => (fateOf(bet, code) > 0 ? gainOn(code) : [])));
  const [pay = 0] = pays;
  if (pays.size > 1) return { settled, win, pay: null, edge: -sumOf(gainOn) };
  return { settled, win, pay, edge: settled * (1 - win - win * pay) };
}
