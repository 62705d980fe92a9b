import { fullDecks, MAX_DECKS, sizeOf } from '../rules/composition.ts';
import { LONGEST_COUP } from '../rules/coup.ts';
import { PUNTO_BANCO } from '../rules/drawing.ts';
import { type Game, LARGEST_BURN } from '../rules/game.ts';
import { normalSeed, randomSeed } from '../rules/seed.ts';
import { choiceSetting, countSetting, parseCount, switchSetting } from './kinds.ts';
import type { Check, Settings } from './schema.ts';
import { Refusal, type Setting } from './setting.ts';

export type Decks = number | 'infinite';

/** The settings that decide which coups are dealt. */
export interface ShoeValues {
  seed: string;
  decks: Decks;
  deal: 'cut' | 'fresh';
  burn: 'card' | 'none';
  cut: number;
  oneMore: boolean;
}

const seed: Setting<string> = {
  name: 'seed',
  label: 'Seed',
  help: 'The same seed always deals the same cards.',
  accepts: 'some text',
  placeholder: 'TEXT',
  initial: randomSeed,
  initialText: 'random',
  parse: (text) => normalSeed(text) || new Refusal(),
  format: String,
};

const DECK_CHOICES: Decks[] = [...Array.from({ length: MAX_DECKS }, (_, i) => i + 1), 'infinite'];

const decks: Setting<Decks> = {
  name: 'decks',
  label: 'Decks',
  help: 'Decks in the shoe. An infinite shoe puts every card back.',
  accepts: `a whole number from 1 to ${MAX_DECKS}, or infinite`,
  placeholder: 'N',
  choices: DECK_CHOICES.map((value) => ({
    text: String(value),
    label: value === 'infinite' ? 'Infinite' : String(value),
  })),
  initial: () => 8,
  parse: (text) => {
    const value = parseCount(text) ?? text.trim().toLowerCase();
    return DECK_CHOICES.find((choice) => choice === value) ?? new Refusal();
  },
  format: String,
};

/** The last coup starts with one card more than the cut, and may need six. */
const LEAST_CUT = LONGEST_COUP - 1;
const LEAST_CUT_FOR_ONE_MORE = LEAST_CUT + LONGEST_COUP;

export const shoeSettings: Settings<ShoeValues> = {
  seed,
  decks,
  deal: choiceSetting({
    name: 'deal',
    label: 'Dealing',
    help: 'Deal each shoe down to the cut card, or shuffle a fresh shoe for every coup.',
    placeholder: 'MODE',
    labels: { cut: 'To the cut card', fresh: 'Fresh shoe every coup' },
    initial: 'cut',
  }),
  burn: choiceSetting({
    name: 'burn',
    label: 'Burn',
    help: 'Turn the top card and discard as many more as it shows, or discard none.',
    placeholder: 'RULE',
    labels: { card: 'By the top card', none: 'None' },
    initial: 'card',
  }),
  cut: countSetting({
    name: 'cut',
    label: 'Cards behind the cut card',
    help: 'A coup starts only while more cards than this remain.',
    min: LEAST_CUT,
    max: sizeOf(fullDecks(MAX_DECKS)) - 1,
    initial: 14,
  }),
  oneMore: switchSetting({
    name: 'one-more',
    label: 'One more coup',
    help: 'Deal one more coup after the cut card, as many casinos do.',
    initial: false,
  }),
};

export function gameOf(values: Omit<ShoeValues, 'seed'>): Game {
  return {
    composition: fullDecks(values.decks === 'infinite' ? 1 : values.decks),
    drawing: PUNTO_BANCO,
    deal: values.decks === 'infinite' ? 'infinite' : values.deal,
    burn: values.burn === 'card',
    cut: values.cut,
    oneMore: values.oneMore,
  };
}

const { cut, oneMore } = shoeSettings;

/** The smallest shoe that gives a coup between the largest burn and the cut card. */
export function fewestCards(game: Pick<Game, 'burn' | 'cut'>): number {
  return (game.burn ? LARGEST_BURN : 0) + 1 + game.cut;
}

const cutLeavesACoup: Check<ShoeValues> = (values) => {
  const game = gameOf(values);
  const most = sizeOf(game.composition) - fewestCards({ ...game, cut: 0 });
  if (game.deal !== 'cut' || game.cut <= most) return undefined;
  return {
    setting: cut,
    message: (nameOf) =>
      `${nameOf(cut)} must be from ${LEAST_CUT} to ${most} when ${nameOf(decks)} is ` +
      `${values.decks}, not "${game.cut}": it has to leave a coup` +
      (game.burn ? ' after the largest burn.' : '.'),
  };
};

const cutLeavesOneMore: Check<ShoeValues> = (values) => {
  const game = gameOf(values);
  if (game.deal !== 'cut' || !game.oneMore || game.cut >= LEAST_CUT_FOR_ONE_MORE) return undefined;
  return {
    setting: cut,
    message: (nameOf) =>
      `${nameOf(cut)} must be at least ${LEAST_CUT_FOR_ONE_MORE} when ${nameOf(oneMore)} is on, ` +
      `not "${game.cut}".`,
  };
};

export const shoeChecks: readonly Check<ShoeValues>[] = [cutLeavesACoup, cutLeavesOneMore];

/** The shoe in a few words, such as "8 decks, dealt to the cut card". */
export function shoeInWords({ decks, deal }: Pick<ShoeValues, 'decks' | 'deal'>): string {
  if (decks === 'infinite') return 'an infinite shoe';
  const size = decks === 1 ? '1 deck' : `${decks} decks`;
  return `${size}, ${deal === 'cut' ? 'dealt to the cut card' : 'shuffled for every coup'}`;
}
