// One student's answers to one paper, marked.

import { truthOf } from '../lessons/entries.ts';
import type { Prediction } from '../lessons/lesson.ts';
import { isRight, storedAnswer } from '../questions/kinds.ts';
import type { Answers } from '../questions/question.ts';
import { attemptAt, type Task } from '../questions/task.ts';
import { fingerprintOf } from './base32.ts';
import type { Part } from './hand-in.ts';
import { answerKey, type Item, itemsOf, type Paper } from './paper.ts';
import { type Seat, seedOf } from './seat.ts';
import type { Student } from './students.ts';

/** `helped` is right, but after a hint or a wrong try. */
export type Verdict = 'right' | 'helped' | 'wrong';

export interface Marked {
  item: Item;
  /** The last one, where there were several tries. */
  answer?: string;
  tries: readonly string[];
  /** The right answer. For a prediction it is what holds in the long run. */
  key?: string;
  /** Absent for a prediction, and for whatever is not answered or waits for the teacher. */
  verdict?: Verdict;
  /** Whether the teacher gave the verdict. */
  byTeacher?: boolean;
  /** Whether it is left blank, though the teacher has marked others' answers to it. */
  skipped?: boolean;
}

/** A truth is the same for every seat, and may take a sum over every coup. */
const truths = new WeakMap<Prediction, string | undefined>();

function truthFor(prediction: Prediction): string | undefined {
  if (!truths.has(prediction)) truths.set(prediction, truthOf(prediction));
  return truths.get(prediction);
}

function markTask(item: Item, task: Task, answers: Answers): Marked {
  const { standing, tries } = attemptAt(task, answers, true);
  const marked = { item, answer: tries.at(-1), tries, key: task.key };
  if (standing === 'open' && tries.length === 0) return marked;
  const verdicts = { first: 'right', helped: 'helped', shown: 'wrong', open: 'wrong' } as const;
  return {
    ...marked,
    verdict: standing === 'shown' && item.putRight ? 'helped' : verdicts[standing],
  };
}

function markItem(item: Item, answers: Answers): Marked {
  if (item.role === 'task') return markTask(item, item.question, answers);
  const { question } = item;
  const answer = storedAnswer(question, answers[question.id]);
  const marked = { item, answer, tries: answer === undefined ? [] : [answer] };
  if ('happened' in question) return { ...marked, key: truthFor(question) };
  const key = item.role === 'closed' ? item.question.key : undefined;
  if (key === undefined || answer === undefined) return { ...marked, key };
  return { ...marked, key, verdict: isRight(question, answer, key) ? 'right' : 'wrong' };
}

/** Every question of the paper, answered or not, with this seat's own numbers. */
export function markPart(paper: Paper, seat: Seat, { seed, answers }: Part): Marked[] {
  const items = paper.itemsFor({ seed: seed || seedOf(seat), answers });
  const marked = items.map((item) => markItem(item, answers));
  if (seed !== '') return marked;
  // A code said only that the cards were another's, so a key that depends on them is not known.
  const usual = itemsOf(paper).map((item) => markItem(item, answers));
  return marked.map((each, index) =>
    each.key === usual.at(index)?.key ? each : { ...each, key: undefined, verdict: undefined },
  );
}

/** A prediction is never scored, nor is a question that is no longer asked. */
export function isScorable({ role, question }: Item): boolean {
  return role !== 'prediction' && role !== 'retired' && question.kind !== 'tally';
}

/** The teacher's mark is for that very answer, so writing that is changed waits for a new one. */
export function markId(
  { seat, sharer = 1 }: Pick<Student, 'seat' | 'sharer'>,
  paper: string,
  { item, answer }: Marked,
): string {
  // The first name keeps the marks that the seat had before a second came.
  const whose = sharer > 1 ? `${seat}.${sharer}` : seat;
  return `mark/${whose}/${paper}/${item.question.id}/${fingerprintOf(answer ?? '')}`;
}

/** The `answerKey` of the question that a mark is for. */
export function questionMarked(markId: string): string {
  const [paper, question] = markId.split('/').slice(2);
  return answerKey(paper, question);
}

export interface Score {
  /** At the first try. */
  right: number;
  helped: number;
  /** The questions that have a key, answered or not, and those that the teacher marks. */
  outOf: number;
}

export function scoreOf(marked: readonly Marked[]): Score {
  const scored = marked.filter(
    ({ item, key, verdict, skipped }) => isScorable(item) && (verdict ?? key ?? skipped),
  );
  const times = (wanted: Verdict): number =>
    scored.filter(({ verdict }) => verdict === wanted).length;
  return { right: times('right'), helped: times('helped'), outOf: scored.length };
}
