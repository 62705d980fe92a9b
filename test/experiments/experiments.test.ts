import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planFor, playBettors } from '../../src/experiments/bettors.ts';
import { CUT_CARD_BETS, CutCardRuns, measureEdges } from '../../src/experiments/edges.ts';
import { expectationOf } from '../../src/experiments/expectation.ts';
import {
  BANKER_IF_DECIDED,
  CHANCE,
  CUT,
  edgeIn,
  FAIR,
  freshGame,
  resultsOf,
} from '../../src/experiments/game.ts';
import { experimentJobs } from '../../src/experiments/jobs.ts';
import { blocksOf } from '../../src/experiments/lab.ts';
import { dealMystery, MYSTERY_SIZES, RIGGED } from '../../src/experiments/mystery.ts';
import { howMany, runningCounts } from '../../src/experiments/running-counts.ts';
import { chanceOfStreak, dealSequences, sequenceOf } from '../../src/experiments/sequences.ts';
import {
  alarmChance,
  chanceOf,
  peekingChances,
  raisesAlarm,
} from '../../src/experiments/significance.ts';
import { sizeOf, valueCounts } from '../../src/rules/composition.ts';
import { Run } from '../../src/simulation/run.ts';
import { observe } from '../../src/simulation/theory.ts';
import { runsOf } from '../../src/stats/runs.ts';
import { wilson } from '../../src/stats/wilson.ts';
import { playResults } from '../../src/systems/play.ts';
import { localPool, neverAborted } from '../support/engines.ts';

const labWith = (seed, options = {}) => ({
  pool: localPool(experimentJobs, options),
  seed,
  signal: neverAborted,
});
const wins = (results, outcome = 'banker') => howMany(results, (result) => result === outcome);

describe('exact figures', () => {
  test('Banker wins 50.6825% of decided coups', () => {
    expect(BANKER_IF_DECIDED).toBeCloseTo(0.506825, 6);
  });

  test('62.6% of sequences hold a run of five', () => {
    expect(chanceOfStreak(5)).toBeCloseTo(0.626, 3);
    expect(chanceOfStreak(1)).toBe(1);
    expect(
      chanceOfStreak(30) / (BANKER_IF_DECIDED ** 30 + (1 - BANKER_IF_DECIDED) ** 30),
    ).toBeCloseTo(1, 4);
  });

  test('60% Banker comes in 28.0% of tens and 0.31% of hundreds', () => {
    expect(chanceOf(10, CHANCE.banker, (count) => count >= 6)).toBeCloseTo(0.28, 3);
    expect(chanceOf(100, CHANCE.banker, (count) => count >= 60)).toBeCloseTo(0.0031, 4);
  });

  test('a look every 100 coups turns 5% into about 38%', () => {
    const chances = peekingChances(100, 100, CHANCE.banker);
    expect(chances[0]).toBeCloseTo(alarmChance(100, CHANCE.banker), 12);
    expect(alarmChance(10_000, CHANCE.banker)).toBeCloseTo(0.05, 2);
    expect(chances[99]).toBeCloseTo(0.38, 2);
  });

  test('two looks agree with a plain double sum', () => {
    const p = CHANCE.banker;
    let quiet = 0;
    for (let first = 0; first <= 20; first++) {
      if (raisesAlarm(first, 20, p)) continue;
      quiet +=
        chanceOf(20, p, (n) => n === first) *
        chanceOf(20, p, (more) => !raisesAlarm(first + more, 40, p));
    }
    expect(peekingChances(20, 2, p)[1]).toBeCloseTo(1 - quiet, 12);
  });

  test.each([
    ['banker', 0.010579],
    ['player', 0.012351],
    ['tie', 0.143596],
  ])('the expectation table of %s adds up to its edge', (bet, edge) => {
    expect(expectationOf(bet, CHANCE).total).toBeCloseTo(-edge, 6);
  });

  test('Tie’s edge is 15.75% with one deck', () => {
    expect(edgeIn(freshGame(1), 'tie').exact.mean).toBeCloseTo(0.157461, 6);
  });

  test('the rigged shoe lacks its eights and nines, and nothing else', () => {
    expect(valueCounts(RIGGED.composition).slice(7)).toEqual([32, 0, 0]);
    expect(sizeOf(RIGGED.composition)).toBe(416 - 64);
  });
});

