// The kinds of setting: counts, decimals, choices and switches.

import { i18n } from '../text/i18n.ts';
import { figure } from '../text/numbers.ts';
import { commaList } from '../text/punctuation.ts';
import { numberLocale } from '../text/speech.ts';
import { neededDecimals, readNumber } from '../text/typed-numbers.ts';
import { Refusal, type Setting } from './setting.ts';

type Basics<T> = Pick<Setting<T>, 'name' | 'label' | 'help'> & { initial: T };
type Range = { min: number; max: number };

/** Reads a whole number written as 1000000, 1,000,000, 1 000 000, 1e6, 1M or 1.5m. */
export function parseCount(text: string): number | undefined {
  const number = readNumber(text, { marks: 'english', words: true });
  return 'problem' in number || number.form !== 'whole' || number.value < 0
    ? undefined
    : number.value;
}

/** Reads a whole number typed in the page, outside any setting. */
export function typedCount(text: string): number | undefined {
  const english = typedNumber(0)(text);
  return english instanceof Refusal ? undefined : parseCount(english);
}

/** With fewer decimals than this, `1.000` is more likely a thousand than a one. */
const DIGITS_IN_A_GROUP = 3;

/** Reads an English number that needs at most so many decimals. */
export function parseDecimal(text: string, mostDecimals: number): number | undefined {
  const fewDecimals = mostDecimals < DIGITS_IN_A_GROUP;
  const number = readNumber(text, { marks: 'english', words: true, fewDecimals });
  return 'problem' in number || neededDecimals(number) > mostDecimals ? undefined : number.value;
}

/** A setting's `fromField`: turns the visitor's marks into English, and leaves the rest to `parse`. */
export function typedNumber(mostDecimals: number): (text: string) => string | Refusal {
  const fewDecimals = mostDecimals < DIGITS_IN_A_GROUP;
  return (text) => {
    const forms = { percent: true, fraction: true, words: true };
    const number = readNumber(text, { marks: 'page', ...forms, fewDecimals });
    if (!('problem' in number)) return number.plain;
    if (number.problem !== 'ambiguous') return text;
    return new Refusal(
      i18n._(
        'it could mean two different numbers, so write it with digits only, or as in {example}',
        { example: figure(mostDecimals > 0 ? 12_345.5 : 12_345) },
      ),
    );
  };
}

/** English gets its commas by hand: a number format would add its start-up time to every command. */
function grouped(value: number): string {
  if (numberLocale() !== 'en') return figure(value);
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

/** The same setting, which also takes a percent sign after its number. */
export function inPercent(setting: Setting<number>): Setting<number> {
  return { ...setting, parse: (text) => setting.parse(text.trim().replace(/[%％]$/, '')) };
}

/** The same setting, for the size of a loss. The page prints that as −10, so −10 is taken as 10. */
export function asLoss<T>(setting: Setting<T>): Setting<T> {
  const leadingMinus = /^[-−–－](?=\s*[\d.,])/;
  return { ...setting, parse: (text) => setting.parse(text.trim().replace(leadingMinus, '')) };
}

/** A number with at most two decimals, so that sums of money stay whole in hundredths. */
export function decimalSetting(
  options: Basics<number> & Range & { placeholder?: string },
): Setting<number> {
  const accepts = i18n._(
    'a number from {min} to {max} with at most two decimals',
    limitsOf(options),
  );
  return numberSetting(options, accepts, (text) => parseDecimal(text, 2));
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
