import { openModel, visit } from '../support/models.ts';
import { describe, expect, test } from 'vitest';
import { cheminJobs } from '../../src/chemin/jobs.ts';
import { readTable, writeTable } from '../../src/chemin/play/stored.ts';
import { matchReport, resultRows, solutionReport, strategyRows } from '../../src/chemin/reports.ts';
import { guessingGame } from '../../src/chemin/solution.ts';
import { chemin } from '../../src/index.ts';
import { CheminModel } from '../../web/views/chemin/model.ts';

async function open(query) {
  const opened = openModel(CheminModel, `#/chemin?${query}`, cheminJobs);
  await opened.settled();
  return opened;
}

function reload({ host }) {
  host.leave();
  return open(location.hash.split('?')[1]);
}

const TWO_PEOPLE = 'seed=s10&people=2&computers=0&names=Ana,Ben';

test('a first visit opens on the seed’s own cards, and saves nothing until a move', async () => {
  const { model } = await open('');
  const { table } = model.game;
  expect([table.stage, table.turn, table.dealt]).toEqual(['player', 0, 0]);
  expect(readTable(writeTable(table))).toEqual(table);
  expect((await open('')).model.game.table.setup.seed).not.toBe(table.setup.seed);
});

test.each(['tab', 'mode'])('%s= names the tab, and the address says tab=', async (name) => {
  const { model } = await open(`${name}=solve`);
  expect([model.problems.filter(Boolean), model.tabs.open]).toEqual([[], 'solve']);
  expect(model.settings.href).toContain('tab=solve');
});

describe('a game', () => {
  test.each([
    ['100.01', 'cannot exceed the bank of 100'],
    ['lots', 'not "lots"'],
  ])('refuses the stake %s in its field', async (text, why) => {
    const { game } = (await open(TWO_PEOPLE)).model;
    game.putUp();
    game.amount.edit('points', text);
    expect(game.amount.problemOf('points')).toContain(why);
    game.amount.edit('points', '12.5');
    game.putUp();
    expect(game.table.log[1]).toEqual({ kind: 'stake', seat: 1, amount: 12.5e6 });
  });

  test('takes only the first press made while the computers’ strategy is being solved', async () => {
    const { model, settled } = openModel(CheminModel, '#/chemin?seed=7b', cheminJobs);
    model.game.putUp();
    model.game.act({ kind: 'decline' });
    await settled();
    expect(model.game.table.log[0].kind).toBe('bank');
    expect(model.game.table.log).not.toContainEqual({ kind: 'decline', seat: 0 });
  });

  test('is not ended by a link, and a new game can be undone', async () => {
    const first = await open(TWO_PEOPLE);
    const { game, undo } = first.model;
    game.putUp();
    const { table } = game;
    visit('#/chemin?computers=1');
    expect([game.table, game.differsFromForm]).toEqual([table, true]);
    game.startAnew();
    expect(game.table).toMatchObject({ moves: 0, setup: { computers: 1, names: ['Ana', 'Ben'] } });
    expect(game.table.setup.seed).not.toBe('s10');
    undo.undo();
    expect(game.differsFromForm).toBe(false);
    expect((await reload(first)).model.game.table).toEqual(table);
  });

  test('with too few seats is refused once, by what was asked for', async () => {
    const { model } = await open('people=1&computers=0');
    expect(model.problems.filter(Boolean)).toEqual([expect.stringContaining('not 1.')]);
    model.settings.edit('computers', '0');
    expect(model.settings.problemOf('computers')).toContain('not 1.');
  });

  test('that is damaged is set aside', async () => {
    localStorage.setItem('baccarat-lab:chemin', '{"version":1,"data":{}}');
    const { model } = await open(TWO_PEOPLE);
    expect(model.problems.join()).toContain('is damaged');
    expect(model.game.table.moves).toBe(0);
  });
});

test('solves as the command does, beside the textbook’s game', async () => {
  const { model } = await open('tab=solve&banker-sees=cards');
  const { solution, textbook } = model.solver;
  expect(solutionReport(solution)).toEqual(await chemin({ bankerSees: 'cards' }));
  expect(model.recipe).toEqual({ decks: 6, 'banker-sees': 'cards', rules: 'free' });
  const rows = strategyRows('total', textbook);
  expect(rows[1]).toEqual(['player', 5, null, null, null, 9 / 11, '9', '11']);
  expect(rows).toContainEqual(['banker', 6, null, null, 'stood', 859 / 2288, '859', '2288']);
  // Banker's drawing on 6 helps a Player who stands on 5, and harms one who draws.
  const [stands, draws] = guessingGame(textbook).replies;
  expect(draws.ifStands.value).toBeGreaterThan(stands.ifStands.value);
  expect(draws.ifDraws.value).toBeLessThan(stands.ifDraws.value);
});

describe('a match', () => {
  test('gives the command’s numbers whatever the pace, and a new commission needs no rerun', async () => {
    const { model, settled } = await open(
      'mode=simulate&seed=7b&player=mix&player-mix=1/3&coups=20k&pace=step',
    );
    const { settings } = model;
    expect(model.match.run.tally.coups).toBe(1);
    settings.edit('banker', 'best-reply');
    expect(model.match.run.tally.coups).toBe(0);
    settings.edit('pace', 'max');
    model.match.run.start();
    await settled();
    settings.edit('commission', '2');
    const options = {
      seed: '7b',
      player: 'mix',
      playerMix: '1/3',
      banker: 'best-reply',
      coups: 20_000,
      commission: 2,
    };
    const report = await chemin(options);
    expect(matchReport(model.values, model.match.matchup, model.match.run.tally)).toEqual(report);
    expect(resultRows(model.match.readings).at(-1).slice(0, 2)).toEqual([
      'house',
      report.results.house.mean,
    ]);
  });

  test('that is watched does not take its slow start for the machine’s speed', async () => {
    const { model } = await open('seed=7b&tab=simulate');
    model.match.run.start();
    model.match.run.job.speed.rate = 2;
    expect(model.match.run.secondsLeft).toBeLessThan(60);
    model.match.run.job.pause();
  });

  test('that waits has a link which opens on the same result, and a changed one starts nothing', async () => {
    const first = await open('seed=7b&tab=simulate&pace=step');
    for (let press = 0; press < 3; press++) first.model.match.run.start();
    await first.settled();
    const second = await reload(first);
    expect(second.model.match.run.tally).toEqual({ ...first.model.match.run.tally, coups: 3 });
    second.model.settings.edit('pace', 'max');
    second.model.settings.edit('decks', '1');
    await second.settled();
    expect((await reload(second)).model.match.run.state).toBe('idle');
  });
});
