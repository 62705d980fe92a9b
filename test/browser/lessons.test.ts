import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { LESSONS } from '../../src/lessons/course.ts';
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

const main = (page) => page.locator('main').innerText();
const link = (page, name) => page.getByRole('link', { name, exact: true });
const atScreen = (page, number) =>
  page.locator('.lesson-moves .note', { hasText: new RegExp(`^\\s*${number} of `) }).waitFor();
const go = (page, hash) => page.evaluate((to) => (location.hash = to), hash);

async function answerAll(page) {
  for (const group of await page.locator('.question fieldset').all())
    await group.getByRole('radio').first().check();
  for (const field of await page.locator('.question-number').all()) await field.fill('10');
  for (const field of await page.locator('.question-letters').all())
    await field.fill('bpp'.repeat(10));
  for (const field of await page.locator('.question textarea').all())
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
    for (const next of await button(page, 'Next').all()) {
      await next.click();
      await page.locator('.lesson-opener [role=status]:not(.note)').waitFor();
    }
    for (const formulas of await page.getByText('Show the formulas').all()) await formulas.click();
    await answerAll(page);
    await look(screen);
    for (const lock of await page.locator('.lesson-form .primary').all()) await lock.click();
    if (screen === 2) continue;
    screens.push(await main(page));
    if ((await link(page, 'Hand in my answers').count()) > 0) return screens.join('\n');
    await page.locator('.lesson-moves .primary').click();
  }
}

/** Between them they have every kind of question and figure. The unit tests word all the lessons. */
const WALKED = [
  ['totals', PHONE],
  ['fake', { colorScheme: 'dark' }],
  ['why-banker', { file: true }],
  ['doubling', {}],
];

test.each(WALKED)('%s goes from question to hand-in, and has its pages', async (id, options) => {
  const page = await open('#/lessons?seed=7b', options);
  await link(page, LESSONS.find((lesson) => lesson.id === id).title).click();
  const look = async (screen) => (options === PHONE || screen === 3) && expectAccessible(page);
  const screens = await takeLesson(page, look);
  expect(screens).toMatch(
    /You said[^]*What happened[^]*Show the formulas[^]*(Yes|Not quite)\.[^]*Ask your own/,
  );
  expect(screens).not.toMatch(/NaN|undefined|Not dealt yet|<dfn/);

  await link(page, 'Hand in my answers').click();
  const sheet = await page.locator('.lesson-sheet').innerText();
  expect(sheet).toContain('<b>What I saw</b>');
  expect(sheet).not.toMatch(/No answer yet|Finish the|Dealing/);
  await look();
  await link(page, 'Worksheet').click();
  await page.getByText('5. Beyond cards').waitFor();
  await link(page, 'Teacher’s page').click();
  await page.getByRole('rowheader', { name: '7b' }).waitFor();
  expect(await page.locator('.lesson-formulas math').count()).toBeGreaterThan(1);
  await look();
});

test('the unit’s plan lists every lesson, and a key is saved whole and as numbers', async () => {
  const page = await open('#/lessons', PHONE);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'For teachers' }).click();
  await page.getByText('Day 10').waitFor();
  expect(await page.locator('.lesson-days dd').count()).toBe(LESSONS.length);
  await page.getByLabel('Teacher’s page: Does doubling work?').click();
  await enter(page, 'Seats', '2');
  await enter(page, 'Class code', '7');
  await page.getByRole('rowheader', { name: '7/2' }).waitFor();
  const { text } = await saveFrom(page, 'Key (CSV)');
  expect(text).toMatch(
    /^Seed,Succeeded,Total points,Average,.*\n('7\/\d,\d+,-?\d+,-?[\d.]+,10000,doubling\n){2}$/,
  );
});

test('a refused prediction takes the focus, and a locked one is kept', async () => {
  const page = await open('#/lessons?lesson=due&step=6');
  await page.locator('.question-number').fill('150');
  await button(page, 'Lock my prediction').click();
  await page.getByText('Type a number from 0 to 100, not "150".').waitFor();
  await page.locator('.question-number:focus').waitFor();
  await page.keyboard.press('Control+A');
  await page.keyboard.type('30%');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await deal(page);
  const happened = () => page.locator('.lesson-compare dd').last().innerText();
  const result = await happened();
  await page.reload();
  await page.locator('main canvas').waitFor();
  expect(await happened()).toBe(result);
  await link(page, 'Back').click();
  expect(await page.locator('.lesson-locked').innerText()).toBe('Locked 30%');
});

