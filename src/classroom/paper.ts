// A paper is whatever is answered under one id: a lesson, the teacher's questions, some practice.

import type { Entry } from '../lessons/entries.ts';
import type { Given } from '../lessons/lesson.ts';
import type { Work } from '../lessons/sheets.ts';
import type { Mistake } from '../questions/diagram.ts';
import type { Answers, Question } from '../questions/question.ts';

/** A question, and how it is marked. A `task` is marked by its tries, and `closed` by its one answer. */
export type Item = (
  | Entry
  | { role: 'closed'; question: Question & { key?: string; mistakes?: readonly Mistake[] } }
  | { role: 'writing'; question: Question<'text'> }
) & {
  /** What the markbook calls it, where its words differ from seat to seat. */
  label?: string;
  /** Whether the student later got another task like it right. */
  putRight?: boolean;
};

/** Makes a seat's practice and tests again. Only marking needs it. */
export interface Problems {
  practice(lesson: string, given: Given): Item[];
  test(lessons: readonly string[], given: Given): Item[];
}

export interface Paper {
  /** Its `Work` is stored under this, and its `Part` is handed in under it. */
  id: string;
  title: string;
  /** Each seat has questions of its own, so it has no codes and no charts of answers. */
  varies?: boolean;
  /** Whether these answers can still change, as a test's can until it is finished. */
  isDraft?(answers: Answers): boolean;
  /** The questions of the seat with this seed and these answers. An id is a column of the markbook. */
  itemsFor(given: Given): Item[];
  /** What a student hands in of what they have stored. */
  handedIn(work: Work): Answers;
}

const usualItems = new WeakMap<Paper, Item[]>();

/** Its questions for no seat in particular. */
export function itemsOf(paper: Paper): Item[] {
  const items = usualItems.get(paper) ?? paper.itemsFor({ seed: '', answers: {} });
  usualItems.set(paper, items);
  return items;
}

export function answerKey(paper: string, question: string): string {
  return `${paper}/${question}`;
}
