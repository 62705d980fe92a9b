import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { USUAL_PAY } from '../../src/rules/bets.ts';
import { OUTCOMES } from '../../src/rules/coup.ts';
import { CEILING } from '../../src/rules/points.ts';
import { derivedMarks } from '../../src/roads/derived.ts';
import { afterResult, newBettor, nextWager, settle } from '../../src/systems/bettor.ts';
import { planOf } from '../../src/systems/plan.ts';
import { playResults } from '../../src/systems/play.ts';
import { LINE_PLACES } from '../../src/systems/progress.ts';
import { ROAD_SIDES, SIDE_IDS } from '../../src/systems/sides.ts';
import { STAKING_IDS } from '../../src/systems/stakings.ts';

const outcomes = (letters) => [...letters].map((letter) => OUTCOMES['BPT'.indexOf(letter)]);

function play(side, staking, letters, limits = {}, pay = USUAL_PAY) {
  const plan = planOf({ side, staking }, { unit: 1, ...limits }, pay);
  const { steps, bettor } = playResults(plan, outcomes(letters));
  return { stakes: steps.map(({ stake }) => stake).join(' '), net: bettor.net / 1e6, bettor };
}

test.each([
  ['banker-trend', 'half-unit', 50, 'BBBBBBPPBBB', '50 50 75 75 100 100 125 0 0 50 50', 397.5],
  ['player', 'martingale', 10, 'BTBP', '10 20 20 40', 10],
  ['player', 'dalembert', 1, 'BBBPBPPBPPP', '1 2 3 4 3 4 3 2 3 2 1', 6],
  ['player', 'oscars-grind', 1, 'BBPBPBBPPBBPP', '1 1 1 2 2 2 2 2 3 1 1 1 2', 1],
  ['player', 'paroli', 1, 'PPPPPBP', '1 2 4 1 2 4 1', 7],
  ['player', '1-3-2-6', 1, 'PPPPPPBP', '1 3 2 6 1 3 2 1', 15],
  ['player', 'fibonacci', 1, 'BBBBBPPPP', '1 1 2 3 5 8 3 1 1', 1],
  ['player', 'labouchere', 1, 'BPPPP', '5 6 6 3 5', 15],
  ['player', 'labouchere', 1, 'PBBPPP', '5 5 7 9 8 5', 15],
  ['tie', 'martingale', 1, 'BPTB', '1 2 4 1', 28],
  ['player-trend', 'flat', 1, 'TBTPTP', '1 1 0 0 1 1', 0],
  ['follow-last', 'flat', 1, 'TPPTBB', '0 0 1 1 1 1', 0.95],
  ['against-last', 'flat', 1, 'TPBTPP', '0 0 1 1 1 1', 0.95],
  ['BBB:player', 'lose:1/2/4', 10, 'BBBPBBBBTBPPP', '0 0 0 10 0 0 0 10 20 20 40 0 0', 20],
  ['BP:tie;P:banker', 'flat', 1, 'PBPTB', '0 1 0 1 1', 7.95],
  ['alternate', 'flat', 1, 'BTPBB', '1 1 1 1 1', 1.9],
  ['player', 'lose:1/2', 1, 'BBBPB', '1 2 1 2 1', -3],
  ['player', 'lose:1/2/stop', 1, 'BPBBP', '1 2 1 2 0', -2],
  ['player', 'win:1/1.15/stop', 1, 'PPP', '1 1.15 0', 2.15],
  ['player', 'lose:2/times1.5;back:1', 1, 'BBBPP', '2 3 4.5 6.75 4.5', 1.75],
  ['player', 'line:3/1', 1, 'BPPP', '4 7 1 4', 8],
  ['player', 'grind:3', 1, 'BPPPP', '1 1 2 1 1', 4],
])('%s, %s, unit %d, on %s', (side, staking, unit, letters, stakes, net) => {
  expect(play(side, staking, letters, { unit })).toMatchObject({ stakes, net });
});

