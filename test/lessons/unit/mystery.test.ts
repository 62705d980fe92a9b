import { expect, test } from 'vitest';
import { dealMystery } from '../../../src/experiments/mystery.ts';
import { predictionsOf } from '../../../src/lessons/entries.ts';
import { lesson } from '../../../src/lessons/unit/mystery.ts';
import { experiments, saidAt, seenAt, taskIn } from '../../support/lessons.ts';

const [experiment] = await experiments(lesson, ['7b/1']);
const [needed, plan] = predictionsOf(lesson);
const CRITICAL = [16, 38, 112, 313, 1001];
const POWER = [0.070896, 0.171634, 0.359091, 0.753249, 0.99545];

test('the figures are those of an independent calculation, for one tail', () => {
  expect(lesson.teacher.exact().map(([, value]) => value)).toEqual([
    '9.52%',
    '10.81%',
    ...CRITICAL.flatMap((ties, size) => [
      `${ties.toLocaleString('en-US')} or more`,
      `${(100 * POWER[size]).toFixed(1)}%`,
    ]),
  ]);
  expect(needed.truth()).toBe('10000');
  const table = lesson.steps[3].picture({ solved: false });
  expect(table.rows.map(([, shoes]) => Number(shoes))).toEqual([81, 7, 5, 3, 2, 2]);
  expect(taskIn(lesson, 'power').key).toBe('7');
  expect(taskIn(lesson, 'errors').key).toBe('30;970;70;930');
});

test('the call’s p-value is its one tail, and waits while exact values are hidden', () => {
  const result = { shoe: { ties: [15] } };
  expect(saidAt(lesson.steps[2], { result })).toContain('5.14%');
  expect(saidAt(lesson.steps[2], { result }, { theory: undefined }).trim()).toBe('');
});

test('the rigged shoes are caught as often as the power says, in the lit part', () => {
  const step = lesson.steps.find(({ dial }) => dial);
  step.dial.values.forEach((dial, size) => {
    const { piles, spots } = step.picture(seenAt(step, experiment, { dial }));
    const caught = piles[1].values.filter((ties) => ties >= CRITICAL[size]).length;
    expect(spots[0].x.low).toBe(CRITICAL[size] - 0.5);
    expect(Math.abs(caught - 1000 * POWER[size])).toBeLessThan(
      4 * Math.sqrt(1000 * POWER[size] * (1 - POWER[size])),
    );
    expect(saidAt(step, experiment, { dial })).toContain(
      `caught ${caught.toLocaleString('en-US')} of 1,000`,
    );
  });
});

test('the call is judged by the seat’s own count, whatever the secret', async () => {
  const seeds = Array.from({ length: 80 }, (_, seat) => `7b/${seat + 1}`);
  const cases = new Set();
  for (const { seed, result } of await experiments({ run: dealMystery }, seeds)) {
    const { key, ask } = taskIn(lesson, 'verdict', seed);
    expect(ask).toContain(`gave ${result.ties[0]} tie`);
    expect(key).toBe(result.ties[0] >= 16 ? 'evidence' : 'open');
    cases.add(`${result.rigged} ${key}`);
  }
  expect([...cases]).toEqual(expect.arrayContaining(['true open', 'true evidence', 'false open']));
});

test.each([
  [true, 15, '100', 'rigged, and the test missed it', 'follows the test correctly'],
  [true, 16, '100', 'rigged, and the test caught it', 'found evidence'],
  [false, 16, '100', 'fair, yet the test raised the alarm', 'follows the test correctly'],
  [false, 1, '100', 'rigged shoes pass too', 'not find enough'],
  [false, 10, '10000', 'that is good evidence', 'not find enough'],
])(
  'the words fit a shoe (rigged: %s, ties: %i, coups: %s)',
  (rigged, ties, size, explained, happened) => {
    const result = { ...experiment.result, shoe: { rigged, ties: [ties, 29, 95, 285, 952] } };
    const answers = { size };
    expect(saidAt(lesson.steps.at(-2), { result }, { answers })).toContain(explained);
    expect(plan.happened(lesson.find({ result, answers }), answers)).toContain(happened);
  },
);
