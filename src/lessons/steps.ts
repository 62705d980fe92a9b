// A lesson as screens and questions, and how far a student has got through them.

import { Refusal } from '../settings/setting.ts';
import type { Explanation, Lesson, Scene } from './lesson.ts';
import { type Answers, type Question, readAnswer } from './questions.ts';
import type { Work } from './sheets.ts';

export const STAGES = [
  'question',
  'predict',
  'experiment',
  'observe',
  'explain',
  'transfer',
] as const;
export type Stage = (typeof STAGES)[number];

/** One screen. */
export type Step =
  | { stage: Exclude<Stage, 'experiment' | 'explain'> }
  | { stage: 'experiment'; scene: Scene<unknown> }
  | { stage: 'explain'; explanation: Explanation<unknown> };

export function stepsOf(lesson: Lesson): Step[] {
  return [
    { stage: 'question' },
    { stage: 'predict' },
    ...lesson.scenes.map((scene) => ({ stage: 'experiment', scene }) as const),
    { stage: 'observe' },
    ...lesson.explanations.map((explanation) => ({ stage: 'explain', explanation }) as const),
    { stage: 'transfer' },
  ];
}

/** In the order in which they are met. The predictions come first. */
export function questionsOf(lesson: Lesson): Question[] {
  return [
    ...lesson.predictions,
    ...lesson.scenes.flatMap(({ question }) => question ?? []),
    ...lesson.observations,
    lesson.transfer,
  ];
}

export function minutesOf({ teacher }: Lesson): number {
  return teacher.minutes.reduce((a, b) => a + b);
}

/** The answer that counts: one that is locked, or anything in writing. */
export function finalAnswer(question: Question, { answers, locked }: Work): string | undefined {
  const answer = readAnswer(question, answers[question.id]);
  const given = question.kind === 'text' || locked.includes(question.id);
  return given && !(answer instanceof Refusal) ? answer : undefined;
}

/** What there is to hand in, by question. */
export function finalAnswers(lesson: Lesson, work: Work): Answers {
  const answers = questionsOf(lesson).map((each) => [each.id, finalAnswer(each, work)] as const);
  return Object.fromEntries(answers.filter(([, answer]) => answer !== undefined));
}

export function progressOf(lesson: Lesson, work: Work): 'new' | 'begun' | 'finished' {
  if (finalAnswer(lesson.transfer, work)) return 'finished';
  return work.locked.length > 0 ? 'begun' : 'new';
}

/** The index of the last step that may be shown: no link gets past a prediction. */
export function furthestStep(lesson: Lesson, work: Work): number {
  const open = (question?: Question): boolean => !!question && !finalAnswer(question, work);
  const steps = stepsOf(lesson);
  const blocked = steps.findIndex((step) =>
    step.stage === 'experiment'
      ? !work.dealt || open(step.scene.question)
      : step.stage === 'predict' && lesson.predictions.some(open),
  );
  return blocked < 0 ? steps.length - 1 : blocked;
}
