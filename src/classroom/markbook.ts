// A class's marks: students by questions, for one paper at a time.

import { answerInWords, isRight } from '../questions/kinds.ts';
import type { Part } from './hand-in.ts';
import {
  isScorable,
  type Marked,
  markId,
  markPart,
  questionMarked,
  type Score,
  scoreOf,
} from './marking.ts';
import { answerKey, type Item, type Paper } from './paper.ts';
import type { Student } from './students.ts';

export interface MarkRow {
  student: Student;
  /** By question. Empty if the student has handed in nothing for the paper. */
  marks: Map<string, Marked>;
  score: Score;
}

export interface CommonMistake {
  students: number;
  /** Absent where seats had different numbers, and made the same slip with them. */
  answer?: string;
  /** What the student was told, if it is a known mistake. */
  reply?: string;
}

export interface Column {
  item: Item;
  id: string;
  /** From 1. */
  number: number;
  title: string;
  /** The marks of those who answered. */
  answered: Marked[];
  /** How many have a verdict, and how many of those were right at the first try. */
  marked: number;
  right: number;
}

export interface MarkSheet {
  paper: Paper;
  columns: Column[];
  rows: MarkRow[];
}

/** What the machine makes of a part does not change when the teacher marks something. */
const byMachine = new WeakMap<Part, { paper: Paper; marked: Marked[] }>();

function columnsOf(rows: readonly MarkRow[]): Column[] {
  const columns = new Map<string, Omit<Column, 'number'>>();
  for (const { marks } of rows) {
    for (const [id, mark] of marks) {
      const { item, answer, verdict } = mark;
      const title = item.label ?? item.question.ask;
      const column = columns.get(id) ?? { item, id, title, answered: [], marked: 0, right: 0 };
      columns.set(id, column);
      if (answer !== undefined || verdict) column.answered.push(mark);
      if (verdict) column.marked++;
      if (verdict === 'right') column.right++;
    }
  }
  return [...columns.values()]
    .filter(({ item, answered }) => item.role !== 'retired' || answered.length > 0)
    .map((column, index) => ({ ...column, number: index + 1 }));
}

export class Markbook {
  private readonly sheets = new Map<Paper, MarkSheet>();
  /** The questions that the teacher has marked for anybody, by `answerKey`. */
  private readonly handMarked: ReadonlySet<string>;

  /** `teachers` has the teacher's own marks, by `markId`. */
  constructor(
    readonly code: string,
    readonly students: readonly Student[],
    private readonly all: readonly Paper[],
    private readonly teachers: ReadonlyMap<string, boolean>,
  ) {
    this.handMarked = new Set([...teachers.keys()].map(questionMarked));
  }

  /** Those that somebody has handed in. */
  get papers(): Paper[] {
    return this.all.filter(({ id }) => this.students.some(({ parts }) => parts.has(id)));
  }

  rowOf(paper: Paper, student: Student): MarkRow {
    const marks = this.machineMarks(paper, student).map((mark): Marked => {
      const { item, answer } = mark;
      if (!isScorable(item) || !this.handMarked.has(answerKey(paper.id, item.question.id)))
        return mark;
      const right = this.teachers.get(markId(student, paper.id, mark));
      // A blank must not score better than a wrong answer.
      if (right === undefined) return { ...mark, skipped: answer === undefined };
      return { ...mark, verdict: right ? 'right' : 'wrong', byTeacher: true };
    });
    const byId = new Map(marks.map((mark) => [mark.item.question.id, mark]));
    return { student, marks: byId, score: scoreOf(marks) };
  }

  sheetOf(paper: Paper): MarkSheet {
    const known = this.sheets.get(paper);
    if (known) return known;
    const rows = this.students.map((student) => this.rowOf(paper, student));
    const sheet = { paper, rows, columns: columnsOf(rows) };
    this.sheets.set(paper, sheet);
    return sheet;
  }

  /** A student's answers that fit no question known here, such as those to a link that was lost. */
  straysOf(student: Student): { paper: string; id: string; answer: string }[] {
    return [...student.parts.values()].flatMap(({ lesson, answers }) => {
      const paper = this.all.find(({ id }) => id === lesson);
      const marks = paper && this.rowOf(paper, student).marks;
      return Object.entries(answers).flatMap(([id, answer]) => {
        const isStray = answer && !id.includes('.') && marks?.get(id)?.answer === undefined;
        return isStray ? { paper: paper?.title ?? lesson, id, answer } : [];
      });
    });
  }

  private machineMarks(paper: Paper, { seat, parts }: Student): Marked[] {
    const part = parts.get(paper.id);
    if (!part) return [];
    const known = byMachine.get(part);
    if (known?.paper === paper) return known.marked;
    const marked = markPart(paper, { code: this.code, number: seat }, part);
    byMachine.set(part, { paper, marked });
    return marked;
  }
}

/** The seats with no answer on the sheet. */
export function missingFrom({ rows }: MarkSheet): number[] {
  return rows.filter(({ marks }) => marks.size === 0).map(({ student }) => student.seat);
}

/** Those that somebody got wrong, with the smallest share right first. */
export function hardest({ columns }: MarkSheet): Column[] {
  return columns
    .filter(({ right, marked }) => right < marked)
    .sort((a, b) => a.right / a.marked - b.right / b.marked);
}

/** Among the first tries that were wrong. */
export function commonestMistake({ answered }: Column): CommonMistake | undefined {
  const groups = new Map<string, CommonMistake>();
  for (const { item, tries, key, verdict } of answered) {
    const { question } = item;
    const first = tries.at(0);
    if (!verdict || verdict === 'right' || !first || !key || isRight(question, first, key))
      continue;
    const known = 'mistakes' in question ? question.mistakes : undefined;
    const reply = known?.find((each) => isRight(question, first, each.answer))?.reply;
    const answer = answerInWords(question, first);
    // One slip gets one reply at every seat, but for the numbers in it.
    const slip = reply?.replace(/[\d.,]+/g, '') ?? `${key} ${answer}`;
    const group = groups.get(slip) ?? { students: 0, answer, reply };
    group.students++;
    if (group.answer !== answer) group.answer = undefined;
    groups.set(slip, group);
  }
  return [...groups.values()].sort((a, b) => b.students - a.students).at(0);
}
