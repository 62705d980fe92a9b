import { expect, test } from 'vitest';
import { resultsOf } from '../../../src/experiments/game.ts';
import { lesson } from '../../../src/lessons/unit/fit.ts';
import { isRight } from '../../../src/questions/kinds.ts';
import { replyTo } from '../../../src/questions/task.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const [experiment] = await experiments(lesson, ['7b/1']);
const takes = (id, answer) => isRight(taskIn(lesson, id), answer, taskIn(lesson, id).key);

test('the figures are those of an independent calculation', () => {
  const values = lesson.teacher.exact().map(([, value]) => value);
  expect(values).toEqual(['0.21', '89.94%', '10.40', '0.55%', '2.84', '24.14%']);
  expect(takes('expected', '229.3;223.1;47.6')).toBe(true);
  expect(takes('gaps', '-19.3;-1.1;20.4;0')).toBe(true);
  expect(takes('parts', '1.62;0.01;8.74;10.37')).toBe(true);
  expect(takes('parts', '1.6;0;8.7;10.3')).toBe(true);
  expect(replyTo(taskIn(lesson, 'parts'), '1.77;0.01;6.12;7.9')).toContain('not by the observed');
  expect(taskIn(lesson, 'conclusion').key).toBe('open');
  // The die's χ² is 13.48 on 5 degrees of freedom, between the tabled 12.83 (2.5%) and 13.84 (1.67%).
  expect(taskIn(lesson, 'transfer').story).toContain('p-value is 2%');
});

test('the curve leaves 5% in the lit region, from the tabled 5.991', () => {
  const step = lesson.steps.find(({ text }) => text[0]?.includes('above 5.99.'));
  const { piles, spots } = step.picture(seenAt(step, experiment));
  expect(spots[0].x.low).toBeCloseTo(5.991, 3);
  expect(piles[0].curve.above(5.991)).toBeCloseTo(0.05, 4);
});

test('the fair tallies agree with the p-values, and each opens as its dot', () => {
  const { A, B, C } = lesson.find(experiment);
  expect(Math.abs(A / 1e4 - 0.899)).toBeLessThan(0.02);
  expect(Math.abs(B / 1e4 - 0.00553)).toBeLessThan(0.003);
  expect(Math.abs(C / 1e4 - 0.24143)).toBeLessThan(0.02);
  const results = resultsOf('7b/1', 4, 500);
  const expected = { banker: 229.2987, player: 223.1233, tie: 47.578 };
  const chiSquare = Object.entries(expected)
    .map(
      ([outcome, mean]) => (results.filter((each) => each === outcome).length - mean) ** 2 / mean,
    )
    .reduce((a, b) => a + b);
  const step = lesson.steps.find(({ deal }) => deal?.id === 'tallies');
  const { text } = step.deal.open(seenAt(step, experiment), 3);
  expect(text).toContain(`Tie ${results.filter((each) => each === 'tie').length},`);
  expect(text).toContain(chiSquare.toFixed(2));
});

test('the dial finds evidence in too few ties and in too many', () => {
  const step = lesson.steps.find(({ dial }) => dial);
  const line = (dial) => step.picture(seenAt(step, experiment, { dial })).rules[0].value;
  expect([26, 48, 70].map((ties) => line(ties).toFixed(1))).toEqual(['10.8', '0.0', '11.7']);
  expect(saidAt(step, experiment, { dial: 70 })).toContain('Banker 218, Player 212 and Tie 70');
});
