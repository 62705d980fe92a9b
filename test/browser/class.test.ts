import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { lessonOf } from '../../src/lessons/course.ts';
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
import { sheetThrough } from '../support/sheets.ts';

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

const give = (page, name, buffer, which = 0) =>
  page
    .locator('main input[type=file]')
    .nth(which)
    .setInputFiles({ name, mimeType: 'text/plain', buffer });

test('a class goes from the link to the markbook, and on to another machine', async () => {
  const teacher = await open('#/class');
  await link(teacher, 'Start a class').click();
  await enter(teacher, 'Class code', '7B');
  await teacher.getByLabel(lessonOf('totals').title).check();
  await teacher.getByLabel('Note to the class').fill('<b>By Friday</b>');
  await teacher.getByText('Your own questions').click();
  await teacher.getByLabel('Question', { exact: true }).fill('Two reds?');
  await teacher.getByRole('radio', { name: 'Number' }).check();
  await teacher.getByLabel('Right answer, if there is one').fill('3/28');
  await button(teacher, 'Add the question').click();
  await button(teacher, 'Show it large').click();
  await teacher.getByRole('dialog').getByRole('img', { name: 'QR code' }).waitFor();
  expect(await teacher.getByRole('dialog').innerText()).not.toContain('7b');
  await button(teacher, 'Close').click();
  expect(new URL(teacher.url()).hash).toBe('#/class?role=teacher&code=7b');
  const invitation = await copied(teacher, 'Copy students’ link');

  // Three take turns at one machine.
  const student = await open(new URL(invitation).hash);
  const codes = [];
  for (const [index, answer] of ['10.7%', '0.1071', '1/4'].entries()) {
    await enter(student, 'Seat number', String(index + 1));
    await student.getByText('<b>By Friday</b>').waitFor();
    await student.getByLabel('Two reds?').fill(answer);
    await button(student, 'Lock my answer').press('Enter');
    codes.push(await student.locator('hand-in-code code').textContent());
    await button(student, 'Change seat').press('Enter');
  }

  await link(teacher, 'Answers').click();
  const slip = codes[2].replace('A3', 'A4');
  await collect(teacher, `Ana: ${codes.join(' and ').toLowerCase()}, ${slip}`);
  await teacher.getByText('3 new hand-ins').waitFor();
  expect(await main(teacher)).toMatch(new RegExp(`Missing seats: 4–30[^]*${slip} is damaged`));
  await button(teacher, 'Reveal the truth').click();
  await teacher.getByText('Right: 2 of 3.').waitFor();
  const sheets = Array.from({ length: 30 }, (_, at) => [sheetThrough(['totals'], '7b', at + 1)]);
  const zip = zipSync({ 'form.csv': strToU8(toCsv(sheets)), 'Pupil 9.pdf': strToU8('%PDF-') });
  await give(teacher, 'all.zip', Buffer.from(zip));
  await teacher.getByText('30 of 30 seats handed in').waitFor();
  await teacher.getByText('1 file was skipped').waitFor();
  expect(await main(teacher)).not.toContain('Pupil');
  await expectAccessible(teacher);

  await link(teacher, 'Marks').click();
  await teacher
    .getByText(/Commonest mistake/)
    .first()
    .waitFor();
  expect(await teacher.locator('main').innerHTML()).not.toContain('Pupil');
  await expectAccessible(teacher);
  const row = teacher.getByRole('row', { name: /^Seat 3\b/ });
  const score = async () => parseInt(await row.locator('.marks-score').innerText());
  const before = await score();
  await teacher.getByLabel('Show names').check();
  await button(teacher, 'Seat 3').press('Enter');
  const work = teacher.getByRole('dialog');
  await work.getByText('Pupil 3').waitFor();
  await button(work.locator('li', { hasText: 'Seat 3 saw' }).first(), 'Mark right').click();
  await expectAccessible(teacher);
  await teacher.keyboard.press('Escape');
  await expect.poll(score).toBe(before + 1);
  const book = unzipSync((await saveFrom(teacher, 'Class (Excel)')).bytes);
  expect(
    Object.values(book)
      .map((each) => strFromU8(each))
      .join(),
  ).toContain('Pupil 30');
  const rows = await csvFrom(teacher, 'Class (CSV)');
  expect(rows.slice(0, 3).map((each) => each.teacher_q1_right)).toEqual(['1', '1', '0']);

  await link(teacher, 'Work').click();
  const file = await downloadFrom(teacher, button(teacher, 'Save to a file'));
  const atHome = await open('#/class', { file: true, ...PHONE });
  await give(atHome, file.name, file.bytes);
  await link(atHome, 'Marks').click();
  expect(await csvFrom(atHome, 'Class (CSV)')).toEqual(rows);
  await expectAccessible(atHome);
});

