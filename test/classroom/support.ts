import { writeCode } from '../../src/classroom/code.ts';
import { findIn } from '../../src/classroom/find.ts';
import { CARDS } from '../../src/classroom/papers.ts';
import { readHandIns } from '../../src/classroom/reading.ts';
import { collect } from '../../src/classroom/receipt.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';

export const call = {
  id: 'call',
  ask: 'Call',
  kind: 'choice',
  options: { fair: 'Fair', rigged: 'Rigged' },
};
export const chance = { id: 'chance', ask: 'Chance', kind: 'number', min: -1e9, max: 1e9 };
export const fake = { id: 'fake', ask: 'Fake', kind: 'sequence' };
const why = { id: 'why', ask: 'Why', kind: 'text' };

/** Its key is 3 more than the seed's last digit, and one less than that is a known mistake. */
function sum(seed) {
  const key = 3 + Number(seed.at(-1) ?? 0) || 0;
  const mistakes = [{ answer: String(key - 1), reply: `One short of ${key}.` }];
  return { id: 'sum', ask: 'Sum', kind: 'number', min: 0, max: 99, key: String(key), mistakes };
}

export const LESSON = {
  id: 'due',
  title: 'Due',
  itemsFor: ({ seed }) => [
    { role: 'prediction', question: { ...call, truth: () => 'fair', happened: () => '' } },
    { role: 'closed', question: { ...chance, key: '3/28' } },
    { role: 'retired', question: fake },
    { role: 'task', question: sum(seed) },
    { role: 'writing', question: why },
  ],
};
export const PAPERS = [LESSON, CARDS];

export const seat = (number, code = '7b') => ({ code, number });
export const codeOf = (number, question, answer, more) =>
  writeCode(seat(number), { lesson: 'due', question, answer, ...more });
export const sheetOf = (number, name, answers) =>
  writeSheet(seat(number), name, [{ lesson: 'due', answers }]);

const expected = { code: '7b', seats: 30, papers: PAPERS };

/** The hand-ins in a text, and those that are refused. */
export function find(text, changes) {
  const reading = { name: '', found: [...findIn(text, '7b')], tables: [] };
  const { items, receipt } = collect([], [reading], { ...expected, ...changes }, 0);
  return {
    handIns: items.map(({ form, seat, name, parts }) => ({ form, seat, name, parts })),
    refused: receipt.remarks.flatMap(({ about, flaw, text }) =>
      about === 'refused' ? { flaw, text } : [],
    ),
  };
}

/** What these files and pastes add to a class. */
export async function take(before, ...inputs) {
  const readings = await Promise.all(inputs.map((input) => readHandIns(input, '7b')));
  return collect(before, readings.flat(), expected, 0);
}

/** All that a class holds after these, one by one. */
export async function gather(...inputs) {
  const all = [];
  for (const input of inputs) all.push(...(await take(all, input)).items);
  return all;
}
