// Cards as people write them: ranks or values, with or without suits and separators.

import { type Card, cardOf, type Rank, RANKS } from '../rules/cards.ts';
import { isMissing, plainValue } from './words.ts';

export interface Hand {
  /** Only their values are to be trusted, since a record may give no suit, and no rank for a 0. */
  cards: Card[];
  /** As far as they were given, such as `7D K 0`. */
  names: string;
}

/** What a whole file's cards show about its digits. */
export interface CardStyle {
  /** Digits run together are each a value, so `105` is three cards and not a ten and a five. */
  values: boolean;
  /** 11, 12 and 13 are the jack, queen and king. */
  numbered: boolean;
}

const RANKS_STYLE: CardStyle = { values: false, numbered: false };
export const NO_HAND: Hand = { cards: [], names: '' };

const RANK_WORDS = 'ace two three four five six seven eight nine ten jack queen king'.split(' ');
const SUIT_MARKS: [RegExp, string][] = [
  [/spades?|[♠♤]|黑桃/g, 's'],
  [/hearts?|[♥♡❤]|[红紅][桃心]/g, 'h'],
  [/diamonds?|[♦♢]|方[块塊片]/g, 'd'],
  [/clubs?|[♣♧]|梅花/g, 'c'],
];
const RANK_WORD = new RegExp(RANK_WORDS.join('|'), 'g');
const GAP = '[^\\p{L}\\p{N}?]*';

function cardPattern(rank: string, suitFirst: boolean): RegExp {
  const suit = '(?<suit>[shdc])';
  const card = suitFirst ? `${suit}${GAP}(?<rank>${rank})` : `(?<rank>${rank})(?:${GAP}${suit})?`;
  return new RegExp(`${card}${GAP}`, 'guy');
}

/** For each way of writing ranks, the pattern with the suit last and the one with it first. */
const [USUAL, NUMBERED, VALUES] = ['10|[0-9atjqk]', '1[0-3]|[0-9atjqk]', '\\d'].map((rank) =>
  [false, true].map((suitFirst) => cardPattern(rank, suitFirst)),
);

/** A hand written as its total and then its cards, as in `9(K♠ 9♥)`. */
export const TOTAL_AND_CARDS = /(\d ?[([](?!\d[)\]])[^()[\]]{2,40}[)\]])/;
const TOTAL_IN_FRONT = /^\W*\d ?(?=[([](?!\d[)\]]).{2,}[)\]]\W*$)/u;

/** Words and symbols become letters. A total, as in `K 9 (9)` and `9 (K 9)`, is left off. */
function abbreviated(text: string): string {
  let short = text.replace(RANK_WORD, (word) => RANKS[RANK_WORDS.indexOf(word)].toLowerCase());
  for (const [mark, letter] of SUIT_MARKS) short = short.replace(mark, letter);
  return short
    .replace(TOTAL_IN_FRONT, '')
    .replace(/\b(of|and|na|nan|null|none|no|x+|stands?|stood)\b/g, ' ')
    .replace(/([\p{L}\p{N}]) ?(\(\d\)|= ?\d)$/u, '$1')
    .replace(/^[^\p{L}\p{N}?]+/u, '');
}

/** As programs write a hand. Large files are like this, and it needs no working out. */
const TIDY_HAND = /^[2-9ATJQK][SHDC]( [2-9ATJQK][SHDC]){0,65}$/;

const CARD_OF_RANK = Object.fromEntries(RANKS.map((rank) => [rank, cardOf(rank, 'S')]));

export function tidyHand(cell: string): Hand | undefined {
  if (!TIDY_HAND.test(cell)) return undefined;
  const cards: Card[] = [];
  for (let at = 0; at < cell.length; at += 'AS '.length) cards.push(CARD_OF_RANK[cell[at]]);
  return { cards, names: cell };
}

/** No hand takes more characters than this to write. */
const LONGEST_HAND = 200;

/** The cards in a cell, or null if it holds anything else. */
export function parseHand(cell: string, style: CardStyle = RANKS_STYLE): Hand | null {
  if (cell.length > LONGEST_HAND) return null;
  const tidy = tidyHand(cell);
  if (tidy) return tidy;
  // In a cell of its own, 5.0 is a card that a program wrote; 5,0 is a five and a value of 0.
  const value = cell.includes(',') ? plainValue(`${cell},`) : plainValue(cell);
  if (isMissing(value) || value === '-1') return NO_HAND;
  const text = abbreviated(value);
  // Two digits among separated cards are one number, and no card but a ten or a court has two.
  const twoDigits = style.numbered ? /(?!1[0-3])\d\d/ : /(?!10)\d\d/;
  if (/\w\W+\w/.test(text) && twoDigits.test(text)) return null;

  let patterns = style.numbered ? NUMBERED : USUAL;
  if (style.values && /^\d+$/.test(text)) patterns = VALUES;
  const cards: Card[] = [];
  const names: string[] = [];
  let end = 0;
  for (const match of text.matchAll(patterns[Number(/^[shdc]/.test(text))])) {
    const { rank, suit = '' } = match.groups ?? {};
    const name: string = RANKS[Number(rank) - 1] ?? rank.toUpperCase();
    cards.push(cardOf(name === '0' ? 'T' : (name as Rank), 'S'));
    names.push(name + suit.toUpperCase());
    end += match[0].length;
  }
  return end === text.length ? { cards, names: names.join(' ') } : null;
}

/** Works out the style from some cells that hold cards. `whole` is true where each holds a hand. */
export function cardStyleOf(cells: readonly string[], whole: boolean): CardStyle {
  const texts = cells.map(plainValue).filter((text) => !isMissing(text));
  const courts = texts.some((text) => /[jqk]/.test(text));
  const runTogether = whole && texts.every((text) => /^\d+$/.test(text));
  const holds = (number: number): boolean =>
    texts.some((text) => new RegExp(`(^|\\D)${number}(\\D|$)`).test(text));
  // Beside a suit, one such number is enough: it can be nothing but a card.
  const enough = texts.some((text) => /[shdc]/.test(text)) ? 1 : 3;
  const numbered = !courts && !runTogether && [11, 12, 13].filter(holds).length >= enough;
  return { values: runTogether, numbered };
}

/** Whether a hand starts with two cards of one rank. Two values of 0 may be any tens or courts. */
export function startsWithPair(names: string): boolean {
  const [first, second] = names.split(' ').map((name) => name[0]);
  return second !== undefined && first === second && first !== '0';
}

/** The cards of one hand, and then those of another. */
export function joined(first: Hand, second: Hand): Hand {
  if (first.cards.length === 0) return second;
  const names = `${first.names} ${second.names}`.trim();
  return { cards: [...first.cards, ...second.cards], names };
}

/** Each card as a hand of its own. */
export function singly({ cards, names }: Hand): Hand[] {
  const each = names.split(' ');
  return cards.map((card, index) => ({ cards: [card], names: each[index] }));
}
