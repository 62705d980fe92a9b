import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { xlsx } from '../records/files.ts';
import { cli, cliJson } from '../support/cli.ts';
import {
  button,
  enter,
  expectAccessible,
  LAPTOP,
  PHONE,
  saveFrom,
  useSite,
} from '../support/pages.ts';

const open = useSite();

const says = (page, text) => page.locator('main').getByText(text).first().waitFor();
const settled = (page) => page.locator('.records-findings[aria-busy=false] .tabs').waitFor();
const give = (page, name, content) =>
  page
    .locator('input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

async function report(page) {
  await settled(page);
  return JSON.parse((await saveFrom(page, 'Results (JSON)')).text);
}
const shoesOn = async (page) => (await report(page)).shoes.map(({ results }) => results);

test('tapped and typed results can be undone, and survive a reload and a failed import', async () => {
  const page = await open('#/records');
  await page.keyboard.type('bPtt');
  await page.keyboard.press('Backspace');
  for (const name of ['New shoe', 'Banker', 'Player', 'Tie', 'Take back'])
    await button(page, name).click();
  expect(await shoesOn(page)).toEqual(['BPT', 'BP']);

  await give(page, 'essay.txt', 'Nothing to do with cards.');
  await says(page, 'Could not read "essay.txt"');
  await page.reload();
  expect(await shoesOn(page)).toEqual(['BPT', 'BP']);
  await button(page, 'Take back').click();
  expect(await shoesOn(page)).toEqual(['BPT', 'B']);
});

test('two tabs keep each other’s results and files', async () => {
  const first = await open('#/records');
  const second = await first.context().newPage();
  await second.goto(first.url());
  await button(second, 'Tie').click();
  await give(second, 'monday.txt', 'BBP');
  await says(first, 'monday.txt');
  await give(first, 'tuesday.txt', 'PPB');
  await says(second, 'tuesday.txt');
  await button(first, 'Banker').click();
  await first.reload();
  for (const name of ['monday.txt', 'tuesday.txt'])
    await first.getByRole('checkbox', { name }).check();
  expect(await shoesOn(first)).toEqual(['TB', 'BBP', 'PPB']);
});

test('cards are tapped in the order of dealing, or typed, and checked at once', async () => {
  const page = await open('#/records');
  await page.getByText('Enter the cards').click();
  for (const name of ['K', 'K', '2', '6', '4', '3', 'Add this coup'])
    await button(page, name).click();
  await says(page, 'Banker drew on 6 against a 4; the rules say stand');
  await page.getByLabel('Player’s cards').fill('T 9');
  await page.getByLabel('Banker’s cards').fill('2 Z');
  await button(page, 'Add this coup').click();
  await says(page, 'not "2 Z"');
  await button(page, 'Take back a card').click();
  expect(await page.getByLabel('Player’s cards').inputValue()).toBe('T');
  await page.getByLabel('Player’s cards').fill('T 9');
  await page.getByLabel('Banker’s cards').fill('2h 3s');
  await page.keyboard.press('Enter');
  expect(await report(page)).toMatchObject({ shoes: [{ results: 'BP' }], problems: [{ row: 1 }] });
});

test.each([
  ['hosted', false],
  ['from the single file', true],
])('gives the command’s report for a CSV and a large workbook, %s', async (_, file) => {
  const page = await open('#/records?side=follow-last&staking=martingale&decks=6', { file });
  const flags = 'records - --side follow-last --staking martingale --decks 6';
  const csv = cli('deal --seed 7b --count 3 --csv').stdout;
  const rows = Array.from({ length: 9000 }, (_, n) => [n + 1, 'BPBBPPT'[n % 7]]);
  for (const [name, input] of [
    ['deal.csv', csv],
    ['big.xlsx', xlsx({ Data: [['n', 'Winner'], ...rows] })],
  ]) {
    await give(page, name, input);
    await says(page, `coups from "${name}"`);
    expect(await report(page)).toEqual(cliJson(flags, { input }));
  }
});

test('an ambiguous paste gets a question, and records can be pooled', async () => {
  const page = await open('#/records');
  await button(page, 'Tie').click();
  await page.getByLabel('Paste or type results').fill('1 0 0 1');
  await button(page, 'Read this text').click();
  await page.locator('.records-choices .records-beads').first().waitFor();
  expect(await page.locator('.records-verdict').count()).toBe(0);
  await expectAccessible(page);
  await page.reload();
  await expect.poll(() => page.getByLabel('Paste or type results').inputValue()).toBe('1 0 0 1');
  await button(page, '"0" is Player and "1" is Banker').click();
  await says(page, 'Read 4 coups');
  expect(await shoesOn(page)).toEqual(['BPPB']);

  await give(page, 'two.csv', 'Ann,Bo\nB,P\nP,T');
  await page.getByRole('button', { name: '"Bo"', exact: true }).click();
  await says(page, 'Read 2 coups');
  await page.getByLabel('What column 1 holds').selectOption('Winner');
  await says(page, 'The winner is read from "Ann"');
  await page.getByLabel('Entered by hand', { exact: true }).check();
  await settled(page);
  await page.reload();
  expect(await shoesOn(page)).toEqual(['T', 'BP']);
});

test('every file’s shoes are drawn before the verdict, and can be put in another order', async () => {
  const page = await open('#/records');
  const files = { 'a.csv': 'n,Winner\n3,B\n2,P\n1,T', 'b.txt': 'BBP\nPT' };
  await page.locator('input[type=file]').setInputFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: 'text/plain',
      buffer: Buffer.from(text),
    })),
  );
  const drawn = (shoes) =>
    expect
      .poll(async () =>
        (await page.locator('.records-beads').allInnerTexts())
          .map((text) => text.replace(/[^BPT]/g, ''))
          .join(' '),
      )
      .toBe(shoes);
  await drawn('TPB BBP PT');
  await says(page, 'Its coup numbers fall');
  await button(page, 'Move up: b.txt').click();
  await button(page, 'Move shoe 2 of b.txt earlier').click();
  await drawn('PT BBP TPB');
  await button(page, 'Reverse the coups: a.csv').click();
  await drawn('PT BBP BPT');
  await page.keyboard.type('t');
  expect(await shoesOn(page)).toEqual(['PT', 'BBP', 'BPT']);
});

