import { back, openModel, visit } from '../support/models.ts';
import { describe, expect, test } from 'vitest';
import { odds } from '../../src/index.ts';
import { USUAL_BETS } from '../../src/settings/bets.ts';
import { payoutSetting } from '../../src/settings/pay.ts';
import { BET_SETS } from '../../web/kit/bet-sets.ts';
import { stored as storedNow } from '../../web/kit/storage.ts';
import { OddsModel } from '../../web/views/odds/model.ts';
import { simulationLink } from '../../web/views/odds/settings.ts';

const open = (query = '') => openModel(OddsModel, `#/odds?${query}`).model;
const reload = () => openModel(OddsModel, location.hash).model;
const ROUT = { name: 'Rout', lines: [{ when: { margin: ['7', '8', '9'] }, pay: 4 }] };

test('gives the library’s numbers, and its link brings them back', () => {
  const model = open();
  model.attempt({ decks: 2 });
  const typed = { remove: '5x7,K', commission: '4%', tiePays: '9:1' };
  for (const [key, text] of Object.entries(typed)) model.settings.edit(key, text);
  const expected = odds({ decks: 2, remove: '5x7,K', commission: 4, tiePays: 9 });
  expect(model.report).toEqual(expected);
  expect(model.recipe).toMatchObject({ decks: 2, remove: '5x7,K', 'tie-pays': 9 });
  expect(reload().report).toEqual(expected);
});

test('a slider springs back from an impossible shoe', () => {
  const model = open('remove=5x20');
  model.attempt({ decks: 1 });
  expect(model.values.decks).toBe(8);
  expect(model.refusal.message(({ name }) => name)).toContain('takes out "5" more often');
});

test('Counting’s cut card does not hold the slider back, and Counting says what it needs', () => {
  const model = open('cut=52');
  model.attempt({ decks: 1 });
  expect([model.values.decks, model.refusal]).toEqual([1, undefined]);
  expect(model.counting.obstacle).toEqual({ kind: 'short', cards: 52, needed: 64 });
});

test('own tags survive a look at the best fit', () => {
  const { counting } = open('tags=1,1,1,1,0,0,0,-1,-1,-1');
  const { tags } = counting.values;
  counting.useOwnTags(false);
  counting.useOwnTags(true);
  expect(counting.values.tags).toEqual(tags);
});

test('taking a bet off the table with a changed payout can be undone', () => {
  const model = open('pays=small-tiger=25');
  model.bets.offer('small-tiger', false);
  model.undo.undo();
  expect(model.values.pays['small-tiger']).toEqual([25]);
});

test('Reset leaves the bets that were added or designed, and can be undone', () => {
  const model = open('decks=1&bets=bad-beat&pays=big=1&custom-bet=push');
  const before = model.report;
  model.reset();
  expect(model.report).toEqual(odds({ bets: 'bad-beat', customBet: 'push' }));
  model.undo.undo();
  expect(model.report).toEqual(before);
});

test('the tab stays through a reload, and Back returns to the last one', () => {
  const model = open();
  model.settings.set({ bet: 'tie' });
  model.settings.go({ tab: 'drawing' });
  back();
  expect(model.values.tab).toBe('shoe');
  expect(reload().values).toMatchObject({ tab: 'shoe', bet: 'tie' });
});

test('any bet of the catalogue can be chosen, and is taken along to the dashboard', () => {
  const model = open('bet=big-tiger');
  expect(model.breakdown.exact.mean).toBeCloseTo(0.152533, 6);
  expect(model.theory.edges[model.chosen].id).toBe('big-tiger');
  expect(simulationLink(model.values, model.chosenBet.id)).toContain('bets=big-tiger');
});

test('a payout is edited in its own field, and a refused one changes nothing', () => {
  const model = open('tab=bets');
  const form = () => {
    const [two, three] = model.values.pays['lucky-7'] ?? [6, 15];
    return model.bets.formFor('x', payoutSetting, three, (pay) =>
      model.bets.setPayouts('lucky-7', [two, pay]),
    );
  };
  form().edit('value', '20 to 1');
  form().edit('value', '30x');
  expect(form().problemOf('value')).toContain('"30x"');
  expect(model.report).toEqual(odds({ pays: 'lucky-7=6/20' }));
  form().edit('value', '15');
  expect(model.report).toEqual(odds({ bets: 'lucky-7' }));
  model.bets.offer('lucky-7', false);
  expect(model.report).toEqual(odds());
});

