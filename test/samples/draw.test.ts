import { describe, expect, test } from 'vitest';
import { payOn } from '../../src/rules/bets.ts';
import { winnerOf } from '../../src/rules/coup.ts';
import { codeOf } from '../../src/rules/finals.ts';
import { sampleBlock } from '../../src/samples/blocks.ts';
import { addSamples, drawSamples, LISTED_SAMPLES } from '../../src/samples/draw.ts';
import { twoWayChances } from '../../src/samples/events.ts';
import { coupsOfSample } from '../../src/samples/kinds/coups.ts';
import { sampleRows, samplesReport } from '../../src/samples/report.ts';
import { drawSuspects, exactlyKeptByTies, keptByTies } from '../../src/samples/suspects.ts';
import { findBet } from '../../src/settings/bets.ts';
import { referenceEngine } from '../../src/simulation/reference-engine.ts';
import { runsOf } from '../../src/stats/runs.ts';
import { kernel } from '../support/engines.ts';
import { benchWith, gameOf, sampling, valuesOf } from './support.ts';

const mean = (numbers) => numbers.reduce((a, b) => a + b) / numbers.length;
const gain = (of) => {
  const bet = findBet(valuesOf(), of);
  return (coups) => mean(coups.map((coup) => payOn(bet, codeOf(coup))));
};

describe('samples', () => {
  test.each([
    ['tie-share', (coups) => mean(coups.map((coup) => Number(winnerOf(coup) === 'tie')))],
    ['longest-streak', (coups) => runsOf(coups.map(winnerOf).filter((w) => w !== 'tie')).longest],
    ['banker', gain('banker')],
    ['player-pair', gain('player-pair')],
    ['dragon-bonus-player', gain('dragon-bonus-player')],
  ])('sample n of %s is the start of trial n, in both engines', (of, measure) => {
    for (const size of [1, 7, 100, 251]) {
      const block = { ...sampling(of, size), seed: 'a', firstTrial: 3, trials: 18, listed: 18 };
      const samples = sampleBlock(kernel, block);
      expect(sampleBlock(referenceEngine, block)).toEqual(samples);
      samples.values.forEach((value, index) => {
        expect(value).toBeCloseTo(measure(coupsOfSample(block.game, 'a', 3 + index, size)), 12);
      });
    }
  });

  test('the result does not depend on the workers, or on how it was added up', async () => {
    const what = sampling('banker', 100);
    const all = await drawSamples(benchWith({ size: 1 }), what, 25_000);
    const parts = await drawSamples(benchWith({ size: 3 }), what, 12_345);
    addSamples(parts, await drawSamples(benchWith(), what, 25_000 - 12_345, 12_346));
    expect(parts.counts).toEqual(all.counts);
    expect(parts.examples).toEqual(all.examples);
    expect(all.values).toHaveLength(LISTED_SAMPLES);
    expect(all.examples.get(all.values[0])).toBe(1);
  });

  test.each([
    { of: 'banker-share', size: '10', 'at-least': '0.6' },
    { of: 'longest-streak', size: '80', 'at-least': '8' },
    { of: 'lucky-6', size: '50', 'at-most': '-50%', decks: '1' },
    { of: 'tie-share', 'at-least': '14%', 'two-tails': 'on', remove: '8x32,9x32' },
  ])('they agree with theory: %o', async (texts) => {
    const report = await samplesReport(benchWith(), valuesOf({ samples: '20000', ...texts }));
    expect(Math.abs(report.mean - report.exactMean)).toBeLessThan((4 * report.exactSd) / 141);
    expect(report.sd / report.exactSd).toBeCloseTo(1, 1);
    for (const { observed, exact } of [report.tail, report.coverage].filter(Boolean)) {
      expect(Math.abs(observed - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / 2e4));
    }
  });

  test('a changed shoe is tested about the standard mean, and falls in the tail more often', async () => {
    const texts = { of: 'tie-share', size: '1000', samples: '10', remove: '8x32,9x32' };
    const values = valuesOf({ ...texts, 'at-least': '0.114', 'two-tails': 'on' });
    const { tail } = await samplesReport(benchWith(), values);
    expect(tail.atMost).toBeCloseTo(2 * 0.095156 - 0.114, 5);
    expect(tail.standard).toBeCloseTo(0.046, 2);
    expect(tail.exact).toBeGreaterThan(0.25);
  });

  test('a fit by simulation agrees with the curve, unless it is too large to deal', async () => {
    const fit = async (counts) => (await samplesReport(benchWith(), valuesOf({ counts }))).fit;
    expect((await fit('231,219,50')).simulated.pValue).toBeCloseTo(0.899, 1);
    expect(await fit('2M,2M,400k')).toMatchObject({ simulated: null, pValue: 0 });
  });

  test('the rows list every sample, with the settings', async () => {
    const rows = [];
    const values = valuesOf({ samples: '10500', remove: 'K' });
    for await (const some of sampleRows(benchWith(), values)) rows.push(...some);
    expect(rows).toHaveLength(10_501);
    expect(rows[0]).toEqual(['sample', 'value', 'of', 'size', 'seed', 'decks', 'remove']);
    const banker = coupsOfSample(gameOf({ remove: 'K' }), 'test', 10_500, 100).filter(
      (coup) => winnerOf(coup) === 'banker',
    );
    expect(rows[10_500].slice(0, 2)).toEqual([10_500, banker.length / 100]);
  });
});

