import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { lessonOf } from '../../src/lessons/course.ts';
import { truthOf } from '../../src/lessons/marking.ts';
import { stepsOf } from '../../src/lessons/steps.ts';
import { keyOf, randomFor } from '../../src/reference/random.ts';
import { toCsv } from '../../src/text/csv.ts';
import { cliJson } from '../support/cli.ts';
import {
  button,
  downloadFrom,
  enter,
  expectAccessible,
  finished,
  PHONE,
  saveFrom,
  useSite,
} from '../support/pages.ts';
import { allWords, noteCanvasText, show, unfold } from '../support/screens.ts';

const open = useSite();

const link = (page, name) => page.getByRole('link', { name, exact: true });
const go = (page, hash) => page.evaluate((to) => (location.hash = to), hash);
const main = (page) => page.locator('main').innerText();
const keyRow = (page, seat) => page.locator('.class-key tbody tr').nth(seat - 1);
const copied = (page, label) =>
  page.locator(`copy-button[label="${label}"]`).evaluate((element) => element.text);
const csvFrom = async (page, item) =>
  Papa.parse((await saveFrom(page, item)).text.trim(), { header: true }).data;

async function collect(page, text) {
  await page.locator('#class-inbox').fill(text);
  await button(page, 'Collect').click();
}

test('a class of 30 goes through a lesson, from the link to the CSV', async () => {
  const lesson = lessonOf('ninety-five');
  const teacher = await open('#/class');
  await link(teacher, 'Start a class').click();
  await enter(teacher, 'Class code', '7B');
  await teacher.getByLabel(lesson.title).check();
  await teacher.getByLabel('Note to the class').fill('<b>By Friday</b>');
  await button(teacher, 'Show the code large').click();
  await teacher.getByRole('dialog').getByRole('img', { name: 'QR code' }).waitFor();
  await button(teacher, 'Close').click();
  const invitation = await copied(teacher, 'Copy students’ link');

  // They all take turns at one machine.
  const student = await open(new URL(invitation).hash);
  const codes = [];
  const form = [['Timestamp', 'Name', 'Your sheet']];
  for (let seat = 1; seat <= 30; seat++) {
    await enter(student, 'Seat number', String(seat));
    await student.getByText('0 of 1 lesson finished').waitFor();
    await go(student, `#/lessons?lesson=${lesson.id}&step=2`);
    await student.locator('.question-number').fill(String(seat % 4));
    await button(student, 'Lock my prediction').press('Enter');
    codes.push(await student.locator('hand-in-code code').first().textContent());
    await student.locator('.lesson-moves .primary').press('Enter');
    await student.locator('.lesson-dealing .primary').press('Enter');
    await go(student, `#/lessons?lesson=${lesson.id}&step=${stepsOf(lesson).length}`);
    await student
      .getByRole('radio')
      .nth(seat % 2)
      .press('Space');
    await student.locator('.lesson-form .primary').press('Enter');
    await go(student, '#/class');
    const name = student.locator('#class-name');
    expect([await name.inputValue(), await main(student)]).toEqual([
      '',
      expect.stringMatching(/<b>By Friday<\/b>\s+1 of 1 lesson finished/),
    ]);
    await name.fill(`Pupil ${seat}`);
    form.push([
      '9:00',
      `Pupil ${seat}`,
      await student.locator('hand-in-sheet textarea').inputValue(),
    ]);
    if (seat < 30) await button(student, 'Change seat').press('Enter');
  }
  const file = await downloadFrom(student, button(student, 'Save as a file'));

  await link(teacher, 'Answers').click();
  const slip = codes[29].replace('A30', 'A03');
  await collect(teacher, `Ana: ${codes.slice(0, 27).join(' and ').toLowerCase()}, ${slip}`);
  await teacher.getByText('27 of 30 seats handed in').waitFor();
  expect(await main(teacher)).toMatch(new RegExp(`Missing seats: 28–30[^]*${slip} is damaged`));
  await teacher.locator('input[type=file]').setInputFiles([
    { name: 'form.csv', mimeType: 'text/csv', buffer: Buffer.from(toCsv(form.slice(0, -1))) },
    { name: file.name, mimeType: 'text/plain', buffer: file.bytes },
  ]);
  await teacher.getByText('30 of 30 seats handed in').waitFor();
  await teacher.reload();
  await button(teacher, 'Reveal the truth').last().waitFor();
  expect(await teacher.locator('main').innerHTML()).not.toMatch(/Pupil|The truth:|handed in again/);
  await button(teacher, 'Reveal the truth').last().click();
  const right = truthOf(lesson.transfer);
  await teacher.getByText(`The truth: ${lesson.transfer.options[right]}`).waitFor();
  await teacher.getByText(/Right: \d+ of 30/).waitFor();
  await expectAccessible(teacher);

  const rows = await csvFrom(teacher, 'Class (CSV)');
  expect(new Set(rows.map((row) => row.ninety_five_misses_key)).size).toBeGreaterThan(2);
  expect(rows).toHaveLength(30);
  rows.forEach((row, index) => {
    const misses = (index + 1) % 4;
    const choice = Object.keys(lesson.transfer.options)[(index + 1) % 2];
    expect(row).toMatchObject({
      name: `Pupil ${index + 1}`,
      ninety_five_misses: String(misses),
      ninety_five_transfer: choice,
      ninety_five_transfer_right: String(Number(choice === right)),
    });
  });
});

