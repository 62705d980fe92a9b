// The counts of a test of fit, and the chances that they are tested against.

import type { Game } from '../rules/game.ts';
import { parseCount, typedNumber } from '../settings/kinds.ts';
import type { Check, Settings } from '../settings/schema.ts';
import { Refusal, type Setting } from '../settings/setting.ts';
import { chancesOf } from '../systems/chances.ts';
import { i18n } from '../text/i18n.ts';
import { count, decimalMark, figure } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';
import { readNumber, showNumber, type TypedNumber } from '../text/typed-numbers.ts';
import { type ByCategory, type FitTest, totalOfCounts } from './fit.ts';

export const MAX_COUNT = 1e12;
const FEWEST_CATEGORIES = 2;
const MOST_CATEGORIES = 20;
/** Banker, Player and Tie. */
export const SHOE_CATEGORIES = 3;
/** Room for the most categories, each written at length. */
const LONGEST_LIST = 2000;
/** Far above the rounding of a sum of fractions, and far below a digit left out. */
const ROUNDING = 1e-9;

export interface FitValues {
  counts: readonly number[] | null;
  /** Null for the shoe's. */
  chances: readonly TypedNumber[] | 'equal' | null;
}

/** None, unless there are neither too few nor too many. */
function itemsOf(text: string): string[] {
  if (text.length > LONGEST_LIST) return [];
  const tidy = text.normalize('NFKC').trim().replace(/\s+/g, ' ');
  const items = tidy.replace(/ ?\/ ?/g, '/').split(/ ?[,;、] ?| (?!%)/);
  return items.length >= FEWEST_CATEGORIES && items.length <= MOST_CATEGORIES ? items : [];
}

/** In a field a comma may be part of a number, so it separates only where nothing else does. */
function typedList(mostDecimals: number): (text: string) => string | Refusal {
  return (text) => {
    if (text.length > LONGEST_LIST) return text;
    const tidy = text
      .replaceAll('，', ', ')
      .normalize('NFKC')
      .trim()
      .replace(/\s+/g, ' ')
      .replace(/ ?([/%])/g, '$1')
      .replaceAll('/ ', '/');
    const separator = [/[;、]/, /,? /].find((each) => each.test(tidy)) ?? ',';
    const items = tidy.split(separator).map(typedNumber(mostDecimals));
    return items.find((item) => item instanceof Refusal) ?? (items as string[]).join(',');
  };
}

function shownList(items: readonly string[]): string {
  return items.map((plain) => showNumber({ plain })).join(decimalMark() === ',' ? '; ' : ', ');
}

function parseCounts(text: string): FitValues['counts'] | Refusal {
  if (text.trim() === '') return null;
  const counts = itemsOf(text).map((item) => parseCount(item) ?? NaN);
  const total = totalOfCounts(counts);
  return total >= 1 && total <= MAX_COUNT ? counts : new Refusal();
}

export function parseChance(text: string): TypedNumber | Refusal {
  const chance = readNumber(text, { marks: 'english', percent: true, fraction: true });
  return 'problem' in chance || chance.value < 0 || chance.value > 1 ? new Refusal() : chance;
}

function parseChances(text: string): FitValues['chances'] | Refusal {
  const word = text.trim().toLowerCase();
  if (word === '') return null;
  if (word === 'equal') return word;
  const chances: TypedNumber[] = [];
  for (const item of itemsOf(text)) {
    const chance = parseChance(item);
    if (chance instanceof Refusal || chance.value === 0) {
      return new Refusal(i18n._('{text} is not a chance above 0', { text: quote(item) }));
    }
    chances.push(chance);
  }
  if (chances.length === 0) return new Refusal();
  const total = totalOfCounts(chances.map(({ value }) => value));
  if (Math.abs(total - 1) <= ROUNDING) return chances;
  const shown = showNumber({ plain: String(Number(total.toFixed(10))) });
  return new Refusal(i18n._('they add up to {total}', { total: shown }));
}

const CATEGORY_LIMITS = { fewest: figure(FEWEST_CATEGORIES), most: figure(MOST_CATEGORIES) };

const counts: Setting<FitValues['counts']> = {
  name: 'counts',
  label: i18n._('Observed counts'),
  help: i18n._(
    'How often each category came. With no chances given, they are Banker, Player and Tie.',
  ),
  accepts: i18n._(
    '{fewest} to {most} whole numbers that add up to between 1 and {total}, such as 231, 219, 50',
    { ...CATEGORY_LIMITS, total: count(MAX_COUNT) },
  ),
  placeholder: 'LIST',
  quiet: true,
  initial: () => null,
  initialText: 'none',
  parse: parseCounts,
  format: (list) => list?.join(',') ?? '',
  display: (list) => shownList(list?.map(String) ?? []),
  fromField: typedList(0),
};

const plainOf = (list: readonly TypedNumber[] | null): string[] =>
  list?.map(({ plain }) => plain) ?? [];

const chances: Setting<FitValues['chances']> = {
  name: 'chances',
  label: i18n._('Chances'),
  help: i18n._('The chance of each category, if the null hypothesis is true.'),
  accepts: i18n._('{fewest} to {most} chances that add up to 1, such as 1/2, 1/3, 1/6, or {word}', {
    ...CATEGORY_LIMITS,
    word: 'equal',
  }),
  placeholder: 'LIST',
  quiet: true,
  initial: () => null,
  initialText: 'the shoe’s',
  parse: parseChances,
  format: (list) => (list === 'equal' ? list : plainOf(list).join(',')),
  display: (list) => (list === 'equal' ? list : shownList(plainOf(list))),
  fromField: typedList(Infinity),
};

export const fitSettings: Settings<FitValues> = { counts, chances };

export const countsMatchChances: Check<FitValues> = (values) => {
  const given = values.counts?.length ?? 0;
  if (values.chances === null) {
    if (given === 0 || given === SHOE_CATEGORIES) return undefined;
    return {
      setting: counts,
      message: (nameOf) =>
        i18n._(
          '{counts} must be three numbers, for Banker, Player and Tie, unless {chances} is given.',
          {
            counts: nameOf(counts),
            chances: nameOf(chances),
          },
        ),
    };
  }
  if (values.chances === 'equal' ? given > 0 : given === values.chances.length) return undefined;
  return {
    setting: chances,
    message: (nameOf) =>
      i18n._('{counts} and {chances} must each have one number for every category.', {
        counts: nameOf(counts),
        chances: nameOf(chances),
      }),
  };
};

function numbered(list: readonly number[]): ByCategory {
  return Object.fromEntries(list.map((each, at) => [at + 1, each]));
}

/** For values that have passed `countsMatchChances`. The game counts only without chances. */
export function fitTestOf(
  observed: readonly number[],
  against: FitValues['chances'],
  game: Game,
): FitTest {
  if (against === null) {
    const [banker, player, tie] = observed;
    return { counts: { banker, player, tie }, chances: chancesOf(game), game };
  }
  const each = observed.map((_, at) =>
    against === 'equal' ? 1 / observed.length : against[at].value,
  );
  return { counts: numbered(observed), chances: numbered(each), game: null };
}
