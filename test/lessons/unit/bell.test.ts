import { expect, test } from 'vitest';
import { predictionsOf } from '../../../src/lessons/entries.ts';
import { lesson } from '../../../src/lessons/unit/bell.ts';
import { totalOf, winnerOf } from '../../../src/rules/coup.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const [experiment] = await experiments(lesson, ['7b/1']);
const isDragon = (coup) =>
  winnerOf(coup) === 'banker' && coup.banker.length === 3 && totalOf(coup.banker) === 7;

// The published edge of 7.6113% gives a chance of 0.0225338, and so a standard deviation of 6.0849.
test('the figures are those of an independent calculation', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual(
    expect.arrayContaining(['6.08', '2.25%', '19.24', '20.38%', '60.85', '39.23%', '608.49']),
  );
  expect(['totals', 'spread', 'range', 'worst'].map((id) => taskIn(lesson, id).key)).toEqual([
    '-100;-59;-18;146',
    '36;3600;60;360000;600',
    '-1950;450',
    '-10',
  ]);
  expect(saidAt(lesson.steps.at(-2), experiment)).toMatch(
    /σ = 6\.08.*of 608\.[^]*exact probability of that is still 61%/,
  );
  expect(lesson.steps.at(-1).picture({ solved: true }).series[0].values[0]).toBeCloseTo(0.90479, 5);
});

test('the bettors bear out the student’s sums, and the curve is their own', () => {
  const step = lesson.steps.find(({ dial }) => dial);
  const { normal } = step.picture(seenAt(step, experiment, { dial: 10_000 })).piles[0];
  expect(Math.abs(normal.sd - 608.49)).toBeLessThan(39);
  expect(Math.abs(normal.mean + 761.13)).toBeLessThan(55);
  expect(saidAt(lesson.steps[6], experiment)).toMatch(/\(9[3-6]\.\d%\)/);
  const [part, whole] = Object.values(lesson.teacher.key(experiment.result)[1].cells);
  expect(Math.abs(part / whole - 0.392327)).toBeLessThan(0.044);
});

test('the cards that are shown win just when the bettor does', () => {
  const [first, second] = lesson.steps;
  expect(isDragon(first.picture().coup)).toBe(true);
  const winner = experiment.result[0].values.indexOf(40);
  const shown = [winner, experiment.result[0].values.indexOf(-1)].map((bettor) =>
    isDragon(second.deal.open(seenAt(second, experiment), bettor).cards),
  );
  expect(shown).toEqual([true, false]);
});

test('a longer tail is claimed only when there was one', () => {
  const [some] = predictionsOf(lesson);
  expect(some.happened({ someUp: 270, someDown: 92 })).toContain('longer on the right');
  expect(some.happened({ someUp: 90, someDown: 92 })).not.toContain('longer');
});
