// The questions of practice and of tests, for marking. Importing this loads every problem.

import { kindsOf } from '../practice/bank.ts';
import { problemIn, roundPutRight } from '../practice/rounds.ts';
import { planOfTest, testFor } from '../practice/test.ts';
import type { Item, Problems } from './paper.ts';

export const PROBLEMS: Problems = {
  practice(lesson, given) {
    const work = { ...given, lesson };
    return kindsOf(lesson).map((kind): Item => {
      const question = problemIn(kind, work);
      const label = kind.title;
      if (question.kind === 'text') return { role: 'writing', question, label };
      return { role: 'task', question, label, putRight: roundPutRight(kind, work) !== undefined };
    });
  },
  test(lessons, { seed }) {
    const plan = planOfTest(lessons);
    return testFor(plan, seed).map((question, index): Item => {
      const label = plan[index].kind.title;
      return question.kind === 'text'
        ? { role: 'writing', question, label }
        : { role: 'closed', question, label };
    });
  },
};
