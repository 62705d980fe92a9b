import { type CardPattern, parseCardPattern } from '../rules/cards.ts';
import {
  type Composition,
  fullDecks,
  MAX_DECKS,
  removeCards,
  sizeOf,
} from '../rules/composition.ts';
import { LONGEST_COUP } from '../rules/coup.ts';
import { quote } from '../text/quote.ts';
import type { Check } from './schema.ts';
import { Refusal, type Setting } from './setting.ts';
import { type Decks, fewestCards, gameOf, shoeSettings, type ShoeValues } from './shoe.ts';

interface RemovalValues {
  decks: Decks;
  remove: readonly CardPattern[];
}

function patternName({ rank, suit }: CardPattern): string {
  return rank + (suit ?? '');
}

const NONE = 'none';
const MOST_CARDS = sizeOf(fullDecks(MAX_DECKS));

function parse(text: string): CardPattern[] | Refusal {
  if (text.trim().toLowerCase() === NONE) return [];
  const cards: CardPattern[] = [];
  for (const item of text.split(/[\s,]+/).filter(Boolean)) {
    const [, name = item, times = '1'] = /^(.+)x(\d+)$/i.exec(item) ?? [];
    const card = parseCardPattern(name);
    if (!card) return new Refusal(`${quote(name)} is not a card`);
    if (cards.length + Number(times) > MOST_CARDS) {
      return new Refusal(`${quote(item)} takes out more cards than any shoe holds`);
    }
    cards.push(...Array<CardPattern>(Number(times)).fill(card));
  }
  return cards;
}

/** Copies go together, which changes nothing: no rank's removal affects another's. */
function format(cards: readonly CardPattern[]): string {
  const copies = new Map<string, number>();
  for (const name of cards.map(patternName)) copies.set(name, (copies.get(name) ?? 0) + 1);
  return [...copies]
    .flatMap(([name, times]) => (times > 2 ? `${name}x${times}` : Array<string>(times).fill(name)))
    .join(',');
}

export const removeSetting: Setting<readonly CardPattern[]> = {
  name: 'remove',
  label: 'Cards removed',
  help: 'Ranks or cards taken out first: 5,K,7H, or 4x12 for twelve fours.',
  accepts: 'a list of ranks or cards, such as 5,5,K,7H,4x12',
  placeholder: 'CARDS',
  quiet: true,
  initial: () => [],
  initialText: NONE,
  parse,
  format,
};

/** The shoe after a removal that has passed `removalFits`. */
export function compositionOf({ decks, remove }: RemovalValues): Composition {
  return removeCards(fullDecks(decks === 'infinite' ? 1 : decks), remove).left;
}

function removalFault({ decks, remove }: RemovalValues): string | undefined {
  if (remove.length === 0) return undefined;
  if (decks === 'infinite') return 'cannot be used';
  const { left, missing } = removeCards(fullDecks(decks), remove);
  if (missing) return `takes out "${patternName(missing)}" more often than the shoe holds it`;
  return sizeOf(left) < LONGEST_COUP
    ? `must leave at least ${LONGEST_COUP} cards, but leaves ${sizeOf(left)}`
    : undefined;
}

export const removalFits: Check<RemovalValues> = (values) => {
  const fault = removalFault(values);
  if (!fault) return undefined;
  return {
    setting: removeSetting,
    message: (nameOf) =>
      `${nameOf(removeSetting)} ${fault} when ${nameOf(shoeSettings.decks)} is ${values.decks}.`,
  };
};

/** For a shoe that the cut would suit if it were whole. */
export const removalLeavesACoup: Check<ShoeValues & RemovalValues> = (values) => {
  const game = gameOf(values);
  const left = sizeOf(compositionOf(values));
  const needed = fewestCards(game);
  if (game.deal !== 'cut' || left >= needed) return undefined;
  const { cut, deal } = shoeSettings;
  return {
    setting: removeSetting,
    message: (nameOf) =>
      `${nameOf(removeSetting)} must leave at least ${needed} cards when ${nameOf(cut)} is ` +
      `${game.cut} and ${nameOf(deal)} is cut, but leaves ${left}.`,
  };
};
