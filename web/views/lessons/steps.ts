import type { Question } from '../../../src/experiments/questions.ts';
import type { Explanation, Lesson, Scene } from './lesson.ts';

export const STAGES = {
  question: 'Question',
  predict: 'Predict',
  experiment: 'Experiment',
  observe: 'What did you see?',
  explain: 'Explanation',
  transfer: 'Beyond cards',
} as const;
export type Stage = keyof typeof STAGES;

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

/** The questions that must be locked before leaving a step. */
export function gateOf(lesson: Lesson, step: Step): readonly Question[] {
  if (step.stage === 'predict') return lesson.predictions;
  return step.stage === 'experiment' && step.scene.question ? [step.scene.question] : [];
}

/** The questions after the predictions, in the order in which they are met. */
export function laterQuestions(lesson: Lesson): Question[] {
  return [
    ...lesson.scenes.flatMap(({ question }) => question ?? []),
    ...lesson.observations,
    lesson.transfer.question,
  ];
}

export function minutesFor({ teacher }: Lesson): number {
  return teacher.minutes.reduce((a, b) => a + b);
}
