import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf } from '../../src/questions/amount.ts';
import {
  answerInWords,
  isRight,
  optionsInOrder,
  readAnswer,
  rulesOf,
  storedAnswer,
} from '../../src/questions/kinds.ts';
import { Refusal } from '../../src/settings/setting.ts';

const share = { kind: 'number', min: -100, max: 100, unit: '%' };
const misses = { kind: 'number', min: 0, max: 30, whole: true, unit: 'misses' };
const chance = { kind: 'number', min: 0, max: 1 };
const any = { kind: 'number', min: -1e9, max: 1e9 };
const choice = { kind: 'choice', options: { yes: 'Yes, it does' } };
const sequence = { kind: 'sequence' };
const cells = { kind: 'cells', grid: { rows: ['1', '2'], columns: ['1', '2'] } };
const blanks = {
  kind: 'blanks',
  diagram: {
    kind: 'table',
    head: ['', 'A', 'B'],
    rows: [['Row', { ...chance, key: '1/2' }, { ...misses, key: '3' }]],
  },
};

test.each([
  [share, ' 50.7 % ', '50.7%'],
  [share, '50,7', '50.7%'],
  [share, '−1.058', '−1.058%'],
  [share, '５０', '50%'],
  [share, '1/4', '25%'],
  [misses, '02', '2 misses'],
  [chance, '3/28', '3/28'],
  [chance, '10.70%', '10.70%'],
  [any, '1,000', '1000'],
  [choice, 'yes', 'Yes, it does'],
  [sequence, 'b p,'.repeat(15), 'BPBPB PBPBP BPBPB PBPBP BPBPB PBPBP'],
  [cells, '3,0,3', '2 cells marked'],
  [blanks, '.5; 3', '0.5 · 3 misses'],
])('reads %o from %j', (question, text, words) => {
  expect(answerInWords(question, readAnswer(question, text))).toBe(words);
});

test.each([
  [share, '', 'Type a number.'],
  [share, 'half', 'That is not a number. Write it as in 12.5.'],
  [misses, '1.5', 'Type a whole number, not "1.5".'],
  [misses, '31', 'Type a number from 0 to 30, not "31".'],
  [chance, '10.7', 'A chance is from 0 to 1, and "10.7" is not. A percentage needs its % sign.'],
  [choice, 'constructor', 'Choose one answer.'],
  [sequence, 'BPT', 'Use only the letters B and P, not "T".'],
  [sequence, 'BP', 'It takes 30 results, and you have 2.'],
  [cells, '4', 'Mark at least one cell.'],
  [blanks, '0.5', 'Look at the box for “Row: B”. Type a number.'],
])('refuses for %o the text %j', (question, text, reason) => {
  expect(readAnswer(question, text)).toEqual(new Refusal(reason));
});

test.each([
  [
    '3/28',
    ['3/28', '6/56', '0.107', '0.1071', '10.7%', '0.11', '11%'],
    ['0.1', '0.108', '107/1000', '1/9', '0'],
  ],
  ['0.107', ['0.1071', '3/28', '10.71%', '0.11'], ['0.106', '0.1']],
  ['1001', ['1001', '2002/2'], ['1000', '1002']],
  [keyOf(0.25), ['1/4', '0.25', '0.250'], ['0.254', '0.3']],
  [keyOf(0.145), ['0.15', '0.145'], ['0.14']],
  [keyOf(14792.9), ['14793', '14800', '15000'], ['14792', '10000']],
  ['0', ['0', '0.0', '0/5'], ['0.001']],
  [keyOf(-1.058), ['-1.06', '-1.1'], ['1.06', '-1']],
])('the key %s takes %j, and not %j', (key, right, wrong) => {
  expect([...right, ...wrong].filter((answer) => isRight(any, answer, key))).toEqual(right);
});

test('a tolerance takes the place of that rule', () => {
  const near = { ...any, within: 0.1 };
  expect(['0.2', '0.4', '0.41'].map((answer) => isRight(near, answer, '0.3'))).toEqual([
    true,
    true,
    false,
  ]);
});

const texts = fc.oneof(
  fc.string(),
  fc.stringMatching(/^-?\d{0,2}[.,/]?0{0,3}\d{0,2}%?$/),
  fc.stringMatching(/^[bpBP]{30}$/),
  fc.stringMatching(/^0?\.\d;\d$/),
);
const questions = fc.constantFrom(share, misses, chance, any, sequence, cells, blanks, {
  kind: 'text',
});

test('a locked answer reads back as itself, agrees with itself, and survives a code', () => {
  const holds = (question, text) => {
    const answer = readAnswer(question, text);
    if (answer instanceof Refusal) return void expect(answer.reason).toMatch(/\.$/);
    expect(storedAnswer(question, answer)).toBe(answer);
    expect(isRight(question, answer, answer)).not.toBe(false);
    const { code, cell } = rulesOf(question);
    if (!code) return;
    const back = code.unpack(question, code.pack(question, answer));
    if (question.kind === 'number')
      expect(cell(question, back)).toBeCloseTo(cell(question, answer), 6);
    else expect(back).toBe(answer);
  };
  fc.assert(fc.property(questions, texts, holds), { seed: 1, numRuns: 3000 });
});

test('over the seats, a shuffled choice has its key in each place about equally often', () => {
  const question = { id: 'transfer', options: { a: '', b: '', c: '' }, shuffled: true };
  const places = [0, 0, 0];
  for (let seat = 1; seat <= 300; seat++)
    places[optionsInOrder(question, `7b/${seat}`).indexOf('a')]++;
  expect(Math.min(...places)).toBeGreaterThan(75);
  expect(optionsInOrder({ ...question, shuffled: false }, '7b/1')).toEqual(['a', 'b', 'c']);
});
