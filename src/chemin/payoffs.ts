// The game as a table of whole numbers: how many ordered six-card deals end each way, for every
// situation of Banker's, every move there, and each of Player's two habits on 5.

import { fullDecks, valueCounts } from '../rules/composition.ts';
import { isNatural, outcomeOf } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import type { Decks } from '../settings/shoe.ts';
import {
  firstSituation,
  type Move,
  playerChance,
  type Rules,
  type Sees,
  SITUATIONS,
  totalOfPair,
} from './choices.ts';
import { type Endings, noEndings, Unseen } from './unseen.ts';

/** The settings that decide which game is solved. */
export interface Variant {
  decks: Decks;
  sees: Sees;
  rules: Rules;
}

/** By Player's move on 5, and then by Banker's move. */
export type Cell = Record<Move, Record<Move, Endings>>;

/** Every entry is below 2^53, even at twelve decks. Their sums are not. */
export interface Payoffs extends Variant {
  deals: bigint;
  /** The deals in which nobody moves. */
  naturals: Endings<bigint>;
  /** One for each situation. */
  cells: readonly Cell[];
}

const MOVES: readonly Move[] = ['stand', 'draw'];

function emptyCell(): Cell {
  const byMove = (): Record<Move, Endings> => ({ stand: noEndings(), draw: noEndings() });
  return { stand: byMove(), draw: byMove() };
}

/** Counts the rest of a coup without a natural, in the cells of Banker's hand. */
function countMoves(
  shoe: Unseen,
  cells: readonly Cell[],
  player: number,
  banker: number,
  ways: number,
): void {
  for (const habit of MOVES) {
    const finish = (third: number, total: number, times: number): void => {
      shoe.addEndings(cells[third][habit].stand, total, banker, false, times);
      shoe.addEndings(cells[third][habit].draw, total, banker, true, times);
    };
    if (playerChance(player, Number(habit === 'draw')) === 1) {
      shoe.eachCard((third, copies) => finish(third, (player + third) % 10, ways * copies));
    } else {
      // The sixth card is never dealt, and may be any.
      finish(STOOD, player, ways * (shoe.waysToDeal(2) / shoe.size));
    }
  }
}

export function payoffsOf({ decks, sees, rules }: Variant): Payoffs {
  const infinite = decks === 'infinite';
  const shoe = new Unseen(valueCounts(fullDecks(infinite ? 1 : decks)), infinite);
  const cells = SITUATIONS[sees].map(emptyCell);
  const naturals = { banker: 0n, player: 0n, tie: 0n };
  let deals = 0n;
  shoe.eachPair((bankerPair, bankerWays) => {
    const banker = totalOfPair(bankerPair);
    const own = isNatural(banker) ? [] : cells.slice(firstSituation(sees, bankerPair));
    shoe.eachPair((playerPair, playerWays) => {
      const player = totalOfPair(playerPair);
      const ways = bankerWays * playerWays;
      const whole = BigInt(ways * shoe.waysToDeal(2));
      deals += whole;
      if (isNatural(player) || isNatural(banker)) naturals[outcomeOf(player, banker)] += whole;
      else countMoves(shoe, own, player, banker, ways);
    });
  });
  return { decks, sees, rules, deals, naturals, cells };
}
