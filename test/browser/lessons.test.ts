import { describe, expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { button, downloadFrom, enter, expectAccessible, PHONE, useSite } from '../support/pages.ts';

const open = useSite();

const LESSONS = [
  'evens-out',
  'due',
  'fake',
  'stranger',
  'win-and-lose',
  'doubling',
  'ninety-five',
  'peeking',
  'mystery',
  'cards-remember',
];
const main = (page) => page.locator('main').innerText();
const link = (page, name) => page.getByRole('link', { name, exact: true });
const atScreen = (page, number) =>
  page.locator('.lesson-moves', { hasText: ` ${number} of ` }).waitFor();
const go = (page, hash) => page.evaluate((to) => (location.hash = to), hash);
const happened = (page) => page.locator('.lesson-compare dd').last().innerText();

async function answerAll(page) {
  for (const group of await page.locator('main fieldset').all())
    await group.getByRole('radio').first().check();
  for (const field of await page.locator('.lesson-number').all()) await field.fill('10');
  for (const field of await page.locator('.lesson-letters').all())
    await field.fill('bpp'.repeat(10));
  for (const field of await page.locator('main textarea').all())
    await field.fill('<b>What I saw</b>');
}

async function deal(page) {
  await page.locator('.lesson-dealing .primary').click();
  await page.locator('.lesson-dealing').waitFor({ state: 'detached' });
}

/** From a lesson's second screen to its first result. */
async function predictAndDeal(page) {
  await atScreen(page, 2);
  await answerAll(page);
  await button(page, 'Lock my prediction').click();
  await deal(page);
}

/** Goes through the open lesson as a student would, and returns the text of each screen. */
async function takeLesson(page, look = async () => undefined) {
  const screens = [];
  for (let screen = 1; ; screen++) {
    await atScreen(page, screen);
    if (screen === 3) await deal(page);
    if ((await page.locator('.lesson-opener').count()) > 0) {
      await page.locator('main canvas[width]').click();
      await page.locator('.lesson-opener [role=status]:not(.note)').waitFor();
    }
    for (const formulas of await page.getByText('Show the formulas').all()) await formulas.click();
    await answerAll(page);
    await look();
    for (const lock of await page.locator('.lesson-form .primary').all()) await lock.click();
    if (screen === 2) continue;
    screens.push(await main(page));
    if ((await link(page, 'Hand in my answers').count()) > 0) return screens;
    await page.locator('.lesson-moves .primary').click();
  }
}

describe.each([
  ['hosted', false],
  ['in the single file', true],
])('%s', (_, file) => {
  test.each(LESSONS)('%s goes from question to hand-in, and has its pages', async (id) => {
    const page = await open('#/lessons?seed=7b', { file });
    await page.locator('.lesson-cards h2 a').nth(LESSONS.indexOf(id)).click();
    const screens = (await takeLesson(page)).join('\n');
    expect(page.url()).toContain(`lesson=${id}`);
    expect(screens).toMatch(/You said[^]*What happened[^]*Show the formulas[^]*(Yes|Not quite)\./);
    expect(screens).not.toMatch(/NaN|undefined|Not dealt yet|\*/);

    await link(page, 'Hand in my answers').click();
    const sheet = await page.locator('.lesson-sheet').innerText();
    expect(sheet).toContain('<b>What I saw</b>');
    expect(sheet).not.toMatch(/\((not|no) /);
    await link(page, 'Worksheet').click();
    await page.getByText('5. Beyond cards').waitFor();
    await link(page, 'Teacher’s page').click();
    await page.locator('lesson-key').getByRole('rowheader', { name: '7b' }).waitFor();
    expect(await main(page)).toMatch(
      /Aims[^]*misconception[^]*Timing[^]*Standards[^]*exact values/,
    );
  });
});

test.each([
  ['win-and-lose', PHONE],
  ['fake', { colorScheme: 'dark' }],
])(
  'every screen and page of %s is accessible',
  async (id, options) => {
    const page = await open('#/lessons', options);
    await expectAccessible(page);
    await go(page, `#/lessons?lesson=${id}`);
    await takeLesson(page, () => expectAccessible(page));
    for (const name of ['My answers', 'Worksheet', 'Teacher’s page']) {
      await link(page, name).click();
      await page.locator('.lesson-head [aria-current]', { hasText: name }).waitFor();
      await expectAccessible(page);
    }
  },
  300_000,
);

test('no link gets past a prediction, which is checked, locked and kept', async () => {
  const page = await open('#/lessons?lesson=due&step=6');
  await atScreen(page, 2);
  const field = page.locator('.lesson-number');
  await field.fill('150');
  await button(page, 'Lock my prediction').click();
  await page.getByText('Type a number from 0 to 100, not "150".').waitFor();
  await expect.poll(() => field.evaluate((input) => input === document.activeElement)).toBe(true);
  await page.keyboard.press('Control+A');
  await page.keyboard.type('30%');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await deal(page);
  const result = await happened(page);

  await page.reload();
  await page.locator('main canvas').waitFor();
  expect(await happened(page)).toBe(result);
  await link(page, 'Back').click();
  expect(await page.locator('.lesson-locked').innerText()).toBe('Locked 30%');
  expect(await field.count()).toBe(0);
});

test('a dot opens by keyboard, and a number that is no dot says so', async () => {
  const page = await open('#/lessons?lesson=doubling&step=2&seed=7b');
  await predictAndDeal(page);
  await page.getByText('Show the numbers').click();
  await enter(page, 'Open attempt', await page.locator('lab-chart tbody th').first().innerText());
  const opened = () => page.locator('.lesson-opener [role=status]').innerText();
  await expect.poll(opened).toContain('Bet 32 and lost. Result: −63.');
  await enter(page, 'Open attempt', '10001');
  await expect.poll(opened).toBe('There is no such attempt. Type a whole number from 1 to 10,000.');
});

const SAVED = `{"version":1,"data":{"ownSeed":"7b","name":"Ada","work":[{"seed":"7b","lesson":"due",
  "answers":{"chance":"35","reply":"Both are wrong.","transfer":"same"},"locked":["chance","transfer"],
  "dealt":true,"found":{"chance":"About half."}}]}}`;
const saving = (text) => (page) =>
  page.addInitScript((saved) => {
    if (!sessionStorage.getItem('saved')) localStorage.setItem('baccarat-lab:lessons', saved);
    sessionStorage.setItem('saved', 'yes');
  }, text);

test('answers of version 1 are opened, copied and cleared', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await open('#/lessons', { prepare: saving(SAVED), permissions });
  await page.getByText('Finished').waitFor();
  await link(page, 'My answers').click();
  await button(page, 'Copy as text').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Name: Ada\nSeed: 7b\n\nLesson 2[^]*I predicted: 35%\n {2}What happened: About half\.[^]*Both are wrong\.[^]*They are equally likely/,
  );
  await button(page, 'Clear all answers').click();
  await button(page, 'Keep them').click();
  await button(page, 'Clear all answers').click();
  await button(page, 'Yes, clear them').click();
  await page.reload();
  await page.getByText('There are no answers here yet.').waitFor();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Ada');
});

