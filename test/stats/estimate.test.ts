import { expect, test } from 'vitest';
import { bandOf } from '../../src/stats/band.ts';
import { binomial, binomialQuantile } from '../../src/stats/binomial.ts';
import { goodnessOfFit } from '../support/chi-square.ts';
import { distributionOf, shareDistribution } from '../../src/stats/distribution.ts';
import { estimateOf } from '../../src/stats/estimate.ts';
import { chiSquareTail, logGamma, normalTail } from '../../src/stats/tails.ts';
import { wilson } from '../../src/stats/wilson.ts';

const TIE = 0.095156;
const tieBet = distributionOf([-8, 1], [TIE, 1 - TIE]);
const bankerBet = distributionOf([-0.95, 0, 1], [0.458597, TIE, 0.446247]);

/** The chance that a binomial count passes a test. */
function chanceThat(n, p, passes) {
  const { first, chances } = binomial(n, p);
  return chances.reduce((total, chance, index) => total + (passes(first + index) ? chance : 0), 0);
}

test('tails keep their digits far out', () => {
  expect(normalTail(1.959963984540054)).toBeCloseTo(0.025, 14);
  expect(normalTail(-1)).toBeCloseTo(0.841344746068543, 13);
  expect(normalTail(8) / 6.220960574271784e-16).toBeCloseTo(1, 10);
  expect(chiSquareTail(60, 2) / Math.exp(-30)).toBeCloseTo(1, 10);
  expect(chiSquareTail(18.307038053275146, 10)).toBeCloseTo(0.05, 12);
  expect(chiSquareTail(1e6, 1e6)).toBeCloseTo(0.49981, 5);
  expect(logGamma(11)).toBeCloseTo(Math.log(3628800), 12);
});

test('the binomial holds from one trial to a billion, and at certainty', () => {
  expect(binomial(4, 0.5).chances.map((chance) => 16 * chance)).toEqual(
    [1, 4, 6, 4, 1].map((n) => expect.closeTo(n, 12)),
  );
  expect(binomialQuantile(1e9, 0.5, 0.5)).toBe(5e8);
  expect([binomialQuantile(100, 0.5, 0.025), binomialQuantile(100, 0.5, 0.975)]).toEqual([40, 60]);
  expect([binomialQuantile(9, 0, 0.975), binomialQuantile(9, 1, 0.025)]).toEqual([0, 9]);
});

test('Pearson’s test, which an impossible count fails outright', () => {
  expect(goodnessOfFit([60, 40, 0], [1, 1, 0])).toEqual({
    statistic: 4,
    degreesOfFreedom: 1,
    p: expect.closeTo(0.0455, 4),
  });
  expect(goodnessOfFit([50, 50, 1], [1, 1, 0]).p).toBe(0);
});

test('Wilson’s interval covers a rare outcome in few coups', () => {
  expect(wilson(0, 10)).toEqual({ low: 0, high: expect.closeTo(0.27753, 5) });
  expect(wilson(50, 100).low).toBeCloseTo(0.40383, 5);
  for (const p of [TIE, 0.022534]) {
    expect(
      chanceThat(20, p, (wins) => wilson(wins, 20).low <= p && p <= wilson(wins, 20).high),
    ).toBeGreaterThan(0.92);
  }
});

test('a win-or-lose bet’s interval is Wilson’s, turned into an edge', () => {
  const { low, high } = wilson(3, 20);
  expect(estimateOf([3, 17], tieBet).interval).toEqual({
    low: expect.closeTo(1 - 9 * high, 12),
    high: expect.closeTo(1 - 9 * low, 12),
  });
});

test('other bets have no interval until each payout is expected ten times', () => {
  expect(estimateOf([50, 10, 45], bankerBet).interval).toBeNull();
  expect(estimateOf([50, 10, 46], bankerBet).interval).not.toBeNull();
});

test('distance uses the exact standard deviation, and is missing where that is zero', () => {
  expect(estimateOf([40, 60], shareDistribution(0.5))).toMatchObject({
    standardError: 0.05,
    distance: expect.closeTo(2, 12),
  });
  expect(estimateOf([0, 7], distributionOf([-25, 1], [0, 1]))).toMatchObject({
    mean: 1,
    distance: null,
  });
});

test.each([1, 5, 20, 300, 20_000, 1e6])(
  'a band holds 95%% of runs of %i coups, within what is possible',
  (coups) => {
    const { low, high } = bandOf(tieBet, coups);
    const edge = (ties) => 1 - (9 * ties) / coups;
    const inside = chanceThat(
      coups,
      TIE,
      (ties) => edge(ties) >= low - 1e-12 && edge(ties) <= high + 1e-12,
    );
    expect(inside).toBeGreaterThan(0.949);
    if (coups > 10_000) expect(inside).toBeLessThan(0.953);
    expect(high).toBeLessThanOrEqual(1);
    expect(bandOf(bankerBet, coups).low).toBeGreaterThanOrEqual(-0.95);
  },
);
