// The one reader of numbers that people type: in a field, a link, a flag or an answer.

import { i18n } from './i18n.ts';
import {
  type Convention,
  ENGLISH,
  LETTER_POWERS,
  pageConvention,
  wordKey,
} from './number-conventions.ts';
import { count, decimalMark, figure, percent } from './numbers.ts';

export interface NumberOptions {
  /** `page` follows the visitor's region. Links, the command and stored answers are `english`. */
  marks: 'page' | 'english';
  /** Takes 10.7%. */
  percent?: boolean;
  /** Takes 3/28. */
  fraction?: boolean;
  /** Takes 2.5M, 2 mil millones and 10亿. */
  words?: boolean;
  /** The field has no use for three decimals, so `1.000` may have been meant as a thousand. */
  fewDecimals?: boolean;
}

export interface TypedNumber {
  /** 10.7% is 0.107. */
  value: number;
  /** The value, but without a percent sign's effect: 10.7% is 10.7. */
  face: number;
  form: 'whole' | 'decimal' | 'percent' | 'fraction';
  /** English text with the same value, form and decimals: `3/28`, `10.70%`, `1000`. */
  plain: string;
  /** Digits after the point, as typed: 2 for 10.70%. A fraction is exact, and has Infinity. */
  decimals: number;
  /** Digits from the first that is not 0, as typed: 4 for 10.70%. A fraction has Infinity. */
  significant: number;
  numerator?: number;
  denominator?: number;
}

export type NumberProblem =
  | { problem: 'empty' | 'too-long' | 'not-a-number' | 'ambiguous' | 'zero-denominator' }
  | { problem: 'form-not-allowed'; refusedForm: 'percent' | 'fraction' | 'words' };

/** In characters, both as typed and written out in full. */
export const LONGEST_NUMBER = 80;

/** The digits on either side of the decimal mark. */
interface Digits {
  whole: string;
  decimals: string;
}

