import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { saveFrom, useSite } from '../support/pages.ts';
import { expectNothingLost, expectShown, fixture, holding, load } from './support.ts';

const open = useSite();
const HAND_INS = fixture('hand-ins-2');
const { teacher: TEACHER } = fixture('stored-2');
const OWN_QUESTIONS = HAND_INS.papers.find(({ id }) => id === 'teacher').questions;
const teachersTab = (tab) => TEACHER.links.teacher.replace('tab=work', `tab=${tab}`);

// These two are all that this file knows of the view's controls.

async function collect(page, text) {
  await page.locator('main textarea:not([readonly])').first().fill(text);
  await page.getByRole('button', { name: 'Collect', exact: true }).click();
}

/** The rows of the class's CSV, by seat. */
async function savedRows(page) {
  const { text } = await saveFrom(page, 'Class (CSV)');
  const { data } = Papa.parse(text.trim(), { header: true });
  return Object.fromEntries(data.map((row) => [row.seat, row]));
}

/** The documented cells of the CSV for one answer. */
function cellsFor(paper, question, answer) {
  if (question.kind === 'tally') {
    const [banker, player, tie] = answer.split(',');
    return { cards_banker: banker, cards_player: player, cards_tie: tie };
  }
  if (paper.id !== 'teacher')
    return { [`${paper.id}_${question.id}`.replaceAll('-', '_')]: answer };
  const column = `teacher_q${paper.questions.indexOf(question) + 1}: ${question.ask}`;
  return { [column]: question.options?.find(({ key }) => key === answer).label ?? answer };
}

/** Everything handed in for these papers, as the seat, the code if any, and the cells it fills. */
function answersTo(papers) {
  const { seat, seatWithOtherCards, sheet } = HAND_INS;
  return papers.flatMap((paper) =>
    paper.questions.flatMap((question) => {
      const cells = cellsFor(paper, question, question.answer);
      const onSheet = { seat: sheet.seat, cells };
      if (!question.code) return [onSheet];
      const options = (question.options ?? []).map((option) => ({
        ...option,
        cells: cellsFor(paper, question, option.key),
      }));
      const otherCards = { seat: seatWithOtherCards, code: question.codeFromOtherCards, cells };
      return [onSheet, { seat, code: question.code, cells }, otherCards, ...options];
    }),
  );
}

function expectAnswers(rows, answers) {
  for (const { seat, code, cells } of answers)
    expect(rows[seat], `seat ${seat}, ${code ?? 'sheet'}`).toMatchObject(cells);
  for (const { seat, name } of [HAND_INS.sheet, HAND_INS.sheetFromOtherCards])
    expect(rows[seat]).toMatchObject({ name, due_chance: '37.01' });
}

test('a teacher’s link takes every released code and sheet as the answer that it was', async () => {
  const answers = answersTo(HAND_INS.papers);
  const codes = answers.flatMap(({ code }) => code ?? []);
  const page = await open(teachersTab('answers'));
  await collect(
    page,
    [...codes, HAND_INS.sheet.text, HAND_INS.sheetFromOtherCards.text].join('\n'),
  );
  await expectShown(page, [/\b[1-9]\d* of 12\b/]);
  const rows = await savedRows(page);
  expectAnswers(rows, answers);
  const marks = (seat) =>
    Object.entries(rows[seat]).filter(([name]) => /^teacher.*_right/.test(name));
  expect(marks(HAND_INS.seat).map(([, mark]) => mark)).toEqual(['1', '1']);
  await expectNothingLost(page);
});

test('what a teacher had collected opens whole, and again after a reload', async () => {
  const coded = HAND_INS.papers.filter(({ id }) => ['due', 'teacher', 'cards'].includes(id));
  const answers = [
    ...answersTo(coded).filter(({ seat }) => seat === HAND_INS.seat),
    ...answersTo(HAND_INS.papers).filter(({ seat }) => seat === HAND_INS.sheet.seat),
  ];
  const page = await open('#/class?tab=answers', holding(TEACHER));
  await expectShown(page, ['maths9', /\b3 of 12\b/]);
  await load(page, teachersTab('answers'));
  expectAnswers(await savedRows(page), answers);
  await load(page, teachersTab('cards'));
  await expectShown(page, [/\b737\b/]);
  await expectNothingLost(page);
});

test('a students’ link sets the work, and hides the exact values', async () => {
  const page = await open(`${TEACHER.links.students}&seat=5`);
  await expectShown(page, [
    'maths9',
    'By Friday, s’il vous plaît & thanks',
    ...OWN_QUESTIONS.map(({ ask }) => ask),
    'Hearts',
  ]);
  for (const id of ['due', 'fake'])
    expect(await page.locator(`main a[href*="lesson=${id}"]`).count()).toBeGreaterThan(0);
  await expectNothingLost(page);
  await load(page, '#/odds');
  await expectShown(page, [/\bword\b/]);
});
