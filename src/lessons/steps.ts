// How far a student has got through a lesson's steps.

import type { Task } from '../questions/task.ts';
import { attemptIn, finalAnswer, givenIn } from './entries.ts';
import type { Deal, Dial, Lesson, Step } from './lesson.ts';
import type { Work } from './sheets.ts';

/** These are stored among the answers, and never handed in. */
export const dealtId = ({ id }: Deal<unknown>): string => `${id}.dealt`;
export const dialId = ({ id }: Dial): string => `${id}.dial`;

/** The numbers of items at which this step's dealing waits for another press. */
export function stopsOf({ deal, until = Infinity }: Step): number[] {
  return deal?.stops.filter((stop) => stop <= until) ?? [];
}

/** A step shows no more than it deals, however far a later one has gone. */
export function dealtIn(step: Step, { answers }: Work): number {
  const dealt = step.deal ? Number(answers[dealtId(step.deal)]) : 0;
  return Number.isInteger(dealt) ? Math.max(0, Math.min(dealt, stopsOf(step).at(-1) ?? 0)) : 0;
}

export function dialIn({ dial }: Step, { answers }: Work): number {
  if (!dial) return 0;
  const value = Number(answers[dialId(dial)]);
  return dial.values.includes(value) ? value : dial.initial;
}

/** A step's parts, in the order in which they open. */
export interface StepState {
  task?: Task;
  predicted: boolean;
  solved: boolean;
  /** Whether all of its dealing is done, and all before that. */
  seen: boolean;
  done: boolean;
}

function stateOf(step: Step, lesson: Lesson, work: Work): StepState {
  const { predict = [], write } = step;
  const task = step.task?.(givenIn(lesson, work));
  const predicted = predict.every((each) => finalAnswer(each, work) !== undefined);
  const solved = predicted && (!task || attemptIn(task, work).standing !== 'open');
  const seen = solved && dealtIn(step, work) >= (stopsOf(step).at(-1) ?? 0);
  const done = seen && (!write || work.locked.includes(write.id));
  return { task, predicted, solved, seen, done };
}

/** Making a task may deal some cards, and a page asks for these many times as it draws. */
const states = new WeakMap<Work, StepState[]>();

export function statesOf(lesson: Lesson, work: Work): StepState[] {
  const known = states.get(work) ?? lesson.steps.map((step) => stateOf(step, lesson, work));
  states.set(work, known);
  return known;
}

/** The index of the last step that may be shown: no link gets past a prediction or a task. */
export function furthestStep(lesson: Lesson, work: Work): number {
  const open = statesOf(lesson, work).findIndex(({ done }) => !done);
  return open < 0 ? lesson.steps.length - 1 : open;
}

/** The index of the step from which the topic may be named. */
export function firstExplanation({ steps }: Lesson): number {
  return steps.findIndex(({ explain }) => explain);
}

/** Whether every prediction has been set beside its result, so that telling it gives nothing away. */
export function isCompared(lesson: Lesson, work: Work): boolean {
  const all = statesOf(lesson, work);
  return lesson.steps.every(({ compare = [] }, index) => compare.length === 0 || all[index].seen);
}

/** A lesson's last step asks something, and one that was answered in an earlier release counts. */
export function progressOf(lesson: Lesson, work: Work): 'new' | 'begun' | 'finished' {
  if (Object.keys(work.answers).length === 0) return 'new';
  return statesOf(lesson, work).at(-1)?.done ? 'finished' : 'begun';
}
