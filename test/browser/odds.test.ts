import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { odds } from '../../src/index.ts';
import {
  button,
  enter,
  expectAccessible,
  goTo,
  LAPTOP,
  PHONE,
  saveFrom,
  useSite,
} from '../support/pages.ts';

const open = useSite();

const percent = (edge) => `${(100 * edge).toFixed(4)}%`.replace('-', '−');
const edgesOf = (options) =>
  Object.values(odds(options).bets)
    .map(({ edge }) => edge)
    .sort((a, b) => a - b)
    .map(percent);
const expectEdges = (page, options) =>
  expect
    .poll(() => page.locator('.odds-list tbody td.cost').allInnerTexts())
    .toEqual(edgesOf(options));
const slider = (page, name) => page.getByRole('slider', { name, exact: true });
const link = (page, name) => page.locator('main').getByRole('link', { name, exact: true });
const tick = (page, group, name) =>
  page.getByRole('group', { name: group, exact: true }).getByLabel(name, { exact: true }).click();
const focused = (field) => field.evaluate((element) => element === document.activeElement);

test('every edge follows the shoe and the payouts, and a refused field stops Simulate this', async () => {
  const page = await open('#/odds');
  await page.getByRole('heading', { name: 'Taking out one 4 helps Banker most' }).waitFor();
  expect((await page.locator('main').boundingBox()).height).toBeLessThan(
    2 * LAPTOP.viewport.height,
  );
  await slider(page, 'Decks').fill('2');
  await slider(page, 'Cards of rank K').press('ArrowDown');
  await button(page, 'Take out one 10').dblclick();
  await enter(page, 'Tie pays (to 1)', '9:1');
  const changed = { decks: 2, remove: 'T,T,K', tiePays: 9 };
  await expectEdges(page, changed);
  expect(JSON.parse((await saveFrom(page, 'Odds (JSON)')).text)).toEqual(odds(changed));

  const removed = page.getByLabel('Cards removed');
  await removed.fill('5x40');
  await link(page, 'Simulate this').click();
  await page.getByText('takes out "5" more often than the shoe holds it').waitFor();
  expect([await focused(removed), page.url().includes('#/odds')]).toEqual([true, true]);
  await button(page, 'Reset').click();
  await expectEdges(page, {});
  await page.getByLabel('Banker commission (%)').fill('4%');
  await link(page, 'Simulate this').click();
  await page.getByText('This is a changed game: 4% commission').waitFor();
});

test('leads with the cheapest bet and its payout, in sight on a phone', async () => {
  const page = await open('#/odds', PHONE);
  const first = page.locator('.odds-list tbody tr').first();
  expect(await first.innerText()).toMatch(/Banker EZ\s+1\s+1\.0183%/);
  expect((await first.boundingBox()).y).toBeLessThan(PHONE.viewport.height * 0.7);
});

test('a payout is typed, and then its bet is ticked', async () => {
  const page = await open('#/odds?tab=bets');
  const payout = page.getByLabel('Small Tiger pays (to 1)');
  const box = page.getByRole('checkbox', { name: 'Small Tiger' });
  await payout.fill('25');
  await box.click();
  expect([await box.isChecked(), await payout.inputValue()]).toEqual([true, '25']);
  await box.click();
  expect([await box.isChecked(), await payout.inputValue()]).toEqual([false, '22']);
});

test('the drawing table is changed by keyboard', async () => {
  const page = await open('#/odds?tab=drawing');
  await page.getByRole('button', { name: /^Banker on 6 against 6: Draws/ }).focus();
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await page.getByText('changed drawing rules (banker5:5-7/stood)').waitFor();
  await button(page, 'Give Banker Player’s rule').click();
  await page.locator('.key-figures strong', { hasText: /^0\.0000$/ }).waitFor();
  await button(page, 'Undo').click();
  await link(page, 'The odds').click();
  await expectEdges(page, { drawing: 'banker5:5-7/stood' });
});

test('a set of bets is designed and kept, and every view that takes bets has it', async () => {
  const betName = '=<img src=x> & "co" | {x}';
  const page = await open('#/odds?tab=bets');
  await button(page, 'New bet on totals').click();
  await enter(page, 'Name of your bet', betName);
  await tick(page, 'Margin', '9');
  await page.getByLabel('Payout of line 1').fill('30x');
  await button(page, 'Make it fair').click();
  await page.getByText(/Payout of line 1” must be a number.*"30x"/).waitFor();
  await page.getByLabel('Payout of line 1').fill('30');
  await button(page, 'Make it fair').click();
  await page.getByText('It is fair, as nearly as four decimals can pay.').waitFor();
  const fair = await page.getByLabel('Payout of line 1').inputValue();
  await button(page, 'New bet on pairs').dblclick();
  await tick(page, 'Banker’s first two cards', 'no pair');
  await page.getByRole('checkbox', { name: 'Bad Beat' }).check();
  await page.getByText('Change what the standard bets pay').click();
  await enter(page, 'Player Pair pays (to 1)', '12 to 1');
  await enter(page, 'Name of this set of bets', 'Macau');
  await page.getByText('These bets are kept in this browser.').waitFor();
  expect((await saveFrom(page, 'Odds (CSV)')).text).toContain(
    `custom,"'=<img src=x> & ""co"" | {x}",`,
  );

  const second = await page.context().newPage();
  await second.goto(page.url().replace(/\?.*/, ''));
  await expectEdges(second, {
    customBet: `winner:banker,margin:9,pays:${fair}`,
    moreBets: 'My bet=player-pair:rank/suited,banker-pair:none,pays:10',
    bets: 'bad-beat',
    pays: 'player-pair=12',
  });
  await second.close();
  for (const view of ['Simulate', 'Systems', 'Samples']) {
    await goTo(page, view);
    await expect.poll(() => page.locator('main').textContent()).toContain('the set "Macau"');
    expect(await page.locator('main').textContent()).toContain('<img src=x>');
    expect(await page.locator('main img').count()).toBe(0);
  }
});

test('a teacher’s link hides it all until the word is typed, and may leave out the bets', async () => {
  const page = await open(`#/odds?tab=bets&commission=4&without=bets&hide=${lockOf('otter')}`);
  await page.getByLabel('Teacher’s word').waitFor();
  expect(await page.locator('main').innerText()).not.toMatch(/\d/);
  await enter(page, 'Teacher’s word', 'otter');
  await page.getByText('45.86%').waitFor();
  const betting = /\b(bets?|bettor|edges?|stake|commission|pays|counting)\b/i;
  expect(await page.locator('main').innerText()).not.toMatch(betting);
  for (const file of ['Odds (CSV)', 'Odds (JSON)']) {
    expect((await saveFrom(page, file)).text).not.toMatch(betting);
  }
});

test.each([
  ['a laptop', LAPTOP, 'light'],
  ['a phone', PHONE, 'dark'],
])('on %s its tabs are accessible in use', async (_, device, colorScheme) => {
  const game = `decks=12&remove=5x48&drawing=player:0-4&custom-bet=margin:1,pays:2;push&bet-name=${'W'.repeat(40)}`;
  const page = await open(`#/odds?tab=shoe&bet=custom&${game}`, { ...device, colorScheme });
  await expectAccessible(page);
  for (const tab of ['Inside a bet', 'Drawing rules']) {
    await link(page, tab).click();
    await expectAccessible(page);
  }
  await link(page, 'Your bets').click();
  await button(page, 'Conditions').first().click();
  await button(page, 'Keep this set').click();
  await page.getByText('Change what the standard bets pay').click();
  await expectAccessible(page);
});
