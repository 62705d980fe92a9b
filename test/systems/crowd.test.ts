import { expect, test } from 'vitest';
import { dealShoe } from '../../src/reference/shoe.ts';
import { winnerOf } from '../../src/rules/coup.ts';
import { referenceEngine } from '../../src/simulation/reference-engine.ts';
import { plansOf, stopsOf } from '../../src/systems/contest.ts';
import { crowdBlock } from '../../src/systems/crowd-block.ts';
import { CrowdRun } from '../../src/systems/crowd-run.ts';
import { FAN_SHARES, FAN_STOPS, percentilesAt } from '../../src/systems/fan.ts';
import { bettorPaths, followBettor } from '../../src/systems/follow.ts';
import { systemsJobs } from '../../src/systems/jobs.ts';
import { playResults } from '../../src/systems/play.ts';
import { afterStreak, afterStreaks, countStreaks } from '../../src/systems/streaks.ts';
import { gameWith, kernel, localPool, neverAborted } from '../support/engines.ts';
import { contestWith, playOut } from './contests.ts';

/** A bettor's results by the reference engine, one shoe at a time. */
function resultsOf({ game, seed, coups }, trial) {
  const results = [];
  for (let shoe = 1; results.length < coups; shoe++) {
    results.push(...dealShoe(game, seed, shoe, trial).coups.map(winnerOf));
  }
  return results.slice(0, coups);
}

const sum = (values) => values.reduce((a, b) => a + b);

test.each([
  ['eight decks', {}, 3000],
  ['one coup to a shoe', { decks: 1, cut: 40 }, 70],
  ['an infinite shoe', { decks: 'infinite' }, 1301],
])('a crowd on %s is its bettors played one by one', (_, shoe, coups) => {
  const limits = { unit: 0.5, bankroll: 400, target: 90 };
  const contest = contestWith('against-last fibonacci', coups, limits, { game: gameWith(shoe) });
  const [plan] = plansOf(contest);
  const each = Array.from(
    { length: 21 },
    (_, n) => playResults(plan, resultsOf(contest, n + 1)).bettor,
  );
  const nets = each.map(({ net }) => net / 1e6).sort((a, b) => a - b);
  const played = playOut(contest, 21);
  expect(played).toMatchObject({
    ahead: nets.filter((net) => net > 0).length,
    ruined: each.filter(({ ending }) => ending === 'ruined').length,
    worstNet: nets[0],
    bestNet: nets[20],
    worstDrawdown: Math.max(...each.map(({ drawdown }) => drawdown)) / 1e6,
    largestStake: Math.max(...each.map(({ largestStake }) => largestStake)) / 100,
    totalStaked: sum(each.map(({ staked }) => staked)) / 100,
  });
  expect(played.meanNet).toBeCloseTo(sum(nets) / 21, 9);
  expect(Math.abs(played.medianNet / nets[10] - 1)).toBeLessThan(5e-4);
  expect(each[played.crowd.extremes.loss.bettor - 1].net / 1e6).toBe(nets[0]);
});

test('a system does the same beside others as alone, on either engine', () => {
  const block = (engine, systems) =>
    crowdBlock(engine, {
      contest: contestWith(systems, 300, { bankroll: 30 }),
      firstBettor: 5,
      bettors: 40,
      withFans: true,
    });
  const together = block(kernel, 'tie flat, banker labouchere, player paroli');
  const alone = block(referenceEngine, 'banker labouchere');
  expect([together.crowds[1], together.fans[1]]).toEqual([alone.crowds[0], alone.fans[0]]);
});

test.each([
  ['eight decks', {}, 9000],
  ['one coup to a shoe', { decks: 1, cut: 40 }, 90],
])('both engines see the same positions along the way, with roads, on %s', (_, shoe, coups) => {
  const systems = 'small-road martingale, BB:dragon-7;P:player labouchere, tie flat';
  const limits = { bankroll: 300, tableMax: 20 };
  const trials = {
    contest: contestWith(systems, coups, limits, { game: gameWith(shoe) }),
    firstBettor: 2,
    bettors: 4,
  };
  const [fast, plain] = [kernel, referenceEngine].map((engine) => [
    bettorPaths(engine, trials),
    crowdBlock(engine, { ...trials, withFans: true }),
  ]);
  expect(fast).toEqual(plain);
});

