import { expect, test } from 'vitest';
import { lessonOf } from '../../../src/lessons/course.ts';
import { experiments, saidAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('how-many-cards');
const keysOf = (task) => task.key.split(';').map(Number);

test('the figures are those of an independent count', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '37.89%',
    '30.34%',
    '31.77%',
    '4.9388',
  ]);
  expect(keysOf(taskIn(lesson, 'expected-value'))).toEqual([1.52, 1.5, 1.92, 4.94]);
  expect(keysOf(taskIn(lesson, 'coups-in-shoe'))[0]).toBeCloseTo(80.97, 2);
  expect(taskIn(lesson, 'transfer').story).toContain('1.3');
});

test('the dial moves the expected value from 4.3 to 5.7', () => {
  const step = lesson.steps.find(({ dial }) => dial);
  expect([0, 35, 70].map((dial) => /\d\.\d\d/.exec(saidAt(step, {}, { dial }))[0])).toEqual([
    '4.30',
    '5.00',
    '5.70',
  ]);
});

test('each seed’s table gives the mean on its chart, which settles, and its shoes fit the estimate', async () => {
  for (const { seed, result } of await experiments(lesson, ['a', 'b', 'c', 'd', 'e'])) {
    const { diagram, key } = taskIn(lesson, 'mean-of-tally', seed);
    const cards = diagram.rows.slice(0, 3).map(([length, coups]) => length * coups);
    const all = cards[0] + cards[1] + cards[2];
    expect(key).toBe([...cards, all, `${all}/100`].join(';'));
    expect(result.means[99]).toBeCloseTo(all / 100, 9);
    expect(Math.abs(result.means.at(-1) - 4.938819)).toBeLessThan((4 * 0.833) / 100);
    expect(Math.abs(result.shoes.flat().length / 100 - 81)).toBeLessThan(1.5);
  }
});