test('a dot opens by click or by number, and a chart gives its data', async () => {
  const page = await open('#/lessons?lesson=doubling&step=2&seed=7b');
  await predictAndDeal(page);
  await page.locator('main canvas[width]').click();
  const opened = () => page.locator('.lesson-opener [role=status]').innerText();
  await expect.poll(opened).toContain('Result:');
  const { text } = await saveFrom(page.locator('lab-chart'), 'Data (CSV)', CHART_MENU);
  await enter(page, 'Attempt', /^(\d+),1,doubling,7b$/m.exec(text)[1]);
  await expect.poll(opened).toContain('Staked 32 and lost. Result: −63.');
  await enter(page, 'Attempt', '10001');
  await page.locator('.lesson-opener .refusal', { hasText: '10001' }).waitFor();
});

const saving = (text) => (page) =>
  page.addInitScript((saved) => {
    if (!sessionStorage.getItem('saved')) localStorage.setItem('baccarat-lab:lessons', saved);
    sessionStorage.setItem('saved', 'yes');
  }, text);

test('answers of version 1 are copied, cleared and brought back', async () => {
  const saved = `{"version":1,"data":{"ownSeed":"7b","name":"Ada","work":[{"seed":"7b","lesson":"due",
    "answers":{"chance":"35","reply":"Both are wrong.","transfer":"same"},"locked":["chance","transfer"],
    "dealt":true,"found":{"chance":"About half."}}]}}`;
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await open('#/lessons', { prepare: saving(saved), permissions });
  await page.getByText('Finished').waitFor();
  await link(page, 'My answers').click();
  await button(page, 'Copy as text').click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Name: Ada[^]*Seed: 7b[^]*I predicted: 35%\n {2}What happened: About half\.[^]*Both are wrong\.[^]*They are equally likely/,
  );
  await button(page, 'Clear all answers').click();
  await page.getByText('There are no answers here yet.').waitFor();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('Ada');
  await button(page, 'Undo').click();
  await page.reload();
  await page.getByText('Both are wrong.').waitFor();
});

test('damaged answers and a bad link are reported', async () => {
  const page = await open('#/lessons?lesson=eleven', {
    prepare: saving('{"version":1,"data":{"work":[null]}}'),
  });
  expect(await main(page)).toMatch(
    /lesson must be .* not "eleven"[^]*your answers: it is damaged[^]*questions about chance/,
  );
});

test('a lesson works where storage is refused, and formulas where MathML is missing', async () => {
  const refuse = () => {
    delete window.MathMLElement;
    Object.defineProperty(window, 'localStorage', {
      get: () => {
        throw new DOMException('No.', 'SecurityError');
      },
    });
  };
  const page = await open('#/lessons?lesson=stranger', {
    prepare: (each) => each.addInitScript(refuse),
  });
  expect(await takeLesson(page)).toMatch(
    /pᵏ \(1 − p\)ⁿ⁻ᵏ[^]*your answers will not survive a reload/,
  );
  await link(page, 'Open this in the workbench').click();
  await finished(page.locator('samples-view'));
});

test('a student sees the work set and a code to hand in, and no teacher’s page', async () => {
  const page = await open('#/class?code=7b&seat=2&lessons=stranger,due');
  await go(page, '#/lessons');
  await page.getByText('Finished: 0 of 2').waitFor();
  await page.getByRole('link', { name: 'Start lesson' }).click();
  await page.locator('.lesson-moves .primary').click();
  await atScreen(page, 2);
  await answerAll(page);
  await button(page, 'Lock my prediction').click();
  await page.locator('hand-in-code', { hasText: /\w/ }).waitFor();
  expect(await page.locator('a[href*="page=teacher"]').count()).toBe(0);

  await go(page, '#/class?code=7b&seat=3&lessons=stranger,due');
  await page.locator('lessons-view').waitFor({ state: 'detached' });
  await go(page, '#/lessons');
  await page.getByText('Finished: 0 of 2').waitFor();
  expect(await main(page)).not.toContain('Begun');
});

test('exact values, crosses, explanations and keys wait for the teacher’s word', async () => {
  const page = await open(`#/lessons?lesson=win-and-lose&step=2&seed=7b&hide=${lockOf('heron')}`);
  await predictAndDeal(page);
  expect(await main(page)).toContain('coups that you have just dealt');
  expect(await main(page)).not.toContain('45.860');
  await answerAll(page);
  await button(page, 'Lock my answer').click();
  await go(page, '#/lessons?seed=7b&lesson=ninety-five&step=2');
  await predictAndDeal(page);
  for (const place of [
    'ninety-five&step=4',
    'cards-remember',
    'win-and-lose&page=teacher',
    'win-and-lose&step=8',
  ]) {
    await go(page, `#/lessons?seed=7b&lesson=${place}`);
    await page
      .locator('h1', { hasText: LESSONS.find(({ id }) => place.startsWith(id)).title })
      .waitFor();
    await page.getByLabel('Teacher’s word').waitFor();
    expect(await main(page)).not.toMatch(/14\.36|1\.06|1\.058|missed/);
  }
  await enter(page, 'Teacher’s word', 'Heron');
  await page.getByText('1.06% on Banker').waitFor();
});
