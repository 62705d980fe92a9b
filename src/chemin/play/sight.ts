// Who may see which cards. Player's first two stay face down until the coup is over. Banker's are
// turned up once Player has moved, and third cards are dealt face up.

import { type Card, valueOf } from '../../rules/cards.ts';
import { type Coup, totalOf } from '../../rules/coup.ts';
import { PUNTO_BANCO, STOOD } from '../../rules/drawing.ts';
import { bankerChooses, type Move, PLAYER_CHOICE, type Rules, tableDraws } from '../choices.ts';
import { cardsAreOut, coupIsOver, handsOf, isComputer, type CheminTable } from './table.ts';

export type Side = keyof Coup;

/** All that a hand knows of the coup when it moves. */
export interface Sight {
  side: Side;
  values: readonly number[];
  total: number;
  /** The value of Player's third card as Banker sees it, or `STOOD`. */
  third: number;
}

export function sightOf(table: CheminTable, side: Side): Sight {
  const hands = handsOf(table);
  const own = hands[side].slice(0, 2);
  const third = side === 'banker' && table.playerDrew ? valueOf(hands.player[2]) : STOOD;
  return { side, values: own.map(valueOf), total: totalOf(own), third };
}

/** The move that the rules make, or nothing where there is a choice. */
export function forcedMove(rules: Rules, sight: Sight): Move | undefined {
  const chooses =
    sight.side === 'player' ? sight.total === PLAYER_CHOICE : bankerChooses(rules, sight);
  if (chooses) return undefined;
  const draws = sight.side === 'player' ? PUNTO_BANCO.player[sight.total] : tableDraws(sight);
  return draws ? 'draw' : 'stand';
}

/** Whether Player's cards need the banker, who is at the same screen, to look away. */
export function needsPrivacy(table: CheminTable): boolean {
  return table.stage === 'player' && !isComputer(table, table.banker);
}

/** What the screen may show, with undefined for a card face down. */
export function shownHands(
  table: CheminTable,
  bankerLooksAway: boolean,
): Record<Side, (Card | undefined)[]> {
  if (!cardsAreOut(table)) return { player: [], banker: [] };
  const hands = handsOf(table);
  if (coupIsOver(table)) return hands;
  const faceDown = [undefined, undefined];
  if (table.stage === 'banker')
    return { ...hands, player: [...faceDown, ...hands.player.slice(2)] };
  const seen = !isComputer(table, table.holder) && (bankerLooksAway || !needsPrivacy(table));
  return { player: seen ? hands.player : faceDown, banker: faceDown };
}
