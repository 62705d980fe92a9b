import { expect, test } from 'vitest';
import { deal, odds, simulate } from '../../src/index.ts';
import { cli, cliJson, expectRefusal } from '../support/cli.ts';

const OPTIONS = {
  seed: '7b',
  decks: 1,
  remove: '5x4,KH',
  drawing: 'player:0-2',
  customBet: 'margin:7-9,pays:4;winner:tie,push',
  betName: 'Rout',
};
const FLAGS =
  '--seed 7b --decks 1 --remove 5x4,KH --drawing player:0-2 ' +
  '--custom-bet margin:7-9,pays:4;winner:tie,push --bet-name Rout';

test('simulate converges on the changed game’s odds, and its settings run it again', async () => {
  const report = cliJson(`simulate ${FLAGS} --deal fresh --coups 2M --workers 1`);
  const exact = cliJson(`odds ${FLAGS}`);
  expect(exact).toEqual(odds(OPTIONS));
  expect(exact.bets.custom.name).toBe('Rout');
  expect(Object.keys(report.bets)).toHaveLength(17);
  for (const [id, { exactEdge, distance }] of Object.entries(report.bets)) {
    expect(exactEdge).toBe(exact.bets[id].edge);
    expect(Math.abs(distance)).toBeLessThan(4);
  }
  expect(Math.abs(report.bets.player.edge - odds({ decks: 1 }).bets.player.edge)).toBeGreaterThan(
    0.01,
  );
  expect(await simulate({ ...report.settings, seed: report.seed, coups: report.coups })).toEqual(
    report,
  );
});

test('deal deals the changed shoe by the changed table', async () => {
  const report = cliJson(`deal ${FLAGS} --count 20`);
  expect(await deal({ ...OPTIONS, count: 20 })).toEqual(report);
  const valueOf = (card) => 'A23456789'.indexOf(card[0]) + 1;
  for (const { cards, coups } of report.shoes) {
    expect(cards).toHaveLength(47);
    expect(cards.filter((card) => card[0] === '5' || card === 'KH')).toEqual([]);
    for (const { player } of coups.filter(({ player }) => player.length === 3)) {
      expect((valueOf(player[0]) + valueOf(player[1])) % 10).toBeLessThan(3);
    }
  }
});

test('the table says what was changed', () => {
  const { stdout } = cli(`odds ${FLAGS}`);
  expect(stdout).toContain(
    '1 deck, 5 cards removed (5x4,KH), changed drawing rules (player:0-2), your own bet "Rout":',
  );
  expect(stdout).toMatch(/^Rout +\S+% +[\d.]+$/m);
});

test('bad changes are refused by name', () => {
  expectRefusal('odds --custom-bet margin:12,pays:4', '--custom-bet', 'line 1', '"12"');
  expectRefusal('simulate --decks 1 --remove 5x4,6x4 --cut 40', '--remove', '--cut', '--deal');
  expect(() => odds({ drawing: 'banker9:1' })).toThrow(/^drawing must be .*"banker9"/);
});
