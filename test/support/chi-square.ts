import { chiSquareTail } from '../../src/stats/tails.ts';

export interface ChiSquareTest {
  statistic: number;
  degreesOfFreedom: number;
  /** The chance of a fit at least this poor. */
  p: number;
}

export function chiSquareTest(statistic: number, degreesOfFreedom: number): ChiSquareTest {
  return { statistic, degreesOfFreedom, p: chiSquareTail(statistic, degreesOfFreedom) };
}

/** Pearson's test of counts against weights. A count where the weight is zero fails outright. */
export function goodnessOfFit(
  counts: ArrayLike<number>,
  weights: ArrayLike<number>,
): ChiSquareTest {
  const total = (values: ArrayLike<number>): number => Array.from(values).reduce((a, b) => a + b);
  const scale = total(counts) / total(weights);
  let statistic = 0;
  let cells = 0;
  for (let cell = 0; cell < counts.length; cell++) {
    const expected = weights[cell] * scale;
    if (expected > 0) cells++;
    if (expected > 0 || counts[cell] > 0) statistic += (counts[cell] - expected) ** 2 / expected;
  }
  return chiSquareTest(statistic, cells - 1);
}
