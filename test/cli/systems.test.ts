import { expect, test } from 'vitest';
import { cli, cliJson, expectRefusal } from '../support/cli.ts';

test('plays given results', () => {
  const args = 'systems --side banker-trend --staking half-unit --unit 50 --results bbbbbbPPBBB';
  expect(cliJson(args)).toMatchObject({
    stakes: [50, 50, 75, 75, 100, 100, 125, 0, 0, 50, 50],
    net: 397.5,
    ending: null,
  });
  expect(cli(args).stdout).toContain('+397.5 after 11 coups, having staked 675.');
});

test('says when the ceiling is reached', () => {
  const args = `systems --side player --staking martingale --results ${'B'.repeat(60)}`;
  expect(cliJson(args)).toMatchObject({
    net: 1 - 2 ** 29,
    coups: 29,
    ending: 'ceiling',
    ceiling: 1e9,
  });
  expect(cli(args).stdout).toContain('±1,000,000,000');
  expect(cli('systems --side tie --staking martingale --bettors 200 --seed a').stdout).toMatch(
    /\d+ bettors reached the ceiling/,
  );
});

test('by default, 10,000 people bet flat on Banker for 100 coups', () => {
  const report = cliJson('systems --seed 7b');
  expect(report).toMatchObject({
    seed: '7b',
    bettors: 10_000,
    ruined: 0,
    meanStaked: 100,
    side: 'banker',
    staking: 'flat',
  });
  expect(Math.abs(report.ahead - 4474)).toBeLessThan(200);
  expect(Math.abs(report.meanNet + 1.058)).toBeLessThan(0.37);
  expect(report.exact.ahead).toBeCloseTo(0.4474, 4);
  expect(report.expectedLossPerHour.mini).toBeCloseTo(150 * 0.010579, 3);
});

test('compares systems on the same cards, whatever the workers and the engine', () => {
  const common = '--seed 7b --bettors 3000 --coups 700 --bankroll 60';
  const both = cliJson(
    `systems --side follow-last --staking paroli,labouchere ${common} --workers 3`,
  );
  expect(both.systems[1]).toEqual(
    cliJson(`systems --side follow-last --staking labouchere ${common} --workers 1`).systems[0],
  );
  expect(both.exactEdge).toBeGreaterThan(0.0106);
  expect(both.exactEdge).toBeLessThan(0.0123);
  const small = 'systems --seed 7b --bettors 50 --staking fibonacci';
  expect(cliJson(`${small} --engine reference`)).toEqual(cliJson(small));
});

test('a long stay that ends early gives the gambler’s ruin', () => {
  const report = cliJson(
    'systems --seed 7b --side player --bankroll 20 --target 20 --coups 10M --deal fresh',
  );
  expect(report.ahead + report.ruined).toBe(10_000);
  expect(Math.abs(report.ahead - 3668)).toBeLessThan(200);
});

test('withholds the interval for Martingale without limits, and says why', () => {
  const args = 'systems --seed 7b --side player --staking martingale';
  expect(cliJson(args)).toMatchObject({ interval: null, withheld: 'dominated' });
  expect(cli(args).stdout).toContain('a few bettors placed the stakes that decide the total');
});

test('counts streaks, and prints CSV', () => {
  const { streaks, exactBankerShare } = cliJson('systems --streaks --shoes 500 --seed 7b');
  expect(streaks).toHaveLength(20);
  expect(exactBankerShare).toBeCloseTo(0.506825, 6);
  const [head, first] = cli('systems --streaks --shoes 500 --seed 7b --csv').stdout.split('\n');
  expect(head).toMatch(/^hand,length,or_more,next_banker,/);
  expect(first).toMatch(`banker,1,0,${streaks[0].next.banker},`);
  expect(cli('systems --results BP --csv').stdout).toBe(
    'coup,winner,bet_1,stake_1,net_1,side_1,staking_1\n1,banker,banker,1,0.95,banker,flat\n2,player,banker,1,-0.05,banker,flat\n',
  );
});

test.each([
  ['--unit 5 --bankroll 2', '--unit', '--bankroll', '"5" is above "2"'],
  ['--unit 5 --table-max 4.99', '--unit', '--table-max'],
  ['--bankroll 0.5', '--unit', '--bankroll'],
  ['--unit 0.001', '--unit', 'two decimals'],
  ['--target 0', '--target'],
  ['--side dragon', '--side', 'against-last'],
  ['--staking flat,flat,flat,flat,flat', '--staking', 'up to 4'],
  ['--side banker,player --staking flat,paroli,flat', '--staking', '--side', '"flat,paroli,flat"'],
  ['--results BBXP', '--results', 'result 3 is "X"'],
  ['--results ,', '--results'],
  ['--results BP --bettors 5', '--results', '--bettors'],
  ['--shoes 5', '--shoes', '--streaks'],
  ['--coups 1B', '--coups', '10,000,000'],
  ['--json --csv', '--json', '--csv'],
])('refuses %s', (flags, ...words) => expectRefusal(`systems ${flags}`, ...words));

test('plays a system of the user’s own, on a side bet, up to a stop-loss', () => {
  const own = '--side BBB:player --staking lose:1/2/4 --unit 10 --results BBBPBBBBTBPPP';
  expect(cliJson(`systems ${own}`)).toMatchObject({
    stakes: [0, 0, 0, 10, 0, 0, 0, 10, 20, 20, 40, 0, 0],
    net: 20,
  });
  const flags = '--side lucky-6 --pays lucky-6=12/23 --stop-loss 20 --bettors 300 --seed 7b';
  const report = cliJson(`systems ${flags}`);
  expect(report.exactEdge).toBeCloseTo(0.116985, 6);
  expect(report).toMatchObject({ worstNet: -20, settings: { betSet: { pays: 'lucky-6=12/23' } } });
  expect(report.stoppedLoss).toBeGreaterThan(100);
  expect(cliJson(`systems ${flags} --engine reference`)).toEqual(report);
});
