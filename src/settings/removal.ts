import { type CardPattern, parseCardPattern } from '../rules/cards.ts';
import {
  type Composition,
  fullDecks,
  MAX_DECKS,
  removeCards,
  sizeOf,
} from '../rules/composition.ts';
import { LONGEST_COUP } from '../rules/coup.ts';
import { i18n } from '../text/i18n.ts';
import { quote } from '../text/quote.ts';
import type { Check, Problem } from './schema.ts';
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
  const items = text.normalize('NFKC').split(/[\s,、]+/);
  for (const item of items.filter(Boolean)) {
    const [, name = item, times = '1'] = /^(.+)[x×](\d+)$/i.exec(item) ?? [];
    const card = parseCardPattern(name);
    if (!card) return new Refusal(i18n._('{text} is not a card', { text: quote(name) }));
    if (cards.length + Number(times) > MOST_CARDS) {
      return new Refusal(
        i18n._('{text} takes out more cards than any shoe holds', { text: quote(item) }),
      );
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
  label: i18n._('Cards removed'),
  help: i18n._('Ranks or cards taken out first: 5,K,7H, or 4x12 for twelve fours.'),
  accepts: i18n._('a list of ranks or cards, such as 5,5,K,7H,4x12'),
  placeholder: 'CARDS',
  quiet: true,
  idleAtDefault: true,
  initial: () => [],
  initialText: NONE,
  parse,
  format,
};

/** The shoe after a removal that has passed `removalFits`. */
export function compositionOf({ decks, remove }: RemovalValues): Composition {
  return removeCards(fullDecks(decks === 'infinite' ? 1 : decks), remove).left;
}

export const removalFits: Check<RemovalValues> = ({ decks, remove }) => {
  if (remove.length === 0) return undefined;
  const problem = (words: (names: Record<string, string | number>) => string): Problem => ({
    setting: removeSetting,
    message: (nameOf) =>
      words({ remove: nameOf(removeSetting), decks: nameOf(shoeSettings.decks), n: decks }),
  });
  if (decks === 'infinite') {
    return problem((names) => i18n._('{remove} cannot be used when {decks} is infinite.', names));
  }
  const { left, missing } = removeCards(fullDecks(decks), remove);
  if (missing) {
    return problem((names) =>
      i18n._('{remove} takes out {card} more often than the shoe holds it when {decks} is {n}.', {
        ...names,
        card: quote(patternName(missing)),
      }),
    );
  }
  if (sizeOf(left) >= LONGEST_COUP) return undefined;
  return problem((names) =>
    i18n._('{remove} must leave at least {least} cards, but leaves {left} when {decks} is {n}.', {
      ...names,
      least: LONGEST_COUP,
      left: sizeOf(left),
    }),
  );
};

/** For a shoe that the cut would suit if it were whole. */
export const removalLeavesACoup: Check<ShoeValues & RemovalValues> = (values) => {
  const game = gameOf(values);
  const left = sizeOf(compositionOf(values));
  const least = fewestCards(game);
  if (game.deal !== 'cut' || left >= least) return undefined;
  const { cut, deal } = shoeSettings;
  return {
    setting: removeSetting,
    message: (nameOf) =>
      i18n._(
        '{remove} must leave at least {least} cards when {cut} is {n} and {deal} is cut, but leaves {left}.',
        {
          remove: nameOf(removeSetting),
          cut: nameOf(cut),
          deal: nameOf(deal),
          n: game.cut,
          least,
          left,
        },
      ),
  };
};
