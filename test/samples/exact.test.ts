import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exactStreak } from '../../src/samples/exact-streak.ts';
import { exactSum } from '../../src/samples/exact-sum.ts';
import { exactOf, outcomeChances } from '../../src/samples/exact.ts';
import { fitOf } from '../../src/samples/fit.ts';
import { coverageOf } from '../../src/samples/intervals.ts';
import { bothTails, momentsOf, tailShare } from '../../src/samples/shape.ts';
import { distributionOf } from '../../src/stats/distribution.ts';
import { runsOf } from '../../src/stats/runs.ts';
import { criticalZ } from '../../src/stats/tails.ts';
import { gameOf, sampling } from './support.ts';

const tail = (of, size, tails) => tailShare(exactOf(sampling(of, size)).chances, tails);

/** Every sequence of so many draws, the slow way. */
function enumerate(chances, size, measure) {
  const result = new Map();
  const walk = (drawn, chance) => {
    if (drawn.length < size) chances.forEach((p, index) => walk([...drawn, index], chance * p));
    else result.set(measure(drawn), (result.get(measure(drawn)) ?? 0) + chance);
  };
  walk([], 1);
  return result;
}

function expectSame(actual, expected) {
  for (const value of new Set([...actual.keys(), ...expected.keys()])) {
    expect(actual.get(value) ?? 0).toBeCloseTo(expected.get(value) ?? 0, 12);
  }
}

describe('exact distributions', () => {
  test('Banker’s share of ten coups', () => {
    const { mean, sd, chances } = exactOf(sampling('banker-share', 10));
    expect(mean).toBeCloseTo(0.458597, 6);
    expect(sd).toBeCloseTo(0.15757, 5);
    expect(tailShare(chances, { atLeast: 0.6 })).toBeCloseTo(0.28015, 5);
  });

  test.each([
    [10, 0.203809],
    [100, 0.392327],
    [1000, 0.327519],
  ])('a Dragon 7 bettor is level or ahead after %i coups', (size, chance) => {
    expect(tail('dragon-7', size, { atLeast: 0 })).toBeCloseTo(chance, 6);
  });

  test.each([
    ['banker', 100, 0.4474],
    ['banker', 1000, 0.3576],
    ['banker', 10_000, 0.1269],
    ['player', 100, 0.4276],
    ['player', 10_000, 0.0962],
  ])('a flat %s bettor is ahead after %i coups', (bet, size, chance) => {
    expect(1 - tail(bet, size, { atMost: 0 })).toBeCloseTo(chance, 4);
  });

  test('a far tail keeps its digits', () => {
    const all = outcomeChances(gameOf()).banker ** 100;
    expect(tail('banker-share', 100, { atLeast: 1 }) / all).toBeCloseTo(1, 9);
  });

  test.each(['dragon-bonus-banker', 'lucky-6', 'banker-no-commission', 'either-pair', 'big'])(
    'the chances of %s have its mean and standard deviation',
    (bet) => {
      const { chances, mean, sd } = exactOf(sampling(bet, 333));
      expect(momentsOf(chances)).toEqual({
        mean: expect.closeTo(mean, 10),
        sd: expect.closeTo(sd, 10),
      });
    },
  );

  test('a size too large has no chances, but keeps its mean', () => {
    const exact = exactOf(sampling('banker', 1e6, { commission: '4.99' }));
    expect(exact.chances).toBeNull();
    expect(exact.mean).toBeCloseTo(-0.010533, 5);
  });

  test('a bet that cannot win has one value', () => {
    expect([...exactOf(sampling('perfect-pair', 7, { decks: '1' })).chances]).toEqual([[-1, 1]]);
  });

  test('any sum agrees with listing every sequence', () => {
    const scores = fc.uniqueArray(fc.integer({ min: -20, max: 40 }), {
      minLength: 1,
      maxLength: 5,
    });
    const weights = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 5, maxLength: 5 });
    fc.assert(
      fc.property(scores, weights, fc.integer({ min: 1, max: 5 }), (some, each, size) => {
        const values = [...some].sort((a, b) => a - b);
        const coup = distributionOf(values, each.slice(0, values.length));
        const sum = (drawn) => drawn.reduce((total, index) => total + values[index], 0);
        expectSame(exactSum(coup, size), enumerate(coup.probabilities, size, sum));
      }),
      { seed: 16, numRuns: 50 },
    );
  });

  test('the longest streak agrees with listing every sequence', () => {
    const weights = fc.tuple(fc.nat(5), fc.nat(5), fc.nat(5)).filter((each) => each.some(Boolean));
    fc.assert(
      fc.property(weights, fc.integer({ min: 1, max: 7 }), (each, size) => {
        const chances = distributionOf([0, 1, 2], each).probabilities;
        const [banker, player, tie] = chances;
        const longest = (drawn) => runsOf(drawn.filter((result) => result !== 2)).longest;
        expectSame(exactStreak({ banker, player, tie }, size), enumerate(chances, size, longest));
      }),
      { seed: 16, numRuns: 60 },
    );
  });

  test('the longest streak of many coups follows the known limit for a fair coin', () => {
    const { mean } = momentsOf(exactStreak({ banker: 0.5, player: 0.5, tie: 0 }, 2 ** 14));
    expect(mean).toBeCloseTo(14 + 0.5772157 / Math.LN2 - 0.5, 2);
  });
});

