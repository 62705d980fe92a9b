import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { odds, simulate } from '../../src/index.ts';
import {
  button,
  downloadFrom,
  enter,
  expectAccessible,
  LAPTOP,
  PHONE,
  useSite,
} from '../support/pages.ts';

const open = useSite();

const percent = (edge) => `${(100 * edge).toFixed(4)}%`.replace('-', '−');
const shownEdges = (page) => page.locator('.odds-edges tbody td:nth-child(2)').allInnerTexts();
const expectEdges = (page, options) =>
  expect
    .poll(() => shownEdges(page))
    .toEqual(Object.values(odds(options).bets).map(({ edge }) => percent(edge)));
const alerts = async (page) => (await page.locator('.notice.error').allInnerTexts()).join('\n');
const finished = (page) => page.locator('.run-speed', { hasText: 'Finished' }).waitFor();
const slider = (page, name) => page.getByRole('slider', { name, exact: true });
const tick = (page, group, name) =>
  page.getByRole('group', { name: group, exact: true }).getByLabel(name, { exact: true }).click();

test('every edge follows the shoe and the payouts, and the link brings them back', async () => {
  const page = await open('#/odds');
  await expectEdges(page, {});
  await slider(page, 'Decks').fill('2');
  await slider(page, 'Cards of rank 5').fill('1');
  await slider(page, 'Cards of rank K').press('ArrowDown');
  await button(page, 'Take out one 10').click();
  await enter(page, 'Tie pays (to 1)', '9');
  const changed = { decks: 2, remove: '5x7,T,K', tiePays: 9 };
  await expectEdges(page, changed);
  expect(JSON.parse((await downloadFrom(page, button(page, 'JSON'))).text)).toEqual(odds(changed));
  await page.reload();
  await expectEdges(page, changed);
  await button(page, 'Reset').click();
  await expectEdges(page, {});
  await page.getByRole('heading', { name: 'Taking out a 4 helps Banker most' }).waitFor();
  await page.getByRole('radio', { name: 'Tie', exact: true }).check();
  await expect
    .poll(() => page.locator('.odds-breakdown').innerText())
    .toMatch(/475,627,426,473,216[^]*9\.5091 to 1/);
});

test('an impossible shoe is refused by name, and the last good one stays', async () => {
  const remove = `A,A,${[...'23456789TJQ'].map((rank) => `${rank}x4`)}`;
  const page = await open(`#/odds?decks=1&remove=${remove}&custom-bet=margin:11,push`);
  expect(await alerts(page)).toMatch(/custom-bet must be .*"11" is not among them/);
  await slider(page, 'Cards of rank K').press('ArrowDown');
  await expect.poll(() => alerts(page)).toContain('must leave at least 6 cards, but leaves 5');
  expect(await slider(page, 'Cards of rank K').inputValue()).toBe('4');
  await enter(page, 'Cards removed', '7x5');
  await expect
    .poll(() => alerts(page))
    .toContain('takes out "7" more often than the shoe holds it');
  await expectEdges(page, { decks: 1, remove });
  await page.getByText('This shoe has 6 cards, and needs 26').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(/NaN|∞%|undefined/);
});

test('the drawing table is changed by keyboard', async () => {
  const page = await open('#/odds');
  await page.getByRole('button', { name: /^Banker on 6 against 6: draws/ }).focus();
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expectEdges(page, { drawing: 'banker5:5-7/stood' });
  await page.getByText('Banker has 5, and stands on 5 against a third card worth 4.').waitFor();
  await button(page, 'Give Banker Player’s rule').click();
  await expect.poll(async () => (await shownEdges(page))[0]).toBe('0.0000%');
  await button(page, 'Standard rules').click();
  await expectEdges(page, {});
});

