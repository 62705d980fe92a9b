import { back, openModel, visit } from '../support/models.ts';
import { describe, expect, test } from 'vitest';
import { MOST_KEPT } from '../../src/table/kept.ts';
import { TableModel } from '../../web/views/table/model.ts';
import { fixture } from '../release/support.ts';
import { POINT, said } from '../table/support.ts';

const open = (query) => openModel(TableModel, `#/table?${query}`);
const stored = (name) => localStorage.getItem(`baccarat-lab:${name}@2`);
const seedsKept = (model) => model.others.map(({ values }) => values.seed);

function played(query, coups = 1) {
  const opened = open(query);
  for (let done = 0; done < coups; done++) opened.model.deal('coup');
  return opened;
}

/** Closes a page, and opens another at this link. */
function reopen({ host }, hash = location.hash) {
  host.leave();
  return openModel(TableModel, hash);
}

/** These pages share their memory, so a space is added for the save to be news to them. */
function announceSaves() {
  localStorage.setItem('baccarat-lab:table@2', `${stored('table')} `);
  dispatchEvent(new Event('storage'));
}

test.each([
  ['10', 'below the table minimum of 50'],
  ['6,000', 'above the table maximum'],
  ['2500', 'has 2,000 points'],
  ['<b>lots', 'not "<b>lots"'],
])('nothing is dealt past the refused stake %s', (text, why) => {
  const { model } = open('seed=7b');
  model.typeStake(model.seat, 'player', '1,000');
  const { table } = model;
  model.typeStake(model.seat, 'player', text);
  expect(model.refusedStakes.get('player')).toEqual({
    text,
    problem: expect.stringContaining(why),
  });
  for (const how of ['card', 'coup', 'shoe']) model.deal(how);
  expect(model.table).toBe(table);
  model.typeStake(model.seat, 'player', '60');
  model.deal('coup');
  expect(model.table.history[0].plays.find(({ seat }) => seat === 8).stakes).toEqual({
    player: 60 * POINT,
  });
});

test('the rest of the shoe is dealt as a job, and then dealing starts the next', async () => {
  const { model, settled } = open('seed=7b&decks=1');
  model.deal('shoe');
  await settled();
  expect(said(model.table)).toContain('Shoe 1 is over');
  model.deal('coup');
  expect(model.table).toMatchObject({ shoe: 2, dealt: 0 });
});

test('a refused stake outlasts a change of tab', () => {
  const { model } = open('seed=7b');
  model.typeStake(model.seat, 'banker', '170');
  model.typeStake(model.seat, 'banker', '20');
  model.tabs.go('results');
  model.deal('coup');
  expect([model.table.dealt, model.refusedFields.length]).toEqual([0, 1]);
});

test('a stake typed after the last coup does not hold up the next shoe', async () => {
  const { model, settled } = open('seed=7b&decks=1');
  model.deal('shoe');
  await settled();
  model.typeStake(model.seat, 'banker', '50');
  expect(model.refusal).toBeDefined();
  model.deal('coup');
  expect(model.table.shoe).toBe(2);
});

test('after a tie, the rest of the shoe repeats every bet, and not only the push', async () => {
  const { model, settled } = open('seed=7b');
  for (const bet of ['banker', 'tie']) model.typeStake(model.seat, bet, '50');
  model.deal('coup');
  expect(model.seat.stakes).toEqual({ banker: 50 * POINT });
  model.deal('shoe');
  await settled();
  const { stakes } = model.table.history[1].plays.find(({ seat }) => seat === 8);
  expect(stakes).toEqual({ banker: 50 * POINT, tie: 50 * POINT });
});

test('a phone opens at the mini table, unless the link or an earlier game says otherwise', () => {
  class OnPhone extends TableModel {
    constructor(host) {
      super(host, { narrow: true });
    }
  }
  const kindAt = (hash) => {
    const { model, host } = openModel(OnPhone, hash);
    host.leave();
    return model.table.values.table;
  };
  expect(['#/table', '#/table?seed=7b'].map(kindAt)).toEqual(['mini', 'big']);
  played('table=twelve').host.leave();
  expect(kindAt('#/table')).toBe('twelve');
});

