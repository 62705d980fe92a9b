import { expect, test } from 'vitest';
import { analyse } from '../../src/records/analysis.ts';
import { analysisJobs } from '../../src/records/jobs.ts';
import { measureFair } from '../../src/records/measures.ts';
import { analysisSettings } from '../../src/records/settings.ts';
import { detectableShares, overallChance } from '../../src/records/standing.ts';
import { biasInWords, chosenSystem, fairnessInWords, headline } from '../../src/records/verdict.ts';
import { readSettings, schemaOf } from '../../src/settings/schema.ts';
import { gameWith, kernel, localPool, neverAborted } from '../support/engines.ts';

const usual = readSettings(schemaOf(analysisSettings), {}).values;

function analysed(text, changes = {}, size = 2) {
  const shoes = text.split(' ').map((results) => ({ label: '', results, hands: '' }));
  const pool = localPool(analysisJobs, { size });
  return analyse(pool, shoes, { ...usual, ...changes }, neverAborted, () => undefined);
}

test('a tie does not end a run, and the end of a shoe does', async () => {
  const { summary } = await analysed('BBTBP PPB');
  expect(summary.measures).toMatchObject({ banker: 4, player: 3, tie: 1, longest: 3, runs: 4 });
  expect(summary.shares.banker.at(-1)).toEqual({ coups: 8, value: 0.5 });
});

test('the fair records have the known chances', async () => {
  const { checks } = await analysed('BBBBBBPPPP');
  expect(checks.banker.asHigh).toBeCloseTo(0.28, 1.8);
  const { net } = await analysed('BP'.repeat(50));
  const ahead = net.counts.reduce((sum, [value, times]) => sum + (value > 0 ? times : 0), 0);
  expect(ahead / 10_000).toBeCloseTo(0.4474, 1.6);
});

test('the answer does not depend on the workers', async () => {
  const text = 'BPPBT'.repeat(60);
  expect(await analysed(text, {}, 1)).toEqual(await analysed(text, {}, 3));
});

test('invented alternation is caught, without being called proof', async () => {
  const analysis = await analysed('BP'.repeat(30));
  expect(analysis.checks.runs).toMatchObject({ observed: 60, asHigh: 0, p: 2 / 10_001 });
  expect(headline(analysis)).toContain('seldom');
  expect(fairnessInWords(analysis)).toContain('not proof');
});

test('an ordinary record is not called fair', async () => {
  const analysis = await analysed('BBPBPPPTBPBBBPPB');
  expect(fairnessInWords(analysis)).toContain('does not show that the shoe is fair');
});

test('about one fair record in twenty, or fewer, is called unusual overall', () => {
  const block = { game: gameWith({ deal: 'fresh' }), seed: 'size', betting: usual };
  const deal = (firstTrial, trials) =>
    measureFair(kernel, { ...block, lengths: Uint32Array.of(80), firstTrial, trials });
  const fair = deal(1, 1000);
  const alarms = deal(2000, 400).filter((own) => overallChance(own, fair) < 0.05).length;
  expect(alarms).toBeGreaterThan(7);
  expect(alarms).toBeLessThan(33);
});

test('the smallest bias agrees with the textbook formula in a large sample', () => {
  const { below, above } = detectableShares(10_000, 0.4586);
  const textbook = ((1.96 + 0.8416) * Math.sqrt(0.4586 * 0.5414)) / 100;
  expect(above - 0.4586).toBeCloseTo(textbook, 3);
  expect(0.4586 - below).toBeCloseTo(textbook, 3);
});

test('a tiny record can show no bias at all', async () => {
  expect(detectableShares(3, 0.4586)).toEqual({ below: null, above: null });
  expect(biasInWords(await analysed('B'))).toContain('too short');
});

test.each([
  ['BBBBBBPPBBB', { side: 'banker-trend', staking: 'half-unit', unit: 50 }, 397.5, 125],
  ['BT BP', { side: 'player', staking: 'martingale', unit: 10 }, 10, 40],
  ['BBBB', { side: 'player', staking: 'martingale', bankroll: 3 }, -3, 2],
])('a system on %s', async (text, system, net, largestStake) => {
  const analysis = await analysed(text, system);
  expect(chosenSystem(analysis)).toMatchObject({ net, largestStake });
  expect([analysis.net.observed, analysis.summary.nets.at(-1).value]).toEqual([net, net]);
});
