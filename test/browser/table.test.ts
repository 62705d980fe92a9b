import { describe, expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { winnerOf } from '../../src/rules/coup.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { startDrill } from '../../src/table/drill.ts';
import { shoeAt } from '../../src/table/shoe.ts';
import { handText } from '../../src/text/coup-rows.ts';
import {
  button,
  downloadFrom,
  enter,
  expectAccessible,
  LAPTOP,
  PHONE,
  useSite,
} from '../support/pages.ts';
import { tableOf } from '../table/support.ts';

const open = useSite();
const LINK = '#/table?seed=7b';
const { coups } = shoeAt(tableOf('seed=7b'));

const text = async (page, selector) =>
  (await page.locator(selector).allTextContents()).join(' ').replace(/\s+/g, ' ').trim();
const calls = (page) => text(page, '.calls[role="status"]');
const seat = (page, number) => page.getByRole('button', { name: new RegExp(`^Seat ${number},`) });
const saved = (page) => page.evaluate(() => localStorage.getItem('baccarat-lab:table'));

async function press(page, name, times = 1) {
  for (let done = 0; done < times; done++) await button(page, name).click();
}

async function tabTo(page, name) {
  const hasFocus = () => button(page, name).evaluate((element) => element.matches(':focus'));
  while (!(await hasFocus())) await page.keyboard.press('Tab');
}

test('a whole shoe is played by keyboard, and the commission is collected', async () => {
  const page = await open(LINK);
  await tabTo(page, 'More on Banker');
  await page.keyboard.press('Enter');
  await tabTo(page, 'Deal coup');
  let [points, owed] = [2000, 0];
  for (const [index, coup] of coups.entries()) {
    await page.keyboard.press('Enter');
    const winner = winnerOf(coup);
    points += { banker: 50, player: -50, tie: 0 }[winner];
    owed += winner === 'banker' ? 2.5 : 0;
    if (index === coups.length - 1) break;
    if (winner !== 'tie') await page.keyboard.press('b');
    if (owed > 0) expect(await text(page, '.seat-line')).toContain(`owes ${owed}`);
  }
  expect(await calls(page)).toMatch(
    new RegExp(`cut card shows.*Commission is collected.* ${owed}0? from seat 8`),
  );
  expect(await text(page, '.seat-line')).toContain(`has ${(points - owed).toLocaleString('en')}`);
  expect(await page.locator('.box.owing').count()).toBe(0);
  expect(await page.locator('[data-road="beadPlate"] .bead').count()).toBe(coups.length);

  await page.getByLabel('List all').check();
  expect(await page.locator('table[aria-label="History"] tbody tr').count()).toBe(coups.length);
  const { text: csv } = await downloadFrom(page, button(page, 'Download CSV'));
  const [head, ...rows] = csv
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows.map((row) => row[2])).toEqual(coups.map(({ player }) => handText(player)));
  const results = rows.map((row) => Number(row[head.indexOf('seat_8_result')]));
  expect(results.reduce((a, b) => a + b)).toBe(points - owed - 2000);
  await expectAccessible(page);
  await press(page, 'Next shoe');
  expect(await calls(page)).toContain('Shoe 2 is shuffled');
});

test('card by card, the chances move and the rules light up, from the single file', async () => {
  const page = await open(`${LINK}&burn=none`, { file: true });
  expect(await text(page, '.chance-figures')).toBe('Player 44.62% Tie 9.52% Banker 45.86%');
  await page.goto(page.url().replace('burn=none', 'burn=card'));
  await page.getByText('one card shown').waitFor();
  await press(page, 'Next card', 4);
  expect(await page.locator('.felt-cards [aria-label="a card, face down"]').count()).toBe(4);
  const seen = new Set();
  for (let turned = 0; turned < 5; turned++) {
    await press(page, 'Next card');
    seen.add(await text(page, '.chance-figures'));
  }
  expect(seen.size).toBe(5);
  await press(page, 'Next card');
  expect(await calls(page)).toContain('Banker stands on 4. The rule: on 4');
  expect(await page.locator('.rules [aria-current="true"]').count()).toBe(2);
  expect(await text(page, '.chance-figures')).toContain('Tie 100.00%');
});

test('a refused bet says why and changes nothing', async () => {
  const page = await open(LINK);
  await enter(page, 'Points on Player', '100');
  const before = await saved(page);
  for (const [typed, why] of [
    ['20', 'below the table minimum of 50'],
    ['6,000', 'above the table maximum'],
    ['2500', 'has 2,000 points'],
    ['<b>lots', 'not "<b>lots"'],
  ]) {
    await enter(page, 'Points on Player', typed);
    expect(await text(page, '.refusal')).toContain(why);
    expect(await page.getByLabel('Points on Player').inputValue()).toBe('100');
  }
  expect(await saved(page)).toBe(before);
  await page.getByLabel('Points on Player').fill('7');
  await press(page, 'Deal coup');
  expect(await text(page, '.refusal')).toContain('7 on Player is below');
});

