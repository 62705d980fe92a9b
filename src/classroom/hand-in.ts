// What a student hands in. None of it holds any language.

import * as v from 'valibot';
import type { Answers, Question } from '../questions/question.ts';
import { triesId } from '../questions/task.ts';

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

/** How many questions it answers. An answer may come as its tries alone; other ids with a stop are notes. */
export function questionsIn({ answers }: Part): number {
  const given = Object.keys(answers).filter((id) => answers[id]);
  const ids = given.map((id) => id.replace(triesId(''), '')).filter((id) => !id.includes('.'));
  return new Set(ids).size;
}

export interface HandIn {
  form: 'code' | 'sheet';
  seat: number;
  name: string;
  parts: readonly Part[];
}

/** Why something that looks like a hand-in was not taken. */
export type HandInFlaw = 'damaged' | 'other-class' | 'newer' | 'unknown-question' | 'no-such-seat';
