import { openModel } from '../support/models.ts';
import { expect, test } from 'vitest';
import { countingJobs } from '../../src/counting/jobs.ts';
import { count } from '../../src/index.ts';
import { OddsModel } from '../../web/views/odds/model.ts';

async function open(query) {
  const opened = openModel(
    OddsModel,
    `#/odds?tab=counting&seed=7b&counted=main&${query}`,
    countingJobs,
  );
  await opened.host.updateComplete;
  const { counting, settings } = opened.model;
  const states = async () => {
    await opened.host.updateComplete;
    return [counting.jobs.tagShoes.state, counting.jobs.shoes.state];
  };
  return { ...opened, counting, settings, states };
}

test('both counters give the library’s numbers, and files name the tags that were used', async () => {
  const { model, counting, settled } = await open(
    'tag-shoes=3000&shoes=70&follow=big-tiger&one-more',
  );
  await settled();
  const options = { seed: '7b', bet: 'big-tiger', oneMore: true };
  const tagged = await count({ ...options, shoes: 3000 });
  expect(counting.tagResults().triggers).toEqual(tagged.triggers);
  expect(model.recipe).toMatchObject({
    tags: tagged.tags.join(),
    trigger: tagged.trigger,
    cut: 14,
  });
  const perfect = await count({ ...options, shoes: 70, tags: 'perfect' });
  expect(counting.perfectResults[counting.plan.place].gainPer100).toBeCloseTo(
    perfect.gainPer100,
    10,
  );
});

test('a whole trigger needs no new count, new tags need one, and bad tags change nothing', async () => {
  const { counting, settings, settled, states } = await open('tag-shoes=500&shoes=5');
  await settled();
  settings.edit('trigger', '7');
  expect(await states()).toEqual(['done', 'done']);
  const { tags } = counting.plan;
  settings.edit('tags', '1,2,x');
  expect(settings.problemOf('tags')).toContain('tag 3 is "x"');
  expect([await states(), counting.plan.tags]).toEqual([['done', 'done'], tags]);
  settings.edit('tags', '0 0 0 0 0 0 0 1 1 0');
  expect(await states()).toEqual(['running', 'done']);
  expect(counting.tagResults()).toBeUndefined();
});

test('a long count waits to be asked for, and nothing runs behind another tab', async () => {
  const { counting, settings, states } = await open('tag-shoes=1B&shoes=1M');
  expect(await states()).toEqual(['idle', 'idle']);
  counting.count('tagShoes');
  expect(await states()).toEqual(['running', 'idle']);
  settings.set({ tab: 'shoe' });
  expect(await states()).toEqual(['paused', 'idle']);
  settings.set({ tab: 'counting' });
  expect(await states()).toEqual(['running', 'idle']);
  settings.edit('seed', 'other');
  expect(await states()).toEqual(['idle', 'idle']);
});

test.each([
  ['decks=infinite', { kind: 'infinite' }],
  ['decks=1&remove=Kx4,Qx4,Jx4,Tx4,9x4,8x4,7x4', { kind: 'short', cards: 24, needed: 26 }],
])('with %s there is nothing to count', async (query, obstacle) => {
  const { counting, states } = await open(query);
  expect([counting.obstacle, await states()]).toEqual([obstacle, ['idle', 'idle']]);
});

test('naming a bet costs no count, but changing its payout does', async () => {
  const { counting, settings, settled } = await open(
    'tag-shoes=50&shoes=3&follow=custom&custom-bet=winner:tie,pays:9',
  );
  await settled();
  const counted = counting.jobs.tagShoes.value;
  expect(counted).toBeDefined();
  settings.edit('betName', 'Level');
  await settled();
  expect(counting.jobs.tagShoes.value).toBe(counted);
  const before = counting.tagResults().triggers;
  settings.edit('customBet', 'winner:tie,pays:10');
  await settled();
  expect(counting.tagResults()?.triggers).not.toEqual(before);
});