test('the alarm rings exactly when the interval on the chart misses', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 2000 }),
      fc.nat(),
      fc.constantFrom(CHANCE.banker, CHANCE.tie),
      (coups, draw, chance) => {
        const count = draw % (coups + 1);
        const { low, high } = wilson(count, coups);
        expect(raisesAlarm(count, coups, chance)).toBe(chance < low || chance > high);
      },
    ),
    { seed: 1, numRuns: 2000 },
  );
});

test('blocks cover each trial once', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 300 }),
      fc.integer({ min: 1, max: 2e6 }),
      (trials, coups) => {
        const covered = blocksOf(trials, coups, {}).flatMap((block) =>
          Array.from({ length: block.trials }, (_, n) => block.firstTrial + n),
        );
        expect(covered).toEqual(Array.from({ length: trials }, (_, n) => n + 1));
      },
    ),
    { seed: 1 },
  );
});

describe('an opened dot shows the very coups that the kernel counted', () => {
  test('in samples, across blocks', async () => {
    const sizes = [7, 100, 250, 200_000];
    const samples = await runningCounts(labWith('7b'), { outcome: 'tie', sizes, samples: 5 });
    expect(samples).toHaveLength(5);
    samples.forEach((row, index) => {
      const results = resultsOf('7b', index + 1, 250);
      expect([...row.subarray(0, 3)]).toEqual(
        [7, 100, 250].map((size) => wins(results.slice(0, size), 'tie')),
      );
    });
  });

  test('in sequences', async () => {
    const all = await dealSequences(labWith('7b'), 5010);
    for (const trial of [1, 2, 5000, 5001, 5010])
      expect(all[trial - 1]).toEqual(runsOf(sequenceOf('7b', trial)));
  });

  test('in bettors', async () => {
    const betting = {
      system: { side: 'player', staking: 'martingale' },
      limits: { unit: 1, bankroll: 63 },
      stops: [10, 150],
    };
    const [early, late] = await playBettors(labWith('7b'), betting, 20);
    late.forEach((net, index) => {
      const { steps } = playResults(planFor(betting), resultsOf('7b', index + 1, 150));
      expect([early[index], net]).toEqual([steps[9].net, steps[149].net]);
    });
  });

  test('in mystery shoes, about half of which are rigged', async () => {
    const { pool } = labWith('');
    const shoes = [];
    for (let seat = 1; seat <= 60; seat++) {
      const seed = `7b/${seat}`;
      const shoe = await dealMystery({ pool, seed, signal: neverAborted });
      expect(shoe.ties[0]).toBe(
        wins(resultsOf(seed, 0, MYSTERY_SIZES[0], shoe.rigged ? RIGGED : FAIR), 'tie'),
      );
      shoes.push(shoe);
    }
    expect(Math.abs(howMany(shoes, ({ rigged }) => rigged) - 30)).toBeLessThan(12);
  });
});

test('results depend on neither the workers nor the engine', async () => {
  const sampling = { outcome: 'banker', sizes: [10, 300], samples: 40 };
  expect(await runningCounts(labWith('7b', { size: 1, kernel: null }), sampling)).toEqual(
    await runningCounts(labWith('7b', { size: 3 }), sampling),
  );
});

test('measured edges are near the exact ones for their own shoe', async () => {
  const edges = await measureEdges(labWith('7b'), freshGame(8, ['4']), 2e6);
  for (const { distance } of [edges.banker, edges.player, edges.tie])
    expect(Math.abs(distance)).toBeLessThan(3.5);
  expect(edges.banker.exact).toBeLessThan(edgeIn(FAIR, 'banker').exact.mean);
});

test('the cut-card runs stay level, and go on after a stop', async () => {
  const { pool } = labWith('');
  const runs = new CutCardRuns(pool, '7b');
  await runs.advanceTo(30_000, neverAborted);
  await expect(runs.advanceTo(90_000, AbortSignal.abort())).rejects.toThrow();
  expect(runs.tally.coups).toBe(30_000);
  await runs.advanceTo(90_000, neverAborted);
  for (const [name, game] of Object.entries({ cut: CUT, fresh: FAIR })) {
    const run = new Run(pool, { game, seed: '7b' });
    await run.advanceTo(90_000, neverAborted);
    const shifts = CUT_CARD_BETS.map((bet) => edgeIn(FAIR, bet)).map(
      (edge) => observe(edge, run.tally).mean - edge.exact.mean,
    );
    expect(runs.tally[name]).toEqual(shifts);
  }
});