test('a link from another copy carries the shoe, a question and the word', async () => {
  const teacher = await open('#/class?role=teacher&code=7b&decks=1&coups=500&seats=9', PHONE);
  await teacher.getByText('Your own questions').click();
  await teacher.getByLabel('Question', { exact: true }).fill('<i>Which</i> {one}?');
  await teacher.getByLabel('Options, one to a line').fill('Red\nBlue');
  await button(teacher, 'Add the question').click();
  await teacher.getByText('Hide exact values, or leave').click();
  await enter(teacher, 'Hide exact values until students type this word', 'Walrus');
  await teacher.getByLabel('Everything about betting').check();
  await expectAccessible(teacher);
  const invitation = await copied(teacher, 'Copy students’ link');
  expect(invitation + teacher.url()).not.toMatch(/walrus/i);

  const student = await open('#/class', { file: true, ...PHONE, colorScheme: 'dark' });
  await student.getByLabel('Class code').fill(invitation);
  await enter(student, 'Seat number', 'x');
  await student.getByText(/from 1 to 9, not .x/).waitFor();
  await enter(student, 'Seat number', '10');
  await student.getByText(/from 1 to 9, not .10/).waitFor();
  await enter(student, 'Seat number', '07');
  await student.getByRole('radiogroup', { name: '<i>Which</i> {one}?' }).getByLabel('Blue').check();
  await button(student, 'Lock my answer').click();
  const answer = await student.locator('hand-in-code code').textContent();
  await expectAccessible(student);
  await link(student, 'Real cards').click();
  await student.getByLabel('Banker wins').fill('12');
  const tally = await student.locator('hand-in-code code').textContent();
  await link(student, 'Every seat').click();
  const counts = student.locator('.class-counts dd');
  await counts.first().waitFor();
  expect(await main(student)).not.toMatch(/Answer key|band|edge/);
  const { outcomes } = cliJson('simulate --seed 7b/7 --decks 1 --coups 500');
  const wanted = [outcomes.banker, outcomes.player, outcomes.tie].map(String);
  expect(await counts.allInnerTexts()).toEqual(wanted);
  await enter(student, 'Teacher’s word', 'seal');
  await student.getByText('is not the word.').waitFor();
  await enter(student, 'Teacher’s word', 'WALRUS');
  await student.getByText(/Seats outside the 95% band/).waitFor();
  await link(student, 'Work').click();
  await student.reload();
  await link(student, 'Deal my 500 coups').click();
  await finished(student);
  expect((await saveFrom(student, 'Results (CSV)')).text).toContain(`,${wanted[0]},`);
  expect(student.url()).not.toContain('7b');

  await link(teacher, 'Real cards').click();
  await collect(teacher, 'Timestamp,Name,Banker,Player,Tie\n9:00,Zoë,14,12,4\n9:01,Al,x,1,1');
  await teacher.getByText('Row 3 was left out.').waitFor();
  await collect(teacher, `${tally} ${answer}`);
  await teacher.getByText('2 groups dealt 42 coups').waitFor();
  await button(teacher, 'Collect').click();
  expect(await main(teacher)).toContain('2 new hand-ins.');
  expect(await main(teacher)).not.toContain('Zoë');
  await expectAccessible(teacher);
  await link(teacher, 'Answers').click();
  await teacher.getByRole('img', { name: 'A: 0; B: 1' }).waitFor();
  await link(teacher, 'Every seat').click();
  expect((await keyRow(teacher, 7).waitFor(), await keyRow(teacher, 7).innerText())).toContain(
    wanted.join('\t'),
  );
  expect(Object.keys((await csvFrom(teacher, 'Key (CSV)'))[0]).join()).not.toMatch(/exact|edge/);
});

