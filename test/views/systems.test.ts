import { gatherCsv } from '../../web/kit/long-csv.ts';
import { neverAborted } from '../support/engines.ts';
import { back, openModel, visit } from '../support/models.ts';
import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { systems } from '../../src/index.ts';
import { systemsJobs } from '../../src/systems/jobs.ts';
import { streakRows, summaryRows } from '../../src/systems/rows.ts';
import { cautionsOf, figureRows, streaksVerdict } from '../../src/systems/wording.ts';
import { SystemsModel } from '../../web/views/systems/model.ts';
import { TIPS } from '../../web/views/systems/settings.ts';

const LIMITS = { seed: '7b', bankroll: 200, tableMax: 100, coups: 50 };

async function played(query, base = 'seed=7b&coups=50&') {
  const opened = openModel(SystemsModel, `#/systems?${base}${query}`, systemsJobs);
  await opened.settled();
  return opened;
}

test('gives the library’s numbers, however the bettors are added', async () => {
  const { model, settled } = await played('bettors=30&side=BB:tie,banker&staking=paroli');
  model.run.extendTenfold();
  model.run.job.pause();
  await settled();
  expect([model.run.state, model.bettors]).toEqual(['paused', 30]);
  model.settings.edit('workers', '3');
  model.run.start();
  await settled();
  const options = { ...LIMITS, side: 'BB:tie,banker', staking: 'paroli', bettors: 300 };
  expect(model.report).toEqual(await systems(options));
  expect(location.hash).not.toContain('&at=');
});

test('the link of a paused run opens on the same result, and waits', async () => {
  const { model, settled } = await played('bettors=40');
  model.settings.edit('bettors', '100M');
  model.run.job.pause();
  await settled();
  const again = await played('', location.hash.split('?')[1]);
  expect([again.model.run.state, again.model.recipe.bettors]).toEqual(['paused', 40]);
  expect(again.model.report).toEqual(model.report);
});

test('systems are added and removed, and a removal or a tip can be undone', async () => {
  const { model, settled } = await played('bettors=10');
  model.add();
  expect([model.values.tab, model.building]).toEqual(['build', 2]);
  model.remove(0);
  expect(model.contestants.map(({ name }) => name)).toEqual([
    'Banker, Flat',
    'Player after BBB, 1-2-4 on losses',
  ]);
  model.test(TIPS[1]);
  expect(model.tip).toBe(TIPS[1]);
  model.undo.undo();
  model.undo.undo();
  await settled();
  expect(model.values).toMatchObject({ side: ['banker-trend', 'banker', 'BBB:player'], coups: 50 });
});

test('every tip is a link that opens, and its systems have a colour each', async () => {
  const { model } = await played('bettors=10');
  for (const tip of TIPS) {
    model.test(tip);
    visit(`${location.hash}&`);
    const colours = model.contestants.map(({ colour }) => colour);
    expect([model.problems, model.tip, new Set(colours).size]).toEqual([[], tip, colours.length]);
  }
});

test('a bettor who did not play is refused, in a link and in the field', async () => {
  const { model, settled } = await played('bettors=100&bettor=500&tab=bettor');
  expect(model.problems).toEqual(['There is no bettor 500: only 100 play.']);
  model.bettor.form.edit('bettor', '101');
  expect(model.bettor.form.problemOf('bettor')).toContain('no bettor 101');
  model.bettor.form.edit('bettor', '90');
  expect(model.values.bettor).toBe(90);
  model.settings.edit('bettors', '20');
  await settled();
  expect([model.values.bettor, model.bettor.form.textOf('bettor'), model.bettors]).toEqual([
    1,
    '1',
    20,
  ]);
});

test('the worst bettor’s coups end on the worst result', async () => {
  const { model, settled } = await played(
    'side=big-eye-boy&staking=flat&coups=250&bettors=60&tab=bettor',
    'seed=7b&',
  );
  const [{ crowd, report }] = model.contestants;
  model.bettor.form.set({ bettor: crowd.extremes.loss.bettor });
  model.bettor.turnTo(250);
  const file = await gatherCsv(model.bettor.file({})(neverAborted), () => undefined);
  const rows = (await file.text()).split('\n').map((line) => line.split(','));
  await settled();
  expect(model.bettor.page.value.at(-1)).toMatchObject({
    inStay: 250,
    steps: [{ net: report.worstNet }],
  });
  expect(rows[0].slice(7)).toEqual(['bet_1', 'stake_1', 'net_1', 'side_1', 'staking_1', 'bettor']);
  expect(rows[250].slice(-4, -1)).toEqual([`${report.worstNet}`, 'big-eye-boy', 'flat']);
});

