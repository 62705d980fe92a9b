// Numbers as people type them in the page's language, turned into the English that settings read.

import { speech } from './speech.ts';

interface Convention {
  group: string;
  decimal: string;
  /** The powers of ten that words stand for, by the word without spaces and in lower case. */
  powers: Map<string, number>;
}

const ENGLISH_POWERS: Record<string, number | undefined> = { k: 3, m: 6, b: 9, t: 12 };
/** Words that people type, though no number format prints them. */
const SPOKEN_POWERS = Object.entries({ 千: 3, 十万: 5, 百万: 6, 千万: 7, 十亿: 9 });
const conventions = new Map<string, Convention>();

const squeezed = (word: string): string => word.replace(/\s/g, '').toLowerCase();

/** All of it is read off how the language prints numbers, so a new language needs no code. */
function conventionOf(language: string): Convention {
  const parts = new Intl.NumberFormat(language).formatToParts(1_234_567.5);
  const sign = (type: string): string => parts.find((part) => part.type === type)?.value ?? '';
  const powers = new Map<string, number>(SPOKEN_POWERS);
  for (const compactDisplay of ['short', 'long'] as const) {
    const format = new Intl.NumberFormat(language, { notation: 'compact', compactDisplay });
    for (let power = 3; power <= 13; power++) {
      for (const value of [10 ** power, 2 * 10 ** power]) {
        const [, digits, word] = /^\D*([\d\s.,]*\d)(.*)$/.exec(format.format(value)) ?? [];
        const scale = Math.log10(value / Number(digits?.replace(/\D/g, '')));
        if (word && scale > 0) powers.set(squeezed(word), Math.round(scale));
      }
    }
  }
  return { group: sign('group'), decimal: sign('decimal'), powers };
}

/** Undefined if its one mark may be a decimal mark, or may separate thousands. */
function plainDigits(
  digits: string,
  { group, decimal }: Convention,
  decimals: number,
): string | undefined {
  if (decimal === '.') return digits;
  const mark = /^[1-9]\d{0,2}([.,])\d{3}$/.exec(digits)?.[1];
  if (mark && mark !== group && (mark !== decimal || decimals < 3)) return undefined;
  if (/^[1-9]\d{0,2}(,\d{3}){2,}$/.test(digits)) return digits.replaceAll(',', '');
  const grouped = /^[1-9]\d{0,2}([. ])\d{3}(\1\d{3})*(,\d+)?$/.test(digits);
  return (grouped ? digits.replace(/[. ]/g, '') : digits).replace(',', '.');
}

/**
 * `1.234,5` in Spanish gives `1234.5`, and `10亿` gives `10e8`. What follows the number, such as a
 * percent sign, is kept. Undefined means that it could be read in two ways. `decimals` is how many
 * the field takes.
 */
export function plainNumber(text: string, decimals: number): string | undefined {
  const { language } = speech;
  const tidy = text.normalize('NFKC').trim().replace('−', '-').replace('。', '.');
  const [, sign, digits, rest] = /^([+-]?)([\d., ]*\d)(.*)$/.exec(tidy) ?? [];
  if (language === 'en' || !digits) return tidy;
  const convention = conventions.get(language) ?? conventionOf(language);
  conventions.set(language, convention);
  const plain = plainDigits(digits, convention, decimals);
  const word = squeezed(rest);
  const power = convention.powers.get(word);
  // In Spanish, "1 B" is a million million. Typed as in a link, it may have meant a thousand million.
  const falseFriend = !rest.startsWith(' ') && power && (ENGLISH_POWERS[word] ?? power) !== power;
  if (plain === undefined || falseFriend) return undefined;
  return sign + (power ? `${plain.replaceAll(',', '')}e${power}` : plain + rest);
}
