import { describe, expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { cliJson } from '../support/cli.ts';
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

const link = (page, name) => page.getByRole('link', { name, exact: true });
const finished = (page, noun) => page.getByText(new RegExp(`^Finished: .* ${noun}\\.`)).waitFor();
const keyRow = (page, seat) => page.locator('.class-key tbody tr').nth(seat - 1);
const keyCells = (page, seat) => keyRow(page, seat).locator('td').allTextContents();
const alerts = async (page) => (await page.locator('.notice.error').allInnerTexts()).join('\n');
const seedField = (page) => page.getByLabel('Seed', { exact: true });
const copied = (page, label) =>
  page.locator(`copy-button[label="${label}"]`).evaluate((element) => element.text);

async function join(page, code, seat) {
  await page.getByLabel('Class code').fill(code);
  await enter(page, 'Seat number', seat);
}

async function keyCsv(page) {
  const { text } = await downloadFrom(page, button(page, 'Key as CSV'));
  const [head, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((row) => Object.fromEntries(head.map((name, index) => [name, row[index]])));
}

test.each([
  ['hosted', false],
  ['in the single file', true],
])('a student’s screen and the teacher’s row for that seat agree, %s', async (_, file) => {
  const teacher = await open('#/class', { file });
  await button(teacher, 'Start a class').click();
  await enter(teacher, 'Class code', '7B');
  await enter(teacher, 'Find my seat', '07');
  await teacher.getByRole('heading', { name: 'Seat 7 after 10,000 coups' }).waitFor();
  expect(await teacher.getByRole('img', { name: 'QR code' }).count()).toBe(file ? 0 : 1);

  const student = await open('#/class', { file, ...PHONE });
  await join(student, ' 7b', '07');
  await link(student, 'Deal my 10,000 coups').click();
  await finished(student, 'coups');
  const counts = await student.locator('.outcome-counts dd').allInnerTexts();
  expect((await keyCells(teacher, 7)).slice(0, 3)).toEqual(counts);
  expect(await teacher.locator('.class-counts dd').allInnerTexts()).toEqual(counts);

  const { outcomes, bets } = JSON.parse(
    (await downloadFrom(student, button(student, 'JSON'))).text,
  );
  const rows = await keyCsv(teacher);
  expect(rows).toHaveLength(30);
  expect(rows[6]).toMatchObject({
    seed: '7b/7',
    tie: String(outcomes.tie),
    banker_edge: String(bets.banker.edge),
  });
});

test('the seats can be compared at any number of coups, and a dot can be opened', async () => {
  const page = await open('#/class?role=teacher&code=7b&seats=500&decks=1');
  await enter(page, 'After coups', '777');
  await page.getByText('After 777 coups, Banker’s share runs').first().waitFor();
  const { banker, player, tie } = cliJson('simulate --seed 7b/500 --decks 1 --coups 777').outcomes;
  expect((await keyCells(page, 500)).slice(0, 3)).toEqual([banker, player, tie].map(String));

  await page.getByRole('slider').press('Home');
  await page.getByText('Compare the seats after 1 coup', { exact: true }).waitFor();
  await page.getByRole('slider').press('End');
  for (const chart of [0, 1, 2]) {
    await enter(page, 'Find my seat', '');
    await page.getByRole('heading', { name: 'One seat among the rest' }).waitFor();
    await page.locator('canvas').nth(chart).click();
    await page.getByRole('heading', { name: /^Seat \d+ after 10,000 coups/ }).waitFor();
  }
  await page.getByText('Show the numbers').nth(1).click();
  await button(page, 'Seat 12').press('Enter');
  await link(page, 'Open this seat’s run').click();
  expect(await seedField(page).inputValue()).toBe('7b/12');
});

test('the printed page is the whole key and nothing else', async () => {
  const page = await open('#/class?role=teacher&code=7b&seats=120&coups=100');
  await keyRow(page, 120).waitFor({ state: 'attached' });
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toMatch(/^(Skip to content\s+)?Answer key/);
  const box = page.locator('.class-key .scroller');
  expect(await box.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
});

test('a seat lasts across views and reloads, until the student leaves', async () => {
  const page = await open('#/simulate');
  await link(page, 'Class').click();
  await join(page, '7b', '7');
  await link(page, 'Simulate').click();
  await expect.poll(() => seedField(page).inputValue()).toBe('7b/7');
  await page.goto(page.url().replace(/#.*/, ''));
  expect(await seedField(page).inputValue()).toBe('7b/7');
  await page.evaluate(() => (location.hash = '#/simulate?seed=shared'));
  await expect.poll(() => seedField(page).inputValue()).toBe('shared');
  await page.getByRole('button', { name: 'Back to my seed' }).click();
  await expect.poll(() => seedField(page).inputValue()).toBe('7b/7');

  await page.evaluate(() => (location.hash = '#/class?code=8c&seat=2'));
  await page.getByText('You are seat 2 in class 8c').waitFor();
  await button(page, 'Leave the class').click();
  await page.reload();
  expect(await page.getByLabel('Class code').inputValue()).toBe('');
  expect(await page.evaluate(() => localStorage.getItem('baccarat-lab:class'))).toBeNull();
});

test('the teacher’s link leaves views out, and hides exact values until the word', async () => {
  const teacher = await open('#/class?role=teacher&code=7b');
  await teacher.getByText('Hide exact values, leave out').click();
  await enter(teacher, 'Hide exact values until students type this word', 'Walrus');
  await teacher.getByLabel('Betting systems').check();
  await teacher.getByText('It is no exam security').waitFor();
  await keyRow(teacher, 30).waitFor();
  expect(await teacher.locator('main').innerHTML()).not.toMatch(
    /45\.8597|exact 45|95% band|Distance/,
  );
  expect(Object.keys((await keyCsv(teacher))[0]).join()).not.toMatch(/exact|distance/);
  await teacher.getByLabel('Show exact values on this page').check();
  await teacher.getByText('The exact value is 45.8597%').waitFor();
  const invitation = await copied(teacher, 'Copy students’ link');
  expect(invitation + teacher.url()).not.toMatch(/walrus/i);
  expect(invitation).toContain(`hide=${lockOf('walrus')}&without=systems`);

  // A link from another copy of the site is pasted in place of the code.
  const student = await open('#/class', { file: true });
  await enter(student, 'Class code', invitation);
  await enter(student, 'Seat number', '3');
  await student.getByText('You are seat 3 in class 7b').waitFor();
  await button(student, 'Change seat').click();
  await enter(student, 'Seat number', '4');
  await student.reload();
  await enter(student, 'Teacher’s word', 'seal');
  await student.getByText('"seal" is not the word.').waitFor();
  await enter(student, 'Teacher’s word', 'WALRUS');
  await student.reload();
  expect(await student.locator('.class-bar p').innerText()).toBe('Seat 4 in class 7b');
  expect(await link(student, 'Systems').count()).toBe(0);
});

describe('bad input is named, and loses nothing', () => {
  test('when joining', async () => {
    const page = await open('#/class');
    await join(page, '7b', '501');
    expect(await alerts(page)).toBe(
      '“Seat number” must be a whole number from 1 to 500, not "501".',
    );
    expect(await page.getByLabel('Class code').inputValue()).toBe('7b');
    await join(page, '<b>x</b>', '1');
    expect(await page.locator('.class-bar p').innerText()).toBe('Seat 1 in class <b>x</b>');
  });

  test('on the teacher’s page', async () => {
    const page = await open('#/class?role=teacher&code=%3D1%2B1&seats=501&coups=2M');
    expect(await alerts(page)).toMatch(
      /seats must be .* "501"[^]*coups must be|coups must be .* "2M"[^]*seats must be/,
    );
    await keyRow(page, 30).waitFor();
    expect((await keyCsv(page))[0].seed).toBe("'=1+1/1");
    await enter(page, 'Find my seat', '31');
    await page.getByText('There is no seat 31 in a class of 30.').waitFor();
  });
});

test.each([
  ['a laptop', LAPTOP],
  ['a phone in the dark', { ...PHONE, colorScheme: 'dark' }],
])('is accessible on %s', async (_, device) => {
  const page = await open(`#/class?code=7b&hide=${lockOf('walrus')}`, device);
  await expectAccessible(page);
  await enter(page, 'Teacher’s word', 'walrus');
  await enter(page, 'Seat number', '7');
  await expectAccessible(page);
  await button(page, 'Find my seat in the class').click();
  await page.getByRole('heading', { name: 'Seat 7 after' }).waitFor();
  await page.getByText('Hide exact values, leave out').click();
  await expectAccessible(page);
  await button(page, 'Show the code large').click();
  await expectAccessible(page);
});
