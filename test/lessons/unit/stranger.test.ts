import { beforeAll, expect, test } from 'vitest';
import { lessonOf } from '../../../src/lessons/course.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('stranger');
const dialStep = lesson.steps.find(({ dial }) => dial);
const explanation = lesson.steps.find(({ explain }) => explain);
const stepOf = (id) => lesson.steps.find(({ task }) => task?.({ seed: '', answers: {} }).id === id);
const figuresIn = (text) => text.match(/0\.\d{3}/g).map(Number);
/** √(0.46 × 0.54 ÷ n), by calculator. */
const ERRORS = { 5: 0.2229, 10: 0.1576, 25: 0.0997, 50: 0.0705, 100: 0.0498, 400: 0.0249 };
let all;
beforeAll(async () => (all = await experiments(lesson, ['a', 'b', 'c', 'd'])));

test('the keys and the teacher’s values are those of an independent calculation', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '28.02%',
    '0.1576',
    '0.31%',
    '0.0498',
  ]);
  expect(taskIn(lesson, 'extra-wins').key).toBe('60;46;14');
  expect(taskIn(lesson, 'extra-wins').diagram.rows.map((row) => row[1])).toEqual([
    '6',
    '4.6',
    '1.4',
  ]);
  expect(taskIn(lesson, 'halve').key).toBe('400');
  // 0.46 × 0.54 ÷ 0.025² is 397.4.
  expect(isRight(taskIn(lesson, 'halve'), '397', '400')).toBe(true);
  expect(replyTo(taskIn(lesson, 'halve'), '200')).toContain('0.035');
});

test('the standard error is taken in any form, and a slip of ten times is not', () => {
  const task = taskIn(lesson, 'standard-error');
  const marked = (answers) => answers.map((answer) => isRight(task, answer, task.key));
  expect(marked(['0.05', '0.050', '0.0498', '5%'])).not.toContain(false);
  expect(marked(['0.005', '0.5', '0.0025', '0.016'])).not.toContain(true);
  expect(replyTo(task, '0.005')).toContain('Divide by n first');
  expect(task.story).toContain('0.158');
});

test('at every size, the lit part, the formula and the dealt shares give one standard error', () => {
  for (const experiment of all) {
    for (const dial of dialStep.dial.values) {
      const [{ x }] = dialStep.picture(seenAt(dialStep, experiment, { dial })).spots;
      expect(x.low).toBeCloseTo(0.46 - ERRORS[dial], 3);
      expect(x.high).toBeCloseTo(0.46 + ERRORS[dial], 3);
      const [formula, dealt] = figuresIn(saidAt(dialStep, experiment, { dial }));
      expect(Math.abs(formula - ERRORS[dial])).toBeLessThan(0.0006);
      expect(dealt / ERRORS[dial]).toBeCloseTo(1, 1);
    }
    const [large] = figuresIn(saidAt(stepOf('standard-error'), experiment));
    const [joined] = figuresIn(saidAt(stepOf('halve'), experiment));
    expect(large).toBeCloseTo(ERRORS[100], 2);
    expect(Math.abs(joined - ERRORS[400])).toBeLessThan(0.002);
  }
});

test('the explanation gives each distance and chance', () => {
  const said = saidAt(explanation, all[0]);
  for (const part of ['/0.158 ≈ 0.9', '/0.050 ≈ 2.8', '28%', '0.3%']) expect(said).toContain(part);
});

test('each seed’s samples reach 60% about as often as they should', () => {
  for (const experiment of all) {
    const { small, large } = lesson.find({ ...experiment, answers: {} });
    expect(Math.abs(small - 2801.5)).toBeLessThan(4 * 44.9);
    expect(Math.abs(large - 31.3)).toBeLessThan(4 * 5.6);
  }
});

test('small schools fill most of both ends, and only the top is shown at first', () => {
  const step = stepOf('transfer');
  const pilesAt = (solved) => step.picture(seenAt(step, all[0], { solved })).piles;
  const [top, rest] = pilesAt(false).map(({ values }) => values.length);
  expect([top + rest, top > 5]).toEqual([10, true]);
  const [small, large] = pilesAt(true).map(({ values }) => values);
  const tenth = [...small, ...large].sort((a, b) => a - b)[9];
  expect(large.filter((share) => share <= tenth).length).toBeLessThan(5);
});