test('seats are taken, shared and left, and the table explains itself', async () => {
  const page = await open(`${LINK}&computers=0`);
  await seat(page, 1).focus();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expectAccessible(page);
  await press(page, 'Take this seat too');
  await expect
    .poll(() => page.locator(':focus').getAttribute('aria-label'))
    .toMatch(/^Seat 2, You/);
  expect(await page.locator('dialog[open]').count()).toBe(0);
  await page.getByLabel('Side bets').check();
  await press(page, 'More on Lucky 6');
  expect(await seat(page, 2).getAttribute('aria-label')).toContain('50 on Lucky 6');
  await press(page, 'Bet for seat 8');
  await press(page, 'More on Player');
  expect(await text(page, '.refusal')).toContain('Seat 8 holds the shoe');
  await press(page, 'Pass the shoe');
  await press(page, 'More on Player');
  await seat(page, 15).click();
  await page.getByLabel('Bets on').selectOption('tie');
  await press(page, 'Seat this computer player');
  expect(await seat(page, 15).getAttribute('aria-label')).toContain('50 on Tie');
  await seat(page, 2).click();
  await press(page, 'Settle up and leave');
  expect(await calls(page)).toContain('Seat 2 leaves with 2,000 points');
  await page.getByLabel('Computer players').selectOption('13');
  expect(await page.locator('.place.empty').count()).toBe(0);
  await press(page, 'The right dealer');
  expect(await text(page, 'dialog')).toContain('seats 8 to 15');
});

describe('storage', () => {
  test('a reload, or the bare link, comes back to the middle of the coup', async () => {
    const page = await open('#/table');
    await press(page, 'Deal coup', 3);
    await press(page, 'More on Banker');
    await press(page, 'Next card', 6);
    const before = await text(page, '.play');
    await page.reload();
    await button(page, 'Finish coup').waitFor();
    expect(await text(page, '.play')).toBe(before);
    const bare = page.url().split('?')[0];
    await page.goto('about:blank');
    await page.goto(bare);
    await button(page, 'Finish coup').waitFor();
    expect(await text(page, '.play')).toBe(before);
  });

  test('another table, by link or by form, leaves a way back', async () => {
    const page = await open(LINK);
    await press(page, 'Deal coup', 2);
    const before = await saved(page);
    await page.goto(page.url().replace('table=big', 'table=huge'));
    await page.getByText('not "huge"').waitFor();
    await page.goto(page.url().replace('seed=7b', 'seed=other'));
    await button(page, 'Go back to it').waitFor();
    expect(await saved(page)).toBe(before);
    await page.getByLabel('Table', { exact: true }).selectOption('mini');
    await expect.poll(() => page.locator('.place').count()).toBe(7);
    await press(page, 'Go back to it');
    expect(await saved(page)).toBe(before);
    expect(page.url()).toContain('seed=7b');
  });

  test('two tabs share one table, and each keeps its own if they differ', async () => {
    const page = await open(LINK);
    const other = await page.context().newPage();
    const reaches = (tab, coup) => tab.locator('.caller h2', { hasText: `coup ${coup}` }).waitFor();
    await other.goto(page.url());
    await button(other, 'Deal coup').waitFor();
    await press(page, 'Deal coup', 2);
    await reaches(other, 2);
    await press(other, 'Deal coup');
    await reaches(page, 3);

    await other.goto(page.url().replace('seed=7b', 'seed=other'));
    const { y } = await button(other, 'Go back to it').boundingBox();
    expect(y).toBeLessThan(LAPTOP.viewport.height);
    await press(other, 'Deal coup');
    await page.getByText('at shoe 1 after 1 coup').waitFor();
    await page.reload();
    await reaches(page, 3);
    await press(page, 'Deal coup');
    await other.getByText('at shoe 1 after 4 coups').waitFor();
    await other.reload();
    await reaches(other, 1);
  });

  test.each([
    ['is damaged', () => localStorage.setItem('baccarat-lab:table', '{"version":1,"data":{}}')],
    [
      'not letting the page store',
      () =>
        Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('No', 'SecurityError');
          },
        }),
    ],
  ])('a message says "%s", and the table works', async (message, script) => {
    const page = await open(LINK, { prepare: (page) => page.addInitScript(script) });
    await press(page, 'Deal coup');
    expect(await calls(page)).toContain('A tie, 4 each');
    expect(await page.locator('table-view').getByText(message).count()).toBe(1);
  });
});

test('the drill corrects a wrong call', async () => {
  const page = await open(LINK);
  const drill = page.locator('caller-drill');
  const { questions } = startDrill(gameOf(tableOf().values), '7b');
  await button(drill, questions[0].answer === '0' ? '1' : '0').click();
  expect(await text(page, '.drill-feedback')).toContain(`the call is “${questions[0].answer}”`);
  await page.keyboard.press(questions[0].answer);
  for (const { answer } of questions.slice(1)) await button(drill, answer).click();
  expect(await text(page, 'caller-drill')).toContain('winners 1 of 1');
  await page.keyboard.press('Enter');
  expect(await text(page, '.drill-prompt')).toBe('What is Player’s total?');
});

test('a teacher’s link hides every exact value', async () => {
  const page = await open(`${LINK}&hide=${lockOf('reveal')}`);
  await press(page, 'Rest of shoe');
  await button(page, 'Next shoe').waitFor();
  expect(await text(page, 'table-view')).not.toMatch(/\d%|±/);
  expect(await page.locator('.chance-bar').count()).toBe(0);
  expect((await downloadFrom(page, button(page, 'Download CSV'))).text).not.toContain('expected');
});

test.each([
  ['a laptop', 'big', LAPTOP],
  ['a phone', 'big', { ...PHONE, colorScheme: 'dark' }],
  ['a phone', 'mini', PHONE],
])('on %s the %s table’s cards and controls are in view together', async (_, kind, device) => {
  const page = await open(`${LINK}&table=${kind}&side-bets`, device);
  await press(page, 'More on Banker');
  await press(page, 'Deal coup', 3);
  expect(await page.evaluate(() => scrollY)).toBe(0);
  for (const selector of ['.felt-cards', '.calls', '.main-bets', '.deal-buttons']) {
    const { y, height } = await page.locator(selector).boundingBox();
    expect(y + height).toBeLessThanOrEqual(device.viewport.height);
  }
  await expectAccessible(page);
});