describe('tails and intervals', () => {
  test('a tail includes its boundary, on both sides', () => {
    const weights = [0.1, 0.2, 0.3, 0.4, 0.5].map((value) => [value, 1]);
    expect(tailShare(weights, { atMost: 0.2 })).toBe(0.4);
    expect(tailShare(weights, bothTails(0.4, 0.3))).toBe(0.8);
    expect(tailShare(weights, bothTails(0.3, 0.3))).toBe(1);
  });

  test('critical values', () => {
    expect([0.9, 0.95, 0.99].map(criticalZ)).toEqual(
      [1.644853627, 1.959963985, 2.575829304].map((z) => expect.closeTo(z, 8)),
    );
  });

  test.each([
    ['tie-share', 0.86],
    ['dragon-7', 0.37],
  ])('at 20 coups the textbook interval for %s misses too often', (of, coverage) => {
    const { statistic, size } = sampling(of, 20);
    const { chances, mean, sd } = exactOf(sampling(of, 20));
    const by = (method) =>
      coverageOf(chances, { statistic, size, sd, confidence: 95, method }, mean);
    expect(by('textbook')).toBeCloseTo(coverage, 2);
    expect(by('wilson')).toBeGreaterThan(0.92);
  });
});

describe('goodness of fit', () => {
  const chances = outcomeChances(gameOf());

  test('χ² and its curve', () => {
    expect(fitOf({ banker: 231, player: 219, tie: 50 }, chances)).toMatchObject({
      chiSquare: expect.closeTo(0.2121, 4),
      degreesOfFreedom: 2,
      pValue: expect.closeTo(0.899, 3),
      scarce: [],
    });
    expect(fitOf({ banker: 210, player: 222, tie: 68 }, chances)).toMatchObject({
      chiSquare: expect.closeTo(10.396, 3),
      pValue: expect.closeTo(0.00553, 5),
    });
  });

  test('small expected counts are named', () => {
    expect(fitOf({ banker: 10, player: 9, tie: 1 }, chances).scarce).toEqual(['tie']);
  });

  test('a shoe that can only tie fits only ties', () => {
    const ties = { banker: 0, player: 0, tie: 1 };
    expect(fitOf({ banker: 0, player: 0, tie: 9 }, ties).pValue).toBe(1);
    expect(fitOf({ banker: 1, player: 0, tie: 9 }, ties).pValue).toBe(0);
  });
});
