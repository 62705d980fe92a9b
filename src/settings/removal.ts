import { type CardPattern, parseCardPattern } from '../rules/cards.ts';
import { type Composition, fullDecks, removeCards, sizeOf } from '../rules/composition.ts';
import { LONGEST_COUP } from '../rules/coup.ts';
import { quote } from '../text/quote.ts';
import type { Check } from './schema.ts';
import { Refusal, type Setting } from './setting.ts';
import { type Decks, shoeSettings } from './shoe.ts';

export interface RemovalValues {
  decks: Decks;
  remove: readonly CardPattern[];
}

function patternName({ rank, suit }: CardPattern): string {
  return rank + (suit ?? '');
}

export const removeSetting: Setting<readonly CardPattern[]> = {
  name: 'remove',
  label: 'Cards removed',
  help: 'Cards taken out of the shoe first.',
  accepts: 'a list of ranks or cards, such as 5,5,K,7H',
  placeholder: 'CARDS',
  initial: () => [],
  initialText: 'none',
  parse: (text) => {
    const cards: CardPattern[] = [];
    for (const name of text.split(/[\s,]+/).filter(Boolean)) {
      const card = parseCardPattern(name);
      if (!card) return new Refusal(`${quote(name)} is not a card`);
      cards.push(card);
    }
    return cards;
  },
  format: (cards) => cards.map(patternName).join(','),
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
