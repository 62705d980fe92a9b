import { expect, test } from 'vitest';
import { analyse } from '../../src/records/analysis.ts';
import { analysisJobs } from '../../src/records/jobs.ts';
import { measureFair } from '../../src/records/measures.ts';
import { unsettled } from '../../src/records/play.ts';
import { readRecords } from '../../src/records/read/read.ts';
import { analysisSettings } from '../../src/records/settings.ts';
import { detectableShares, overallChance } from '../../src/records/standing.ts';
import {
  biasInWords,
  checkRows,
  costInWords,
  fairnessInWords,
  headline,
  shareRows,
} from '../../src/records/verdict.ts';
import { readSettings, schemaOf } from '../../src/settings/schema.ts';
import { planOf } from '../../src/systems/plan.ts';
import { gameWith, kernel, localPool, neverAborted } from '../support/engines.ts';

const usual = readSettings(schemaOf(analysisSettings), {}).values;

function analysed(text, changes = {}, size = 2) {
  const shoes = text.split(' ').map((results) => ({ label: '', results, hands: '' }));
  const pool = localPool(analysisJobs, { size });
  return analyse(pool, shoes, { ...usual, ...changes }, neverAborted, () => undefined);
}

test('a tie does not end a streak, and the end of a shoe does', async () => {
  const { observed: summary } = await analysed('BBTBP PPB');
  expect(summary.measures).toMatchObject({ banker: 4, player: 3, tie: 1, longest: 3, runs: 4 });
  expect(summary.shares.banker.at(-1)).toEqual({ x: 8, y: 0.5 });
});

test('the fair records have the known chances', async () => {
  const { checks } = (await analysed('BBBBBBPPPP')).theory;
  expect(checks.banker.asHigh).toBeCloseTo(0.28, 1.8);
  const { net } = (await analysed('BP'.repeat(50))).theory;
  const ahead = net.counts.reduce((sum, [value, times]) => sum + (value > 0 ? times : 0), 0);
  expect(ahead / 10_000).toBeCloseTo(0.4474, 1.6);
});

test('a Big Road with no ties written in is compared with fair records that have none', async () => {
  const road = readRecords('B,P,B,P,B,P,B,P\nB,,B,P,,P,B,\nB,,,P,,,B,').recording.shoes;
  const compared = async (shoes) =>
    (await analyse(localPool(analysisJobs, { size: 1 }), shoes, usual, neverAborted)).theory;
  const { checks } = await compared(Array(6).fill(road[0]));
  expect(checks.tie.counts).toEqual([[0, 10_000]]);
  expect(checks.banker.usual).toEqual({ low: 39, high: 58 });
  expect((await compared(road)).overall).toBeGreaterThan(0.05);
  const mixed = await compared([...road, { label: '', results: 'B', hands: '' }]);
  expect(mixed.checks.tie.counts.map(([ties]) => ties)).toEqual([0, 1]);
});

test('without ties, every figure is that of the coups that some hand wins', async () => {
  const { shoes } = readRecords('BBPBPPPBPB'.repeat(8)).recording;
  const compared = (some, side = 'banker') =>
    analyse(localPool(analysisJobs), some, { ...usual, side }, neverAborted);
  const analysis = await compared(shoes);
  const { observed, theory } = analysis;
  expect(shareRows(observed, theory).rows.map((row) => row.at(-1))).toEqual(['50.68%', '49.32%']);
  expect(checkRows(theory).rows.map(([name]) => name)).not.toContain('Ties');
  expect(biasInWords(analysis)).toContain('50.68%');
  expect(costInWords(analysis)).toContain('an edge of 1.17%');
  expect(costInWords(await compared(shoes, 'tie'))).toContain('an edge of 100.00%');
  const half = await compared([...shoes, { ...shoes[0], tieless: false }]);
  expect(half.theory.shares.banker.exact.mean).toBeCloseTo((0.458597 + 0.506825) / 2, 5);
});

test('the answer does not depend on the workers', async () => {
  const text = 'BPPBT'.repeat(60);
  expect(await analysed(text, {}, 1)).toEqual(await analysed(text, {}, 3));
});

test('invented alternation is caught, without being called proof', async () => {
  const analysis = (await analysed('BP'.repeat(30))).theory;
  expect(analysis.checks.runs).toMatchObject({ observed: 60, asHigh: 0, p: 2 / 10_001 });
  expect(headline(analysis)).toContain('seldom');
  expect(fairnessInWords(analysis)).toContain('not proof');
});

test('an ordinary record is not called fair', async () => {
  const analysis = (await analysed('BBPBPPPTBPBBBPPB')).theory;
  expect(fairnessInWords(analysis)).toContain('does not show that the shoe is fair');
});

test('about one fair record in twenty, or fewer, is called unusual overall', () => {
  const block = {
    game: gameWith({ deal: 'fresh' }),
    seed: 'size',
    plan: planOf(usual, usual, usual),
    perShoe: false,
  };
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
  expect(analysis.observed.played).toMatchObject({ net, largestStake });
  expect([analysis.theory.net.observed, analysis.observed.nets.at(-1).y]).toEqual([net, net]);
});

test('shoe by shoe, a system starts afresh, and leads with what was staked times the edge', async () => {
  const system = { side: 'player', staking: 'lose:1/2/4', stopLoss: 3, perShoe: true };
  const analysis = await analysed('BBP BP', system);
  expect(analysis.observed.shoes).toMatchObject([
    { net: -3, staked: 3, ending: 'stop-loss' },
    { net: 1, staked: 3, ending: null },
  ]);
  expect(analysis.observed.nets.at(-1).y).toBe(-2);
  expect(costInWords(analysis)).toBe(
    '6 points staked × an edge of 1.24% = an expected loss of 0.07.',
  );
});

test.each([
  ['player-pair', 'K K 9|2 5,K Q 9|3 4', undefined],
  ['player-pair', 'K K 9|2 5,', 'player-pair'],
  ['player-pair', '0 0 9|2 5,K Q 9|3 4', 'player-pair'],
  ['perfect-pair', 'K K 9|2 5,K Q 9|3 4', 'perfect-pair'],
  ['big', '0 0 9|2 5,K Q 9|3 4', undefined],
  ['big', '', 'big'],
])('%s on the cards %j lacks %s', (side, hands, bet) => {
  const plan = planOf({ side, staking: 'flat' }, usual, usual);
  expect(unsettled(plan, [{ label: '', results: 'PP', hands }])).toBe(bet);
});

test('a side bet is settled by the cards', async () => {
  const shoes = [{ label: '', results: 'PP', hands: 'K K 9|2 5,K Q 9|3 4' }];
  const values = { ...usual, side: 'player-pair' };
  const { observed } = await analyse(localPool(analysisJobs), shoes, values, neverAborted);
  expect(observed.played.net).toBe(10);
});