describe('limits', () => {
  test('the table maximum caps the stake but not the progression', () => {
    expect(play('player', 'dalembert', 'BBBPPP', { tableMax: 2 }).stakes).toBe('1 2 2 2 2 2');
  });

  test('the table minimum raises the stake', () => {
    expect(play('player', 'martingale', 'BBB', { tableMin: 3 }).stakes).toBe('3 3 4');
  });

  test('a bettor stakes what is left, in whole hundredths, and is then ruined', () => {
    const played = play(
      'banker',
      'martingale',
      'BPPPB',
      { bankroll: 5 },
      { ...USUAL_PAY, commission: 4.55 },
    );
    expect(played).toMatchObject({ stakes: '1 1 2 2.95 0', net: -4.9955 });
    expect(played.bettor).toMatchObject({ ending: 'ruined', coups: 4, mostLosses: 3 });
  });

  test('less than a unit is ruin, and exactly one is not', () => {
    expect(play('player', 'flat', 'B', { bankroll: 2 }).bettor.ending).toBe(null);
    expect(play('player', 'flat', 'B', { bankroll: 1.99 }).bettor.ending).toBe('ruined');
  });

  test('a bettor leaves at the target', () => {
    const played = play('player', 'flat', 'PPP', { target: 2 });
    expect(played).toMatchObject({ stakes: '1 1 0', bettor: { ending: 'target' } });
  });

  test('a bettor leaves once at or past the stop-loss, which caps no stake', () => {
    const played = play('player', 'martingale', 'BBBP', { stopLoss: 4 });
    expect(played).toMatchObject({ stakes: '1 2 4 0', bettor: { ending: 'stop-loss' } });
    expect(play('player', 'flat', 'BB', { stopLoss: 2 }).bettor.ending).toBe('stop-loss');
  });

  test('Labouchère’s line stays bounded, however long it loses', () => {
    const plan = planOf(
      { side: 'tie', staking: 'labouchere' },
      { unit: 1, tableMax: 5 },
      USUAL_PAY,
    );
    const bettor = newBettor(plan);
    for (let coup = 0; coup < 2 * LINE_PLACES; coup++) settle(plan, bettor, coup % 10 ? 0 : 2);
    expect(bettor.line.length).toBe(LINE_PLACES + 1);
    expect(bettor.staked).toBe(500 * 2 * LINE_PLACES);
  });

  test('a win that pays nothing is still a win', () => {
    const pay = { ...USUAL_PAY, commission: 100 };
    expect(play('banker', 'martingale', 'PBB', {}, pay).stakes).toBe('1 2 1');
  });

  test('doubling without limits stops at the ceiling, with the right total', () => {
    const { bettor, net } = play('player', 'martingale', 'B'.repeat(2000));
    expect({ net, ending: bettor.ending }).toEqual({ net: 1 - 2 ** 29, ending: 'ceiling' });
  });

  test.each(['martingale', 'fibonacci', 'labouchere'])('%s stays finite under a cap', (staking) => {
    const { bettor } = play('player', staking, 'B'.repeat(3000), { tableMax: 5 });
    expect(JSON.parse(JSON.stringify(bettor))).toEqual(bettor);
    expect(bettor.largestStake).toBe(500);
  });
});

const points = (most) => fc.integer({ min: 1, max: 100 * most }).map((n) => n / 100);
const plans = fc
  .record({
    side: fc.constantFrom(...SIDE_IDS),
    staking: fc.constantFrom(...STAKING_IDS),
    unit: points(5),
    bankroll: fc.option(points(100)),
    tableMax: fc.option(points(50).map((most) => most + 5)),
    target: fc.option(points(50)),
    commission: points(100),
    tiePays: points(20).map((pays) => pays + 1),
  })
  .map((values) => planOf(values, values, values));
const results = fc.array(fc.constantFrom(...OUTCOMES), { maxLength: 200, size: 'max' });

test('sums stay whole and within the limits', () => {
  fc.assert(
    fc.property(plans, results, (plan, list) => {
      const { steps, bettor } = playResults(plan, list);
      const stakes = steps.map(({ stake }) => Math.round(100 * stake));
      expect(bettor.staked).toBe(stakes.reduce((a, b) => a + b, 0));
      expect(bettor.largestStake).toBe(Math.max(0, ...stakes));
      expect(bettor.largestStake).toBeLessThanOrEqual(plan.mostStake);
      expect(Number.isSafeInteger(bettor.net)).toBe(true);
      expect(-bettor.net).toBeLessThanOrEqual(Math.min(plan.bankroll, CEILING * 1e6));
      const nets = [0, ...steps.map(({ net }) => Math.round(1e6 * net))];
      const falls = nets.map((net, index) => Math.max(...nets.slice(0, index + 1)) - net);
      expect(bettor.drawdown).toBe(Math.max(...falls));
    }),
  );
});

test.each(Object.entries(ROAD_SIDES))('%s is followed by repeating its last mark', (road, side) => {
  const plan = planOf({ side, staking: 'flat' }, { unit: 1 }, USUAL_PAY);
  fc.assert(
    fc.property(results, (list) => {
      playResults(plan, list).steps.forEach(({ on }, coup) => {
        const before = list.slice(0, coup);
        const last = derivedMarks(before, road).at(-1);
        expect(on && derivedMarks([...before, on], road).at(-1)).toBe(last ?? null);
      });
    }),
    { numRuns: 15 },
  );
});

test.each([
  ['martingale', 8, 16],
  ['dalembert', 8, 9],
])('%s goes on from the memory that the first release stored', (staking, units, next) => {
  const plan = planOf({ side: 'player', staking }, { unit: 1 }, USUAL_PAY);
  const stored = { ...newBettor(plan), units, step: 0, line: [], last: 0 };
  expect(afterResult(plan, stored, 'banker').units).toBe(next);
});

test('a bettor saved after every coup plays the same', () => {
  fc.assert(
    fc.property(plans, results, (plan, list) => {
      const whole = playResults(plan, list);
      let bettor = newBettor(plan);
      const stakes = list.map((result) => {
        const stake = (nextWager(plan, bettor)?.stake ?? 0) / 100;
        bettor = JSON.parse(JSON.stringify(afterResult(plan, bettor, result)));
        return stake;
      });
      expect(stakes).toEqual(whole.steps.map(({ stake }) => stake));
      expect(bettor).toEqual(whole.bettor);
    }),
  );
});
