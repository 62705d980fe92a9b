// A number as an answer: how it is read, shown and compared with its key.

import { Refusal } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { figure } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';
import { remembering } from '../text/remembering.ts';
import {
  numberProblemText,
  readNumber,
  showNumber,
  type TypedNumber,
} from '../text/typed-numbers.ts';
import type { Range } from './diagram.ts';
import type { Source } from './question.ts';

const ANY_FORM = { percent: true, fraction: true };
/** A computed key has this many figures, so that no answer is longer and no rounding error shows. */
const KEY_FIGURES = 10;
const SHOWN_FIGURES = 4;
const FEWEST_FIGURES = 2;

/** Marking compares one answer with its key and with each known mistake, and seats share all three. */
const MOST_REMEMBERED = 4096;
const readStored = remembering(
  (text) => readNumber(text, { marks: 'english', ...ANY_FORM }),
  MOST_REMEMBERED,
);

/** A stored answer or a key. */
export function amountOf(text = ''): Readonly<TypedNumber> | undefined {
  const amount = readStored(text);
  return 'problem' in amount ? undefined : amount;
}

/** A computed value as a key. Text, such as `3/28`, is a key already. */
export function keyOf(value: number | string): string {
  if (typeof value === 'string') return value;
  const text = value.toPrecision(KEY_FIGURES);
  if (Number.isInteger(Number(text))) return String(Math.round(value) + 0);
  return text.includes('e') ? (amountOf(text)?.plain ?? text) : text;
}

/** Beside a percent sign, 50, 50% and 1/2 are all 50. */
function inPercent(amount: TypedNumber): string {
  if (amount.form === 'fraction') return keyOf(100 * amount.value);
  return amount.plain.replace('%', '');
}

export function readAmount(range: Range, text: string, source: Source): string | Refusal {
  const { min, max, unit, whole } = range;
  const marks = source === 'typed' ? 'page' : 'english';
  const amount = readNumber(text, {
    marks,
    percent: unit === '%' || (!unit && !whole),
    fraction: !whole,
    fewDecimals: whole,
  });
  if ('problem' in amount) return new Refusal(numberProblemText(amount));
  const plain = unit === '%' ? inPercent(amount) : amount.plain;
  const value = unit === '%' ? Number(plain) : amount.value;
  if (whole && !Number.isInteger(value))
    return new Refusal(i18n._('Type a whole number, not {text}.', { text: quote(text) }));
  if (value >= min && value <= max) return whole ? String(value) : plain;
  const values = { min: figure(min), max: figure(max), text: quote(text) };
  const isChance = min === 0 && max === 1;
  return new Refusal(
    isChance
      ? i18n._('A chance is from 0 to 1, and {text} is not. A percentage needs its % sign.', values)
      : i18n._('Type a number from {min} to {max}, not {text}.', values),
  );
}

/** A computed key is cut short. Anything that a person typed keeps its digits. */
function shortened(answer: string): string {
  const amount = amountOf(answer);
  if (amount?.form !== 'decimal' || amount.significant !== KEY_FIGURES) return answer;
  const wholeDigits = Math.trunc(Math.abs(amount.value)).toFixed().length;
  const short = Number(amount.value.toPrecision(Math.max(SHOWN_FIGURES, wholeDigits + 1)));
  return amountOf(String(short))?.plain ?? answer;
}

export function amountInWords({ unit }: Range, answer: string): string {
  const plain = shortened(answer);
  if (unit === '%') return showNumber({ plain: `${plain}%` });
  return unit ? `${showNumber({ plain })} ${unit}` : showNumber({ plain });
}

/** Halves round up, though 0.145 is a little less than that in binary. */
function rounded(value: number, figures: number): number {
  return Number((value * (1 + 1e-13)).toPrecision(figures));
}

/** Whether a decimal is its key cut down to one figure, as 0.04 is for 0.0361. */
function isRoundedTooFar(answerText: string, keyText: string): boolean {
  const answer = amountOf(answerText);
  const key = amountOf(keyText);
  if (!answer || !key || answer.form === 'whole' || answer.form === 'fraction') return false;
  return answer.significant === 1 && rounded(answer.value, 1) === rounded(key.value, 1);
}

/** What to say to a wrong number that is no known mistake. It may be nothing. */
export function nudgeAmount(answer: string, key: string): string {
  if (!isRoundedTooFar(answer, key)) return '';
  return i18n._('That is close. If you rounded, keep more digits.');
}

/** The zeros that end a whole number may only hold places: 14,800 is 14,793 to three figures. */
function figuresIn({ form, plain, significant }: TypedNumber): number {
  return form === 'whole' ? plain.replace(/^-|0+$/g, '').length : significant;
}

/**
 * An answer and its key agree if they are equal when both are rounded to the shorter one's
 * significant figures, and never to fewer than two. Two fractions, or two whole numbers, must be
 * exactly equal.
 */
export function amountsAgree({ within }: Range, answerText: string, keyText: string): boolean {
  const answer = amountOf(answerText);
  const key = amountOf(keyText);
  if (!answer || !key) return false;
  const gap = Math.abs(answer.value - key.value);
  const noise = 1e-12 * Math.abs(key.value);
  if (within !== undefined) return gap <= within + noise;
  const isExact = ({ form }: TypedNumber): boolean => form === 'whole' || form === 'fraction';
  if (isExact(answer) && isExact(key)) {
    const roundsAFraction = answer.form === 'whole' && !Number.isInteger(key.value);
    if (!roundsAFraction) return gap <= noise;
  }
  const shorter = Math.min(figuresIn(answer), key.significant, KEY_FIGURES);
  const figures = Math.max(FEWEST_FIGURES, shorter);
  return rounded(answer.value, figures) === rounded(key.value, figures);
}
