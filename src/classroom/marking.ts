// The class's answers: counted for a chart, marked, and laid out for a spreadsheet.

import { OUTCOMES } from '../rules/coup.ts';
import type { Cell } from '../text/csv.ts';
import { answerKey, type Given, type SeatWork } from './collection.ts';
import { type Asked, type Paper, TEACHER_PAPER } from './hand-in.ts';
import { seedOf } from './seat.ts';
import { readCounts } from './tallies.ts';

/** A sheet can hold any text at all, so only what the question allows is an answer to it. */
export function answerOf(work: SeatWork, lesson: string, question: Asked): Given | undefined {
  const given = work.answers.get(answerKey(lesson, question.id));
  if (!given) return undefined;
  const { text } = given;
  if (question.kind === 'choice') return Object.hasOwn(question.options, text) ? given : undefined;
  if (question.kind !== 'number') return given;
  const value = /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : NaN;
  return value >= question.min && value <= question.max ? given : undefined;
}

export function answersTo(
  seats: readonly SeatWork[],
  lesson: string,
  question: Asked,
): (Given & { seat: number })[] {
  return seats.flatMap((work) => {
    const given = answerOf(work, lesson, question);
    return given ? [{ ...given, seat: work.seat }] : [];
  });
}

/** Those of the papers that somebody has answered. */
export function answered<P extends Paper>(papers: readonly P[], seats: readonly SeatWork[]): P[] {
  return papers.filter(({ id, questions }) =>
    questions.some((question) => seats.some((work) => answerOf(work, id, question))),
  );
}

/** The seed whose key marks an answer. Undefined if a code said only that it was another's. */
export function seedBehind(code: string, seat: number, given?: Given): string | undefined {
  return given?.seed === '' ? undefined : (given?.seed ?? seedOf({ code, number: seat }));
}

/** A closed question's right answer with this seed's cards, and whether `answer` is near enough. */
export type Marker = (
  lesson: string,
  question: Asked,
  seed: string | undefined,
  answer: string,
) => { key: string; right: boolean } | undefined;

function cellOf(question: Asked, text: string, own: boolean): Cell {
  if (question.kind === 'number') return Number(text);
  // A lesson's option has a key in English; the teacher's has only a number, and their own words.
  return question.kind === 'choice' && own ? question.options[text] : text;
}

export interface Markbook {
  code: string;
  seats: readonly SeatWork[];
  papers: readonly Paper[];
  mark: Marker;
}

function headingsOf(paper: Paper, question: Asked, own: boolean): string[] {
  const id = own ? `q${paper.questions.indexOf(question) + 1}` : question.id;
  const name = `${paper.id}_${id}`.replace(/-/g, '_');
  if (question.kind === 'tally') return OUTCOMES.map((outcome) => `${paper.id}_${outcome}`);
  const answer = own ? `${name}: ${question.ask}` : name;
  const closed = question.kind === 'choice' || question.kind === 'number';
  return closed ? [answer, `${name}_key`, `${name}_right`] : [answer];
}

/** A row for every seat, with three columns for a closed question and one for any other. */
export function markbookRows({ code, seats, papers, mark }: Markbook): Cell[][] {
  const columns = papers.flatMap((paper) =>
    paper.questions.map((question) => ({
      lesson: paper.id,
      question,
      headings: headingsOf(paper, question, paper.id === TEACHER_PAPER),
    })),
  );
  const rows = seats.map((work): Cell[] => {
    const marks: boolean[] = [];
    const cells = columns.flatMap(({ lesson, question, headings }): Cell[] => {
      const given = answerOf(work, lesson, question);
      if (!given) return headings.map(() => null);
      if (question.kind === 'tally') {
        const counts = readCounts(given.text.split(','));
        return OUTCOMES.map((outcome) => counts?.[outcome] ?? null);
      }
      const answer = cellOf(question, given.text, lesson === TEACHER_PAPER);
      if (headings.length === 1) return [answer];
      const marked = mark(lesson, question, seedBehind(code, work.seat, given), given.text);
      if (!marked) return [answer, null, null];
      marks.push(marked.right);
      return [answer, cellOf(question, marked.key, lesson === TEACHER_PAPER), Number(marked.right)];
    });
    const score = [marks.filter(Boolean).length, marks.length];
    const again = [Number(work.again), [...work.changed].join(' ')];
    return [code, work.seat, work.name, work.handIns, ...again, ...score, ...cells];
  });
  const start = [
    'class',
    'seat',
    'name',
    'hand_ins',
    'handed_in_again',
    'changed',
    'right',
    'marked',
  ];
  return [[...start, ...columns.flatMap(({ headings }) => headings)], ...rows];
}
