// How practice and tests are named and handed in. This file needs no problem, so that a page can
// hand them in without loading any.

import type { Answers } from '../questions/question.ts';

/**
 * The version of the problems, which is in the id of every paper. Whatever changes a released
 * problem's numbers or key needs a new version, with the old one kept to mark its hand-ins.
 */
export const VERSION = 1;

/** A test's id has a bit for each of these, so a new lesson goes at the end. */
export const TESTED_LESSONS: readonly string[] = [
  'totals',
  'evens-out',
  'fake',
  'due',
  'either-or',
  'why-banker',
  'how-many-cards',
  'win-and-lose',
  'doubling',
  'stranger',
  'ninety-five',
  'own-test',
  'fit',
  'peeking',
  'mystery',
  'sure',
  'bell',
  'cards-remember',
];

export const practiceId = (lesson: string): string => `practice-${VERSION}-${lesson}`;

const TEST_PREFIX = `test-${VERSION}-`;
const RADIX = 36;

/** A test on other lessons is another paper, so a class can sit several. */
export function testId(lessons: readonly string[]): string {
  const bits = TESTED_LESSONS.map((id, place) => (lessons.includes(id) ? 2 ** place : 0));
  return TEST_PREFIX + bits.reduce((a, b) => a + b).toString(RADIX);
}

/** None, unless it is a test's id. */
export function lessonsOfTest(id: string): string[] {
  if (!id.startsWith(TEST_PREFIX)) return [];
  const bits = parseInt(id.slice(TEST_PREFIX.length), RADIX);
  const lessons = TESTED_LESSONS.filter((_, place) => Math.floor(bits / 2 ** place) % 2 === 1);
  return testId(lessons) === id ? lessons : [];
}

/** The id of a lesson's question in writing, which only a person can mark. */
export const IN_WORDS = 'words';

const TYPED = '.typed';

/** What stands in a field is stored under this, in the student's language, and is never handed in. */
export const typedId = (id: string): string => id + TYPED;

/** It is among a test's answers once they can no longer change. */
export const FINISHED = 'test.finished';

export function withoutTyping(answers: Answers): Answers {
  return Object.fromEntries(
    Object.entries(answers).filter(([id, answer]) => answer && !id.endsWith(TYPED)),
  );
}
