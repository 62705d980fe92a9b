import { expect, test } from 'vitest';
import { contestWith, playOut } from '../systems/contests.ts';

function repeats(contest, bettors, times) {
  return Array.from({ length: times }, (_, run) => playOut(contest, bettors, 1 + run * bettors));
}

test.each([
  ['player martingale', 100, { bankroll: 200, tableMax: 100 }, 1000],
  ['player martingale', 40, { bankroll: 63, target: 1 }, 4000],
  ['banker martingale', 200, { tableMax: 16 }, 100],
  ['follow-last half-unit', 100, {}, 40],
])(
  'the interval of %s, %d coups, %j is right about 19 times in 20',
  (system, coups, limits, bettors) => {
    const given = repeats(contestWith(system, coups, limits), bettors, 400).filter(
      ({ interval }) => interval,
    );
    const covering = given.filter(
      ({ interval, exactEdge }) => interval.low <= exactEdge && exactEdge <= interval.high,
    );
    expect(given.length).toBeGreaterThan(380);
    expect(covering.length / given.length).toBeGreaterThan(0.92);
    expect(covering.length / given.length).toBeLessThan(0.98);
  },
);

test.each([
  [100, {}, 10_000],
  [1000, {}, 200],
  [100, { target: 1 }, 10_000],
  [100, { bankroll: 1023, target: 1 }, 2000],
])(
  'it is withheld for Martingale over %d coups with %j: ruin is too rare',
  (coups, limits, bettors) => {
    const runs = repeats(contestWith('player martingale', coups, limits), bettors, 30);
    for (const run of runs) expect(run).toMatchObject({ interval: null, withheld: 'dominated' });
  },
);

test('it is withheld for a few bettors or a few bets, and nothing staked has no rate', () => {
  expect(playOut(contestWith('banker flat', 1000), 29).withheld).toBe('too-few');
  expect(playOut(contestWith('tie flat', 1), 100).withheld).toBe('too-few');
  expect(playOut(contestWith('follow-last flat', 1), 100).lossPerUnit).toBe(null);
});

test('flat bets have the textbook standard error', () => {
  const { interval } = playOut(contestWith('banker flat', 100), 20_000);
  expect((interval.high - interval.low) / 2 / (1.96 * (0.927372 / Math.sqrt(2e6)))).toBeCloseTo(
    1,
    1,
  );
});
