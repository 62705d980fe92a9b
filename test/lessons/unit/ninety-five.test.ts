import { beforeAll, expect, test } from 'vitest';
import { raisesAlarm } from '../../../src/experiments/significance.ts';
import { lessonOf } from '../../../src/lessons/course.ts';
import { entriesOf, predictionsOf, truthOf } from '../../../src/lessons/entries.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const BANKER = 0.458597;
const lesson = lessonOf('ninety-five');
const [prediction] = predictionsOf(lesson);
const explanation = lesson.steps.find(({ explain }) => explain);
const stepOf = (id) => lesson.steps.find(({ task }) => task?.({ seed: '', answers: {} }).id === id);
const pictureAt = (id, experiment, changes) =>
  stepOf(id).picture(seenAt(stepOf(id), experiment, changes));
const errorOf = (share) => Math.sqrt((share * (1 - share)) / 1000);
const withMisses = (misses) => ({
  seed: '',
  result: Array.from({ length: 10_000 }, (_, index) => (index < misses ? 400 : 459)),
});
let all;
beforeAll(async () => (all = await experiments(lesson, ['a', 'b', 'c'])));

test('the keys and the teacher’s values are those of an independent calculation', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '45.86%',
    '0.0309',
    '95.09%',
    '1.5',
    '22.1%',
  ]);
  const margin = taskIn(lesson, 'margin');
  expect(Number(margin.key)).toBe(0.03);
  expect(['0.02', '0.031', '0.04'].map((each) => isRight(margin, each, margin.key))).toEqual([
    false,
    true,
    false,
  ]);
  expect(Number(taskIn(lesson, 'expected-misses').key)).toBe(1.5);
});

test('each seed’s own table and dial lead to that margin', () => {
  const dialStep = lesson.steps.find(({ dial }) => dial);
  for (const experiment of all) {
    let held = 0;
    const sums = pictureAt('margin', experiment).rows.map((row) => (held += parseFloat(row[1])));
    [47.4, 79.6, 94.3, 98.9, 100].forEach((sum, row) =>
      expect(Math.abs(sums[row] - sum)).toBeLessThan(2),
    );
    const [, share] = /\(([\d.]+)%/.exec(saidAt(dialStep, experiment, { dial: 31 }));
    expect(Math.abs(share - 95.09)).toBeLessThan(0.9);
    const [{ x }] = dialStep.picture(seenAt(dialStep, experiment, { dial: 31 })).spots;
    expect(x.low).toBeCloseTo(BANKER - 0.031, 2);
    expect(x.high - x.low).toBeCloseTo(0.062, 9);
  }
});

test('a student who rounds at each step is right, whatever their sample', () => {
  for (let seat = 1; seat <= 20; seat++) {
    const [margin, ends] = ['own-margin', 'own-interval'].map((id) =>
      stepOf(id).task({ seed: `7b/${seat}`, answers: {} }),
    );
    const share = /won (\d+)/.exec(margin.story)[1] / 1000;
    const error = errorOf(share).toFixed(4);
    const reach = Number((1.96 * error).toFixed(3));
    const both = (gap) => [share - gap, share + gap].map((end) => end.toFixed(3)).join(';');
    expect(isRight(margin, `${share};${error};${reach}`, margin.key)).toBe(true);
    expect(isRight(margin, `${share};${error / 10};${reach}`, margin.key)).toBe(false);
    expect(isRight(ends, both(Number(/is ([\d.]+)\.$/.exec(ends.story)[1])), ends.key)).toBe(true);
    expect(isRight(ends, both(reach / 2), ends.key)).toBe(false);
  }
});

test('the intervals that are drawn are of the student’s kind, and the first is their own', () => {
  for (const experiment of all) {
    const [{ estimates }] = pictureAt('expected-misses', experiment).series;
    for (const { mean, interval, missed } of estimates) {
      expect(interval.low).toBeCloseTo(mean - 1.96 * errorOf(mean), 9);
      expect(interval.high).toBeCloseTo(mean + 1.96 * errorOf(mean), 9);
      expect(missed).toBe(interval.low > BANKER || interval.high < BANKER);
    }
    const [low, high] = taskIn(lesson, 'own-interval', experiment.seed).key.split(';');
    expect(estimates[0].interval.low).toBeCloseTo(Number(low), 3);
    expect(estimates[0].interval.high).toBeCloseTo(Number(high), 3);
    const [caught] = Object.values(lesson.teacher.key(experiment.result)[2].cells);
    expect(Math.abs(caught - 9509)).toBeLessThan(4 * 21.6);
    const [wider] = explanation.explain(seenAt(explanation, experiment))[3].picture.series;
    const [{ mean, interval }] = wider.estimates;
    expect(interval.high - mean).toBeCloseTo(2.576 * errorOf(mean), 3);
  }
});

test('the same samples miss as with Wilson’s interval, which stored findings counted', () => {
  for (let wins = 0; wins <= 1000; wins++)
    expect(lesson.find({ result: [wins] }).missed).toBe(Number(raisesAlarm(wins, 1000, BANKER)));
});

test('the misses are set beside 1.5, and never marked', () => {
  expect(entriesOf(lesson).find(({ question }) => question.id === 'misses').role).toBe(
    'prediction',
  );
  expect(Number(truthOf(prediction))).toBe(1.5);
  expect(prediction.happened({ missed: 2 }, { misses: '2' })).toBe(
    '2 of the 30 missed. On average, 1.5 miss.',
  );
  expect(prediction.happened({ missed: 0 }, { misses: '0' })).toContain('Only 22%');
});

test.each([
  [0, 'That was luck'],
  [2, 'at least as many is 43.7'],
  [5, 'at least as many is 1.45%'],
])('the explanation fits %i misses, and lights them', (misses, words) => {
  expect(saidAt(explanation, withMisses(misses))).toContain(words);
  const points = explanation.explain(seenAt(explanation, withMisses(misses)));
  expect(points[1].picture.spots).toHaveLength(misses);
});

test('only the twentieth poll misses', () => {
  const { series, rule } = pictureAt('transfer', all[0]);
  const caught = series[0].estimates.map(
    ({ interval }) => interval.low <= rule.value && rule.value <= interval.high,
  );
  expect(caught).toEqual([...Array(19).fill(true), false]);
});
