import { expect, test } from 'vitest';
import { lessonOf } from '../../../src/lessons/course.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { experiments, seenAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('own-test');

test('the figures are those of an independent calculation', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual(['5.14%', '2.69%']);
  expect(Number(taskIn(lesson, 'expected').key)).toBe(9.5);
  expect(taskIn(lesson, 'critical').key).toBe('16');
  const pValue = taskIn(lesson, 'p-value');
  expect(['0.027', '2.7%', '0.051'].map((answer) => isRight(pValue, answer, pValue.key))).toEqual([
    true,
    true,
    false,
  ]);
  // 137,980 of the 2^20 ways to guess get 13 or more right.
  expect(taskIn(lesson, 'transfer').story).toContain('13% of the time');
});

test('the friend’s sample has the ties that it is said to have', () => {
  const [{ results, lit }] = lesson.steps[0].picture().rows;
  expect([results.length, results.filter((winner) => winner === 'tie').length, lit.length]).toEqual(
    [100, 16, 16],
  );
});

test('every seed’s simulation leads to the same decision, and a sample opens as its dot', async () => {
  const step = lesson.steps.find(({ deal }) => deal);
  const seeds = Array.from({ length: 20 }, (_, seat) => `7b/${seat + 1}`);
  for (const experiment of await experiments(lesson, seeds)) {
    expect(Math.abs(lesson.find(experiment).atLeast / 1000 - 0.026893)).toBeLessThan(0.0205);
    const { results } = step.deal.open(seenAt(step, experiment), 7);
    expect(results.filter((winner) => winner === 'tie')).toHaveLength(experiment.result[7]);
  }
});
