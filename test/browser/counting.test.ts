import { expect, test } from 'vitest';
import {
  button,
  CHART_MENU,
  enter,
  expectAccessible,
  finished,
  PHONE,
  saveFrom,
  useSite,
} from '../support/pages.ts';

const open = useSite();
const TAGS = 'Tags for A, 2 … 9 and tens';

async function rowsFrom(...where) {
  const [head, ...rows] = (await saveFrom(...where)).text.trim().split('\n');
  const cellsOf = (row) =>
    row.match(/("[^"]*"|[^,]*)(,|$)/g).map((cell) => cell.replace(/"|,$/g, ''));
  return rows.map((row) =>
    Object.fromEntries(head.split(',').map((name, at) => [name, cellsOf(row)[at]])),
  );
}

const counters = (page) =>
  ['tagShoes', 'shoes'].map((name) => page.locator(`[data-counter=${name}]`));

test('typed tags are counted beside the perfect counter, in the single file', async () => {
  const page = await open('#/odds?tab=counting&seed=7b&shoes=10&tag-shoes=50k', { file: true });
  const [tagged, perfect] = counters(page);
  await finished(perfect);
  await button(perfect, '10× more').click();
  await perfect.getByText('Finished: 100 of 100 shoes').waitFor();

  await page.getByLabel('My own').check();
  await enter(page, TAGS, '0,0,0,-1,-1,-1,-1,2,2');
  await page.getByText('that is 9 tags').waitFor();
  await enter(page, TAGS, '0,0,0,-1,-1,-1,-2,3,2,0');
  await enter(page, 'Trigger (true count)', '6');
  await finished(tagged);
  const row = (await rowsFrom(page, 'Every trigger (CSV)')).find(({ trigger }) => trigger === '6');
  expect(row).toMatchObject({
    tags: '0,0,0,-1,-1,-1,-2,3,2,0',
    tag_shoes: '50000',
    decks: '8',
    seed: '7b',
  });
  expect(await tagged.innerText()).toContain(
    `+${Number(row.gain_per_100).toFixed(2)} units per 100 coups`,
  );
  expect(await tagged.innerText()).toContain('one counter in 20 would still lose them all');

  const rows = await rowsFrom(page, 'Perfect counter (CSV)');
  const earned = Object.fromEntries(rows.map((each) => [each.id, Number(each.per_100_coups)]));
  expect(earned['dragon-7']).toBeGreaterThan(100 * earned.banker);

  await page.getByText('Every bet', { exact: true }).click();
  await page.getByRole('button', { name: /follow Panda 8/ }).click();
  const title = await page.getByRole('heading', { name: /Panda 8 favours the bettor/ }).innerText();
  const coups = await rowsFrom(page.locator('[data-chart=shoe-edges]'), 'Data (CSV)', CHART_MENU);
  const chances = coups.filter((coup) => Number(coup.panda_8_edge) < 0);
  expect(title).toContain(
    `shoe ${coups[0].shoe}, Panda 8 favours the bettor before ${chances.length} of ${coups.length}`,
  );
});

test('a pair bet is explained, and the tab is accessible on a phone', async () => {
  const link = '#/odds?tab=counting&seed=7b&shoes=20&tag-shoes=2000&follow=either-pair&shoe=2';
  const page = await open(link, { ...PHONE, colorScheme: 'dark' });
  await Promise.all(counters(page).map(finished));
  await page.getByText('tags cannot follow it').waitFor();
  await page.getByText('Every bet', { exact: true }).click();
  await page.getByRole('table', { name: 'What counting earns' }).waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
});
