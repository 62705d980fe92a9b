import { beforeAll, expect, test } from 'vitest';
import { lessonOf } from '../../../src/lessons/course.ts';
import { predictionsOf, truthOf } from '../../../src/lessons/entries.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('win-and-lose');
const explanation = lesson.steps.find(({ explain }) => explain);
const keysOf = (id) => taskIn(lesson, id).key.split(';').map(Number);
const firstRows = (changes) =>
  lesson.steps[0]
    .picture(seenAt(lesson.steps[0], all[0], changes))
    .rows.map((row) => row.slice(1).join(' '));
let all;
beforeAll(async () => (all = await experiments(lesson, ['a', 'b'])));

test('the keys and the teacher’s values are those of an independent calculation', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '−1.058',
    '−1.235',
    '−14.360',
    '44.7%',
    '12.7%',
    '2.69%',
  ]);
  expect(keysOf('banker-value')).toEqual([0.43605, -0.446, 0, -0.00995]);
  expect(keysOf('other-values')).toEqual([-0.013, -0.145]);
  expect(keysOf('long-total')).toEqual([-99.5]);
  expect(taskIn(lesson, 'transfer').working[0].formula).toBe('240 × 0.1 − 60 × 0.9 = {−30}');
  expect(firstRows()).toEqual(['0.459 0.446 0.095', '+0.95 −1 0', '−1 +1 0', '−1 −1 +8']);
});

test('the first table has no probabilities while exact values are hidden', () => {
  expect(firstRows({ theory: undefined })).toEqual(['+0.95 −1 0', '−1 +1 0', '−1 −1 +8']);
});

test('rounded sums are right, and a forgotten commission or sign is answered', () => {
  const banker = taskIn(lesson, 'banker-value');
  const total = taskIn(lesson, 'long-total');
  expect(isRight(banker, '0.436;-0.446;0;-0.01', banker.key)).toBe(true);
  expect(isRight(total, '-100', total.key)).toBe(true);
  expect(replyTo(banker, '0.459;-0.446;0;0.013')).toContain('A win pays 0.95');
  expect(replyTo(banker, '0.436;-0.446;0;0.01')).toContain('Check the sign');
});

test('the explanation gives the published edges, and the cost and luck of each stay', () => {
  const points = explanation.explain(seenAt(explanation, all[0]));
  expect(points[1].says).toMatch(/1\.06%.*1\.24%.*14\.36%/);
  expect(points[1].picture.series[0].values.map((value) => value.toFixed(3))).toEqual([
    '-0.010',
    '-0.013',
    '-0.145',
  ]);
  expect(points[2].says).toMatch(/ 1\.06 points.* 9\.3\..* 45%/);
  expect(points[3].says).toMatch(/ 106 points.* 93\..* 13%/);
});

test('each seed’s bettors come out near the exact values, at every stay', () => {
  const step = lesson.steps.find(({ dial }) => dial);
  const [ranking] = predictionsOf(lesson);
  expect(truthOf(ranking)).toBe('banker-player-tie');
  for (const experiment of all) {
    const found = lesson.find({ ...experiment, answers: {} });
    expect(ranking.happened(found, {})).toContain('Banker, Player, Tie');
    expect(Math.abs(found.short - 2000 * 0.4474)).toBeLessThan(4 * 22.3);
    expect(Math.abs(found.long - 2000 * 0.1269)).toBeLessThan(4 * 14.9);
    for (const dial of step.dial.values) {
      const said = saidAt(step, experiment, { dial }).replace('−', '-');
      const gap = /was (\S+) points/.exec(said)[1] - -0.010579 * dial;
      expect(Math.abs(gap)).toBeLessThan(4 * 0.927372 * Math.sqrt(dial / 2000));
    }
  }
});
