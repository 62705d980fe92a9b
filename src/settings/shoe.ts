import { fullDecks, MAX_DECKS, sizeOf } from '../rules/composition.ts';
import { LONGEST_COUP } from '../rules/coup.ts';
import { PUNTO_BANCO } from '../rules/drawing.ts';
import { type Game, LARGEST_BURN } from '../rules/game.ts';
import { normalSeed, randomSeed } from '../rules/seed.ts';
import { i18n } from '../text/i18n.ts';
import { choiceSetting, countSetting, parseCount, switchSetting } from './kinds.ts';
import { type Check, readSettings, type Settings } from './schema.ts';
import { Refusal, type Setting } from './setting.ts';

export type Decks = number | 'infinite';

/** How a shoe is dealt down to its cut card. */
export interface Dealing {
  burn: 'card' | 'none';
  cut: number;
  oneMore: boolean;
}

/** The settings that decide which coups are dealt. */
export interface ShoeValues extends Dealing {
  seed: string;
  decks: Decks;
  deal: 'cut' | 'fresh';
}

const seed: Setting<string> = {
  name: 'seed',
  label: i18n._('Seed'),
  help: i18n._('The same seed always deals the same cards.'),
  accepts: i18n._('some text'),
  placeholder: 'TEXT',
  initial: randomSeed,
  initialText: 'random',
  parse: (text) => normalSeed(text) || new Refusal(),
  format: String,
};

const DECK_CHOICES: Decks[] = [...Array.from({ length: MAX_DECKS }, (_, i) => i + 1), 'infinite'];

const decks: Setting<Decks> = {
  name: 'decks',
  label: i18n._('Decks'),
  help: i18n._('Decks in the shoe. An infinite shoe puts every card back.'),
  accepts: i18n._('{values}, or {word}', {
    values: i18n._('a whole number from {min} to {max}', { min: 1, max: MAX_DECKS }),
    word: 'infinite',
  }),
  placeholder: 'N',
  choices: DECK_CHOICES.map((value) => ({
    text: String(value),
    label: value === 'infinite' ? i18n._('Infinite') : String(value),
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

/** A setting that counts only in some shoes. */
function where<T>(applies: (values: ShoeValues) => boolean, setting: Setting<T>): Setting<T> {
  return { ...setting, applies };
}

const finite = ({ decks }: ShoeValues): boolean => decks !== 'infinite';
const dealtDown = (values: ShoeValues): boolean => finite(values) && values.deal !== 'fresh';

export const dealingSettings: Settings<Dealing> = {
  burn: where(
    dealtDown,
    choiceSetting({
      name: 'burn',
      label: i18n._('Burn'),
      help: i18n._('Turn the top card and discard as many more as it shows, or discard none.'),
      placeholder: 'RULE',
      labels: { card: i18n._('By the top card'), none: i18n._('None') },
      initial: 'card',
    }),
  ),
  cut: where(
    dealtDown,
    countSetting({
      name: 'cut',
      label: i18n._('Cards behind the cut card'),
      help: i18n._('A coup starts only while more cards than this remain.'),
      min: LEAST_CUT,
      max: sizeOf(fullDecks(MAX_DECKS)) - 1,
      initial: 14,
    }),
  ),
  oneMore: where(
    dealtDown,
    switchSetting({
      name: 'one-more',
      label: i18n._('One more coup'),
      help: i18n._('Deal one more coup after the cut card, as many casinos do.'),
      initial: false,
    }),
  ),
};

export const USUAL_DEALING = readSettings({ settings: dealingSettings }, {}).values;

export const shoeSettings: Settings<ShoeValues> = {
  seed,
  decks,
  deal: where(
    finite,
    choiceSetting({
      name: 'deal',
      label: i18n._('Dealing'),
      help: i18n._('Deal each shoe down to the cut card, or shuffle a fresh shoe for every coup.'),
      placeholder: 'MODE',
      labels: { cut: i18n._('To the cut card'), fresh: i18n._('Fresh shoe every coup') },
      initial: 'cut',
    }),
  ),
  ...dealingSettings,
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
    message: (nameOf) => {
      const named = { cut: nameOf(cut), decks: nameOf(decks), size: values.decks, text: game.cut };
      const all = { ...named, least: LEAST_CUT, most };
      return game.burn
        ? i18n._(
            '{cut} must be from {least} to {most} when {decks} is {size}, not "{text}": it has to leave a coup after the largest burn.',
            all,
          )
        : i18n._(
            '{cut} must be from {least} to {most} when {decks} is {size}, not "{text}": it has to leave a coup.',
            all,
          );
    },
  };
};

export const cutLeavesOneMore: Check<ShoeValues> = (values) => {
  const game = gameOf(values);
  if (game.deal !== 'cut' || !game.oneMore || game.cut >= LEAST_CUT_FOR_ONE_MORE) return undefined;
  return {
    setting: cut,
    message: (nameOf) =>
      i18n._('{cut} must be at least {least} when {oneMore} is on, not "{text}".', {
        cut: nameOf(cut),
        least: LEAST_CUT_FOR_ONE_MORE,
        oneMore: nameOf(oneMore),
        text: game.cut,
      }),
  };
};

export const shoeChecks: readonly Check<ShoeValues>[] = [cutLeavesACoup, cutLeavesOneMore];

/** The shoe in a few words, such as "8 decks, dealt to the cut card". */
export function shoeInWords({ decks, deal }: Pick<ShoeValues, 'decks' | 'deal'>): string {
  if (decks === 'infinite') return i18n._('an infinite shoe');
  return deal === 'cut'
    ? i18n._('{decks, plural, one {# deck} other {# decks}}, dealt to the cut card', { decks })
    : i18n._('{decks, plural, one {# deck} other {# decks}}, shuffled for every coup', { decks });
}
