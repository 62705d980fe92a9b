import { beforeAll, expect, test } from 'vitest';
import { chanceOfStreaks } from '../../../src/experiments/sequences.ts';
import { lessonOf } from '../../../src/lessons/course.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const lesson = lessonOf('fake');
const BANKER = 0.506825;
let experiment;
beforeAll(async () => ([experiment] = await experiments(lesson, ['7b/1'])));

const choose = (n, k) => (k < 0 || k > n ? 0 : k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
const withStreaks = (streaks) => 'BP'.repeat(15).slice(0, streaks).padStart(30, 'B');

/** By counting the ways to cut the Bs and the Ps into streaks. */
function chanceOfExactly(streaks) {
  const [more, fewer] = [Math.ceil, Math.floor].map((round) => round(streaks / 2));
  let chance = 0;
  for (let b = 1; b < 30; b++) {
    const cuts = (ofB, ofP) => choose(b - 1, ofB - 1) * choose(29 - b, ofP - 1);
    chance += (cuts(more, fewer) + cuts(fewer, more)) * BANKER ** b * (1 - BANKER) ** (30 - b);
  }
  return chance;
}

test('the chances of many streaks are those of an independent count', () => {
  let tail = 0;
  for (let streaks = 30; streaks > 1; streaks--) {
    tail += chanceOfExactly(streaks);
    expect(chanceOfStreaks(streaks)).toBeCloseTo(tail, 6);
  }
  const table = taskIn(lesson, 'add-tails');
  expect(table.diagram.rows.map(([, chance]) => chance)).toEqual(['6.4%', '3.7%', '1.9%', '1.2%']);
  expect(table.key.split(';').map(Number)).toEqual([13.2, 6.8, 3.1]);
  expect(taskIn(lesson, 'choose-line').key).toBe('21');
  expect(replyTo(taskIn(lesson, 'choose-line'), '20')).toContain('more than 5%');
  const exact = lesson.teacher.exact().map(([, value]) => value);
  expect([exact[1], ...exact.slice(-2)]).toEqual(['62.6%', '15.5', '3.07%']);
  expect(saidAt(lesson.steps.at(-2), experiment)).toMatch(/15\.5 streaks[^]*62\.6%[^]*3\.1%/);
});

test('real sequences bear the exact chances out', () => {
  const [long] = Object.values(lesson.teacher.key(experiment.result)[0].cells);
  expect(Math.abs(long - 6260)).toBeLessThan(200);
  const [accused] = saidAt(lesson.steps[4], experiment).match(/\d+/);
  expect(Math.abs(accused - 307)).toBeLessThan(70);
  expect(lesson.steps[5].picture(seenAt(lesson.steps[5], experiment)).spots[0].x.low).toBe(20.5);
});

test('a sequence gets one verdict, whatever the seat', () => {
  for (let streaks = 1; streaks <= 30; streaks++) {
    const answers = { sequence: withStreaks(streaks) };
    const [task, other] = ['7b/1', '7b/2'].map((seed) => taskIn(lesson, 'verdict', seed, answers));
    expect(other).toEqual(task);
    expect(task.key).toBe(streaks >= 21 ? 'evidence' : 'not-enough');
    expect(task.working[0].says.includes('So few streaks')).toBe(streaks <= 10);
    expect(taskIn(lesson, 'count-streaks', '', answers).key).toBe(String(streaks));
  }
});

test('the singer’s streak is in the picture, and has the chance that is stated', () => {
  // Sequences with no four heads in a row: each count is the sum of the four before it.
  const without = [1, 2, 4, 8];
  while (without.length <= 30) without.push(without.slice(-4).reduce((a, b) => a + b));
  const chance = Math.round(100 * (1 - without[30] / 2 ** 30));
  expect(taskIn(lesson, 'transfer').working[0].says).toContain(`${chance}%`);
  const { texts, lit } = lesson.steps.at(-1).picture();
  expect(lit.map((cell) => texts[cell]).join('')).toBe('♪♪♪♪');
  expect([texts.length, texts.join('').length]).toEqual([30, 15]);
});
