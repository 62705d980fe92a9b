// Practice, the test and the printed papers, whose problems load only when one of them is needed.

import { nothing } from 'lit';
import type { Lesson } from '../../../../src/lessons/lesson.ts';
import { lessonsOfTest, practiceId, withoutTyping } from '../../../../src/practice/stored.ts';
import { later } from '../../../kit/later.ts';
import type { LessonsModel } from '../model.ts';

export type Pages = typeof import('./practice/pages.ts');

const load = (): Promise<Pages> => import('./practice/pages.ts');

export function withProblems(model: LessonsModel, show: (pages: Pages) => unknown): unknown {
  return later(model.host, load, show);
}

export function hasPractised(model: LessonsModel, { id }: Lesson): boolean {
  return Object.keys(withoutTyping(model.workOn({ id: practiceId(id) }).answers)).length > 0;
}

/** The lessons of each test that has any answer. */
export function testsBegun(model: LessonsModel): string[][] {
  return [...new Set(model.answers.idsOf(model.seat))]
    .filter((id) => Object.keys(model.workOn({ id }).answers).length > 0)
    .map(lessonsOfTest)
    .filter((lessons) => lessons.length > 0);
}

/** Nothing is loaded for a student who has not begun, until the practice is `due`. */
export function practiceProgress(model: LessonsModel, lesson: Lesson, due: boolean): unknown {
  if (!due && !hasPractised(model, lesson)) return nothing;
  return withProblems(model, (pages) => pages.progressLink(model, lesson));
}
