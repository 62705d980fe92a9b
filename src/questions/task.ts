// A question with a right answer, and the tries that a student has at it.

import { paragraph } from '../text/punctuation.ts';
import { keyOf } from './amount.ts';
import { type Blank, blanksOf, type Diagram, type Mistake, type Range } from './diagram.ts';
import { isRight, rulesOf, storedAnswer } from './kinds.ts';
import { BETWEEN_BLANKS } from './kinds/blanks.ts';
import type { Answers, Question } from './question.ts';

/** A sentence of working, and perhaps its mathematics, in the notation of formula.ts. */
export interface Line {
  says: string;
  formula?: string;
}

export type Task = Question<'choice' | 'number' | 'blanks' | 'cells'> & {
  key: string;
  hint: string;
  /** A blank has mistakes of its own. */
  mistakes?: readonly Mistake[];
  /** It ends on the key. */
  working: readonly Line[];
};

/** A question to answer in writing, and what a good answer says. */
export type Written = Question<'text'> & { model: string };

export const A_CHANCE: Range = { min: 0, max: 1 };
export const A_COUNT: Range = { min: 0, max: 1e9, whole: true };
export const A_PERCENTAGE: Range = { min: 0, max: 100, unit: '%' };
export const ANY_NUMBER: Range = { min: -1e9, max: 1e9 };

/** A number, or its text where the form matters: `3/28`. */
type Value = number | string;

export function mistake(answer: Value, reply: string): Mistake {
  return { answer: keyOf(answer), reply };
}

/** With some seeds a mistake gives the right answer, or one that cannot be typed. It is left out. */
function possible(range: Range, key: string, mistakes: readonly Mistake[]): Mistake[] {
  const question = { ...range, id: '', ask: '', kind: 'number' } as const;
  return mistakes.filter(
    ({ answer }) => storedAnswer(question, answer) && !isRight(question, answer, key),
  );
}

/** The part of a task that asks for one number. */
export function aNumber(
  range: Range,
  value: Value,
  mistakes: readonly Mistake[] = [],
): Range & { kind: 'number'; key: string; mistakes: Mistake[] } {
  return { kind: 'number', ...blank(range, value, mistakes) };
}

export function blank(
  range: Range,
  value: Value,
  mistakes: readonly Mistake[] = [],
): Blank & { mistakes: Mistake[] } {
  const key = keyOf(value);
  return { ...range, key, mistakes: possible(range, key, mistakes) };
}

/** The part of a task that asks for a diagram's blanks. */
export function fillIn(diagram: Diagram): { kind: 'blanks'; diagram: Diagram; key: string } {
  const keys = blanksOf(diagram).map(({ slot }) => slot.key);
  return { kind: 'blanks', diagram, key: keys.join(BETWEEN_BLANKS) };
}

/** The part of a task that asks for a choice. Each wrong option has its reply. */
export function oneOf<K extends string>(
  key: NoInfer<K>,
  options: Record<K, { says: string; reply?: string }>,
  order: 'shuffled' | 'as-given' = 'shuffled',
): Omit<Question<'choice'>, 'id' | 'ask'> & { key: string; mistakes: Mistake[] } {
  const entries = Object.entries<{ says: string; reply?: string }>(options);
  return {
    kind: 'choice',
    key,
    shuffled: order === 'shuffled',
    options: Object.fromEntries(entries.map(([answer, { says }]) => [answer, says])),
    mistakes: entries.flatMap(([answer, { reply }]) =>
      reply && answer !== key ? { answer, reply } : [],
    ),
  };
}

/** What to say to a wrong answer, beside the hint. It may be nothing. */
export function replyTo(task: Task, answer: string): string {
  const known = task.mistakes?.find((each) => isRight(task, answer, each.answer));
  const question: Question = task;
  return known?.reply ?? paragraph(rulesOf(question).nudge?.(question, answer, task.key));
}

// The tries are stored and handed in beside the answer, as `<id>.tries`: each tidy answer, `?` for
// asking for the hint and `!` for asking for the working, in order, with bars between.
const HINT = '?';
const SHOW = '!';
const BETWEEN_TRIES = '|';

export type Move = { answer: string } | 'hint' | 'show';

export const triesId = (id: string): string => `${id}.tries`;

/** How a task stands: still open, right at first, right after help, or shown the working. */
export type Standing = 'open' | 'first' | 'helped' | 'shown';

export interface Attempt {
  standing: Standing;
  /** The answers that were checked, in order. */
  tries: string[];
  /** Whether the hint is on show. */
  hinted: boolean;
}

function mostTries(task: Task): number {
  // With as many tries as options, anybody would end on the right one.
  return task.kind === 'choice' ? Math.min(2, Object.keys(task.options).length - 1) : 3;
}

/**
 * An answer with no tries beside it came in a code, or from before there were tries. `final` says
 * that it was locked, so that it is the one try.
 */
export function attemptAt(task: Task, answers: Answers, final = false): Attempt {
  const log = answers[triesId(task.id)];
  const lone = log === undefined && final ? storedAnswer(task, answers[task.id]) : undefined;
  const moves = lone ? [lone, SHOW] : (log?.split(BETWEEN_TRIES) ?? []);
  const tries: string[] = [];
  let hinted = false;
  for (const move of moves) {
    if (move === SHOW) return { standing: 'shown', tries, hinted };
    const answer = storedAnswer(task, move);
    if (answer !== undefined) tries.push(answer);
    if (answer !== undefined && isRight(task, answer, task.key))
      return { standing: hinted ? 'helped' : 'first', tries, hinted };
    if (tries.length >= mostTries(task)) return { standing: 'shown', tries, hinted };
    hinted = true;
  }
  return { standing: 'open', tries, hinted };
}

/** The changes to the answers that a move makes. The same wrong answer again costs no try. */
export function afterMove(task: Task, answers: Answers, move: Move): Answers {
  const { standing, tries, hinted } = attemptAt(task, answers);
  const text = move === 'hint' ? HINT : move === 'show' ? SHOW : move.answer;
  if (standing !== 'open' || tries.at(-1) === text || (move === 'hint' && hinted)) return {};
  const log = answers[triesId(task.id)];
  return { [triesId(task.id)]: log ? log + BETWEEN_TRIES + text : text };
}

/** What is handed in for a task: its last try, and all of them. */
export function handedIn(task: Task, answers: Answers, final = false): Answers {
  const { tries } = attemptAt(task, answers, final);
  return { [task.id]: tries.at(-1), [triesId(task.id)]: answers[triesId(task.id)] };
}
