// A student's goes at one kind of problem. The first is stored under the kind's id, and each
// "another like this" under `<id>.<round>`.

import type { Answers } from '../questions/question.ts';
import { attemptAt, type Standing, triesId } from '../questions/task.ts';
import { kindsOf } from './bank.ts';
import { type Problem, problemOf, type ProblemKind } from './problem.ts';
import { typedId } from './stored.ts';

export interface Practising {
  lesson: string;
  seed: string;
  answers: Answers;
}

/** A student's sheet has three at most. A forged one must not keep the markbook busy. */
const MOST_ROUNDS_READ = 3;

const roundId = ({ id }: ProblemKind, round: number): string => (round ? `${id}.${round}` : id);

/** The rounds after the first of which anything is stored, rising. */
function laterRounds({ id }: ProblemKind, answers: Answers): number[] {
  const rounds = Object.keys(answers).flatMap((key) => {
    const [, kind, round] = /^([^.]+)\.([1-9]\d{0,5})\./.exec(key) ?? [];
    return kind === id ? Number(round) : [];
  });
  return [...new Set(rounds)].sort((a, b) => a - b);
}

export function currentRound(kind: ProblemKind, { answers }: Practising): number {
  return laterRounds(kind, answers).at(-1) ?? 0;
}

export function problemIn(kind: ProblemKind, { lesson, seed }: Practising, round = 0): Problem {
  return problemOf(kind, { use: 'practice', lesson, seed, round }, roundId(kind, round));
}

/** Writing is over once its model answer is shown. */
export function standingAt(problem: Problem, answers: Answers): Standing {
  if (problem.kind !== 'text') return attemptAt(problem, answers).standing;
  return answers[problem.id] ? 'shown' : 'open';
}

/** The first later round that the student got right, if there is one. */
export function roundPutRight(kind: ProblemKind, work: Practising): number | undefined {
  return laterRounds(kind, work.answers)
    .slice(0, MOST_ROUNDS_READ)
    .find((round) => {
      const standing = standingAt(problemIn(kind, work, round), work.answers);
      return standing === 'first' || standing === 'helped';
    });
}

/** A problem whose answer was shown counts as right after help, once another like it is right. */
export function standingOf(kind: ProblemKind, work: Practising): Standing {
  const first = standingAt(problemIn(kind, work), work.answers);
  return first === 'shown' && roundPutRight(kind, work) !== undefined ? 'helped' : first;
}

export function standingsIn(work: Practising): Standing[] {
  return kindsOf(work.lesson).map((kind) => standingOf(kind, work));
}

/** All the answers, with a new round begun. Only rounds that bear on the mark are kept. */
export function withAnother(kind: ProblemKind, work: Practising): Answers {
  const { answers } = work;
  const wasShown = standingAt(problemIn(kind, work), answers) === 'shown';
  const kept = wasShown ? roundPutRight(kind, work) : undefined;
  const dropped = laterRounds(kind, answers).flatMap((round) => {
    const id = roundId(kind, round);
    return round === kept ? typedId(id) : [typedId(id), triesId(id)];
  });
  return {
    ...Object.fromEntries(Object.entries(answers).filter(([id]) => !dropped.includes(id))),
    [typedId(roundId(kind, currentRound(kind, work) + 1))]: '',
  };
}
