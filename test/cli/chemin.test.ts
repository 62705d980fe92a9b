import { expect, test } from 'vitest';
import { cli, cliJson, expectRefusal } from '../support/cli.ts';

test('solves six decks, with Banker seeing the total, unless told otherwise', () => {
  expect(cliJson('chemin')).toMatchObject({
    playerDrawsOnFive: '7631761/9407656',
    playerValue: '-23174205422119131/1794292354051081885',
  });
  expect(cliJson('chemin --banker-sees cards').playerDrawsOnFive).toBe('477191/592524');
  const { banker } = cliJson('chemin --decks infinite');
  expect(banker).toContainEqual({ total: 6, playerThird: null, draws: '859/2288' });
});

test('prints the fractions and Banker’s table', () => {
  const { stdout } = cli('chemin --decks infinite');
  for (const text of ['9/11', '-679568/53094899', '859/2288']) expect(stdout).toContain(text);
  expect(stdout).toMatch(/^6 +S +S +S +S +S +S +D +D +S +S +M$/m);
});

test('values two strategies exactly, without dealing', () => {
  const report = cliJson('chemin --decks 8 --player punto-banco --banker punto-banco');
  expect(report.results.player).toEqual({ exact: expect.closeTo(-0.012351, 6) });
  expect(report.results.bankerAfterCut.exact).toBeCloseTo(-0.010579, 6);
});

test('simulates the same on any number of workers', () => {
  const run = 'chemin --coups 2000001 --seed 7b --player mix --player-mix 1/3 --banker best-reply';
  const report = cliJson(`${run} --workers 1`);
  expect(cliJson(`${run} --workers 3`)).toEqual(report);
  const { banker, player, tie } = report.outcomes;
  expect(banker + player + tie).toBe(2_000_001);
  expect(report.results.house.mean).toBeCloseTo((0.05 * banker) / 2_000_001, 12);
  expect(cli(run).stdout).toContain('Banker, after commission');
});

test.each([
  ['--decks 13', '--decks', '1 to 12'],
  ['--banker-sees all', '--banker-sees', 'total or cards'],
  ['--player mix --player-mix 2', '--player-mix', 'from 0 to 1'],
  ['--banker-mix 0.5', '--banker-mix', '--banker mix'],
  ['--coups 0', '--coups', 'from 1'],
])('refuses %s', (flags, ...words) => expectRefusal(`chemin ${flags}`, ...words));