test('a bet is designed, made fair, simulated and brought back', async () => {
  const betName = '=<img src=x> & "co"';
  const page = await open('#/odds?seed=7b&decks=1&remove=5,5&drawing=player:0-4');
  const game = { seed: '7b', decks: 1, remove: '5,5', drawing: 'player:0-4', betName };
  await button(page, 'Design a bet').click();
  await enter(page, 'Name of your bet', betName);
  await tick(page, 'Margin', '8');
  await tick(page, 'Margin', '9');
  await enter(page, 'Payout of line 1', '12');
  for (const result of ['Pushes', 'Wins'])
    await page.getByLabel('Result of line 1').selectOption({ label: result });
  await button(page, 'Add a line').click();
  await enter(page, 'Payout of line 1', 'lots');
  await expect.poll(() => alerts(page)).toMatch(/payout of line 1 must be a number.*"lots"/);
  await expectEdges(page, {
    ...game,
    customBet: 'winner:banker,margin:8/9,pays:12;winner:tie,push',
  });
  await button(page, 'Make it fair').click();
  await page.getByText('Fair, as nearly as four decimals can pay.').waitFor();
  const pays = await page.getByLabel('Payout of line 1').inputValue();
  const fair = { ...game, customBet: `winner:banker,margin:8/9,pays:${pays};winner:tie,push` };
  expect((await downloadFrom(page, button(page, 'CSV'))).text).toContain(
    `custom,"'=<img src=x> & ""co""",`,
  );

  await page.getByRole('link', { name: 'Simulate this' }).click();
  await page.locator('simulate-view .run-count strong', { hasText: /^[1-9]/ }).waitFor();
  expect(await page.locator('.changed-game').innerText()).toContain(
    `(player:0-4), your own bet "${betName}"`,
  );
  await button(page, 'Reset').click();
  await button(page, '+10,000').click();
  await page.getByText('10,000 of').first().waitFor();
  expect(JSON.parse((await downloadFrom(page, button(page, 'JSON'))).text)).toEqual(
    await simulate({ ...fair, deal: 'fresh', coups: 10_000 }),
  );
  expect(await page.getByLabel(`Chart ${betName}`).isChecked()).toBe(true);
  expect(await page.locator('main img').count()).toBe(0);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Change it in Odds' }).click();
  await expectEdges(page, fair);
  await page.getByRole('link', { name: 'Simulate', exact: true }).click();
  await button(page, 'Back to the standard game').click();
  await expect.poll(() => page.locator('.changed-game').count()).toBe(0);
  expect(page.url()).not.toMatch(/remove|drawing|custom|bet-name/);
});

test('counting runs in the workers of the single file, and leads to its best shoe', async () => {
  const page = await open('#/odds?seed=7b&shoes=10', { file: true });
  await button(page, 'Count').click();
  await finished(page);
  await button(page, '10× more').click();
  await page.getByText('Finished: 100 of 100 shoes.').waitFor();
  const rowsOf = async (name) =>
    (await downloadFrom(page, button(page, name))).text
      .trim()
      .split('\n')
      .map((row) => row.split(','));
  const earned = Object.fromEntries(
    (await rowsOf('Counting CSV')).map((row) => [row[0], Number(row[4])]),
  );
  expect(earned['dragon-7']).toBeGreaterThan(100 * earned.banker);

  await page.getByRole('button', { name: /follow Panda 8/ }).click();
  const title = await page.getByRole('heading', { name: /Panda 8 favours the bettor/ }).innerText();
  const [head, ...coups] = await rowsOf('Shoe CSV');
  const chances = coups.filter((row) => Number(row[head.indexOf('panda_8_edge')]) < 0);
  expect(title).toContain(
    `shoe ${coups[0][0]}, Panda 8 favours the bettor before ${chances.length} of ${coups.length}`,
  );

  await enter(page, 'Seed', 'other');
  await button(page, 'Count').waitFor();
  expect(await page.getByRole('table', { name: 'What counting earns' }).count()).toBe(0);
});

test('a teacher’s link hides it all until the word is typed', async () => {
  const page = await open(`#/odds?hide=${lockOf('otter')}`);
  await page.getByText('The exact odds are hidden').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(/\d/);
  expect(await page.locator('canvas').count()).toBe(0);
  await enter(page, 'Teacher’s word', 'otter');
  await expectEdges(page, {});
});

test.each([
  ['a laptop', LAPTOP, 'light'],
  ['a phone', PHONE, 'dark'],
])('on %s it opens on its controls, and is accessible in use', async (_, device, colorScheme) => {
  const page = await open('#/odds?seed=7b&shoes=20&decks=12&remove=5x48&drawing=player:0-4', {
    ...device,
    colorScheme,
  });
  for (const control of [
    page.getByRole('link', { name: 'Simulate this' }),
    button(page, 'Take out one K'),
  ]) {
    const { y, height } = await control.boundingBox();
    expect(y + height).toBeLessThan(device.viewport.height);
  }
  await button(page, 'Photo finish').click();
  await enter(page, 'Name of your bet', 'W'.repeat(40));
  await button(page, 'Count').click();
  await finished(page);
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
});
