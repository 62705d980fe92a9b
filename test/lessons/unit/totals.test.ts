import { expect, test } from 'vitest';
import { lessonOf } from '../../../src/lessons/course.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('totals');
const taskOf = (id) => taskIn(lesson, id);

const VALUES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0];
const PAIRS = VALUES.flatMap((first) => VALUES.map((second) => (first + second) % 10));
/** Of 416 cards, two of the 128 that count 0, two fives, or two other ranks that make ten. */
const ZERO = (128 * 127 + 32 * 31 + 8 * 32 * 32) / (416 * 415);

test('the tasks have the right keys, and know the usual mistakes', () => {
  expect(taskOf('mark-zeros').key).toBe(
    [...PAIRS.keys()].filter((cell) => PAIRS[cell] === 0).join(),
  );
  expect(taskOf('chance-of-zero').key).toBe('25/169');
  expect(replyTo(taskOf('chance-of-zero'), '10%')).toContain('Count cells, not totals');
  expect(taskOf('transfer').key).toBe('eleven');
});

test('the teacher’s figures are right', () => {
  expect(
    lesson.teacher
      .exact()
      .map(([, value]) => value)
      .slice(0, 3),
  ).toEqual(['25 of 169 (14.8%)', '16 of 169 (9.5%)', `${(100 * ZERO).toFixed(2)}%`]);
});

test('every seed’s hands bear out what is said of them', async () => {
  const explanation = lesson.steps.find(({ explain }) => explain);
  for (const experiment of await experiments(lesson, ['a', 'b', 'c', 'd', 'e'])) {
    const { zeros, next } = lesson.find({ ...experiment, answers: {} });
    expect(Math.abs(zeros / 1e5 - ZERO)).toBeLessThan(4 * Math.sqrt((ZERO * (1 - ZERO)) / 1e5));
    expect(next).toBeLessThan(zeros);
    expect(saidAt(explanation, experiment)).toContain(
      `Your hands gave ${(zeros / 1e3).toFixed(1)}%`,
    );
  }
});
