import { expect, test } from 'vitest';
import { lesson } from '../../../src/lessons/unit/peeking.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const [experiment] = await experiments(lesson, ['7b/1']);
const stepOf = (heading) => lesson.steps.find((step) => step.heading === heading);
const shareIn = (text) => Number(/\(([\d.]+)%\)/.exec(text)[1]);

test('the figures are those of an independent calculation', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '5.0%',
    '8.6%',
    '19.5%',
    '37.6%',
  ]);
  expect(taskIn(lesson, 'false-alarms').key).toBe('100');
  expect(taskIn(lesson, 'two-tests').key.split(';').map(Number)).toEqual([0.95, 0.0475, 0.9025]);
  expect(saidAt(lesson.steps.at(-2), experiment)).toMatch(/exact share is 38%[^]*= 0\.994/);
  const alarms = lesson.paper.blanks[0].blank.rows.map(([, alarm]) => alarm);
  expect([alarms[0], alarms[4]]).toEqual(['≤ 1; ≥ 9', '≤ 18; ≥ 32']);
});

test('the distance that the student works out is the first point of their line', () => {
  const [wins] = experiment.result;
  const distance = (wins[0] - 45.8597) / 4.98283;
  const task = taskIn(lesson, 'distance', '7b/1');
  expect(isRight(task, `${(wins[0] - 45.86).toFixed(2)};${distance.toFixed(2)}`, task.key)).toBe(
    true,
  );
  const step = stepOf('Keep watching');
  const { lines, band } = step.picture(seenAt(step, experiment));
  expect(lines[0][0]).toBeCloseTo(distance, 3);
  expect(lines[0][99]).toBeCloseTo((wins[99] - 4585.97) / 49.8283, 3);
  expect(band.at(100).high).toBeCloseTo(1.96, 3);
  expect(step.deal.open(seenAt(step, experiment), 5).lit).toHaveLength(wins[5] - wins[4]);
});

test('the simulation bears out each sum, and the test can be repaired', () => {
  const near = (share, exact) =>
    expect(Math.abs(share - exact)).toBeLessThan(4 * Math.sqrt((exact * (100 - exact)) / 2000));
  near(shareIn(saidAt(stepOf('The patient inspector'), experiment)), 5);
  near(shareIn(saidAt(stepOf('A second try'), experiment)), 9.75);
  near(shareIn(saidAt(stepOf('Would a few looks be safe?'), experiment, { dial: 10 })), 19.5);
  near(lesson.find(experiment).accused / 20, 37.6);
  near(shareIn(saidAt(stepOf('Repair the test'), experiment, { dial: 2.9 })), 4.5);
});

test('a shoe’s story says what happened to it', () => {
  const { deal } = stepOf('The impatient inspector');
  const told = (first) => {
    const wins = Uint32Array.from({ length: 100 }, (_, look) =>
      look ? 45.86 * (look + 1) : first,
    );
    return deal.open({ result: [wins] }, 0).text;
  };
  expect(told(55)).toContain('passed all 100 looks');
  expect(told(56)).toMatch(/won 56.*a false alarm.*no alarm/);
});
