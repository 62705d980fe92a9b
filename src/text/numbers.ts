// Numbers for people to read, as the visitor's region writes them.

import { numberLocale, speech } from './speech.ts';

/** Building a format is slow, so each is kept. */
const formats = new Map<string, Intl.NumberFormat>();

function format(value: number | bigint, options: Intl.NumberFormatOptions): string {
  const key = numberLocale() + JSON.stringify(options);
  const formatter = formats.get(key) ?? new Intl.NumberFormat(numberLocale(), options);
  formats.set(key, formatter);
  return formatter.format(value).replace('-', '−');
}

/** Rounds first, so that a tiny loss is not shown as −0.00. */
function fixed(value: number, decimals: number, options: Intl.NumberFormatOptions): string {
  const shown = Math.abs(value) * (options.style === 'percent' ? 100 : 1);
  return format(shown < 0.5 * 10 ** -decimals ? 0 : value, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
    ...options,
  });
}

/** A whole number in full. */
export function count(value: number | bigint): string {
  return format(value, { maximumFractionDigits: 0 });
}

/** A count with its noun: "1 coup", "2,000 coups". */
export function counted(value: number, one: string, many = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

export function decimal(value: number, decimals: number): string {
  return fixed(value, decimals, {});
}

export function signed(value: number, decimals: number): string {
  return fixed(value, decimals, { signDisplay: 'exceptZero' });
}

/** A fraction of 1 as a percentage. */
export function percent(fraction: number, decimals = 2): string {
  return fixed(fraction, decimals, { style: 'percent' });
}

/** A setting given in percent, with only the decimals that it has: 5%, 2.25%. */
export function exactPercent(value: number): string {
  return format(value / 100, { style: 'percent', maximumFractionDigits: 4 });
}

/** Decimals enough for a percentage to show two figures of this standard error: from 2 to 6. */
export function decimalsFor(standardError: number): number {
  if (!(standardError > 0)) return 2;
  return Math.min(6, Math.max(2, 1 - Math.floor(Math.log10(100 * standardError))));
}

const MAGNITUDES = ['', 'k', 'M', 'B', 'T'];

/** Three figures at most: 100, 1k, 2.5M, 1B, or as another language shortens them: 1 Md, 10亿. */
export function compact(value: number): string {
  if (speech.language !== 'en') {
    const plain = format(value, { maximumSignificantDigits: 3 });
    const short = format(value, { notation: 'compact', maximumSignificantDigits: 3 });
    // Spanish would shorten 1250 to "1,25 mil".
    return plain.length < short.length ? plain : short;
  }
  const rounded = Number(value.toPrecision(3));
  const thousands = Math.floor(Math.log10(Math.max(1, Math.abs(rounded))) / 3);
  const step = Math.min(thousands, MAGNITUDES.length - 1);
  return format(rounded / 1000 ** step, { maximumSignificantDigits: 3 }) + MAGNITUDES[step];
}

/** "80 sec" says more than "1 min". */
const MOST_OF_A_SMALLER_UNIT = 90;

/** A rough length of time: "8 sec", "3 min", "2 hr 10 min". */
export function duration(seconds: number): string {
  const of = (amount: number, unit: string): string => format(amount, { style: 'unit', unit });
  if (seconds < MOST_OF_A_SMALLER_UNIT) return of(Math.ceil(seconds), 'second');
  const minutes = Math.round(seconds / 60);
  if (minutes < MOST_OF_A_SMALLER_UNIT) return of(minutes, 'minute');
  return `${of(Math.floor(minutes / 60), 'hour')} ${of(minutes % 60, 'minute')}`;
}

export function decimalMark(): string {
  return figure(0.5)[1];
}

/** A number in full, with only the decimals that it needs: 1,200, 2.5, −0.95, 0.0001. */
export function figure(value: number): string {
  // Adding 0 turns −0 into 0.
  return format(Number(value.toFixed(6)) + 0, { maximumFractionDigits: 6 });
}
