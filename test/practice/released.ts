// What a version of the problems gives, in a form that does not depend on their words.

import { kindsOf } from '../../src/practice/bank.ts';
import { problemOf } from '../../src/practice/problem.ts';
import { lessonsOfTest } from '../../src/practice/stored.ts';
import { planOfTest } from '../../src/practice/test.ts';

const OCCASIONS = [
  { use: 'practice', seed: '7b/1' },
  { use: 'practice', seed: '7b/2' },
  { use: 'practice', seed: '7b/1', round: 1 },
  { use: 'test', seed: '7b/1' },
  { use: 'test', seed: '7b/2' },
  { use: 'printed test', seed: 'june/1' },
  { use: 'worksheet', seed: 'worksheet/0' },
];

/** For each of a lesson's kinds, its form of answer and then its key on each occasion. */
export function keysOf(lesson) {
  const rows = kindsOf(lesson).map((kind) => {
    const problems = OCCASIONS.map((occasion) => problemOf(kind, { ...occasion, lesson }));
    const form = [problems[0].kind, ...Object.keys(problems[0].options ?? {})].join(' ');
    return [kind.id, [form, ...problems.map(({ key = '' }) => key)].join(' | ')];
  });
  return Object.fromEntries(rows);
}

export const questionsOf = (test) =>
  planOfTest(lessonsOfTest(test))
    .map(({ lesson, kind }) => `${lesson}/${kind.id}`)
    .join(' ');