const IN_THREES = /^[1-9]\d{0,2}([., _'])\d{3}(?:\1\d{3})*$/;
const IN_TWOS = /^[1-9]\d?(?:,\d{2})+,\d{3}$/;
/** 1,234 and 1.234 are the only shapes that are good numbers under either decimal mark. */
const TWO_READINGS = /^[1-9]\d{0,2}([.,])\d{3}$/;

/** Undefined if the text is no number when `mark` is taken as the decimal mark. */
function splitAt(mark: string, text: string, { groupsInTwos }: Convention): Digits | undefined {
  const [whole, decimals = '', ...more] = text.split(mark);
  const wellGrouped =
    /^\d*$/.test(whole) || IN_THREES.test(whole) || (groupsInTwos && IN_TWOS.test(whole));
  if (more.length > 0 || !wellGrouped || /\D/.test(decimals) || !/\d/.test(text)) return undefined;
  return { whole: whole.replace(/\D/g, ''), decimals };
}

/** The region decides only where the text does not: 2,5 and 1,000,000 are clear anywhere. */
function readDigits(
  text: string,
  convention: Convention,
  fewDecimals: boolean,
): Digits | NumberProblem {
  const { group, decimal } = convention;
  const loneMark = TWO_READINGS.exec(text)?.[1];
  if (loneMark && loneMark !== group && (loneMark !== decimal || fewDecimals)) {
    return { problem: 'ambiguous' };
  }
  const foreignDecimal = decimal === '.' ? ',' : '.';
  const digits = splitAt(decimal, text, convention) ?? splitAt(foreignDecimal, text, convention);
  return digits ?? { problem: 'not-a-number' };
}

/** The power of ten that follows the digits, as `e6` or as a word. */
function readPower(suffix: string, convention: Convention, words: boolean): number | NumberProblem {
  if (suffix === '') return 0;
  if (/^e[+-]?\d{1,3}$/i.test(suffix)) return Number(suffix.slice(1));
  const word = wordKey(suffix);
  const power = convention.powers.get(word);
  if (power === undefined) return { problem: 'not-a-number' };
  if (!words) return { problem: 'form-not-allowed', refusedForm: 'words' };
  // In Spanish, "1 B" is 10^12. Typed with no space, as in a link, it may have been meant as 10^9.
  const falseFriend = !suffix.startsWith(' ') && (LETTER_POWERS.get(word) ?? power) !== power;
  return falseFriend ? { problem: 'ambiguous' } : power;
}

/** Moves the point as text, so that 1.1M is exact. */
function shifted({ whole, decimals }: Digits, power: number): Digits {
  const point = whole.length + power;
  const all = '0'.repeat(Math.max(0, -point)) + (whole + decimals).padEnd(point, '0');
  const after = all.slice(Math.max(0, point));
  return {
    whole: all.slice(0, Math.max(0, point)).replace(/^0+/, '') || '0',
    decimals: power > 0 && !/[1-9]/.test(after) ? '' : after,
  };
}

/** A number with no percent sign and no slash. */
function readDecimal(text: string, options: NumberOptions): TypedNumber | NumberProblem {
  const [, sign, written, suffix] = /^([+-]?) ?([\d., _']*[\d.,])(.*)$/.exec(text) ?? [];
  if (!written) return { problem: 'not-a-number' };
  const convention = options.marks === 'page' ? pageConvention() : ENGLISH;
  const power = readPower(suffix, convention, options.words ?? false);
  if (typeof power !== 'number') return power;
  const typed = readDigits(written, convention, power === 0 && (options.fewDecimals ?? false));
  if ('problem' in typed) return typed;

  const significant = (typed.whole + typed.decimals).replace(/^0+/, '').length;
  const { whole, decimals } = shifted(typed, power);
  const minus = sign === '-' && significant > 0 ? '-' : '';
  const plain = decimals ? `${minus}${whole}.${decimals}` : minus + whole;
  const value = Number(plain);
  const form = decimals ? 'decimal' : 'whole';
  return { value, face: value, form, plain, decimals: decimals.length, significant };
}

function readPercent(text: string, options: NumberOptions): TypedNumber | NumberProblem {
  const number = readDecimal(text.slice(0, -1).trim(), { ...options, words: false });
  if ('problem' in number) return number;
  if (!options.percent) return { problem: 'form-not-allowed', refusedForm: 'percent' };
  const value = Number(`${number.plain}e-2`);
  return { ...number, value, form: 'percent', plain: `${number.plain}%` };
}

function readFraction(text: string, options: NumberOptions): TypedNumber | NumberProblem {
  const parts = text.split('/');
  if (parts.length !== 2) return { problem: 'not-a-number' };
  const [top, bottom] = parts.map((part) => readDecimal(part.trim(), options));
  if ('problem' in top) return top;
  if ('problem' in bottom) return bottom;
  if (bottom.value < 0) return { problem: 'not-a-number' };
  if (!options.fraction) return { problem: 'form-not-allowed', refusedForm: 'fraction' };
  if (bottom.value === 0) return { problem: 'zero-denominator' };
  const value = top.value / bottom.value;
  return {
    value,
    face: value,
    form: 'fraction',
    plain: `${top.plain}/${bottom.plain}`,
    decimals: Infinity,
    significant: Infinity,
    numerator: top.value,
    denominator: bottom.value,
  };
}

/** Wide digits, and the marks of other keyboards and of print, become their ASCII twins. */
function tidied(text: string): string {
  if (/^[\d./%-]*$/.test(text)) return text;
  return text
    .normalize('NFKC')
    .replace(/[−–]/g, '-')
    .replaceAll('。', '.')
    .replaceAll('’', "'")
    .replaceAll('⁄', '/')
    .replace(/\s+/g, ' ');
}

function readAnyForm(text: string, options: NumberOptions): TypedNumber | NumberProblem {
  if (text.includes('/')) return readFraction(text, options);
  return text.endsWith('%') ? readPercent(text, options) : readDecimal(text, options);
}

/** Whole numbers, decimals and `1e6` are always taken. Test the result with `'problem' in`. */
export function readNumber(text: string, options: NumberOptions): TypedNumber | NumberProblem {
  const trimmed = text.trim();
  if (trimmed === '') return { problem: 'empty' };
  if (trimmed.length > LONGEST_NUMBER) return { problem: 'too-long' };
  // Tidying would turn 1½ into 11/2, and 10² into 102.
  if (trimmed.length > 1 && /\p{No}/u.test(trimmed)) return { problem: 'not-a-number' };
  const number = readAnyForm(tidied(trimmed), options);
  if ('problem' in number) return number;
  return number.plain.length > LONGEST_NUMBER ? { problem: 'too-long' } : number;
}

/** The decimals that a value needs, whatever zeros were typed after them: 1 for 2.500. */
export function neededDecimals({ form, plain }: TypedNumber): number {
  return form === 'fraction' ? Infinity : (/\.(\d*[1-9])/.exec(plain)?.[1].length ?? 0);
}

/** Shorter numbers are shown ungrouped: "1,235" would not tell anybody how 1,235 was read. */
const FEWEST_GROUPED_DIGITS = 7;

function showDecimal(plain: string): string {
  const [whole, decimals] = plain.replace('-', '').split('.');
  const sign = plain.startsWith('-') ? '−' : '';
  const grouped = whole.length < FEWEST_GROUPED_DIGITS ? whole : count(BigInt(whole));
  return sign + grouped + (decimals ? decimalMark() + decimals : '');
}

/** A number as it was read, with all its digits, in the visitor's marks: "10,70 %", "3/28". */
export function showNumber({ plain }: Pick<TypedNumber, 'plain'>): string {
  if (plain.endsWith('%')) return percent(0, 0).replace('0', showDecimal(plain.slice(0, -1)));
  return plain.split('/').map(showDecimal).join('/');
}

/** A whole sentence that says what to type instead. */
export function numberProblemText(refused: NumberProblem): string {
  const example = figure(12.5);
  switch (refused.problem) {
    case 'empty':
      return i18n._('Type a number.');
    case 'too-long':
      return i18n._('That number is too long.');
    case 'not-a-number':
      return i18n._('That is not a number. Write it as in {example}.', { example });
    case 'ambiguous':
      return i18n._(
        'That could mean two different numbers. Write it with digits only, or as in {example}.',
        { example },
      );
    case 'zero-denominator':
      return i18n._('A fraction cannot have 0 below the line.');
    case 'form-not-allowed':
      return {
        percent: i18n._('Write this number without a percent sign.'),
        fraction: i18n._('Write this number as a decimal, not as a fraction.'),
        words: i18n._('Write this number with digits only.'),
      }[refused.refusedForm];
  }
}
