import { beforeAll, expect, test } from 'vitest';
import { resultsOf } from '../../../src/experiments/game.ts';
import { lessonOf } from '../../../src/lessons/course.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('due');
const BANKER = 0.506825;
let experiment;
beforeAll(async () => ([experiment] = await experiments(lesson, ['7b/1'])));
const lettersOf = (results) =>
  results
    .map((winner) => winner[0])
    .join('')
    .replaceAll('t', '');

test('the figures are powers of the chance of one result', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual(['50.68%', '3.34%']);
  expect(saidAt(lesson.steps.at(-2), experiment)).toMatch(/50\.7%[^]*3\.34%[^]*3\.25%/);
  expect(taskIn(lesson, 'halving').key).toBe('800;400;200;100;100');
  expect(replyTo(taskIn(lesson, 'halving'), '800;400;200;100;50')).toContain('comes from BBBB');
  expect(taskIn(lesson, 'two-questions').key).toBe('100/3200;100/200');
  expect(replyTo(taskIn(lesson, 'two-questions'), '1/32;1/32')).toContain('who saw BBBB');
  expect(lesson.steps[6].picture().series[0].values).toEqual([1600, 800, 400, 200, 100, 100]);
  expect(taskIn(lesson, 'transfer').key).toBe('same');
});

test('each seed’s fraction is that of the results marked in its picture', () => {
  for (let seat = 1; seat <= 60; seat++) {
    const seed = `7b/${seat}`;
    const [{ results, lit }] = lesson.steps[1].picture({ seed }).rows;
    const next = lettersOf(results).match(/(?<=b)./g);
    expect(lettersOf(lit.map((place) => results[place]))).toBe(next.join(''));
    const wins = next.filter((letter) => letter === 'b').length;
    expect(taskIn(lesson, 'after-one', seed).key).toBe(`${wins}/${next.length}`);
  }
});

test('the streaks dealt one by one are those in the seed’s coups', () => {
  const results = resultsOf(experiment.seed, 0, 2000);
  const next = Array.from(
    { length: 20 },
    (_, batch) =>
      lettersOf(results.slice(100 * batch, 100 * batch + 100)).match(/(?<=(?:^|p)bbbb)./g) ?? [],
  ).flat();
  expect(next.length).toBeGreaterThan(20);
  expect(lettersOf(experiment.result.cases.slice(0, next.length))).toBe(next.join(''));
});

test('the bars are level after streaks of either hand', () => {
  const step = lesson.steps[4];
  for (const dial of step.dial.values) {
    const { series, rule } = step.picture(seenAt(step, experiment, { dial }));
    for (const share of series[0].values) expect(Math.abs(share - BANKER)).toBeLessThan(0.008);
    expect(rule.value).toBeCloseTo(BANKER, 3);
  }
  for (const { cells } of lesson.teacher.key(experiment.result)) {
    const [part, whole] = Object.values(cells);
    expect(Math.abs(part / whole - BANKER)).toBeLessThan(2 / Math.sqrt(whole));
  }
});
