import { back, openModel, visit } from '../support/models.ts';
import { expect, test } from 'vitest';
import { simulate } from '../../src/index.ts';
import { dealShoe } from '../../src/reference/shoe.ts';
import { simulationJobs } from '../../src/simulation/jobs.ts';
import { pathRows, resultRows } from '../../src/simulation/rows.ts';
import { SimulateModel } from '../../web/views/simulate/model.ts';

const open = (query) => openModel(SimulateModel, `#/simulate?${query}`, simulationJobs);

async function dealt(query) {
  const opened = open(query);
  await opened.settled();
  return opened;
}

test('gives the library’s numbers, whatever the steps, workers and pauses', async () => {
  const { model, settled } = await dealt('seed=7b&workers=3&pace=max');
  for (const more of [1, 100, 10_000]) model.run.add(more);
  await settled();
  expect(model.tally.coups).toBe(10_101);
  model.settings.edit('coups', '2,345,678');
  model.run.start();
  model.run.job.pause();
  expect(model.run.state).toBe('paused');
  model.run.start();
  await settled();
  expect(model.report).toEqual(await simulate({ seed: '7b', coups: 2_345_678 }));
});

test('an unknown name in a link gets a notice, and the run goes ahead', async () => {
  const { model } = await dealt('seed=7b&coups=500&pace=max&dekcs=6');
  expect(model.problems.filter(Boolean)).toEqual([expect.stringContaining('"dekcs"')]);
  expect(model.tally.coups).toBe(500);
});

test('no coup lies on the table until one is counted', async () => {
  const { model, settled } = await dealt('seed=7b&pace=step');
  expect([model.onTable, model.tally.coups]).toEqual([undefined, 0]);
  model.run.start();
  await settled();
  expect(model.onTable).toEqual({ number: 1, coup: dealShoe(model.game, '7b', 1).coups[0] });
});

test('the link of a run that waits opens on the same result', async () => {
  const { model, settled } = await dealt('seed=7b');
  model.run.add(100);
  await settled();
  const again = await dealt(model.settings.href.split('?')[1]);
  expect(again.model.report).toEqual(model.report);
  expect(again.model.run.state).toBe('paused');
});

test('changing a setting and reloading starts nothing', async () => {
  const { model, settled } = await dealt('');
  model.settings.edit('decks', '6');
  await settled();
  const again = await dealt(location.hash.split('?')[1]);
  expect([again.model.values.decks, again.model.run.state]).toEqual([6, 'idle']);
});

test('a tab is a step that Back returns from, and costs nothing', async () => {
  const { model, settled } = await dealt('seed=7b&coups=1000&pace=max');
  const { tally } = model;
  model.settings.go({ tab: 'totals' });
  back();
  await settled();
  expect(model.values.tab).toBe('rules');
  expect(model.tally).toBe(tally);
});

test('the address holds a run that was dealt from the home page', async () => {
  const { model, settled } = openModel(SimulateModel, '#/', simulationJobs);
  await settled();
  expect(location.hash).toBe('#/');
  model.run.start();
  await model.host.updateComplete;
  expect(location.hash).toContain(`seed=${model.values.seed}`);
  expect(location.hash).not.toContain('at=');
});

test('Back to where a run once waited keeps the run, and its longer end', async () => {
  const { model, settled } = await dealt('seed=7b&coups=1000&pace=max&at=100');
  model.settings.go({ tab: 'totals' });
  model.run.resume();
  await settled();
  model.run.extendTenfold();
  await settled();
  const { tally } = model;
  back();
  await settled();
  expect(model.tally).toBe(tally);
  expect(model.values).toMatchObject({ tab: 'rules', coups: 10_000, at: null });
  expect(location.hash).toContain('coups=10000');
});

test('a link to another place in the same run opens there', async () => {
  const { model, settled } = await dealt('seed=7b&coups=1000&pace=max');
  for (const at of [37, 500, 37]) {
    visit(`#/simulate?seed=7b&coups=1000&pace=max&at=${at}`);
    await settled();
    expect(model.tally.coups).toBe(at);
  }
});

test('a run on its way to where its link waits is running, and can be paused', async () => {
  const { model, settled } = open('seed=7b&coups=1B&at=2M');
  expect(model.run.state).toBe('running');
  model.run.job.pause();
  await settled();
  expect([model.run.state, model.values.at]).toEqual(['paused', model.tally.coups]);
  model.run.resume();
  await settled();
  expect([model.run.state, model.tally.coups, model.values.at]).toEqual(['paused', 2e6, 2e6]);
});

test('rewound to any checkpoint, it shows what a run of that length shows', async () => {
  const shorter = [];
  for (const stop of [100, 1e6]) shorter.push(await dealt(`seed=7b&coups=${stop}&pace=max`));
  const { model, settled } = await dealt('seed=7b&coups=3M&pace=max');
  const coups = [1, 2, 3].flatMap((shoe) => dealShoe(model.game, '7b', shoe).coups);
  for (const stop of model.run.stops.filter((each) => each <= coups.length)) {
    model.run.rewindTo(stop);
    await settled();
    expect(model.onTable).toEqual({ number: stop, coup: coups[stop - 1] });
  }
  for (const short of shorter) {
    model.run.rewindTo(short.model.run.count);
    await settled();
    expect(model.onTable).toEqual(short.model.onTable);
    expect(model.tallies).toEqual(short.model.tallies);
    expect(resultRows('7b', model, model.tally)).toEqual(
      resultRows('7b', short.model, short.model.tally),
    );
  }
  expect(model.run.count).toBe(3e6);
});