test('results do not depend on the workers or the pauses', async () => {
  const contest = contestWith('banker-trend half-unit, tie martingale', 20_000, { target: 15 });
  const run = async (size, ...targets) => {
    const each = new CrowdRun(localPool(systemsJobs, { size }), contest, { withFans: true });
    for (const bettors of targets) await each.playTo(bettors, neverAborted);
    return [
      each.crowds,
      each.fans.map(({ counts }) => Buffer.from(counts.buffer).toString('base64')),
    ];
  };
  expect(await run(3, 7, 333, 900)).toEqual(await run(1, 900));
});

test.each([
  ['banker dalembert', { bankroll: 201 }],
  ['tie martingale', { unit: 0.01 }],
])('the fan of %s is within a hundredth of the true percentiles', (system, limits) => {
  const trials = { contest: contestWith(system, 200, limits), firstBettor: 1, bettors: 300 };
  const [plan] = plansOf(trials.contest);
  const [fan] = crowdBlock(kernel, { ...trials, withFans: true }).fans;
  const paths = bettorPaths(kernel, trials).bettors;
  expect(sum(fan.counts)).toBe(300 * FAN_STOPS);
  stopsOf(200, FAN_STOPS).forEach((coups, stop) => {
    const nets = paths.map(([{ nets }]) => nets[coups - 1]).sort((a, b) => a - b);
    percentilesAt(fan, plan, stop).forEach((value, index) => {
      const truth = nets[Math.ceil(300 * FAN_SHARES[index]) - 1];
      expect(Math.abs(value - truth)).toBeLessThanOrEqual(Math.abs(truth) / 100 + plan.unit / 3200);
    });
  });
});

test('sums stay exact where bettors reach the ceiling', () => {
  const { crowd, reachedCeiling, worstNet } = playOut(contestWith('tie martingale', 1000), 2000);
  const paths = bettorPaths(kernel, {
    contest: contestWith('tie martingale', 1000),
    firstBettor: 1,
    bettors: 2000,
  });
  expect(reachedCeiling).toBeGreaterThan(1500);
  expect(worstNet).toBeGreaterThanOrEqual(-1e9);
  expect(crowd.sums.net).toBe(sum(paths.bettors.map(([{ end }]) => BigInt(end.net))));
});

test.each([1, 77, 5990])('a bettor can be followed from coup %d', (firstCoup) => {
  const contest = contestWith('banker oscars-grind, player flat', 6000, {}, { game: gameWith() });
  const followed = followBettor(kernel, { contest, bettor: 12, firstCoup, coups: 50 });
  const { steps } = playResults(plansOf(contest)[0], resultsOf(contest, 12));
  expect(followed.map((each) => each.steps[0])).toEqual(steps.slice(firstCoup - 1, firstCoup + 49));
});

test('streak counts match a plain reading of the shoes', async () => {
  const game = gameWith();
  const counts = await countStreaks(
    localPool(systemsJobs),
    { game, seed: '7b', shoes: 300 },
    neverAborted,
  );
  const expected = {};
  for (let shoe = 1; shoe <= 300; shoe++) {
    let streak = [];
    for (const winner of dealShoe(game, '7b', shoe).coups.map(winnerOf)) {
      const key = `${streak[0]} ${Math.min(10, streak.length)}`;
      (expected[key] ??= { banker: 0, player: 0, tie: 0 })[winner]++;
      if (winner !== 'tie') streak = winner === streak[0] ? [...streak, winner] : [winner];
    }
  }
  for (const { hand, length, next } of ['banker', 'player'].flatMap((hand) =>
    afterStreaks(counts, hand),
  )) {
    expect(next).toEqual(expected[`${hand} ${length}`]);
  }
});

test('Banker wins 50.68% of decided coups after four Bankers or more', async () => {
  const shoes = { game: gameWith({ deal: 'fresh' }), seed: 'due', shoes: 100_000 };
  const counts = await countStreaks(localPool(systemsJobs), shoes, neverAborted);
  expect(Math.abs(afterStreak(counts, 'banker', 4, true).bankerShare - 0.506825)).toBeLessThan(
    0.002,
  );
});
