// What a student hands in, and the questions that it answers. None of it holds any language.

import type { Question } from './interim.ts';

/** A code gives a choice by its place, so a lesson's options keep their order for good. */
export type Asked = Question | { id: string; ask: string; kind: 'tally' };

/** A lesson, the teacher's own questions, or the real cards. */
export interface Paper {
  id: string;
  title: string;
  questions: readonly Asked[];
}

/** The papers that are no lessons. */
export const TEACHER_PAPER = 'teacher';
export const CARDS_PAPER = 'cards';

/** Its answer is Banker's, Player's and Tie's counts, with commas between. */
export const TALLY_QUESTION: Asked = { id: 'tally', ask: '', kind: 'tally' };

/** The answers to one paper, by question: an option's key, a plain decimal, or text. */
export interface Part {
  lesson: string;
  /** Only if the cards were not the seat's own. A code has no room for it, and gives ''. */
  seed?: string;
  answers: Readonly<Record<string, string | undefined>>;
}

export interface HandIn {
  form: 'code' | 'sheet';
  seat: number;
  name: string;
  parts: readonly Part[];
}

/** Why something that looks like a hand-in was not taken. */
export type Flaw = 'damaged' | 'other-class' | 'newer' | 'unknown-question' | 'no-such-seat';
