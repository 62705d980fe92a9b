import { beforeAll, expect, test } from 'vitest';
import { resultsOf } from '../../../src/experiments/game.ts';
import { lessonOf } from '../../../src/lessons/course.ts';
import { isRight, storedAnswer } from '../../../src/questions/kinds.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('evens-out');
const BANKER = 2292252566437888 / 4998398275503360;
const explanation = lesson.steps.at(-2);
let experiment;
beforeAll(async () => ([experiment] = await experiments(lesson, ['7b/1'])));
const pictureAt = (index, changes) =>
  lesson.steps[index].picture(seenAt(lesson.steps[index], experiment, changes));
const bankers = (results) => results.filter((winner) => winner === 'banker').length;

test('the figures are those of a binomial count', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '45.86%',
    '5.0',
    '49.8',
    '498.3',
  ]);
  expect(taskIn(lesson, 'gap-as-share').key.split(';').map(Number)).toEqual([5, 0.5, 0.05]);
  expect(replyTo(taskIn(lesson, 'gap-as-share'), '5;0.005;0.05')).toContain('Multiply by 100');
  for (const words of ['5/100 = 5%', '5 → 50 → 500', '45.86%', '500/1,000,000 = 0.05%'])
    expect(saidAt(explanation, experiment)).toContain(words);
  expect(pictureAt(0).rows.at(-1)[1]).toBe('50 − 46 = +4');
  expect(pictureAt(10).rows.at(-1)).toEqual(['In all', '515', '505', '10']);
  expect(taskIn(lesson, 'transfer').key).toBe('same');
  expect(replyTo(taskIn(lesson, 'transfer'), 'none')).toContain('as likely to grow as to shrink');
});

test('each seed’s shares and gaps follow from the wins in its table, with or without a plus', () => {
  for (let seat = 1; seat <= 60; seat++) {
    const task = taskIn(lesson, 'share-and-gap', `7b/${seat}`);
    const [early, late] = task.diagram.rows[0].slice(1).map(Number);
    expect(task.key).toBe([2 * early, late, 23, early - 23, late - 46].join(';'));
    const typed = [2 * early, late, 23, early - 23, late > 46 ? `+${late - 46}` : late - 46];
    expect(isRight(task, storedAnswer(task, typed.join(';')), task.key)).toBe(true);
  }
});

test('the cards, the shares and the gaps are of the same runs', () => {
  const wins = bankers(resultsOf(experiment.seed, 1, 100));
  const [first, shares, gaps] = [3, 4, 5].map((index) => pictureAt(index));
  const at = ({ xs, lines }, coups) => lines.map((line) => line[xs.indexOf(coups)]);
  expect([at(first, 100)[0], at(shares, 100)[0], at(gaps, 100)[0]]).toEqual([
    wins / 100,
    wins / 100,
    wins - 46,
  ]);
  expect(at(first, 1e6)[0]).toBe(at(shares, 1e6)[0]);
  const late = at(shares, 1e6).map((share) => 1e6 * (share - BANKER));
  late.forEach((gap, run) => expect(Math.abs(at(gaps, 1e6)[run] - gap)).toBeLessThan(0.5));
  const { lateGap } = lesson.find(experiment);
  expect(lateGap).toBeCloseTo(Math.hypot(...late) / Math.sqrt(30), 3);
  expect(Math.abs(lateGap / 498.3 - 1)).toBeLessThan(0.4);
  expect(JSON.stringify([first, shares, gaps])).not.toContain('band');
});

test('the explanation counts the runs whose gap grew, even if none did', () => {
  const { xs } = pictureAt(4);
  const runsWith = (gapAfter) =>
    Array(30).fill(xs.map((coups) => Math.round(coups * BANKER) + gapAfter(coups)));
  const said = (runs) => saidAt(explanation, { result: { runs } });
  expect(said(runsWith((coups) => (coups > 100 ? 0 : 3)))).toContain('In 0 of your 30');
  expect(said(runsWith((coups) => (coups > 100 ? -9 : 3)))).toContain('In 30 of your 30');
});
