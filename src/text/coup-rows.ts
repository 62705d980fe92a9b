import { type Card, cardName } from '../rules/cards.ts';
import { type Coup, totalOf, winnerOf } from '../rules/coup.ts';
import type { Cell } from './csv.ts';

/** Every coup-by-coup export starts with these columns. */
export const COUP_COLUMNS = [
  'shoe',
  'coup',
  'player_cards',
  'banker_cards',
  'player_total',
  'banker_total',
  'winner',
] as const;

export function handText(hand: readonly Card[]): string {
  return hand.map(cardName).join(' ');
}

export function coupRow(shoe: number, number: number, coup: Coup): Cell[] {
  const { player, banker } = coup;
  const hands = [handText(player), handText(banker)];
  return [shoe, number, ...hands, totalOf(player), totalOf(banker), winnerOf(coup)];
}

export function shoeRows(shoe: number, coups: readonly Coup[]): Cell[][] {
  return coups.map((coup, index) => coupRow(shoe, index + 1, coup));
}