test('a seat is opened from any chart, and the key prints whole and alone', async () => {
  const page = await open(
    '#/class?role=teacher&code=%3D1&seats=120&coups=100&tab=seats&show=tie-share',
  );
  await keyRow(page, 120).waitFor({ state: 'attached' });
  for (const chart of [0, 1, 2]) {
    await enter(page, 'Find a seat', '');
    await page.getByRole('heading', { name: 'One seat among the rest' }).waitFor();
    await page.locator('canvas').nth(chart).click();
    await page.getByRole('heading', { name: /^Seat \d+ after 100 coups/ }).waitFor();
  }
  await page.getByRole('slider').press('Home');
  await page.getByRole('heading', { name: /^Seat \d+ after 1 coup$/ }).waitFor();
  expect((await csvFrom(page, 'Key (CSV)'))[0]).toMatchObject({ seed: "'=1/1", decks: '8' });
  await expectAccessible(page);
  await page.emulateMedia({ media: 'print' });
  expect(await page.locator('body').innerText()).toMatch(/^(Skip to content\s+)?Answer key/);
  const box = page.locator('.class-key .scroller');
  expect(await box.evaluate((each) => each.scrollHeight - each.clientHeight)).toBe(0);
});

test('two tabs keep to one seat, through joins, reloads and Back', async () => {
  const invitation = `#/class?code=7b&seats=3&decks=1&hide=${lockOf('walrus')}`;
  const first = await open(`${invitation}&seat=1`);
  const second = await first.context().newPage();
  await second.goto(first.url());
  const random = randomFor(keyOf('two tabs'), 0, 1);
  const among = (all) => all[random.word() % all.length];
  const signed = new Set();
  let seat = 1;
  const acts = [
    (page) => go(page, `${invitation}&seat=${(seat = among([1, 2, 3]))}`),
    async (page) => {
      await button(page, 'Change seat').press('Enter');
      await enter(page, 'Seat number', String((seat = among([1, 2, 3]))));
    },
    (page) => (signed.add(seat), page.locator('#class-name').fill(`Pupil ${seat}`)),
    (page) => page.reload(),
    async (page) => {
      await go(page, `${invitation}&seat=${(seat = among([1, 2, 3]))}&tab=cards`);
      await page.getByText('What did your group deal?').waitFor();
      await page.goBack();
    },
  ];
  for (let step = 0; step < 15; step++) {
    await acts[(step + 2) % acts.length](among([first, second]));
    for (const page of [first, second]) {
      await page.getByRole('heading', { name: `You are seat ${seat} in class 7b` }).waitFor();
      const name = () => page.locator('#class-name').inputValue();
      await expect.poll(name).toBe(signed.has(seat) ? `Pupil ${seat}` : '');
      expect(page.url()).not.toMatch(/seat=/);
    }
  }
  await go(first, '#/class?role=teacher&code=7b&tab=seats');
  await first.getByText('This page is for the teacher').waitFor();
  await button(first, 'Leave the class').click();
  await second.getByText('Students: join your class').waitFor();
  await second.reload();
  expect(await second.getByLabel('Class code').inputValue()).toBe('');
  expect(await second.evaluate(() => localStorage.getItem('baccarat-lab:class@2'))).toBeNull();
});

test('no link gets past the class: not to a bet, nor to an exact value', async () => {
  const restrictions = `without=bets&hide=${lockOf('walrus')}`;
  const page = await open(`#/class?code=7b&seat=7&${restrictions}`, { prepare: noteCanvasText });
  const look = async (pattern, hashes) => {
    for (const hash of hashes) {
      await show(page, `#/${hash}`);
      await unfold(page);
      expect.soft(pattern.exec(await allWords(page))?.[0], hash).toBeUndefined();
    }
  };
  await look(/.*\b(45\.8[56]|44\.62|9\.5[12]|50\.68)\d*.*/, [
    'class?role=teacher&code=7b&tab=seats',
    'lessons?lesson=due&page=teacher',
    'lessons?lesson=why-banker&page=worksheet',
    'odds?tab=tree&chart=tree',
    'samples?samples=50&tab=intervals&normal=on&at-least=0.55',
    'samples?samples=50&tab=fit&counts=46,44,10',
  ]);
  await enter(page, 'Teacher’s word', 'walrus');
  await look(/.*\b(bets?|bettors?|edges?|stak\w+|commission|pays?|roads?|true count)\b.*/i, [
    'simulate?coups=100&pace=max&tab=bets&path=tie&commission=4&bets=big-tiger',
    'odds?tab=counting',
    'odds?tab=edge&bet=lucky-6&custom-bet=winner:tie,pays:40',
    'samples?samples=20&of=tie',
    'records?side=banker&staking=martingale',
    'lessons?lesson=doubling&page=worksheet',
    'class?code=7b&without=bets&tab=seats&show=tie-edge',
  ]);
});
