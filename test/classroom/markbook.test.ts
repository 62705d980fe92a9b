import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { markbookRows, markbookSheets } from '../../src/classroom/markbook-files.ts';
import { commonestMistake, hardest, Markbook, missingFrom } from '../../src/classroom/markbook.ts';
import { markId } from '../../src/classroom/marking.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { rollOf } from '../../src/classroom/students.ts';
import { LESSONS } from '../../src/lessons/course.ts';
import { entriesOf } from '../../src/lessons/entries.ts';
import { toCsv } from '../../src/text/csv.ts';
import { codeOf, gather, LESSON, PAPERS, seat, sheetOf } from './support.ts';

const tried = (tries) => ({ sum: tries.split('|').at(-1), 'sum.tries': tries });
const sum = LESSON.itemsFor({ seed: '' }).at(3).question;

// The sum's key is 4 at seat 1, 5 at seat 2, and so on.
const ITEMS = await gather(
  sheetOf(1, '=Ana', { call: 'fair', chance: '10.7%', why: 'a,"b"\nc', ...tried('4') }),
  sheetOf(2, 'Bo', { call: 'rigged', chance: '0.1071', ...tried('4|5') }),
  sheetOf(3, 'Cy', { chance: '0.12', ...tried('5|9|!'), lost: 'Kept.' }),
  writeSheet(seat(4), '', [{ lesson: 'due', seed: 'demo9', answers: tried('12') }]),
  codeOf(5, sum, '8', { seed: 'demo' }),
  sheetOf(6, '', { call: 'constructor' }),
);
const STUDENTS = rollOf(ITEMS, 7, PAPERS).students;
const bookWith = (marks = []) => new Markbook('7b', STUDENTS, PAPERS, new Map(marks));
const verdicts = (book, id) => book.sheetOf(LESSON).rows.map(({ marks }) => marks.get(id)?.verdict);

test('each answer is marked against its own seed’s key, and a prediction never is', () => {
  const book = bookWith();
  expect(verdicts(book, 'sum').slice(0, 5)).toEqual([
    'right',
    'helped',
    'wrong',
    'right',
    undefined,
  ]);
  expect(verdicts(book, 'chance').slice(0, 3)).toEqual(['right', 'right', 'wrong']);
  expect(verdicts(book, 'call').filter(Boolean)).toEqual([]);
  const sheet = book.sheetOf(LESSON);
  expect(sheet.rows[1].score).toEqual({ right: 1, helped: 1, outOf: 2 });
  expect([sheet.columns.map(({ id }) => id), missingFrom(sheet)]).toEqual([
    ['call', 'chance', 'sum', 'why'],
    [7],
  ]);
});

test('a task that is made only once is what any seat would be given', () => {
  for (const lesson of LESSONS)
    for (const seed of ['7b/1', '7b/2']) {
      const given = { seed, answers: {} };
      const tasks = entriesOf(lesson, given).filter(({ role }) => role === 'task');
      const afresh = lesson.steps.flatMap((step) => step.task?.(given) ?? []);
      expect(tasks.map(({ question }) => question)).toEqual(afresh);
    }
});

test('the hardest question comes first, with the slip that seats made on different numbers', () => {
  const [first, second] = hardest(bookWith().sheetOf(LESSON));
  expect([first.id, second.id]).toEqual(['sum', 'chance']);
  expect(commonestMistake(first)).toEqual({ students: 2, reply: 'One short of 5.' });
  expect(commonestMistake(second)).toEqual({ students: 1, answer: '0.12' });
});

test('the teacher marks writing and overrules, for that very answer', () => {
  const { rows } = bookWith().sheetOf(LESSON);
  const idOf = (seat, id, more) =>
    markId({ seat }, 'due', { ...rows[seat - 1].marks.get(id), ...more });
  const book = bookWith([
    [idOf(1, 'why'), true],
    [idOf(1, 'call'), true],
    [idOf(3, 'chance'), true],
    [idOf(2, 'chance', { answer: '0.5' }), false],
  ]);
  expect(
    book
      .sheetOf(LESSON)
      .rows.slice(0, 3)
      .map(({ score }) => [score.right, score.outOf]),
  ).toEqual([
    [3, 3],
    // These two left the writing blank, and it counts once anybody's has been marked.
    [1, 3],
    [1, 3],
  ]);
});

test('a mark for one name on a seat is not given to the other', async () => {
  const items = await gather(sheetOf(1, 'Ana', tried('4')), sheetOf(1, 'Bo', tried('4')));
  const { students } = rollOf(items, 1, PAPERS);
  const book = (marks) => new Markbook('7b', students, PAPERS, new Map(marks));
  const copied = book([]).rowOf(LESSON, students[1]).marks.get('sum');
  const overruled = book([[markId(students[1], 'due', copied), false]]);
  expect(verdicts(overruled, 'sum')).toEqual(['right', 'wrong']);
});

test('an answer that fits no question is still shown', () => {
  const strays = [2, 5].flatMap((at) => bookWith().straysOf(STUDENTS[at]));
  expect(strays.map(({ answer }) => answer)).toEqual(['Kept.', 'constructor']);
});

test('the CSV and the workbook hold the same marks', () => {
  const rows = Papa.parse(toCsv(markbookRows(bookWith())).trim(), { header: true }).data;
  expect(rows.map((row) => row.due_sum_right)).toEqual(['1', '0', '0', '1', '', '', '']);
  expect(rows[0]).toMatchObject({
    name: "'=Ana",
    right: '2',
    marked: '2',
    due_call_key: 'fair',
    due_call_right: '',
    due_chance: '0.107',
    due_why: 'a,"b"\nc',
  });
  const [summary, questions, paper] = markbookSheets(bookWith()).map((sheet) => sheet.rows);
  expect(summary[2]).toEqual([2, 'Bo', 1, 1, 2, 0.5, 0.5]);
  expect(questions[3]).toEqual(['Due', '3. Sum', 5, 0.5, 'One short of 5.', 2]);
  expect(paper[2]).toEqual([
    2,
    'Bo',
    1,
    1,
    2,
    'Rigged',
    0.1071,
    'Right at first',
    5,
    'Right after help',
    null,
    null,
  ]);
});