test('damaged answers and a bad link are reported', async () => {
  const page = await open('#/lessons?lesson=eleven', {
    prepare: saving('{"version":1,"data":{"work":[null]}}'),
  });
  expect(await main(page)).toMatch(
    /lesson must be .* not "eleven"[^]*your answers: it is damaged[^]*Ten questions/,
  );
});

test('a lesson works where storage is refused', async () => {
  const refuse = () =>
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('No.', 'SecurityError');
      },
    });
  const page = await open('#/lessons?lesson=stranger', {
    prepare: (each) => each.addInitScript(refuse),
  });
  expect((await takeLesson(page)).at(-1)).toContain('your answers will not survive a reload');
});

test('a seat has its own answers, and sees what the teacher’s key says', async () => {
  const page = await open('#/class?code=7b&seat=02');
  await go(page, '#/lessons?lesson=peeking&step=2');
  await predictAndDeal(page);
  const seen = /accused (.*) fair shoes/.exec(await page.locator('.lesson-says').innerText())[1];
  await go(page, '#/class?code=7b&seat=3');
  await page.locator('lessons-view').waitFor({ state: 'detached' });
  await go(page, '#/lessons?lesson=peeking&step=3');
  await button(page, 'Lock my prediction').waitFor();

  const teacher = await open('#/lessons?lesson=peeking&page=teacher&key-seats=2');
  await enter(teacher, 'Class code', '7B');
  await teacher.getByRole('rowheader', { name: '7b/2' }).waitFor();
  const { text } = await downloadFrom(teacher, button(teacher, 'Save as CSV'));
  expect(text).toContain(`7b/2,"${seen}"`);
});

test('exact values, explanations and keys wait for the teacher’s word', async () => {
  const page = await open(`#/lessons?lesson=win-and-lose&step=2&seed=7b&hide=${lockOf('heron')}`);
  await predictAndDeal(page);
  expect(await main(page)).toContain('coups that you have just dealt');
  expect(await main(page)).not.toContain('45.860');
  await answerAll(page);
  await button(page, 'Lock my answer').click();
  const waiting = ['evens-out', 'peeking', 'cards-remember'];
  for (const place of [...waiting, 'win-and-lose&page=teacher', 'win-and-lose&step=8']) {
    await go(page, `#/lessons?seed=7b&lesson=${place}`);
    await page.getByLabel('Teacher’s word').waitFor();
    expect(await main(page)).not.toMatch(/14\.36|1\.06|1\.058/);
  }
  await enter(page, 'Teacher’s word', 'Heron');
  await page.getByText('1.06% on Banker').waitFor();
});

test('the billion coups show progress, stop, and survive a reload', async () => {
  const page = await open('#/lessons?lesson=cards-remember&step=2&seed=7b');
  await predictAndDeal(page);
  await go(page, '#/lessons?lesson=cards-remember&step=5&seed=7b');
  await button(page, 'Deal a billion each way').click();
  await page.locator('.run-count strong', { hasText: ',000,000' }).waitFor();
  await button(page, 'Stop').click();
  await button(page, 'Go on').waitFor();
  const coups = await page.locator('.run-count strong').innerText();
  await go(page, '#/lessons?lesson=cards-remember&step=8&seed=7b');
  await page.reload();
  await expect.poll(() => main(page)).toContain(`In your ${coups} coups with a cut card`);
});