describe('suspect shoes', () => {
  const suspicion = { fair: gameOf(), rigged: gameOf({ remove: '8x32,9x32' }), size: 100 };

  test.each([
    [0.5, 0.633078],
    [0.01, 0.017129],
  ])('after 14 ties, a prior of %f becomes %f', (prior, posterior) => {
    const table = exactlyKeptByTies({ ...suspicion, prior }, 14);
    expect(twoWayChances(table).firstGivenSecond).toBeCloseTo(posterior, 6);
  });

  test('counting dealt shoes gives about the same', async () => {
    const suspects = await drawSuspects(benchWith(), { ...suspicion, prior: 0.5 }, 40_000);
    expect(twoWayChances(keptByTies(suspects, 14)).firstGivenSecond).toBeCloseTo(0.633, 1);
  });
});

describe('settings', () => {
  test.each([
    [{ of: 'dragon' }, /^of must be .*dragon-7.*not "dragon"/],
    [{ of: 'custom' }, /^of names custom/],
    [{ size: '0' }, /^size must be/],
    [{ size: '1M', samples: '1M' }, /^samples must be at most 10,000 when size is 1,000,000/],
    [{ 'at-least': '55' }, /^at-least must be a share/],
    [{ 'at-least': '0.5', 'at-most': '0.4' }, /two-tails/],
    [{ counts: '1,2' }, /^counts must be three/],
    [{ counts: '0,0,0' }, /^counts must be 2 to 20/],
    [{ counts: '1,'.repeat(20) + 1, chances: 'equal' }, /^counts must be 2 to 20/],
    [{ counts: '1,2', chances: '0.5,0.4' }, /^chances must be .*: they add up to 0.9.$/],
    [{ counts: '1,2', chances: '1,0' }, /"0" is not a chance above 0/],
    [{ counts: '1,2,3', chances: '1/2,1/2' }, /^counts and chances must each have one number/],
    [{ chances: 'equal' }, /^counts and chances must each have one number/],
    [{ of: 'share' }, /^chance is needed/],
    [{ chance: '1/6' }, /^chance can only be used when of is share/],
    [{ of: 'share', chance: '7/6' }, /^chance must be a chance from 0 to 1/],
    [{ 'at-least': '1'.repeat(40_000) + 'x' }, /^at-least must be a number/],
    [
      {
        of: 'dragon-bonus-player',
        size: '500',
        samples: '10M',
        pays: 'dragon-bonus-player=1.0001/2.0013/3.0107/4.1009/6.7777/10.3331/30.1234',
      },
      /^samples must be at most 1,000,000 with these payouts/,
    ],
  ])('%o is refused by name', (texts, message) => {
    expect(() => valuesOf(texts)).toThrow(message);
  });

  test('payouts with decimals are no reason to refuse where few values can come', () => {
    expect(
      valuesOf({ of: 'banker', commission: '4.99', size: '5000', samples: '2M' }).samples,
    ).toBe(2e6);
  });
});