describe('no table is lost', () => {
  test('by a reload or a bare link, even in the middle of a coup', () => {
    const first = played('', 3);
    for (let card = 0; card < 6; card++) first.model.deal('card');
    const { table } = first.model;
    const second = reopen(first);
    expect(second.model.table).toEqual(table);
    expect(reopen(second, '#/table?tab=results').model.table).toEqual(table);
    expect(location.hash).toContain(`seed=${table.values.seed}`);
  });

  test('by changing it twice, and Undo goes back through both', () => {
    const { model } = played('seed=7b', 2);
    const { table } = model;
    model.settings.edit('table', 'mini');
    model.deal('coup');
    model.newTable();
    model.deal('coup');
    expect(model.others.map(({ values }) => values.table)).toEqual(['mini', 'big']);
    model.undo.undo();
    model.undo.undo();
    expect(model.table).toEqual(table);
    expect(model.others).toHaveLength(2);
    expect(location.hash).toMatch(/seed=7b.*table=big/);
  });

  test('by going back, playing on, and then undoing', () => {
    const { model } = played('seed=7b');
    model.newTable();
    model.goBackTo(model.others[0]);
    model.deal('coup');
    model.undo.undo();
    model.undo.undo();
    expect(model.table).toMatchObject({ values: { seed: '7b' }, dealt: 2 });
  });

  test('by starting again', () => {
    const { model } = played('seed=7b', 2);
    model.startAgain();
    expect([model.table.dealt, model.undo.notice]).toEqual([0, 'This table has started again.']);
    model.undo.undo();
    expect(JSON.parse(stored('table')).data[0].dealt).toBe(2);
  });

  test('by a link, which saves nothing until a move is made', () => {
    const { model } = played('seed=7b', 2);
    const before = stored('table');
    visit('#/table?seed=other');
    expect([model.table.dealt, stored('table')]).toEqual([0, before]);
    expect(model.undo.notice).toContain('is kept');
    model.deal('coup');
    back();
    expect([model.table.dealt, seedsKept(model)]).toEqual([2, ['other']]);
  });

  test('without a word, once the list is full', () => {
    const first = played('seed=0&computers=0');
    const { model } = first;
    for (let seed = 1; seed <= MOST_KEPT; seed++) {
      model.settings.edit('seed', String(seed));
      model.deal('coup');
    }
    model.newTable();
    expect(seedsKept(model)).not.toContain('0');
    expect(model.undo.notice).toContain('oldest was dropped');
    model.undo.undo();
    expect(seedsKept(reopen(first).model)).toContain('0');
  });

  test('by a second tab: at one table they follow each other, and at two each keeps its own', () => {
    const one = played('seed=7b');
    const two = reopen(one);
    two.model.deal('coup');
    announceSaves();
    expect(one.model.table.dealt).toBe(2);
    for (const { model } of [two, one, two]) {
      if (model === two.model) model.settings.edit('seed', 'other');
      model.deal('coup');
      announceSaves();
    }
    expect(reopen(two, '#/table?seed=7b').model).toMatchObject({
      table: { dealt: 3 },
      others: [{ dealt: 2 }],
    });
  });

  test('by moving the first release’s two tables to version 2', () => {
    for (const entry of Object.entries(fixture('stored').table)) localStorage.setItem(...entry);
    const first = open('');
    first.model.deal('coup');
    first.model.newTable();
    expect(['table', 'table-before'].map((name) => JSON.parse(stored(name)).version)).toEqual([
      2, 2,
    ]);
    const { model } = reopen(first, '#/table?seed=first&table=mini&computers=1');
    expect(said(model.table)).toContain('Seat 4 wins 17.');
    expect(model.others[0].dealt).toBe(6);
  });
});

test('a tab or the side bets change nothing at the table', () => {
  const { model } = played('seed=7b');
  const { table } = model;
  model.settings.go({ tab: 'roads' });
  expect(model.table).toBe(table);
  model.settings.edit('sideBets', 'on');
  expect(model.table).toEqual({ ...table, values: { ...table.values, sideBets: true } });
  expect([model.undo.canUndo, model.values.tab]).toEqual([false, 'roads']);
});

test('a damaged table is set aside and named, and the table works', () => {
  localStorage.setItem('baccarat-lab:table', '{"version":1,"data":{}}');
  const { model } = open('seed=7b');
  expect(model.problems.join()).toContain('is damaged');
  model.deal('coup');
  expect([said(model.table), localStorage.getItem('baccarat-lab:table:unread')]).toEqual([
    expect.stringContaining('A tie, 4 each'),
    '{"version":1,"data":{}}',
  ]);
});

test('the drill’s score survives a reload, and clearing it can be undone', () => {
  const first = open('seed=7b&tab=drill');
  first.model.practice.answer(first.model.practice.drill.questions[0].answer);
  const { model } = reopen(first);
  const { progress } = model.practice.drill;
  expect(progress).toMatchObject({ at: 1, score: { totals: { right: 1, asked: 1 } } });
  model.practice.clearScore();
  expect(model.practice.drill.progress.score.totals.asked).toBe(0);
  model.undo.undo();
  expect(model.practice.drill.progress).toEqual(progress);
});

test('the chances follow the cards that are turned', () => {
  const { model } = open('seed=7b&burn=none');
  expect(model.theory.now()).toMatchObject({
    coup: 1,
    turned: 0,
    chances: { banker: expect.closeTo(0.458597, 6) },
  });
  for (let card = 0; card < 6; card++) model.deal('card');
  expect(model.theory.trail().map(({ turned }) => turned)).toEqual([0, 1, 2]);
  expect(model.theory.now()).toEqual(model.theory.trail()[2]);
  model.deal('coup');
  expect(Object.values(model.theory.trail().at(-1).chances)).toContain(1);
  expect(model.theory.now()).toMatchObject({ coup: 2, turned: 0 });
  for (let coup = 0; coup < 12; coup++) {
    model.deal('coup');
    const moments = model.theory.trail().slice(1);
    const hand = (name) => moments.filter(({ side }) => side === name).map(({ card }) => card);
    expect({ player: hand('player'), banker: hand('banker') }).toEqual(
      model.table.history.at(-1).coup,
    );
  }
});
