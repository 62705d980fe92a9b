// How a region writes numbers. It is read off what `Intl` prints, so a new language needs no code.

import { numberLocale, speech } from './speech.ts';

export interface Convention {
  group: string;
  decimal: string;
  /** Whether the digits before the last three go in twos, as India's 12,34,567 does. */
  groupsInTwos: boolean;
  /** The powers of ten that words stand for, by `wordKey`. */
  powers: ReadonlyMap<string, number>;
}

/** Links use these, so every language takes them too, unless it has its own meaning for one. */
export const LETTER_POWERS = new Map(Object.entries({ k: 3, m: 6, b: 9, t: 12 }));
const ENGLISH_WORDS = Object.entries({ thousand: 3, million: 6, billion: 9, bn: 9, trillion: 12 });
/** Words that people type, though no number format prints them. */
const CHINESE_WORDS = Object.entries({ 千: 3, 十万: 5, 百万: 6, 千万: 7, 十亿: 9 });
const LARGEST_NAMED_POWER = 13;

/** Spelt out, because starting `Intl` would slow every command. */
export const ENGLISH: Convention = {
  group: ',',
  decimal: '.',
  groupsInTwos: false,
  powers: new Map([...LETTER_POWERS, ...ENGLISH_WORDS]),
};

export function wordKey(word: string): string {
  return word.replace(/\s/g, '').toLowerCase();
}

/** The words in "2 mil millones", "1 Md" and "10亿". One and two bring out singular and plural. */
function printedPowers(locale: string): Map<string, number> {
  const powers = new Map<string, number>();
  for (const compactDisplay of ['short', 'long'] as const) {
    const format = new Intl.NumberFormat(locale, { notation: 'compact', compactDisplay });
    for (let power = 3; power <= LARGEST_NAMED_POWER; power++) {
      for (const value of [10 ** power, 2 * 10 ** power]) {
        const [, digits, word] = /^\D*([\d\s.,]*\d)(.*)$/.exec(format.format(value)) ?? [];
        const scale = Math.log10(value / Number(digits?.replace(/\D/g, '')));
        if (word && scale > 0) powers.set(wordKey(word), Math.round(scale));
      }
    }
  }
  return powers;
}

function conventionOf(language: string, locale: string): Convention {
  const parts = new Intl.NumberFormat(locale).formatToParts(1_234_567.5);
  const first = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
  return {
    group: first('group'),
    decimal: first('decimal'),
    groupsInTwos: first('integer') === '12',
    powers:
      language === 'en'
        ? ENGLISH.powers
        : new Map([
            ...LETTER_POWERS,
            ...CHINESE_WORDS,
            ...printedPowers(language),
            ...printedPowers(locale),
          ]),
  };
}

const known = new Map([['en', ENGLISH]]);

/** The convention in which the page prints its numbers. */
export function pageConvention(): Convention {
  const locale = numberLocale();
  const convention = known.get(locale) ?? conventionOf(speech.language, locale);
  known.set(locale, convention);
  return convention;
}
