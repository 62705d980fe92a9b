// What a lesson can ask, and how an answer is checked and read back.

import { Refusal } from '../settings/setting.ts';
import { count, figure } from '../text/numbers.ts';
import { quote } from '../text/quote.ts';
import { SEQUENCE_LENGTH } from './sequences.ts';

interface Asking {
  /** Answers are stored under this, and under a choice's key: neither may ever change. */
  id: string;
  ask: string;
}

export type Choice = Asking & { kind: 'choice'; options: Readonly<Record<string, string>> };
export type Amount = Asking & {
  kind: 'number';
  min: number;
  max: number;
  /** Follows the number: "%" or "points". */
  unit: string;
  whole?: boolean;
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
  const wanted = `Type a ${whole ? 'whole ' : ''}number from ${count(min)} to ${count(max)}`;
  return new Refusal(text.trim() ? `${wanted}, not ${quote(text)}.` : `${wanted}.`);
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
  if (stranger) return new Refusal(`Use only the letters B and P, not ${quote(stranger)}.`);
  const spare = letters.length - SEQUENCE_LENGTH;
  if (spare === 0) return letters;
  const mend = spare > 0 ? `take away ${spare}` : `add ${-spare} more`;
  return new Refusal(
    `It takes ${SEQUENCE_LENGTH} results and you have ${letters.length}: ${mend}.`,
  );
}

/** The answer as it is locked, or a sentence on why it cannot be. */
export function readAnswer(question: Question, text = ''): string | Refusal {
  switch (question.kind) {
    case 'choice':
      return Object.hasOwn(question.options, text) ? text : new Refusal('Choose one answer.');
    case 'number':
      return readNumber(question, text);
    case 'sequence':
      return readSequence(text);
    case 'text':
      return text.trim() || new Refusal('Write an answer.');
  }
}

/** An answer for people to read. Undefined if there is no good one. */
export function answerInWords(question: Question, text?: string): string | undefined {
  const answer = readAnswer(question, text);
  if (answer instanceof Refusal) return undefined;
  if (question.kind === 'choice') return question.options[answer];
  if (question.kind === 'sequence') return answer.replace(/.{5}(?!$)/g, '$& ');
  if (question.kind !== 'number') return answer;
  return figure(Number(answer)) + (question.unit === '%' ? '%' : ` ${question.unit}`);
}
