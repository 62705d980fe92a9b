import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { winnerOf } from '../../src/rules/coup.ts';
import { gameOf } from '../../src/settings/shoe.ts';
import { answerName } from '../../src/table/drill-wording.ts';
import { openDrill } from '../../src/table/drill.ts';
import { shoeAt } from '../../src/table/shoe.ts';
import { handText } from '../../src/text/coup-rows.ts';
import {
  button,
  enter,
  expectAccessible,
  LAPTOP,
  PHONE,
  saveFrom,
  useSite,
} from '../support/pages.ts';
import { tableOf } from '../table/support.ts';

const open = useSite();
const LINK = '#/table?seed=7b';

const text = async (page, selector) =>
  (await page.locator(selector).allTextContents()).join(' ').replace(/\s+/g, ' ').trim();
const calls = (page) => text(page, '.calls[role="status"]');
const seat = (page, number) => page.getByRole('button', { name: new RegExp(`^Seat ${number},`) });
const tab = (page, name) => page.locator('.tabs').getByRole('link', { name }).click();

async function press(page, name, times = 1) {
  for (let done = 0; done < times; done++) await button(page, name).click();
}

async function tabTo(page, name) {
  const hasFocus = () => button(page, name).evaluate((element) => element.matches(':focus'));
  while (!(await hasFocus())) await page.keyboard.press('Tab');
}

test('a whole shoe is played by keyboard, and the commission is collected', async () => {
  const { coups } = shoeAt(tableOf('seed=7b&decks=2'));
  const page = await open(`${LINK}&decks=2`);
  await tabTo(page, 'More on Banker');
  await page.keyboard.press('Enter');
  await tabTo(page, 'Deal coup');
  let points = 2000;
  let owed = 0;
  for (const [index, coup] of coups.entries()) {
    await page.keyboard.press('Enter');
    const winner = winnerOf(coup);
    points += { banker: 50, player: -50, tie: 0 }[winner];
    owed += winner === 'banker' ? 2.5 : 0;
    if (index === coups.length - 1) break;
    if (winner !== 'tie') await page.keyboard.press('b');
    if (owed > 0) expect(await text(page, '.seat-line')).toContain(`, ${owed}`);
  }
  expect(await calls(page)).toMatch(
    new RegExp(`cut card shows.*Commission is collected.*Seat 8 pays the ${owed}0? `),
  );
  expect(await text(page, '.seat-line')).toContain(`: ${(points - owed).toLocaleString('en')}`);
  expect(await page.locator('.box.owing').count()).toBe(0);
  await tab(page, 'Roads');
  await page.locator('[data-road="beadPlate"] .bead').first().waitFor();
  expect(await page.locator('[data-road="beadPlate"] .bead').count()).toBe(coups.length);

  await tab(page, 'Results');
  await page.getByLabel('List all').check();
  expect(await page.locator('table[aria-label="Coup by coup"] tbody tr').count()).toBe(
    coups.length,
  );
  const { text: csv } = await saveFrom(page, 'Every seat’s coups (CSV)');
  const [head, ...rows] = csv
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  expect(rows.map((row) => row[2])).toEqual(coups.map(({ player }) => handText(player)));
  const results = rows.map((row) => Number(row[head.indexOf('seat_8_result')]));
  expect(results.reduce((a, b) => a + b)).toBe(points - owed - 2000);
  await expectAccessible(page);
  expect(head).toContain('decks');
  await tab(page, 'Play');
  await button(page, 'Next shoe').dblclick();
  expect(await calls(page)).toContain('Shoe 2 is shuffled');
});

test('card by card, the chances move and the rules light up, from the single file', async () => {
  const page = await open(LINK, { file: true });
  await page.getByText('1 card shown').waitFor();
  await press(page, 'Next card', 4);
  expect(await page.locator('.felt-cards [aria-label="a card, face down"]').count()).toBe(4);
  const seen = new Set();
  for (let turned = 0; turned < 5; turned++) {
    await press(page, 'Next card');
    seen.add(await text(page, '.chances .spread'));
  }
  expect(seen.size).toBe(5);
  await press(page, 'Next card');
  expect(await calls(page)).toContain('Banker stands on 4. The rule: on 4');
  expect(await page.locator('.rules [aria-current="true"]').count()).toBe(2);
  expect(await text(page, '.chances .spread')).toContain('Tie 100.00%');
  expect(await text(page, '.hand-sum')).toBe('2 + 2 + 0 = 4 2 + 2 = 4');
  await tab(page, 'Chances');
  await page.getByText('Coup 1, card by card').waitFor();
  expect(await page.locator('.trail-step').count()).toBe(6);
  await expectAccessible(page);
});

