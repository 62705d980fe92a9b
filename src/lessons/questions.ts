// What a lesson can ask, and how an answer is checked and read back.

import type { Lab } from '../experiments/lab.ts';
import { SEQUENCE_LENGTH } from '../experiments/sequences.ts';
import { Refusal } from '../settings/setting.ts';
import { i18n } from '../text/i18n.ts';
import { count, exactPercent, figure } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';

interface Asking {
  /** Answers are stored under this, and under a choice's key: neither may ever change. */
  id: string;
  ask: string;
  /** What must be read first, for the question to make sense. */
  story?: string;
  /** The right answer for every seed: a choice's key, or a number. */
  truth?(): string | number;
  /** The right answer for one seed, where that depends on its cards. */
  ownTruth?(lab: Lab): Promise<string | number> | string;
}

export type Choice = Asking & { kind: 'choice'; options: Readonly<Record<string, string>> };
export type Amount = Asking & {
  kind: 'number';
  min: number;
  max: number;
  /** Stands beside the field: "%" or "points". */
  unit?: string;
  whole?: boolean;
  /** How far from the truth an answer may be, and still be right. */
  within?: number;
};
export type Question = Choice | Amount | (Asking & { kind: 'sequence' | 'text' });

/** By question. They are kept as typed until they are locked, and tidy from then on. */
export type Answers = Readonly<Record<string, string | undefined>>;

export const LONGEST_ANSWER = 2000;

function readNumber({ min, max, whole }: Amount, text: string): string | Refusal {
  const plain = text.normalize('NFKC').replace(/[−–]/, '-').replace(/%\s*$/, '').trim();
  const value = /^[+-]? ?(\d+[.,]?\d*|[.,]\d+)$/.test(plain)
    ? Number(plain.replace(',', '.').replace(' ', ''))
    : NaN;
  if (value >= min && value <= max && (!whole || Number.isInteger(value))) {
    // Rounded, so that a tiny number is not kept with an exponent, which would not read back.
    return String(Number(value.toFixed(6)));
  }
  const range = { min: count(min), max: count(max), text: quote(text) };
  if (!text.trim()) return new Refusal(i18n._('Type a number from {min} to {max}.', range));
  return new Refusal(
    whole
      ? i18n._('Type a whole number from {min} to {max}, not {text}.', range)
      : i18n._('Type a number from {min} to {max}, not {text}.', range),
  );
}

/** The letters of a typed sequence, without whatever was put between them. */
export function lettersOf(text: string): string {
  return text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s,.-]/g, '');
}

function readSequence(text: string): string | Refusal {
  const letters = lettersOf(text);
  const stranger = /[^BP]/u.exec(letters)?.[0];
  if (stranger)
    return new Refusal(
      i18n._('Use only the letters B and P, not {text}.', { text: quote(stranger) }),
    );
  if (letters.length === SEQUENCE_LENGTH) return letters;
  return new Refusal(
    i18n._('It takes {wanted} results, and you have {given}.', {
      wanted: SEQUENCE_LENGTH,
      given: letters.length,
    }),
  );
}

/** The answer as it is locked, or a sentence on why it cannot be. */
export function readAnswer(question: Question, text = ''): string | Refusal {
  switch (question.kind) {
    case 'choice':
      return Object.hasOwn(question.options, text)
        ? text
        : new Refusal(i18n._('Choose one answer.'));
    case 'number':
      return readNumber(question, text);
    case 'sequence':
      return readSequence(text);
    case 'text':
      return text.trim() || new Refusal(i18n._('Write an answer.'));
  }
}

/** An answer for people to read. Undefined if there is no good one. */
export function answerInWords(question: Question, text?: string): string | undefined {
  const answer = readAnswer(question, text);
  if (answer instanceof Refusal) return undefined;
  if (question.kind === 'choice') return question.options[answer];
  if (question.kind === 'sequence') return answer.replace(/.{5}(?!$)/g, '$& ');
  if (question.kind !== 'number') return answer;
  const { unit = '' } = question;
  return unit === '%' ? exactPercent(Number(answer)) : `${figure(Number(answer))} ${unit}`.trim();
}