describe('bets of one’s own', () => {
  const names = (model) => model.bets.own.map(({ id, name }) => `${id} ${name}`);

  test('are added, made fair one at a time, removed and brought back', () => {
    const model = open();
    const { bets } = model;
    for (let n = 0; n < 3; n++) bets.add(ROUT);
    bets.edit({ lines: bets.design(model.theory.counts).fair }, 'Fair.');
    expect(model.report.bets['custom-3'].edge).toBeCloseTo(0, 4);
    expect(model.report.bets.custom.edge).not.toBeCloseTo(0, 2);
    bets.remove(0);
    bets.remove(0);
    expect(names(model)).toEqual(['custom Rout 3']);
    model.undo.undo();
    model.undo.undo();
    expect(names(reload())).toEqual(['custom Rout', 'custom-2 Rout 2', 'custom-3 Rout 3']);
  });

  test('a line keeps its payout while it pushes', () => {
    const { bets } = open();
    bets.add(ROUT);
    for (const sign of [0, -1, 1]) bets.setResult(0, sign);
    expect(bets.own[0].lines).toEqual(ROUT.lines);
  });

  test('Undo is not offered once it would take back later work too', () => {
    const model = open('custom-bet=push');
    model.bets.remove(0);
    model.bets.add(ROUT);
    expect(model.undo.canUndo).toBe(false);
  });

  test('removing one leaves the same other one counted', () => {
    const model = open('follow=custom-3&custom-bet=push&more-bets=A=push|B=push');
    model.bets.remove(0);
    expect(model.counting.bet.name).toBe('B');
    model.undo.undo();
    expect(model.counting.bet.name).toBe('B');
    model.bets.remove(2);
    expect(model.counting.bet.id).toBe('dragon-7');
  });
});

describe('a set of bets', () => {
  const SET = 'commission=4&bets=lucky-7&more-bets=Rout=margin:7-9,pays:4&set-name=Macau';
  const keep = (query) => {
    const model = open(query);
    model.bets.keep();
    return model;
  };

  test('is stored as a link spells it', () => {
    keep(SET);
    const texts = { ...Object.fromEntries(new URLSearchParams(SET)), 'tie-pays': '8' };
    expect(JSON.parse(localStorage.getItem('baccarat-lab:bets@1'))).toEqual({
      version: 1,
      data: { sets: [texts], inUse: 'Macau' },
    });
  });

  test('with no name never replaces another, and one with a name says that it does', () => {
    keep('tie-pays=9');
    const model = keep('tie-pays=7');
    expect(model.bets.kept.sets.map(({ setName }) => setName)).toEqual(['My table', 'My table 2']);
    model.bets.keep();
    expect(model.undo.notice).toContain('in place of the earlier set');
  });

  test('comes with the menu’s link, and never changes a link that has settings', () => {
    const { report } = keep(SET);
    expect(open('')).toMatchObject({ report, values: { tab: 'shoe' } });
    expect(open('tab=bets').bets.isKept).toBe(true);
    expect(open('decks=8').values).toMatchObject(USUAL_BETS);
  });

  test('is not used from a seat in a class, whose numbers must match the teacher’s', () => {
    const { session } = keep(SET);
    session.join({ code: '7b', number: 3 });
    const { values } = open('');
    session.leave();
    expect(values).toMatchObject(USUAL_BETS);
  });

  test('reaches a view that was left, but does not wipe its later changes', () => {
    const { model, host } = openModel(OddsModel, '#/odds?decks=1');
    const comeBack = (meanwhile) => {
      host.leave();
      meanwhile();
      visit('#/odds');
      host.enter();
    };
    comeBack(() => {
      const other = openModel(OddsModel, `#/odds?${SET}`);
      other.model.bets.keep();
      other.host.leave();
    });
    expect(model.values).toMatchObject({ decks: 1, commission: 4, setName: 'Macau' });
    expect(location.hash).toContain('set-name=Macau');
    model.settings.set({ commission: 3 });
    comeBack(() => visit('#/simulate'));
    expect(model.values.commission).toBe(3);
  });

  test('is replaced, put aside and removed, each with a way back', () => {
    keep(SET);
    const model = keep('set-name=Macau&tie-pays=9');
    const stored = () => storedNow(BET_SETS).value;
    expect(stored().sets).toMatchObject([{ commission: 5, tiePays: 9 }]);
    model.bets.use();
    expect([stored().inUse, model.values.tiePays]).toEqual([null, 8]);
    model.bets.forget(stored().sets[0]);
    expect(stored().sets).toEqual([]);
    for (let n = 0; n < 3; n++) model.undo.undo();
    expect(stored()).toMatchObject({ inUse: 'Macau', sets: [{ commission: 4 }] });
    expect(model.values.tiePays).toBe(9);
  });

  test.each([
    null,
    { sets: 3 },
    { sets: [{ 'set-name': 'A', pays: 'lion=2' }] },
    { sets: [{ 'set-name': 7 }] },
  ])('damaged as %j is set aside, with a message', (data) => {
    const text = JSON.stringify({ version: 1, data });
    localStorage.setItem('baccarat-lab:bets', text);
    const model = open();
    expect(model.problems.join()).toContain('damaged');
    expect(model.values).toMatchObject(USUAL_BETS);
    expect(localStorage.getItem('baccarat-lab:bets:unread')).toBe(text);
  });
});
