import { expect, test } from 'vitest';
import { lessonOf } from '../../../src/lessons/course.ts';
import { predictionsOf } from '../../../src/lessons/entries.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('doubling');
const [success, average] = predictionsOf(lesson);
const totalStep = lesson.steps.find(({ compare }) => compare?.includes(average));
const keysOf = (id) => taskIn(lesson, id).key.split(';').map(Number);
const withFailures = (failures) => ({
  seed: '',
  answers: {},
  result: Array.from({ length: 10_000 }, (_, index) => (index < failures ? -63 : 1)),
});

test('the keys and the teacher’s values are those of an independent calculation', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '98.31%',
    '−0.0847',
    '71.0%',
    '15.7%',
  ]);
  expect(keysOf('bets-possible')).toEqual([6]);
  expect(keysOf('failure')[0]).toBeCloseTo(0.016984, 6);
  expect(keysOf('attempt-value')).toEqual([0.983, -1.071, -0.088]);
  expect(taskIn(lesson, 'attempt-value').working[0].says).toContain('−880');
  expect(lesson.steps[0].picture().rows.map((row) => row.join(' '))).toEqual([
    '1 1 −1 −1',
    '2 2 −2 −3',
    '3 4 +4 +1',
  ]);
  const explanation = lesson.steps.find(({ explain }) => explain);
  expect(saidAt(explanation, withFailures(170))).toMatch(/98\.3%.* 63 .* 64 .* 59 .*−0\.085/s);
});

test('the chance of failure is taken when rounded, and a fair coin’s is answered', () => {
  const task = taskIn(lesson, 'failure');
  expect(['0.017', '1.7%'].map((answer) => isRight(task, answer, task.key))).toEqual([true, true]);
  expect(replyTo(task, '0.016')).toContain('fair coin');
});

test('more points make the expected value worse: it is 1 − (2q)^k', () => {
  const step = lesson.steps.find(({ dial }) => dial);
  for (const dial of step.dial.values) {
    const [won, lost, value] = step.picture({ dial }).series[0].values;
    expect(won).toBeCloseTo(1 - 0.507 ** dial, 9);
    expect(won + lost).toBeCloseTo(1 - 1.014 ** dial, 9);
    expect(value).toBeCloseTo(won + lost, 9);
  }
  expect(saidAt(step, {}, { dial: 12 })).toMatch(/99\.97%.*−0\.18/);
});

test('a guess of 100% is answered, and a total is called luck only when it is a gain', () => {
  const found = (failures) => lesson.find(withFailures(failures));
  expect(success.happened(found(170), { success: '100' })).toContain('can run out');
  expect(success.happened(found(170), { success: '98' })).toBe(
    '9,830 of 10,000 (98.3%) succeeded.',
  );
  expect(average.happened(found(156), {})).toContain('That was luck');
  expect(average.happened(found(157), {})).not.toContain('luck');
  expect(saidAt(totalStep, withFailures(156))).toMatch(/9,844.*156.*9,828.*16%/);
});

test('each seed’s attempts fail as often as they should, and open as they were counted', async () => {
  for (const experiment of await experiments(lesson, ['a', 'b', 'c', 'd'])) {
    const { successes, total } = lesson.find(experiment);
    expect(Math.abs(successes - 9830.5)).toBeLessThan(4 * 12.9);
    const seen = seenAt(totalStep, experiment);
    expect(totalStep.picture(seen).lines[0].at(-1)).toBe(total);
    expect(total).toBe(successes - 63 * (10_000 - successes));
    const opened = totalStep.deal.open(seen, experiment.result.indexOf(-63));
    expect(opened.text).toContain('Staked 32 and lost. Result: −63.');
  }
});
