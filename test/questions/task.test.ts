import { expect, test } from 'vitest';
import {
  A_CHANCE,
  A_COUNT,
  afterMove,
  aNumber,
  attemptAt,
  blank,
  fillIn,
  handedIn,
  mistake,
  oneOf,
  replyTo,
} from '../../src/questions/task.ts';

const third = {
  id: 'q',
  ...aNumber(A_CHANCE, '1/3', [
    mistake('1/2', 'Count again.'),
    mistake('2/6', 'Unreachable.'),
    mistake(3, 'Untypable.'),
  ]),
};
const yesOrNo = {
  id: 'q',
  ...oneOf('yes', { yes: { says: 'Yes' }, no: { says: 'No', reply: 'Look.' } }),
};

const after = (task, moves) =>
  moves.reduce(
    (answers, move) => ({
      ...answers,
      ...afterMove(task, answers, ['hint', 'show'].includes(move) ? move : { answer: move }),
    }),
    {},
  );

test.each([
  [third, [], 'open'],
  [third, ['0.33'], 'first'],
  [third, ['0.33', '0.5'], 'first'],
  [third, ['hint', '1/3'], 'helped'],
  [third, ['0.5', '0.5', '0.5', '0.4'], 'open'],
  [third, ['0.5', '0.4', '1/3'], 'helped'],
  [third, ['0.5', '0.4', '0.2', '1/3'], 'shown'],
  [third, ['hint', 'show', '1/3'], 'shown'],
  [yesOrNo, ['no', 'yes'], 'shown'],
])('%#: after %j', (task, moves, standing) => {
  expect(attemptAt(task, after(task, moves)).standing).toBe(standing);
});

test('the teacher’s machine finds the same standing from what is handed in, and none from a draft', () => {
  const handed = handedIn(third, { ...after(third, ['50%', '1/3']), q: 'half typed' });
  expect([handed.q, attemptAt(third, handed, true).standing]).toEqual(['1/3', 'helped']);
  expect(handedIn(third, { q: '1/3' })).toEqual({});
  expect(['1/3', '1/2'].map((q) => attemptAt(third, { q }, true).standing)).toEqual([
    'first',
    'shown',
  ]);
});

test('a known mistake gets its reply in any form, unless it is right or cannot be typed', () => {
  expect(third.mistakes).toHaveLength(1);
  expect(['50%', '0.4'].map((answer) => replyTo(third, answer))).toEqual(['Count again.', '']);
  const rows = [['Red', blank(A_COUNT, 2), blank(A_COUNT, 5, [mistake(7, 'Take them away.')])]];
  const table = fillIn({ kind: 'table', head: ['', 'Big', 'Small'], rows });
  expect(replyTo(table, '2;7')).toBe(
    'Right so far: 1 of 2. Look at the box for “Red: Small”. Take them away.',
  );
});

test('an answer that is rounded to one figure is told to keep more digits', () => {
  const product = { id: 'q', ...aNumber(A_CHANCE, 0.19 * 0.19) };
  expect(replyTo(product, '0.04')).toMatch(/keep more digits/);
  expect(replyTo(product, '4%')).toMatch(/keep more digits/);
  for (const other of ['0.05', '0.041', '1/25']) expect(replyTo(product, other)).toBe('');
});

test('a wrong cell is named, and so is a blank that is rounded too far', () => {
  const grid = { kind: 'grid', rows: ['A', 'B'], columns: ['X', 'Y'] };
  const marking = { id: 'q', kind: 'cells', grid, key: '0,3' };
  expect(replyTo(marking, '0,2,3')).toBe(
    '1 marked cell does not belong. Look at the box for “B, then X”.',
  );
  const rows = [['Both', blank(A_CHANCE, 0.0361)]];
  const filling = { id: 'q', ...fillIn({ kind: 'table', head: ['', 'Chance'], rows }) };
  expect(replyTo(filling, '0.04')).toMatch(/keep more digits/);
});
