import { i18n } from '../text/i18n.ts';

export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const SUITS = ['S', 'H', 'D', 'C'] as const;
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

/** A card is a byte, as in the kernel: value in bits 0–3, T, J, Q or K in 4–5, suit in 6–7. */
export type Card = number;

const TEN = RANKS.indexOf('T');

export function cardOf(rank: Rank, suit: Suit): Card {
  const index = RANKS.indexOf(rank);
  return (index < TEN ? index + 1 : (index - TEN) << 4) | (SUITS.indexOf(suit) << 6);
}

/** An ace counts 1, two to nine their face value, and tens and court cards 0. */
export function valueOf(card: Card): number {
  return card & 0x0f;
}

export function rankOf(card: Card): Rank {
  return RANKS[valueOf(card) > 0 ? valueOf(card) - 1 : TEN + ((card >> 4) & 3)];
}

export function suitOf(card: Card): Suit {
  return SUITS[card >> 6];
}

/** One deck, unshuffled: ace to king of spades, then of hearts, diamonds and clubs. */
export const DECK: readonly Card[] = SUITS.flatMap((suit) =>
  RANKS.map((rank) => cardOf(rank, suit)),
);

/** Rank and suit, such as `AS` or `TD`. */
export function cardName(card: Card): string {
  return rankOf(card) + suitOf(card);
}

/** The card as it is spoken, such as "queen of hearts". */
export function cardInWords(card: Card): string {
  return i18n._(
    '{rank, select, A {ace} T {10} J {jack} Q {queen} K {king} other {{rank}}} of {suit, select, S {spades} H {hearts} D {diamonds} other {clubs}}',
    { rank: rankOf(card), suit: suitOf(card) },
  );
}

/** A rank, and perhaps a suit. */
export interface CardPattern {
  rank: Rank;
  suit?: Suit;
}

/** Reads `K`, `7h`, `TD` or `10D`. */
export function parseCardPattern(text: string): CardPattern | undefined {
  const name = text.trim().toUpperCase().replace(/^10/, 'T');
  const rank = RANKS.find((candidate) => candidate === name[0]);
  if (!rank) return undefined;
  if (name.length === 1) return { rank };
  const suit = SUITS.find((candidate) => candidate === name.slice(1));
  return suit && { rank, suit };
}
