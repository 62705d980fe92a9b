// The unit test. Every seat gets the same kinds of problem in the same order, with its own numbers.

import { kindsOf } from './bank.ts';
import { type Problem, problemOf, type ProblemKind } from './problem.ts';
import { IN_WORDS, TESTED_LESSONS } from './stored.ts';

/** So many are marked by the machine, or one for each lesson if that is more. */
const MARKED_QUESTIONS = 14;
export const MINUTES_FOR_A_QUESTION = 3;
/**
 * The places in a lesson's practice from which it gives questions, in turn. Lessons take these
 * orders by turns, so that a test with one question from each has both easier and harder ones.
 */
const ORDERS = [
  [2, 4, 1, 3, 5, 0],
  [4, 2, 1, 5, 3, 0],
  [1, 3, 4, 2, 5, 0],
];

export interface TestPlace {
  lesson: string;
  kind: ProblemKind;
}

/** In the order of the unit. It ends with one question in writing, if its lessons have any. */
export function planOfTest(lessons: readonly string[]): TestPlace[] {
  const covered = TESTED_LESSONS.filter((id) => lessons.includes(id));
  const questions = Math.max(MARKED_QUESTIONS, covered.length);
  const marked = covered.flatMap((lesson, index) => {
    // The later lessons get the questions that are left over.
    const extra = covered.length - index <= questions % covered.length ? 1 : 0;
    const share = Math.floor(questions / covered.length) + extra;
    const kinds = kindsOf(lesson).filter(({ id }) => id !== IN_WORDS);
    const order = ORDERS[TESTED_LESSONS.indexOf(lesson) % ORDERS.length];
    const places = order.filter((place) => place < kinds.length).slice(0, share);
    return kinds.filter((_, place) => places.includes(place)).map((kind) => ({ lesson, kind }));
  });
  const inWriting = covered.flatMap((lesson) =>
    kindsOf(lesson)
      .filter(({ id }) => id === IN_WORDS)
      .map((kind) => ({ lesson, kind })),
  );
  return [...marked, ...inWriting.slice(-1)];
}

/** Its questions' ids are their numbers: `q1`, `q2`… */
export function testFor(
  plan: readonly TestPlace[],
  seed: string,
  use: 'test' | 'printed test' = 'test',
): Problem[] {
  return plan.map(({ lesson, kind }, index) =>
    problemOf(kind, { use, lesson, seed }, `q${index + 1}`),
  );
}
