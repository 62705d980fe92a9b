// What reaches a course page's gradebook: the score for the set work, and each answer.

import { lessonOf } from '../../lessons/course.ts';
import type { Work } from '../../lessons/sheets.ts';
import { progressOf } from '../../lessons/steps.ts';
import { FINISHED, lessonsOfTest, practiceId, testId } from '../../practice/stored.ts';
import { answerInWords } from '../../questions/kinds.ts';
import type { ClassValues } from '../class.ts';
import { TEACHER_PAPER } from '../hand-in.ts';
import { type Marked, markPart, scoreOf } from '../marking.ts';
import type { Paper } from '../paper.ts';
import { lessonsSet, lessonsTested } from '../papers.ts';
import type { Seat } from '../seat.ts';

export interface Interaction {
  id: string;
  response: string;
  result: 'correct' | 'wrong' | 'neutral';
}

export interface Report {
  /** The share right at the first try, from 0 to 100. Absent if nothing that is set has a key. */
  score?: number;
  completed: boolean;
  interactions: Interaction[];
}

const LONGEST_RESPONSE = 255;

/** The ids of the papers that are set. */
export function idsSet(values: ClassValues): string[] {
  return [
    ...lessonsSet(values).flatMap(({ id }) => (values.practice ? [id, practiceId(id)] : id)),
    ...(values.test ? [testId(lessonsTested(values).map(({ id }) => id))] : []),
    ...(values.questions.length > 0 ? [TEACHER_PAPER] : []),
  ];
}

/** No character is cut in two. */
function piecesOf(text: string): string[] {
  const pieces = [''];
  for (const character of text) {
    if (pieces[pieces.length - 1].length + character.length > LONGEST_RESPONSE) pieces.push('');
    pieces[pieces.length - 1] += character;
  }
  return pieces;
}

/** A long answer goes on in `…_2`, `…_3`. Right after help is not right at first, as in the score. */
function interactionsOf(
  paper: string,
  { item: { question }, tries, verdict }: Marked,
): Interaction[] {
  if (tries.length === 0 && !verdict) return [];
  const id = `${paper}_${question.id}`.replace(/[^\w-]/g, '-');
  const words = tries.map((each) => answerInWords(question, each) ?? each).join(' | ');
  const result = !verdict ? 'neutral' : verdict === 'right' ? 'correct' : 'wrong';
  return piecesOf(words.replace(/\s+/g, ' ')).map((response, piece) =>
    piece === 0
      ? { id, response, result }
      : { id: `${id}_${piece + 1}`, response, result: 'neutral' },
  );
}

const isTest = ({ id }: Paper): boolean => lessonsOfTest(id).length > 0;

function isFinished(paper: Paper, work: Work, marked: readonly Marked[]): boolean {
  const lesson = lessonOf(paper.id);
  if (lesson) return progressOf(lesson, work) === 'finished';
  if (isTest(paper)) return FINISHED in work.answers;
  return marked.every(({ answer, verdict }) => answer ?? verdict);
}

/** `papers` are those that are set. */
export function reportOf(
  seat: Seat,
  papers: readonly Paper[],
  workOn: (id: string) => Work,
): Report {
  const parts = papers.map((paper) => {
    const work = workOn(paper.id);
    // A score that moved with each answer would tell a student which one is right.
    const answers = isTest(paper) && !(FINISHED in work.answers) ? {} : paper.handedIn(work);
    const marked = markPart(paper, seat, { lesson: paper.id, seed: work.seed, answers });
    return { paper, marked, finished: isFinished(paper, work, marked) };
  });
  const { right, outOf } = scoreOf(parts.flatMap(({ marked }) => marked));
  return {
    score: outOf > 0 ? Math.round((1000 * right) / outOf) / 10 : undefined,
    completed: parts.every(({ finished }) => finished),
    interactions: parts.flatMap(({ paper, marked }) =>
      marked.flatMap((each) => interactionsOf(paper.id, each)),
    ),
  };
}
