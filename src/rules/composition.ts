import { type Card, type CardPattern, cardOf, DECK, SUITS, valueOf } from './cards.ts';

/** How many of each card a shoe holds, in the order of `DECK`. */
export type Composition = readonly number[];

export const MAX_DECKS = 12;

export function fullDecks(decks: number): Composition {
  return DECK.map(() => decks);
}

export function sizeOf(composition: Composition): number {
  return composition.reduce((total, copies) => total + copies, 0);
}

/** The shoe before shuffling: the order of `DECK`, with a card's copies together. */
export function unshuffled(composition: Composition): Card[] {
  const cards: Card[] = [];
  DECK.forEach((card, index) => {
    for (let copy = 0; copy < composition[index]; copy++) cards.push(card);
  });
  return cards;
}

/** How many cards there are of each value, 0 to 9. */
export function valueCounts(composition: Composition): number[] {
  const counts = Array<number>(10).fill(0);
  DECK.forEach((card, index) => (counts[valueOf(card)] += composition[index]));
  return counts;
}

/**
 * Takes cards out. Those with a suit go first, and then a bare rank comes from the suit that has
 * most of it left. `missing` is the first card that was not there to take.
 */
export function removeCards(
  composition: Composition,
  cards: readonly CardPattern[],
): { left: Composition; missing?: CardPattern } {
  const left = [...composition];
  const inOrder = [...cards.filter((card) => card.suit), ...cards.filter((card) => !card.suit)];
  for (const card of inOrder) {
    const fullest = (card.suit ? [card.suit] : SUITS)
      .map((suit) => DECK.indexOf(cardOf(card.rank, suit)))
      .reduce((best, index) => (left[index] > left[best] ? index : best));
    if (left[fullest] === 0) return { left, missing: card };
    left[fullest]--;
  }
  return { left };
}
