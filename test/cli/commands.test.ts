import { createServer } from 'node:net';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LONGEST_LOCAL_RUN } from '../../src/cli/spawn.ts';
import { BET_IDS } from '../../src/rules/bets.ts';
import { cli, cliJson, expectRefusal } from '../support/cli.ts';

describe('simulate', () => {
  test('deals exactly the coups asked for, whatever the workers or the engine', () => {
    const report = cliJson('simulate --seed 7b --coups 2,000,001 --workers 1');
    expect(report).toMatchObject({ seed: '7b', coups: 2_000_001 });
    expect(Object.values(report.outcomes).reduce((a, b) => a + b)).toBe(2_000_001);
    expect(Object.keys(report.bets)).toEqual(BET_IDS);
    const { banker, player } = report.outcomes;
    expect(report.bets.banker).toMatchObject({
      edge: expect.closeTo((player - 0.95 * banker) / 2_000_001, 12),
      exactEdge: expect.closeTo(0.010579, 6),
      standardError: expect.closeTo(0.927372 / Math.sqrt(2_000_001), 8),
    });
    expect(cliJson('simulate --seed 7B --coups 2000001 --workers 5')).toEqual(report);
    expect(cliJson('simulate --seed 7b --coups 2000001 --engine reference')).toEqual(report);
  });

  test('the longest run without workers is the start of the shortest with them', () => {
    const [local, threaded] = [0, 1].map(
      (more) => cliJson(`simulate --seed 7b --coups ${LONGEST_LOCAL_RUN + more}`).outcomes,
    );
    expect(
      Object.keys(local)
        .map((id) => threaded[id] - local[id])
        .sort(),
    ).toEqual([0, 0, 1]);
  });

  test('reports its random seed', () => {
    const report = cliJson('simulate --coups 1k');
    expect(cliJson(`simulate --coups 1k --seed ${report.seed}`)).toEqual(report);
    expect(cliJson('simulate --coups 1').seed).not.toBe(report.seed);
  });

  test('prints a table', () => {
    expect(cli('simulate --seed 7b --coups 50').stdout).toMatch(
      /^50 coups in 1 shoe[^]*\nBanker .*too few coups +1\.0579%/,
    );
  });

  test('says so when there is no WebAssembly, and gives the same result', () => {
    const { stdout, stderr } = cli('simulate --seed 7b --coups 1k --json', {
      nodeFlags: ['--jitless', '--no-expose-wasm'],
    });
    expect(stderr).toContain('reference engine');
    expect(JSON.parse(stdout)).toEqual(cliJson('simulate --seed 7b --coups 1k'));
  });
});

describe('deal', () => {
  test.each(['--decks 2 --one-more', '--deal fresh', '--decks infinite'])(
    'shows the shoes that simulate deals with %s',
    (flags) => {
      const { shoes } = cliJson(`deal --seed 7b --count 70 ${flags}`);
      const winners = shoes.flatMap((shoe) => shoe.coups.map((coup) => coup.winner));
      const report = cliJson(`simulate --seed 7b --coups ${winners.length} ${flags}`);
      expect(report.shoes).toBe(70);
      for (const [outcome, count] of Object.entries(report.outcomes)) {
        expect(winners.filter((winner) => winner === outcome)).toHaveLength(count);
      }
      expect(cliJson(`deal --seed 7b --shoe 70 ${flags}`).shoes).toEqual([shoes[69]]);
    },
  );

  test('a batch lists only the cards dealt', () => {
    const [{ cards, burned, coups }] = cliJson('deal --deal fresh').shoes;
    expect([burned, cards.length]).toEqual([
      0,
      coups.flatMap((coup) => [...coup.player, ...coup.banker]).length,
    ]);
  });

  test('writes CSV', () => {
    expect(cli('deal --seed 7b --csv').stdout.split('\n').slice(0, 2)).toEqual([
      'shoe,coup,player_cards,banker_cards,player_total,banker_total,winner,seed',
      '1,1,2C 2S TS,2C 2D,4,4,tie,7b',
    ]);
  });
});

describe('odds', () => {
  test('gives counts as decimal strings', () => {
    expect(cliJson('odds')).toMatchObject({
      deals: '4998398275503360',
      ways: { banker: '2292252566437888', player: '2230518282592256', tie: '475627426473216' },
      bets: { banker: { edge: expect.closeTo(0.010579, 6), sd: expect.closeTo(0.927372, 6) } },
    });
    expect(cliJson('odds --decks infinite').deals).toBe(String(13 ** 6));
  });

  test('takes cards out first', () => {
    expect(cliJson('odds --decks 1 --remove 5,5,K,7H').deals).toBe(
      String(48 * 47 * 46 * 45 * 44 * 43),
    );
  });
});

test.each(['', 'serve ', 'simulate ', 'deal ', 'odds '])('%s--help', (command) => {
  expect(cli(`${command}--help`)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: baccarat-lab ${command}`),
  });
});

const ALL_BUT_A_RANK = [...'23456789TJQK'].flatMap((rank) => Array(4).fill(rank)).join();

test.each([
  ['simulate --decks 13', '--decks', '1 to 12'],
  ['simulate --coups 0', '--coups', '"0"'],
  ['simulate --coups -5', '--coups', '"-5"'],
  ['simulate --coups 1.1e12', '--coups', '1,000,000,000,000'],
  ['simulate --coups', '--coups', 'whole number'],
  ['simulate --seed --json', '--seed', 'needs a value'],
  ['simulate --workers 65', '--workers', '1 to 64'],
  ['simulate --engine gpu', '--engine', 'wasm or reference'],
  ['simulate --commission 1\n2', '--commission', '0 to 100'],
  ['simulate --cut 4', '--cut', '5'],
  ['simulate --cut 10 --one-more', '--cut', '--one-more'],
  ['simulate --decks 1 --cut 41', '--cut', '--decks'],
  ['simulate --one-more=yes', '--one-more', 'no value'],
  ['simulate --cops 5', '--cops', '--coups'],
  ['simulate 500', '"500"', '--help'],
  ['deal --shoe 0', '--shoe', 'from 1'],
  ['deal --json --csv', '--json', '--csv'],
  ['simulate --json --csv', '--json', '--csv'],
  ['odds --json --csv', '--json', '--csv'],
  ['odds --remove 5,X', '--remove', '"X"'],
  ['odds --remove 5 --decks infinite', '--remove', '--decks'],
  ['odds --decks 1 --remove 7H,7H', '--remove', '7H'],
  [`odds --decks 1 --remove ${ALL_BUT_A_RANK}`, '--remove', 'at least 6'],
  ['serve --port 70000', '--port', '65,535'],
  ['simulat', '"simulat"', 'simulate'],
])('refuses %j', (args, ...words) => expectRefusal(args, ...words));

test('serve refuses a port that is in use', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => server.close());
  await once(server, 'listening');
  expectRefusal(`serve --port ${server.address().port}`, '--port', 'in use');
});
