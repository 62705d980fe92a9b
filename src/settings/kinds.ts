// The kinds of setting: counts, decimals, choices and switches.

import { i18n } from '../text/i18n.ts';
import { figure } from '../text/numbers.ts';
import { commaList } from '../text/punctuation.ts';
import { speech } from '../text/speech.ts';
import { plainNumber } from '../text/typed-numbers.ts';
import { Refusal, type Setting } from './setting.ts';

type Basics<T> = Pick<Setting<T>, 'name' | 'label' | 'help'> & { initial: T };
type Range = { min: number; max: number };

const POWERS: Record<string, number> = { k: 3, m: 6, b: 9, t: 12 };

/** Reads a whole number written as 1000000, 1,000,000, 1 000 000, 1e6, 1M or 1.5m. */
export function parseCount(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim().toLowerCase();
  if (/^\d+$|^[1-9]\d{0,2}([, _])\d{3}(\1\d{3})*$/.test(plain)) {
    return Number(plain.replace(/\D/g, ''));
  }
  const scaled = /^(\d+)(?:\.(\d+))?(?: ?([kmbt])|e\+?(\d{1,3}))$/.exec(plain);
  if (!scaled) return undefined;
  const [, whole, fraction = '', letter, exponent] = scaled;
  const power = letter ? POWERS[letter] : Number(exponent);
  // The digits are shifted as text, so that 1.1M is exact and 1.0001k is seen not to be whole.
  if (/[1-9]/.test(fraction.slice(power))) return undefined;
  return Number(`${whole}.${fraction}e${power}`);
}

/** A setting's `fromField`, for a number with at most so many decimals. */
export function typedNumber(decimals: number): (text: string) => string | Refusal {
  return (text) =>
    plainNumber(text, decimals) ??
    new Refusal(
      i18n._(
        'it could mean two different numbers, so write it with digits only, or as in {example}',
        { example: figure(decimals > 0 ? 12_345.5 : 12_345) },
      ),
    );
}

/** English gets its commas by hand: a number format would add its start-up time to every command. */
function grouped(value: number): string {
  if (speech.language !== 'en') return figure(value);
  return String(value).replace(/\B(?=(\d{3})+(\.|$))/g, ',');
}

function limitsOf({ min, max }: Range): Record<keyof Range, string> {
  return { min: grouped(min), max: grouped(max) };
}

function numberSetting(
  { min, max, initial, ...basics }: Basics<number> & Range & { placeholder?: string },
  accepts: string,
  read: (text: string) => number | undefined,
): Setting<number> {
  return {
    placeholder: 'N',
    ...basics,
    accepts,
    initial: () => initial,
    parse: (text) => {
      const value = read(text);
      return value !== undefined && value >= min && value <= max ? value : new Refusal();
    },
    format: String,
    display: grouped,
    fromField: typedNumber(2),
  };
}

export function countSetting(
  options: Basics<number> & Range & { placeholder?: string },
): Setting<number> {
  const accepts = i18n._('a whole number from {min} to {max}', limitsOf(options));
  return numberSetting(options, accepts, parseCount);
}

/** Reads a number with at most two decimals, after a point or a comma, or else a count. */
function parseHundredths(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim();
  return /^\d*(\.\d{1,2}0*|,\d{1,2})$/.test(plain) && !/^\d{1,3}\.\d{3}$/.test(plain)
    ? Number(plain.replace(',', '.'))
    : parseCount(plain);
}

/** The same setting, which also takes a percent sign after its number. */
export function inPercent(setting: Setting<number>): Setting<number> {
  return { ...setting, parse: (text) => setting.parse(text.replace(/[%％]\s*$/, '')) };
}

/** A number with at most two decimals, so that sums of money stay whole in hundredths. */
export function decimalSetting(
  options: Basics<number> & Range & { placeholder?: string },
): Setting<number> {
  const accepts = i18n._(
    'a number from {min} to {max} with at most two decimals',
    limitsOf(options),
  );
  return numberSetting(options, accepts, parseHundredths);
}

/** "a", "a or b", "a, b or c". */
export function eitherOf(words: readonly string[]): string {
  if (words.length < 2) return words.join('');
  const others = commaList(words.slice(0, -1));
  const last = words[words.length - 1];
  return i18n._('{others} or {last}', { others, last });
}

/** One of some words. `labels` gives each word's name in a menu. */
export function choiceSetting<T extends string>({
  labels,
  initial,
  ...basics
}: Basics<NoInfer<T>> & { placeholder: string; labels: Record<T, string> }): Setting<T> {
  const words = Object.keys(labels) as T[];
  return {
    ...basics,
    accepts: eitherOf(words),
    choices: words.map((text) => ({ text, label: labels[text] })),
    initial: () => initial,
    parse: (text) => words.find((word) => word === text.trim().toLowerCase()) ?? new Refusal(),
    format: String,
  };
}

/** Which of a view's subjects is open. The first is the one that it opens on. */
export function tabSetting<T extends string>(labels: Record<T, string>): Setting<T> {
  const basics = { name: 'tab', label: i18n._('Subjects'), help: i18n._('The tab that is open.') };
  const initial = Object.keys(labels)[0] as T;
  const setting = choiceSetting({ ...basics, placeholder: 'TAB', labels, initial });
  return { ...setting, quiet: true, incidental: true };
}

/** On or off. In a link, the name alone means on. */
export function switchSetting({ initial, ...basics }: Basics<boolean>): Setting<boolean> {
  return {
    ...basics,
    accepts: eitherOf(['on', 'off']),
    initial: () => initial,
    parse: (text) => {
      const word = text.trim().toLowerCase();
      if (['', 'on', 'true', 'yes', '1'].includes(word)) return true;
      return ['off', 'false', 'no', '0'].includes(word) ? false : new Refusal();
    },
    format: (value) => (value ? 'on' : 'off'),
  };
}
