import { expect, test } from 'vitest';
import { predictionsOf } from '../../../src/lessons/entries.ts';
import { lesson } from '../../../src/lessons/unit/sure.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const [experiment] = await experiments(lesson, ['7b/1']);
const takes = (id, answer) => isRight(taskIn(lesson, id), answer, taskIn(lesson, id).key);

test('the figures are those of an independent calculation', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '1.71%',
    '16.09%',
    '63.31%',
    '93.95%',
  ]);
  expect(taskIn(lesson, 'half-tree').key).toBe('5000;350;5000;200');
  expect(taskIn(lesson, 'rare-tree').key).toBe('100;7;9900;396');
  expect([takes('half-share', '63.6'), takes('rare-share', '1.7')]).toEqual([true, true]);
  expect(takes('odds', '1;9;1.75;15.75;1.75;1.75')).toBe(true);
  expect(saidAt(lesson.steps.at(-2), experiment)).toMatch(/from 1% to only 1\.7%[^]*about 1\.75/);
  const { twigs } = lesson.steps.at(-1).picture({ solved: true });
  expect(twigs.map(({ next }) => next[0].end)).toEqual(['1', '50']);
});

test('1% and 0% are answered as misconceptions, in the prediction and in the sum', () => {
  const [, rare] = predictionsOf(lesson);
  const found = lesson.find(experiment);
  for (const [answer, words] of [
    ['1', 'before you saw any coups'],
    ['0', 'not the same as impossible'],
  ]) {
    expect(rare.happened(found, { rare: answer })).toContain(words);
    expect(takes('rare-share', answer)).toBe(false);
    expect(replyTo(taskIn(lesson, 'rare-share'), answer)).toContain(words);
  }
  expect(rare.happened(found, { rare: '2' })).toMatch(/^When 1% of all shoes/);
});

test('the dealt towns agree with Bayes’ rule, and a shoe opens as its dot', () => {
  const { halfRigged, halfFair, rareRigged, rareFair } = lesson.find(experiment);
  expect(Math.abs(halfRigged / (halfRigged + halfFair) - 0.633078)).toBeLessThan(0.037);
  expect(Math.abs(rareRigged / (rareRigged + rareFair) - 0.017129)).toBeLessThan(0.012);
  const [first, second] = lesson.steps;
  expect(first.picture().rows[0].lit).toHaveLength(14);
  const seen = seenAt(second, experiment, { dealt: 10 });
  expect(second.deal.open(seen, 7).lit).toHaveLength(second.picture(seen).piles[0].values[7]);
});
