import { expect, test } from 'vitest';
import { experimentJobs } from '../../../src/experiments/jobs.ts';
import { lesson } from '../../../src/lessons/unit/cards-remember.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { localPool } from '../../support/engines.ts';
import { experiments, saidAt, taskIn } from '../../support/lessons.ts';

const [experiment] = await experiments(lesson, ['7b/1']);
const takes = (id, answer) => isRight(taskIn(lesson, id), answer, taskIn(lesson, id).key);

test('the figures are those of an independent calculation', () => {
  const values = lesson.teacher.exact().map(([, value]) => value);
  // The last is Banker's edge with no fours.
  expect(values).toEqual(['15.75%', '1.06%', '1.24%', '14.36%', '0.74%']);
  expect(taskIn(lesson, 'sevens').key).toBe('3/51;48/51;4/51;47/51');
  expect(takes('pairs', '3;31;51;415;5.9;7.5')).toBe(true);
  expect(takes('pairs', '3;31;51;415;5.9;7.7')).toBe(false);
  expect(takes('tie-edge', '74896;90638;15.7')).toBe(true);
  expect(taskIn(lesson, 'cost').key).toBe('20');
  const losses = lesson.steps[7].picture({ solved: true }).series[0].values;
  expect(losses.map(Math.round)).toEqual([5283, 5303]);
});

test('the dealt shoes bear out the student’s sums, and no missing rank makes a winning bet', () => {
  const [one, eight] = experiment.result.decks;
  expect(Math.abs(one.pairs - 3 / 51)).toBeLessThan(0.0003);
  expect(Math.abs(eight.pairs - 31 / 415)).toBeLessThan(0.0004);
  const found = lesson.find(experiment);
  expect(Math.abs(found.one - 0.157461)).toBeLessThan(0.0034);
  expect(Math.abs(found.eight - 0.143596)).toBeLessThan(0.0034);
  // Four standard errors of 4,000,000 coups, so that no seed's lowest edge is below 0.
  const least = parseFloat(lesson.teacher.exact().at(-1)[1]) / 100;
  expect(least).toBeGreaterThan(0.0019);
  expect(Math.abs(found.least - least)).toBeLessThan(0.0019);
});

test('the first step does not say that the shoes may differ', () => {
  const [{ text, picture, predict }] = lesson.steps;
  expect(JSON.stringify([text, picture(), predict])).not.toMatch(/deck/);
});

test('the billion coups note each turn as an answer, and stop when told', async () => {
  const { longRun } = lesson.steps.find((step) => step.longRun);
  const stopper = new AbortController();
  const noted = [];
  const goOn = longRun.begin({ pool: localPool(experimentJobs), seed: '7b/1' });
  await expect(
    goOn(stopper.signal, (answers) => (noted.push(answers), stopper.abort())),
  ).rejects.toThrow();
  expect(noted.map(longRun.dealtIn)).toEqual([2e7]);
  expect(Object.keys(noted[0])).toEqual(['long-run']);
});

test.each([
  [undefined, 'have not dealt the billion'],
  ['damaged', 'have not dealt the billion'],
  ['20000000 0 0 0.00016 0 0 0', 'You stopped early'],
  ['20000000 0 0 0.001 0 0 0', 'you chose when to stop'],
  ['20000000 0 0 -0.001 0 0 0', 'you chose when to stop'],
  ['1000000000 0 0 0.00016 0 0 0', 'Luck would seldom do that'],
  ['1000000000 0 0 0.00005 0 0 0', 'even a billion coups sometimes miss it'],
])('the explanation fits the long run %s', (figures, words) => {
  expect(saidAt(lesson.steps.at(-2), experiment, { answers: { 'long-run': figures } })).toContain(
    words,
  );
});