test('a refused stake stops the deal and takes the focus, and each bet’s result is given', async () => {
  const page = await open(LINK);
  await press(page, 'Deal coup');
  await enter(page, 'Points on Player', '1,000');
  await page.getByLabel('Points on Player').fill('10');
  await press(page, 'Deal coup');
  expect(await text(page, '.table-refusal')).toContain('10 on Player is below');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Points on Player');
  expect(await text(page, '.caller h2')).toContain('coup 1');
  await page.getByLabel('Points on Player').fill('60');
  await button(page, 'More on Banker').dblclick();
  await press(page, 'Deal coup');
  expect(await text(page, '.payout')).toBe(
    'Seat 8 loses its 60 on Player. Seat 8 wins 100 on Banker, and owes 5% of that, 5, as commission. It gains 95.',
  );
  expect(await text(page, '.bet-result')).toBe('lost 60 won 95');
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
  expect(await text(page, '.table-refusal')).toContain('Seat 8 holds the shoe');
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

test('the shoe, wherever it has got to, covers no seat’s result', async () => {
  const page = await open(`${LINK}&computers=13`);
  const overlaps = () => {
    const shoe = document.querySelector('.holder .shoe-body').getBoundingClientRect();
    return [...document.querySelectorAll('.gain')]
      .map((gain) => gain.getBoundingClientRect())
      .filter(({ left, right }) => left < shoe.right && right > shoe.left)
      .filter(({ top, bottom }) => top < shoe.bottom && bottom > shoe.top).length;
  };
  await button(page, 'Deal coup').focus();
  for (let coup = 0; coup < 25; coup++) {
    await page.keyboard.press('d');
    expect(await page.evaluate(overlaps)).toBe(0);
  }
});

test('a new table can be undone, and a second tab follows', async () => {
  const page = await open(LINK);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await button(other, 'Deal coup').waitFor();
  await press(page, 'Deal coup', 2);
  await other.locator('.caller h2', { hasText: 'coup 2' }).waitFor();
  await other.close();
  await press(page, 'New table');
  await page.getByText('seed "7b": in shoe 1, after 2 coups').waitFor();
  await press(page, 'Undo');
  expect(await text(page, '.caller h2')).toContain('coup 2');
  expect(page.url()).toContain('seed=7b');
});

test('the table works where storage is refused, and says so once', async () => {
  const refuse = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('No', 'SecurityError');
      },
    });
  const page = await open(LINK, { prepare: (each) => each.addInitScript(refuse) });
  await press(page, 'Deal coup');
  expect(await calls(page)).toContain('A tie, 4 each');
  expect(await page.locator('table-view').getByText('not letting the page store').count()).toBe(1);
});

test('the drill corrects a wrong call, and takes a double click as one', async () => {
  const page = await open(`${LINK}&tab=drill`);
  const [first, second, ...rest] = openDrill(gameOf(tableOf().values), '7b').questions;
  await press(page, first.answer === 0 ? '1' : '0');
  expect(await text(page, '.drill-feedback')).toContain(`the call is “${first.answer}”`);
  await page.keyboard.press(String(first.answer));
  await button(page, String(second.answer)).dblclick();
  expect(await text(page, '.drill-feedback')).toMatch(/^Right/);
  for (const { answer } of rest) await press(page, answerName(answer));
  expect(await text(page, 'table.data')).toMatch(/Winners ?1 ?1/);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  expect(await text(page, '#drill-prompt')).toBe('What is Player’s total?');
});

test('a teacher’s link hides every exact value', async () => {
  const page = await open(`${LINK}&decks=1&hide=${lockOf('reveal')}`);
  await press(page, 'Rest of shoe');
  await button(page, 'Next shoe').waitFor();
  for (const name of ['Play', 'Chances', 'Results']) {
    await tab(page, name);
    expect(await text(page, 'table-view')).not.toMatch(/\.\d+%|±/);
    expect(await page.locator('.chance-bar').count()).toBe(0);
  }
  expect((await saveFrom(page, 'Every seat’s coups (CSV)')).text).not.toContain('expected');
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
  const { width, height } = await button(page, 'Less on Tie').boundingBox();
  expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  const sizes = await page
    .locator('.plan text')
    .evaluateAll((all) =>
      all.map(
        (each) =>
          parseFloat(getComputedStyle(each).fontSize) * each.ownerSVGElement.getScreenCTM().a,
      ),
    );
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
  await expectAccessible(page);
});
