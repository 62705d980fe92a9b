// Stands between the class and the lessons' entries, until the class reads those itself.

import type { Lab } from '../experiments/lab.ts';
import { entriesOf, truthOf as predicted } from '../lessons/entries.ts';
import type { Lesson } from '../lessons/lesson.ts';
import type { Answers, Question as Plain } from '../questions/question.ts';

export { answerInWords, isRight, readAnswer } from '../questions/kinds.ts';
export type { Answers };
type Keyed = { truth?(): string | undefined; ownTruth?: true };
export type Question = Plain & Keyed;
export type Choice = Plain<'choice'> & Keyed;

export const truthOf = (question: Question): string | undefined => question.truth?.();

export function questionsOf(lesson: Lesson, seed = ''): Question[] {
  return entriesOf(lesson, { seed, answers: {} }).map(({ role, question }) => ({
    ...question,
    truth: () =>
      role === 'task' ? question.key : role === 'prediction' ? predicted(question) : undefined,
  }));
}

export function seatKey(lesson: Lesson, { seed }: Lab): Promise<Answers> {
  return Promise.resolve(
    Object.fromEntries(questionsOf(lesson, seed).map((each) => [each.id, truthOf(each)])),
  );
}