test('typed results are played, a side bet is named as needing cards, and Back keeps them', async () => {
  const { model } = await played(
    'bettors=5&side=banker-trend,dragon-7&staking=half-unit&unit=50&bankroll=none&table-max=none',
  );
  model.settings.go({ tab: 'build' });
  model.typed.type('bbb bbb pp bbb');
  expect(model.typed.played).toMatchObject({ plays: [{ net: 397.5 }], unsettled: ['Dragon 7'] });
  model.typed.clear();
  model.undo.undo();
  expect(model.typed.form.textOf('typed')).toBe('bbb bbb pp bbb');
  back();
  expect([model.tabs.open, model.typed.form.textOf('typed')]).toEqual([
    'results',
    'bbb bbb pp bbb',
  ]);
});

test('one shoe is too few to tell of a trend, and counting stops with its tab', async () => {
  const { model, settled } = await played('bettors=5&tab=streaks&shoes=1');
  expect(streaksVerdict(model.streaks.report)).toContain('too few shoes');
  model.settings.edit('shoes', '5000');
  await settled();
  expect(model.streaks.report).toEqual(await systems({ seed: '7b', streaks: true, shoes: 5000 }));
  expect(streaksVerdict(model.streaks.report)).toContain('no sign of a trend');
  model.settings.edit('shoes', '1B');
  await model.host.updateComplete;
  model.settings.go({ tab: 'results' });
  await settled();
  expect(model.streaks.counting.state).toBe('paused');
});

test('a bet of the user’s own is played under its name', async () => {
  const { model } = await played(
    'bettors=40&side=custom&staking=flat&custom-bet=winner:tie,pays:9&bet-name=<b>Mine',
  );
  const [{ name, report }] = model.contestants;
  expect([model.problems, name]).toEqual([[], '<b>Mine, Flat']);
  expect(report.exactEdge).toBeCloseTo(0.04844, 5);
});

test('a withheld interval and the ceiling are explained', async () => {
  const { model } = await played(
    'seed=7b&side=player,tie&staking=martingale&bankroll=none&table-max=none&coups=100&bettors=1000',
    '',
  );
  const cautions = model.report.systems.flatMap((system) => cautionsOf(system)).join(' ');
  expect(cautions).toMatch(/Player, Martingale: a few bettors.*bettors reached the ceiling/);
});

test('while a teacher hides exact values, no figure or file has any', async () => {
  const { model } = await played(
    `bettors=50&staking=martingale,flat&tab=streaks&shoes=10&hide=${lockOf('owl')}`,
  );
  model.session.follow();
  const { report, contestants } = model;
  const streaks = model.streaks.report;
  const shown = [
    report,
    summaryRows(report),
    figureRows(report.systems),
    streaks,
    streakRows(streaks),
  ];
  expect(JSON.stringify(shown)).not.toMatch(/exact|expected/i);
  expect(contestants.map(({ theory }) => theory)).toEqual([undefined, undefined]);
});

test('opens on flat stakes against doubling, but a link with settings keeps its defaults', async () => {
  const { model } = await played('', '');
  expect(model.contestants.map(({ name }) => name)).toEqual(['Player, Flat', 'Player, Martingale']);
  expect([model.tip, model.run.state, model.tabs.offered.length]).toEqual([TIPS[0], 'done', 4]);
  expect((await played('bettors=5')).model.values.staking).toEqual(['half-unit', 'flat']);
});

test.each([
  ['figures', 'results'],
  ['ruin', 'results'],
  ['typed', 'build'],
])('a link to %s opens the tab %s', async (section, tab) => {
  const { model } = await played(`bettors=5&tab=${section}`);
  expect([model.problems, model.tabs.open, model.bettors]).toEqual([[], tab, 5]);
});

test('Undo of a removal leaves later limits alone, and goes once the systems are edited', async () => {
  const { model, settled } = await played('bettors=5');
  model.remove(0);
  model.settings.edit('stopLoss', '40');
  model.undo.undo();
  expect(model.values).toMatchObject({ staking: ['half-unit', 'flat'], stopLoss: 40 });
  model.remove(0);
  model.put(0, { side: 'tie', staking: 'paroli' });
  await settled();
  expect([model.undo.notice, model.undo.canUndo]).toEqual([undefined, false]);
});

test('Back between tabs keeps a run that was paused, resumed and dealt again', async () => {
  const { model, settled } = await played('bettors=40&at=10');
  model.tabs.go('bettor');
  model.runAgain();
  await settled();
  const { played: before } = model.run;
  back();
  await settled();
  expect([model.tabs.open, model.bettors]).toEqual(['results', 40]);
  expect(model.run.played).toBe(before);
  expect(location.hash).toContain(`seed=${before.contest.seed}`);
});