test('files opened in two tabs at once are all kept', async () => {
  const first = await open('#/records');
  const second = await first.context().newPage();
  await second.goto(first.url());
  const ten = (tab) =>
    Array.from({ length: 10 }, (_, n) => ({
      name: `${tab}${n}.txt`,
      mimeType: 'text/plain',
      buffer: Buffer.from('BP'),
    }));
  await Promise.all(
    [first, second].map((page, tab) => page.locator('input[type=file]').setInputFiles(ten(tab))),
  );
  for (const page of [first, second]) await page.locator('.records-list li').nth(19).waitFor();
  await first.reload();
  await expect.poll(() => first.locator('.records-list li').count()).toBe(20);
});

test('file names and cells stay text, in the page and in CSV', async () => {
  const page = await open('#/records');
  const name = '=1+<img src=x>.csv';
  await give(page, name, 'Shoe,Winner\n@a,B\n@a,<b>x</b>\n@a,P');
  await page.getByRole('link', { name: '1 row has a problem' }).click();
  await says(page, '"<b>x</b>" is not Banker');
  expect(await page.locator('main img, main b').count()).toBe(0);
  const coups = (await saveFrom(page, 'Coups (CSV)')).text;
  expect(coups).toContain(`1,2,,,,,player,'${name},'@a\n`);
  expect((await saveFrom(page, 'Problems (CSV)')).text).toContain(`'${name},3,unread,no`);
});

test('opens what the first release stored, and sets damaged storage aside', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      const entered = '{"version":1,"data":{"jottings":["B","/","K 9|2 3|"],"included":true}}';
      localStorage.setItem('baccarat-lab:records-entered', entered);
      localStorage.setItem('baccarat-lab:records-files', '{"version":1,"data":[7]}');
    });
  const page = await open('#/records', { prepare });
  await says(page, 'the files you opened: it is damaged');
  expect(await shoesOn(page)).toEqual(['B', 'P']);
});

test('a teacher’s link hides the exact values and the betting systems', async () => {
  const page = await open(`#/records?hide=${lockOf('plum')}&without=systems`);
  await button(page, 'Try an example').click();
  expect(Object.keys(await report(page))).toEqual([
    'coups',
    'outcomes',
    'shoes',
    'problems',
    'checked',
    'understood',
    'problemCounts',
    'settings',
  ]);
  expect(await page.locator('main').innerHTML()).not.toMatch(/45\.8\d+%|usual|Martingale/);
  await page.locator('records-view').getByLabel('Teacher’s word').fill('plum');
  await page.keyboard.press('Enter');
  await says(page, '95% of fair records');
});

test('a table of counts leads to the test for counts', async () => {
  const page = await open('#/records');
  await give(page, 'totals.csv', 'Result,Count\nBanker,45\nPlayer,40\nTie,9');
  const link = page.getByRole('link', { name: /fair shoe would give/ });
  expect(await link.getAttribute('href')).toBe('#/samples?tab=fit&counts=45,40,9');
});

test('the dashboard’s shoe reads back whole', async () => {
  const page = await open('#/simulate?seed=7b&tab=shoes');
  await enter(page, 'Shoe number', '2');
  const { text } = await saveFrom(page.locator('.inside'), 'This shoe (CSV)');
  const { coups, checked, problems } = cliJson('records -', { input: text });
  const rows = text.trim().split('\n').length - 1;
  expect([coups, checked, problems]).toEqual([rows, rows, []]);
});

test.each([
  ['a laptop', LAPTOP, 'light'],
  ['a phone', PHONE, 'dark'],
])('is accessible on %s', async (_, device, colorScheme) => {
  const page = await open('#/records', { ...device, colorScheme });
  await button(page, 'Try an example').click();
  await page.getByText('Enter the cards').click();
  await page.getByRole('link', { name: 'Was it dealt by the rules?' }).click();
  await says(page, '1 misdealt and 1 miscalled');
  await page.getByRole('link', { name: 'Would a system have won?' }).click();
  await page.locator('summary', { hasText: 'Every system' }).click();
  await page.getByRole('button', { name: /^Player, Paroli/ }).click();
  await page.locator('.records-verdict', { hasText: 'Player, Paroli' }).waitFor();
  await settled(page);
  await expectAccessible(page);
});

test('a Big Road with no ties is ordinary, before a reload and after', async () => {
  const page = await open('#/records');
  const road = 'B,P,B,P,B,P,B,P\nB,,B,P,,P,B,\nB,,,P,,,B,';
  await give(page, 'road.csv', road);
  const before = await report(page);
  expect(before.checks.tie).toMatchObject({ observed: 0, p: 1 });
  await page.reload();
  expect((await report(page)).checks).toEqual(before.checks);
});