test('two teacher tabs that collect at the same moment keep it all', async () => {
  const first = await open('#/class?role=teacher&code=7b&seats=10&tab=answers');
  const second = await first.context().newPage();
  await second.goto(first.url());
  for (let seat = 1; seat <= 10; seat += 2) {
    await Promise.all(
      [first, second].map(async (page, at) => {
        await page.locator('#class-inbox').fill(sheetThrough(['totals'], '7b', seat + at));
        await button(page, 'Collect').press('Enter');
        await page.getByText('1 new hand-in').waitFor();
      }),
    );
  }
  await second.reload();
  for (const page of [first, second]) await page.getByText('10 of 10 seats handed in').waitFor();
  expect(await main(first)).not.toContain('Missing');
});

test('the next student is asked, and Finish leaves nothing but the file', async () => {
  const invitation = '#/class?code=7b&seats=3&questions=text%09Why';
  const page = await open(`${invitation}&seat=1`, PHONE);
  const dealt = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('#')));
  await page.getByLabel('Why').fill('A secret');
  await go(page, '#/records');
  await give(page, 'mine.txt', Buffer.from('BPBBPTPB'));
  await page
    .getByText(/\b8 coups/)
    .first()
    .waitFor();
  await go(page, invitation);
  await page.getByText('Is the work at seat 1 yours?').waitFor();
  expect(await page.content()).not.toMatch(/A secret|mine\.txt|Finish on this/);
  await expectAccessible(page);
  await button(page, 'No, take another seat').click();
  await enter(page, 'Seat number', '2');
  await page.getByText('You are seat 2').waitFor();
  await go(page, '#/records');
  await page.locator('records-view h1').waitFor();
  expect(await main(page)).not.toContain('mine.txt');

  await go(page, `${invitation}&seat=1`);
  await button(page, 'Yes, I am seat 1').click();
  await button(page, 'Finish on this machine').click();
  const dialog = page.getByRole('dialog');
  await dialog.waitFor();
  expect(await dialog.innerText()).toMatch(
    /Not handed in yet:\s+The teacher’s questions[^]*in Records/,
  );
  await expectAccessible(page);
  const file = await downloadFrom(page, button(page, 'Save my work as a file'));
  await button(page, 'Remove my work and leave').click();
  await page.getByText('Students: join your class').waitFor();
  expect(await dealt()).toEqual([]);

  await go(page, `${invitation}&seat=1`);
  expect(await page.getByLabel('Why').inputValue()).toBe('');
  await give(page, file.name, file.bytes);
  await expect.poll(() => page.getByLabel('Why').inputValue()).toBe('A secret');
  await go(page, '#/records');
  await page.getByText('mine.txt').first().waitFor();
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
  await student.getByRole('group', { name: '<i>Which</i> {one}?' }).getByLabel('Blue').check();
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
  await teacher.getByText('2 new hand-ins.').waitFor();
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
    await page.locator('canvas[width]').nth(chart).click();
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
      await page.getByText(/What did your group deal\?|Is the work at seat/).waitFor();
      await page.goBack();
    },
  ];
  for (let step = 0; step < 15; step++) {
    await acts[(step + 2) % acts.length](among([first, second]));
    for (const page of [first, second]) {
      const seated = page.getByRole('heading', { name: `You are seat ${seat} in class 7b` });
      const yes = button(page, `Yes, I am seat ${seat}`);
      await expect
        .poll(async () => {
          if (await yes.isVisible()) await yes.press('Enter');
          return seated.isVisible();
        })
        .toBe(true);
      const name = () => page.locator('#class-name').inputValue();
      await expect.poll(name).toBe(signed.has(seat) ? `Pupil ${seat}` : '');
      expect(page.url()).not.toMatch(/seat=/);
    }
  }
  await go(first, '#/class?role=teacher&code=7b&tab=seats');
  await first.getByText('This page is for the teacher').waitFor();
  await button(first, 'Finish on this machine').click();
  await button(first, /^Leave/).click();
  await second.getByText('Students: join your class').waitFor();
  await second.reload();
  expect(await second.getByLabel('Class code').inputValue()).toBe('');
  expect(await second.evaluate(() => localStorage.getItem('baccarat-lab:class@3'))).toBeNull();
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
