// The markbook as a workbook for people, and as one CSV for programs.

import { answerInWords, rulesOf } from '../questions/kinds.ts';
import { OUTCOMES } from '../rules/coup.ts';
import type { Cell } from '../text/csv.ts';
import { i18n } from '../text/i18n.ts';
import { CARDS_PAPER, TEACHER_PAPER } from './hand-in.ts';
import { type Column, commonestMistake, type Markbook, type MarkSheet } from './markbook.ts';
import { isScorable, type Marked } from './marking.ts';
import { readCounts } from './tallies.ts';
import { VERDICTS } from './wording.ts';

interface CsvColumns {
  headings: string[];
  cells(mark: Marked & { answer: string }): Cell[];
}

function csvColumns(paper: string, { item, id, number, marked }: Column): CsvColumns {
  const { kind, ask } = item.question;
  if (kind === 'tally')
    return {
      headings: OUTCOMES.map((outcome) => `${paper}_${outcome}`),
      cells: ({ answer }) => OUTCOMES.map((each) => readCounts(answer.split(','))?.[each] ?? null),
    };
  const own = paper === TEACHER_PAPER;
  const name = `${paper}_${own ? `q${number}` : id}`.replace(/-/g, '_');
  const cellOf = ({ item: { question } }: Marked, text?: string): Cell => {
    if (text === undefined) return null;
    // A lesson's option has a key in English; the teacher's has only a number, and their own words.
    if (own && question.kind === 'choice') return question.options[text];
    return rulesOf(question).cell(question, text);
  };
  const hasKey = kind === 'choice' || kind === 'number' || item.role === 'task';
  const hasMark = hasKey || marked > 0;
  return {
    headings: [
      own ? `${name}: ${ask}` : name,
      ...(hasKey ? [`${name}_key`] : []),
      ...(hasMark ? [`${name}_right`] : []),
    ],
    cells: (mark) => [
      cellOf(mark, mark.answer),
      ...(hasKey ? [cellOf(mark, mark.key)] : []),
      ...(hasMark ? [mark.verdict ? Number(mark.verdict === 'right') : null] : []),
    ],
  };
}

const CSV_START = [
  'class',
  'seat',
  'name',
  'hand_ins',
  'handed_in_again',
  'changed',
  'right',
  'marked',
];

/** A row for every student. */
export function markbookRows(book: Markbook): Cell[][] {
  const sheets = book.papers.map((paper) => book.sheetOf(paper));
  const columns = sheets.flatMap(({ paper, columns, rows }) =>
    columns.map((column) => ({ rows, id: column.id, ...csvColumns(paper.id, column) })),
  );
  const body = book.students.map(({ seat, name, handIns, changed, sharer }, at): Cell[] => {
    const marks = sheets.flatMap(({ rows }) => [...rows[at].marks.values()]);
    const verdicts = marks.flatMap(({ verdict }) => verdict ?? []);
    const cells = columns.flatMap((column) => {
      const mark = column.rows[at].marks.get(column.id);
      if (mark?.answer === undefined) return column.headings.map(() => null);
      return column.cells({ ...mark, answer: mark.answer });
    });
    const again = Number(changed.size > 0 || sharer !== undefined);
    const right = verdicts.filter((verdict) => verdict === 'right').length;
    const start = [book.code, seat, name, handIns, again, [...changed].join(' ')];
    return [...start, right, verdicts.length, ...cells];
  });
  return [[...CSV_START, ...columns.flatMap(({ headings }) => headings)], ...body];
}

interface NamedRows {
  name: string;
  rows: Cell[][];
  formats?: Record<string, string>;
}

const who = (): string[] => [i18n._('Seat'), i18n._('Name')];
const scoreHeadings = (): string[] => [
  i18n._('Right at first'),
  i18n._('Right after help'),
  i18n._('Out of'),
];

function summarySheet({ students }: Markbook, all: readonly MarkSheet[]): NamedRows {
  const sheets = all.filter(({ rows }) => rows.some(({ score }) => score.outOf > 0));
  const share = i18n._('Share right at first');
  const rows = students.map(({ seat, name }, at): Cell[] => {
    const handedIn = sheets.map(({ rows }) => rows[at]).filter(({ marks }) => marks.size > 0);
    const [right, helped, outOf] = (['right', 'helped', 'outOf'] as const).map((part) =>
      handedIn.reduce((sum, { score }) => sum + score[part], 0),
    );
    const totals = outOf > 0 ? [right, helped, outOf, right / outOf] : [null, null, null, null];
    const shares = sheets.map(({ rows }) => rows[at].score);
    return [
      seat,
      name,
      ...totals,
      ...shares.map((each) => (each.outOf ? each.right / each.outOf : null)),
    ];
  });
  const titles = sheets.map(({ paper }) => paper.title);
  return {
    name: i18n._('Marks'),
    rows: [[...who(), ...scoreHeadings(), share, ...titles], ...rows],
    formats: Object.fromEntries([share, ...titles].map((heading) => [heading, '0%'])),
  };
}

/** A plain number is a number, and anything else is as the student saw it. */
function readable({ item: { question }, answer }: Marked): Cell {
  const isPlain = question.kind === 'number' && !question.unit && Number.isFinite(Number(answer));
  return isPlain ? Number(answer) : (answerInWords(question, answer) ?? null);
}

function paperSheet({ paper, columns, rows }: MarkSheet): NamedRows {
  const headings = columns.flatMap(({ item, number, title }) => [
    `${number}. ${title}`,
    ...(isScorable(item) ? [i18n._('Mark {n}', { n: number })] : []),
  ]);
  const body = rows.map(({ student, marks, score }): Cell[] => {
    const cells = columns.flatMap(({ id, item }) => {
      const mark = marks.get(id);
      const verdict = mark?.verdict ? VERDICTS[mark.verdict] : null;
      return [mark ? readable(mark) : null, ...(isScorable(item) ? [verdict] : [])];
    });
    const totals = score.outOf > 0 ? [score.right, score.helped, score.outOf] : [null, null, null];
    return [student.seat, student.name, ...totals, ...cells];
  });
  return { name: paper.title, rows: [[...who(), ...scoreHeadings(), ...headings], ...body] };
}

function questionsSheet(sheets: readonly MarkSheet[]): NamedRows {
  const share = i18n._('Share right at first');
  const rows = sheets.flatMap(({ paper, columns }) =>
    columns.map((column): Cell[] => {
      const { number, title, answered, marked, right } = column;
      const mistake = commonestMistake(column);
      const slip = [mistake?.answer ?? mistake?.reply ?? null, mistake?.students ?? null];
      return [
        paper.title,
        `${number}. ${title}`,
        answered.length,
        marked ? right / marked : null,
        ...slip,
      ];
    }),
  );
  const head = [
    i18n._('Work'),
    i18n._('Question'),
    i18n._('Answers'),
    share,
    i18n._('Commonest mistake'),
    i18n._('Students who made it'),
  ];
  return { name: i18n._('Questions'), rows: [head, ...rows], formats: { [share]: '0%' } };
}

/** Everybody's totals, how each question went, and then a sheet for each paper. */
export function markbookSheets(book: Markbook): NamedRows[] {
  const papers = book.papers.filter(({ id }) => id !== CARDS_PAPER);
  const sheets = papers.map((paper) => book.sheetOf(paper));
  return [summarySheet(book, sheets), questionsSheet(sheets), ...sheets.map(paperSheet)];
}
