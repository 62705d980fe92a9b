import { expect, test } from 'vitest';
import { readHands, typicalOf } from '../../src/classroom/hands.ts';
import { call } from './support.ts';

const share = { id: 'share', ask: '', kind: 'number', min: 0, max: 100, unit: '%' };

test('numbers are typed in a row, with repeats', () => {
  expect(readHands(share, { all: ' 50x2, 45.5; 60 % 1/4 10 × 2 7x' })).toEqual({
    answers: ['50', '50', '45.5', '60', '25', '10', '10', '7'],
  });
});

test.each([
  [share, { all: '50 101 40' }, ['50', '40'], /0 to 100/],
  [share, { all: '50x999999999999 40' }, ['40'], /at most 500/],
  [call, { fair: '2', rigged: '-1' }, ['fair', 'fair'], /whole number/],
])('what cannot be read is named, and the rest is kept', (question, boxes, answers, reason) => {
  const hands = readHands(question, boxes);
  expect(hands.answers).toEqual(answers);
  expect(hands.problem.reason).toMatch(reason);
});

test('the commonest option, or the middle number, stands for the class', () => {
  expect(typicalOf(call, ['fair', 'rigged', 'rigged'])).toBe('rigged');
  expect(typicalOf(share, ['9', '100', '20'])).toBe('20');
  expect(typicalOf(share, [])).toBeUndefined();
});
