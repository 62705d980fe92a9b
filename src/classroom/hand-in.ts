// What a student hands in. None of it holds any language.

import * as v from 'valibot';
import type { Answers, Question } from '../questions/question.ts';

/** The papers that are no lessons. */
export const TEACHER_PAPER = 'teacher';
export const CARDS_PAPER = 'cards';

export const TALLY_QUESTION: Question = { id: 'tally', ask: '', kind: 'tally' };

/** The answers to one paper. */
export interface Part {
  /** The paper's id. */
  lesson: string;
  /** Only if the cards were not the seat's own. A code has no room for it, and gives ''. */
  seed?: string;
  answers: Answers;
}

export const partsSchema = v.array(
  v.object({
    lesson: v.string(),
    seed: v.optional(v.string()),
    answers: v.record(v.string(), v.string()),
  }),
);

export function hasAnswers({ answers }: Part): boolean {
  return Object.values(answers).some(Boolean);
}

export interface HandIn {
  form: 'code' | 'sheet';
  seat: number;
  name: string;
  parts: readonly Part[];
}

/** Why something that looks like a hand-in was not taken. */
export type HandInFlaw = 'damaged' | 'other-class' | 'newer' | 'unknown-question' | 'no-such-seat';