test('a rewound run’s link opens on that moment, with the rest of the run ahead', async () => {
  const first = await dealt('seed=7b&coups=5000&pace=max');
  first.model.run.rewindTo(100);
  const { model } = await dealt(first.model.settings.href.split('?')[1]);
  expect([model.tally.coups, model.recipe.coups, model.run.count]).toEqual([100, 100, 5000]);
  model.run.rewindTo(5000);
  expect([model.tally.coups, model.values.rewind]).toEqual([5000, null]);
});

test.each([
  ['a step', (model) => model.run.add(1), 1001],
  ['Resume', (model) => model.run.resume(), 5000],
  ['Deal again', (model) => model.runAgain(), 5000],
  ['Reset', (model) => model.run.reset(), 0],
  ['another shoe', (model) => model.settings.edit('decks', '6'), 0],
])('%s leaves the moment that a run was rewound to', async (_, act, coups) => {
  const { model, settled } = await dealt('seed=7b&coups=5000&at=1000&pace=max&rewind=137');
  expect(model.tally.coups).toBe(133);
  act(model);
  await settled();
  expect([model.tally.coups, model.values.rewind]).toEqual([coups, null]);
});

test('a view that has been left neither deals nor writes the address', async () => {
  const { model, host, settled } = open('seed=7b&coups=1e12&pace=max');
  visit('#/odds?decks=1');
  host.leave();
  model.settings.edit('decks', '2');
  model.run.start();
  await settled();
  expect([location.hash, model.tally.coups]).toEqual(['#/odds?decks=1', 0]);
});

test('a new payout changes the edges without a rerun', async () => {
  const { model } = await dealt('seed=7b&coups=50000&pace=max');
  model.settings.edit('tiePays', '9');
  expect(model.report).toEqual(await simulate({ seed: '7b', coups: 50_000, tiePays: 9 }));
});

test('dealing again takes a new seed and keeps the earlier path', async () => {
  const { model, settled } = await dealt('seed=7b&coups=1000&pace=max');
  model.runAgain();
  await settled();
  expect(model.values.seed).not.toBe('7b');
  expect(model.earlier.map((path) => path.at(-1).coups)).toEqual([1000]);
});

test('a bet is beyond luck from the checkpoint after which its interval stays off zero', async () => {
  const { model } = await dealt('seed=7b&coups=1M&pace=max');
  const { clearFrom } = model.edges.find(({ id }) => id === 'tie');
  const before = model.tallies.findLast(({ coups }) => coups < clearFrom).coups;
  const lowAt = async (coups) => (await simulate({ seed: '7b', coups })).bets.tie.interval.low;
  expect(await lowAt(before)).toBeLessThanOrEqual(0);
  expect(await lowAt(clearFrom)).toBeGreaterThan(0);
});

test('a result that cannot vary has no distance, and a rare payout no early interval', async () => {
  const { model } = await dealt('seed=7b&coups=50&pace=max&decks=1');
  const bet = (id) => model.edges.find((edge) => edge.id === id);
  expect(bet('perfect-pair').theory.distance).toBeNull();
  expect(bet('lucky-6').latest.interval).toBeNull();
});

test('the files keep their released columns', async () => {
  const { model } = await dealt('seed=7b&coups=1000&pace=max');
  const results = resultRows('7b', model, model.tally);
  expect(results[0].join()).toBe(
    'kind,id,name,count,observed,interval_low,interval_high,exact,standard_error,distance,coups,seed',
  );
  expect(results).toHaveLength(1 + 3 + 16);
  expect(pathRows(model.edges, model.tallies).join('\n')).toMatch(
    /^coups,shoes,banker,player,tie,player_edge.*\n1,1,[^]*\n1000,13,.*$/,
  );
});

test('a refused field costs nothing, and a conflict is settled from either side', async () => {
  const { model } = await dealt('seed=7b&coups=1000&pace=max&cut=100');
  model.settings.edit('coups', 'lots');
  expect(model.settings.problemOf('coups')).toMatch(/Coups to deal.*"lots"/);
  model.settings.edit('coups', '1k');
  model.settings.edit('decks', '1');
  expect(model.settings.problemOf('decks')).toMatch(/^“Cards behind the cut card”.*“Decks” is 1/);
  expect(model.tally.coups).toBe(1000);
  model.settings.edit('cut', '14');
  expect(model.settings.problemOf('decks')).toBeUndefined();
  expect(location.hash).toContain('decks=1&');
});

test('a bad link is named and quoted, and starts nothing', async () => {
  const { model } = await dealt('decks=<b>13</b>&coups=1000&sead=1&pace=max');
  expect(model.problems.join()).toMatch(/decks must be .* not "<b>13<\/b>".*no setting "sead"/);
  expect(model.run.state).toBe('idle');
});

test('the reference engine replays the start, middle and end of a run', async () => {
  const { model, settled } = await dealt('seed=7b&coups=1M&pace=max');
  model.check();
  await settled();
  const { agreeing, coups, stretches } = model.checking.value;
  expect(agreeing).toBe(coups);
  expect(stretches.map(({ first }) => first)).toEqual([1, 6181, 12_362]);
});
