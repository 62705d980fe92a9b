// Where a table has got to in its shoe.

import { dealShoe, type Shoe } from '../reference/shoe.ts';
import { type Card, DECK } from '../rules/cards.ts';
import type { Composition } from '../rules/composition.ts';
import { cardsUsed, type Coup } from '../rules/coup.ts';
import { gameOf } from '../settings/shoe.ts';
import type { TableValues } from './settings.ts';

/** A point between coups: `dealt` coups of shoe number `shoe` are over. */
export interface ShoePosition {
  values: TableValues;
  shoe: number;
  dealt: number;
}

const latest = new WeakMap<TableValues, Shoe & { number: number }>();

/** The simulator's own shoe of this seed and number. */
export function shoeAt({ values, shoe: number }: ShoePosition): Shoe {
  let shoe = latest.get(values);
  if (shoe?.number !== number) {
    shoe = { ...dealShoe(gameOf(values), values.seed, number), number };
    latest.set(values, shoe);
  }
  return shoe;
}

export function isShoeOver(at: ShoePosition): boolean {
  return at.dealt === shoeAt(at).coups.length;
}

export function coupsDealt(at: ShoePosition): Coup[] {
  return shoeAt(at).coups.slice(0, at.dealt);
}

/** Cards that have left the shoe before the next coup, the burned ones included. */
export function cardsGone(at: ShoePosition): number {
  return coupsDealt(at).reduce((gone, coup) => gone + cardsUsed(coup), shoeAt(at).burned);
}

/** How many cards lie in front of the cut card, if the shoe has one. */
export function cutCardAt(at: ShoePosition): number | undefined {
  const { deal, cut } = gameOf(at.values);
  return deal === 'cut' ? shoeAt(at).cards.length - cut : undefined;
}

/** The one burned card that is shown. */
export function turnedCard(at: ShoePosition): Card | undefined {
  const { burned, cards } = shoeAt(at);
  return burned > 0 ? cards[0] : undefined;
}

/** The cards that nobody has seen: those in the shoe, and those burned face down. */
export function unseenCards(at: ShoePosition): Composition {
  const { composition, deal } = gameOf(at.values);
  if (deal !== 'cut') return composition;
  const unseen = [...composition];
  const played = coupsDealt(at).flatMap(({ player, banker }) => [...player, ...banker]);
  for (const card of [turnedCard(at), ...played]) {
    if (card !== undefined) unseen[DECK.indexOf(card)]--;
  }
  return unseen;
}
