// One answer as a code to read out: A7-K3QX9-B4 is version A, seat 7, class K3, question QX9,
// answer B, and the check character 4. This file knows no question, so a worker can use it.

import { asTyped, checkOf, fromBase32, tagOf, toBase32 } from './base32.ts';
import type { HandInFlaw } from './hand-in.ts';

export const CODE_VERSION = 'A';
const CLASS_WIDTH = 2;
export const QUESTION_WIDTH = 3;

/** What a good code says. */
export interface Coded {
  form: 'coded';
  seat: number;
  /** The question's tag. */
  question: string;
  answer: bigint;
  /** Whether the cards were not the seat's own. */
  otherCards: boolean;
}

export function classTag(code: string): string {
  return tagOf(code, CLASS_WIDTH);
}

export function codeText(classCode: string, coded: Omit<Coded, 'form'>): string {
  const groups = [
    CODE_VERSION + coded.seat,
    classTag(classCode) + coded.question,
    toBase32(2n * coded.answer + BigInt(coded.otherCards)),
  ];
  return groups.join('-') + checkOf(groups.join(''));
}

/** From a code's three groups, as they were typed. `ours` is the class's tag. */
export function readCodeText(ours: string, groups: readonly string[]): Coded | HandInFlaw {
  const [start, tags, end] = groups.map(asTyped);
  const value = end.slice(0, -1);
  if (!value || checkOf(start + tags + value) !== end.slice(-1)) return 'damaged';
  if (tags.length !== CLASS_WIDTH + QUESTION_WIDTH || !/^.\d+$/.test(start)) return 'damaged';
  if (!start.startsWith(CODE_VERSION)) return 'newer';
  if (!tags.startsWith(ours)) return 'other-class';
  const packed = fromBase32(value);
  return {
    form: 'coded',
    seat: Number(start.slice(1)),
    question: tags.slice(CLASS_WIDTH),
    answer: packed / 2n,
    otherCards: packed % 2n === 1n,
  };
}
