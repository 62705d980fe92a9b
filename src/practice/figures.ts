// Numbers as a story and its working write them.

import type { Line } from '../questions/task.ts';
import { exactPercent, figure } from '../text/numbers.ts';
import { numberLocale } from '../text/speech.ts';

/** A number with more figures than this is rounded in the working. */
const MOST_EXACT_FIGURES = 5;
const ROUNDED_FIGURES = 4;
const MOST_DECIMALS = 6;

export const toFigures = (value: number, figures: number): number =>
  Number((value * (1 + 1e-13)).toPrecision(figures));

/** Whether so many significant figures say all of it. */
export function fitsIn(figures: number, value: number): boolean {
  return Math.abs(toFigures(value, figures) - value) <= 1e-11 * Math.abs(value);
}

function isShort(value: number): boolean {
  const fitsDecimals = Math.abs(Number(value.toFixed(MOST_DECIMALS)) - value) < 1e-12;
  return Number.isInteger(value) || (fitsDecimals && fitsIn(MOST_EXACT_FIGURES, value));
}

/** Problems use the same few thousand numbers again and again, and formatting one is slow. */
function remembering(write: (value: number) => string): (value: number) => string {
  const byLocale = new Map<string, Map<number, string>>();
  return (value) => {
    const known = byLocale.get(numberLocale()) ?? new Map<number, string>();
    const text = known.get(value) ?? write(value);
    byLocale.set(numberLocale(), known.set(value, text));
    return text;
  };
}

export const written = remembering((value) =>
  figure(isShort(value) ? value : toFigures(value, ROUNDED_FIGURES)),
);

/** 0.35 as 35%. */
export const inPercent = remembering((chance) => exactPercent(100 * chance));

/** "= 0.25" or "≈ 0.3333". */
export const equals = (value: number): string => `${isShort(value) ? '=' : '≈'} ${written(value)}`;

/** A factor of a product: −3 needs its brackets. */
export const factor = (value: number): string =>
  value < 0 ? `(${written(value)})` : written(value);

/** The tag for a formula, which writes each number in it for the visitor's region. */
export function maths(parts: TemplateStringsArray, ...values: (number | string)[]): string {
  const texts = values.map((value) => (typeof value === 'number' ? written(value) : value));
  return parts.reduce((formula, part, index) => formula + texts[index - 1] + part);
}

export const line = (says: string, formula?: string): Line => ({ says, formula });

export const added = (values: readonly number[]): string => values.map(factor).join(' + ');

export function lowestTerms(part: number, whole: number): string {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const common = divisor(whole, Math.abs(part));
  return common === whole ? String(part / whole) : `${part / common}/${whole / common}`;
}

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);
