import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { boundaryAt, boundaryValue, written } from '../../src/samples/boundary.ts';
import { fitSettings } from '../../src/samples/fit-settings.ts';
import { openSample } from '../../src/samples/opened.ts';
import { samplesReport } from '../../src/samples/report.ts';
import { PLAIN_STATISTICS } from '../../src/samples/settings.ts';
import { valueOfScore } from '../../src/samples/statistic.ts';
import { tailsInWords } from '../../src/samples/wording.ts';
import { kernel } from '../support/engines.ts';
import { benchWith, sampling, valuesOf } from './support.ts';

const report = (texts, options) => samplesReport(benchWith(options), valuesOf(texts));

describe('any chance', () => {
  test.each([
    [{ of: 'share', chance: '1/6', size: '60', 'at-least': '15/60' }, 0.06478],
    [{ of: 'sixes', size: '60', 'at-least': '25%' }, 0.06478],
    [{ of: 'heads', size: '20', 'at-least': '0.75' }, 0.020695],
    [{ of: 'share', chance: '0', size: '20', 'at-most': '0' }, 1],
    [{ of: 'share', chance: '100%', size: '20', 'at-most': '19/20' }, 0],
  ])('%o has its exact tail, and samples agree', async (texts, exact) => {
    const { tail, coverage } = await report({ ...texts, samples: '50000' });
    expect(tail.exact).toBeCloseTo(exact, 6);
    expect(tail.observed).toBeCloseTo(exact, 2);
    expect(coverage.observed).toBeCloseTo(coverage.exact, 2);
  });

  test('results follow the seed, and neither the workers nor the shoe', async () => {
    const texts = {
      of: 'share',
      chance: '0.3',
      samples: '25000',
      counts: '5,9,2,4',
      chances: 'equal',
    };
    const one = await report(texts, { size: 1 });
    expect(await report({ ...texts, decks: '1' }, { size: 3 })).toEqual(one);
    expect((await report({ ...texts, seed: 'other' })).mean).not.toBe(one.mean);
    expect(one.settings).toEqual({ chance: '0.3' });
  });

  test('a die’s sixes are its successes', () => {
    const { trials } = openSample(kernel, { ...sampling('sixes', 200), seed: 'a', number: 4 });
    expect(new Set(trials.map(({ face }) => face))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
    for (const { face, counted } of trials) expect(counted).toBe(face === 6);
  });
});

test.each(PLAIN_STATISTICS)('%s agrees with its theory, and opens', async (of) => {
  const texts = of === 'share' ? { chance: '2/7' } : {};
  const { mean, sd, exactMean, exactSd } = await report({ of, ...texts, size: '30' });
  expect(Math.abs(mean - exactMean)).toBeLessThan((4 * exactSd) / 100);
  expect(sd / exactSd).toBeCloseTo(1, 1);
  const opened = openSample(kernel, { ...sampling(of, 30, texts), seed: 'a', number: 2 });
  const counted = (opened.coups ?? opened.trials).filter((each) => each.counted).length;
  expect(valueOfScore(sampling(of, 30, texts).statistic, 30, counted)).toBe(opened.value);
});

describe('any categories', () => {
  test('a die’s counts', async () => {
    const { fit } = await report({ counts: '8,12,9,11,6,14', chances: 'equal' });
    expect(fit).toMatchObject({
      counts: { 1: 8, 6: 14 },
      coups: 60,
      chiSquare: expect.closeTo(4.2, 10),
      degreesOfFreedom: 5,
      pValue: expect.closeTo(0.520995, 6),
      simulated: { tallies: 10_000, pValue: expect.closeTo(0.53, 1) },
    });
  });

  test('with two, the simulation finds the binomial’s two tails', async () => {
    const { fit } = await report({ counts: '15,5', chances: '50%,1/2', samples: '100k' });
    expect(fit.simulated.pValue).toBeCloseTo(2 * 0.020695, 2);
  });

  test('a rare category is drawn at its chance', async () => {
    const { fit } = await report({ counts: '999,1,0', chances: '0.9998,0.0001,0.0001' });
    expect(fit.scarce).toEqual(['2', '3']);
    expect(fit.simulated.pValue).toBeCloseTo(1 - 0.9998 ** 1000, 1);
  });

  test.each([
    ['counts', '8,12,9', '8,12,9'],
    ['counts', '1,250 1,300', '1250,1300'],
    ['counts', '1,250, 1,300', '1250,1300'],
    ['counts', '1 250; 1 300', '1250,1300'],
    ['counts', '8，12，9', '8,12,9'],
    ['counts', '8\t12\n9', '8,12,9'],
    ['chances', '0,25; 0,75', '0.25,0.75'],
    ['chances', '25 % 3 / 4', '25%,3/4'],
  ])('the field for %s reads %j', (key, typed, plain) => {
    const { parse, format, fromField, display } = fitSettings[key];
    const value = parse(fromField(typed));
    expect(format(value)).toBe(plain);
    expect(parse(fromField(display(value)))).toEqual(value);
  });
});

describe('a boundary', () => {
  test.each([
    [30, '53.33%', 16 / 30],
    [30, '0.533', 16 / 30],
    [3, '0.667', 2 / 3],
    [11, '0.55', 0.55],
    [30, '0.540', 0.54],
    [10_000, '0.533', 0.533],
  ])('of %i, %s stands for %f', (size, text, value) => {
    expect(boundaryValue(sampling('heads', size), written(text))).toBe(value);
  });

  test('the one filled in for a value stands for that value', () => {
    const statistics = ['banker-share', 'banker', 'lucky-6', 'longest-streak'].map(
      (of) => sampling(of, 1).statistic,
    );
    const sizes = fc.integer({ min: 1, max: 1e6 });
    fc.assert(
      fc.property(fc.constantFrom(...statistics), sizes, fc.nat(1e6), (statistic, size, score) => {
        const value = valueOfScore(statistic, size, score % (size + 1));
        const { plain } = boundaryAt({ statistic, size }, value);
        expect(boundaryValue({ statistic, size }, written(plain))).toBe(value);
      }),
      { seed: 23, numRuns: 500 },
    );
  });

  test.each([
    [{ atLeast: 0.55 }, '17 or more of 30'],
    [{ atLeast: 0 }, '0 or more of 30'],
    [{ atMost: 1 }, '30 or fewer of 30'],
    [{ atMost: 0.3, atLeast: 0.7 }, '9 or fewer, or 21 or more, of 30'],
    [{ atMost: -0.1, atLeast: 0.3 }, '9 or more of 30'],
  ])('%o is said as a count', (tails, words) => {
    expect(tailsInWords(sampling('heads', 30), tails)).toBe(words);
  });
});
