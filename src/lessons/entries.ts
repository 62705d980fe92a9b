// Everything that a lesson asks, and what a student hands in for it.

import { keyOf } from '../questions/amount.ts';
import { rulesOf, storedAnswer } from '../questions/kinds.ts';
import type { Answers, Question } from '../questions/question.ts';
import { type Attempt, attemptAt, handedIn, type Task, type Written } from '../questions/task.ts';
import type { Given, Lesson, Prediction, Step } from './lesson.ts';
import type { Work } from './sheets.ts';

/** Only a task is marked by the machine. A prediction is never scored. */
export type Entry =
  | { role: 'prediction'; question: Prediction }
  | { role: 'task'; question: Task }
  | { role: 'writing'; question: Written }
  | { role: 'retired'; question: Question | Prediction };

export function predictionsOf({ steps }: Lesson): Prediction[] {
  return steps.flatMap(({ predict = [] }) => predict);
}

/** The answer that counts: one that is locked, or anything in writing. */
export function finalAnswer(question: Question, { answers, locked }: Work): string | undefined {
  const given = !rulesOf(question).locks || locked.includes(question.id);
  return given ? storedAnswer(question, answers[question.id]) : undefined;
}

export function givenIn(lesson: Lesson, work: Work): Given {
  const answers = predictionsOf(lesson).map((each) => [each.id, finalAnswer(each, work)] as const);
  return { seed: work.seed, answers: Object.fromEntries(answers) };
}

const sharedTasks = new WeakMap<object, Task>();

/** A task that is made from nothing is the same for every seat, and so is made once. */
function taskFrom(make: (given: Given) => Task, given: Given): Task {
  if (make.length > 0) return make(given);
  const task = sharedTasks.get(make) ?? make(given);
  sharedTasks.set(make, task);
  return task;
}

function entriesOfStep(step: Step, given: Given): Entry[] {
  const entries: Entry[] = (step.predict ?? []).map((question) => ({
    role: 'prediction',
    question,
  }));
  if (step.task) entries.push({ role: 'task', question: taskFrom(step.task, given) });
  if (step.write) entries.push({ role: 'writing', question: step.write });
  return entries;
}

/**
 * In the order in which they are met, and then the retired ones. Ids, kinds and options are the same
 * for every seed. A task's numbers and key may be the seed's own.
 */
export function entriesOf(lesson: Lesson, given: Given = { seed: '', answers: {} }): Entry[] {
  return [
    ...lesson.steps.flatMap((step) => entriesOfStep(step, given)),
    ...(lesson.retired ?? []).map((question): Entry => ({ role: 'retired', question })),
  ];
}

export function attemptIn(task: Task, { answers, locked }: Work): Attempt {
  return attemptAt(task, answers, locked.includes(task.id));
}

/** What there is to hand in, by question. A task's tries go beside its answer. */
export function finalAnswers(lesson: Lesson, work: Work): Answers {
  const answers = entriesOf(lesson, givenIn(lesson, work)).flatMap(({ role, question }) =>
    role === 'task'
      ? Object.entries(handedIn(question, work.answers, work.locked.includes(question.id)))
      : [[question.id, finalAnswer(question, work)] as const],
  );
  return Object.fromEntries(answers.filter(([, answer]) => answer !== undefined));
}

/** What holds in the long run, written as an answer is. Undefined if nothing does. */
export function truthOf(prediction: Prediction): string | undefined {
  const truth = prediction.truth?.();
  return truth === undefined ? undefined : keyOf(truth);
}
