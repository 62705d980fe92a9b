// What several lessons say, and the parts that they build in the same way.

import { hashOf } from '../settings/link.ts';
import { i18n } from '../text/i18n.ts';
import { count, percent } from '../text/numbers.ts';
import type { KeyFigure, Lesson } from './lesson.ts';

export const SAMPLE = i18n._('Sample');
export const SHOE = i18n._('Shoe');

/** A prediction of a percentage. */
export const PERCENTAGE = { kind: 'number', min: 0, max: 100, unit: '%' } as const;

/** "412 of 1,000 (41.2%)". */
export function outOf(part: number, whole: number, decimals = 1): string {
  const share = percent(part / whole, decimals);
  return i18n._('{part} of {whole} ({share})', { part: count(part), whole: count(whole), share });
}

export function coupsText(n: number): string {
  return i18n._('{n, plural, one {# coup} other {# coups}}', { n });
}

/** Sets a guess beside the truth, both in the same units. */
export function verdictOn(guess: string | undefined, truth: number, within: number): string {
  if (Math.abs(Number(guess) - truth) <= within) return i18n._('Your prediction was close.');
  return Number(guess) > truth
    ? i18n._('Your prediction was too high.')
    : i18n._('Your prediction was too low.');
}

/** A number in a CSV heading, which is English in every language. */
export const inHeading = (value: number): string => value.toLocaleString('en-US');

export function keyFigure(
  column: string,
  label: string,
  value: number | string,
  text: string,
): KeyFigure {
  return { label, text, cells: { [column]: value } };
}

export function keyShare(
  column: string,
  label: string,
  part: number,
  whole: number,
  decimals = 1,
): KeyFigure {
  const cells = { [column]: part, [`${column}: out of`]: whole };
  return { label, text: outOf(part, whole, decimals), cells };
}

/** The link that opens a lesson's experiment to be changed. */
export function furtherLink({ further }: Lesson, seed?: string): string {
  const texts = Object.entries({ ...further.settings, ...(seed && { seed }) });
  return hashOf(
    further.view,
    Object.fromEntries(texts.map(([name, value]) => [name, String(value)])),
  );
}

/** A standard's own name, such as `GCSE P7`, and what this lesson has students do that meets it. */
export function cite(standard: string, doing: string): string {
  return i18n._('{label}: {text}', { label: standard, text: doing });
}
