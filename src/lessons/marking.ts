// The right answers to closed questions.

import type { Lab } from '../experiments/lab.ts';
import type { Lesson } from './lesson.ts';
import type { Answers, Question } from './questions.ts';
import { questionsOf } from './steps.ts';

/** What holds for every seed, written as an answer is. Undefined if nothing does. */
export function truthOf(question: Question): string | undefined {
  const truth = question.truth?.();
  return typeof truth === 'number' ? String(Number(truth.toFixed(2))) : truth;
}

/** The right answers for one seed, by question. It deals only what a question depends on. */
export async function seatKey(lesson: Lesson, lab: Lab): Promise<Answers> {
  const key: Record<string, string> = {};
  for (const question of questionsOf(lesson)) {
    const truth = (await question.ownTruth?.(lab)) ?? truthOf(question);
    if (truth !== undefined) key[question.id] = String(truth);
  }
  return key;
}

export function isRight(question: Question, answer: string, truth: string): boolean {
  if (question.kind !== 'number') return answer === truth;
  return Math.abs(Number(answer) - Number(truth)) <= (question.within ?? 0);
}
