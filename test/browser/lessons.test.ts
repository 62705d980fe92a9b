import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { lessonOf, LESSONS } from '../../src/lessons/course.ts';
import { takeLesson } from '../support/lessons.ts';
import {
  button,
  enter,
  expectAccessible,
  finished,
  PHONE,
  saveFrom,
  useSite,
} from '../support/pages.ts';
import { rest } from '../support/screens.ts';

const open = useSite();

const main = (page) => page.locator('main').innerText();
const link = (page, name) => page.getByRole('link', { name, exact: true });
const go = (page, hash) => page.evaluate((to) => (location.hash = to), hash);

/** Between them they have every kind of question and picture. The unit tests word all the lessons. */
const WALKED = [
  ['totals', PHONE, ['1-start', '3-start', '8-start']],
  ['either-or', { ...PHONE, colorScheme: 'dark' }, ['2-one', '3-start', '3-done']],
  ['fake', { colorScheme: 'dark' }, ['1-start', '3-done']],
  ['why-banker', { ...PHONE, file: true }, ['3-start', '4-start']],
];

test.each(WALKED)(
  '%s goes from question to hand-in, and has its pages',
  async (id, options, audited) => {
    const lesson = lessonOf(id);
    const page = await open('#/lessons?seed=7b', { ...options, reducedMotion: 'reduce' });
    expect(await main(page)).not.toContain(lesson.topic);
    await page.getByRole('link', { name: lesson.title }).click();
    const screens = [];
    await takeLesson(page, lesson, '7b', async (name) => {
      screens.push(await main(page));
      expect(
        await page.locator('.lesson-picture figure, .task-question .diagram').count(),
      ).toBeGreaterThan(0);
      if (audited.includes(name)) await expectAccessible(page);
    });
    expect(screens[0]).not.toContain(lesson.topic);
    expect(screens.join('\n')).toMatch(
      new RegExp(`You said[^]*What happened[^]*${lesson.topic}[^]*That is right`),
    );
    expect(screens.join('\n')).not.toMatch(/NaN|undefined|<dfn/);

    await link(page, 'Hand in my answers').click();
    await page.getByText('My own words.').waitFor();
    const sheet = await page.locator('.lesson-sheet').innerText();
    expect(sheet).toMatch(/I predicted[^]*Right at first/);
    expect(sheet).not.toMatch(/Finish the|Dealing/);
    await go(page, `#/lessons?lesson=${id}&page=teacher&seed=7b`);
    await page.getByRole('rowheader', { name: '7b' }).waitFor();
    expect(await page.locator('.working math').count()).toBeGreaterThan(1);
    await expectAccessible(page);
  },
);

test('a whole lesson is taken by keyboard, from what a screen reader is given', async () => {
  const page = await open('#/lessons?lesson=either-or&seed=7b');
  const heard = () => page.locator('main').ariaSnapshot();
  const tabTo = async (name) => {
    for (let presses = 0; presses < 40; presses++) {
      await page.keyboard.press('Tab');
      const focus = page.locator(':focus');
      if ((await focus.count()) > 0 && name.test(await focus.ariaSnapshot())) return;
    }
    throw new Error(`Tab never reached ${name}`);
  };
  const press = async (name) => (await tabTo(name), page.keyboard.press('Enter'));
  const type = async (name, text) => (await tabTo(name), page.keyboard.type(String(text)));
  const next = async (heading) => {
    await press(/^- link "Next"/);
    await page.locator('h2:focus', { hasText: heading }).waitFor();
    await rest(page);
  };
  const check = async () => {
    await page.keyboard.press('Enter');
    await page.locator('[role=status]:focus', { hasText: 'That is right.' }).waitFor();
  };

  await rest(page);
  await type(/^- textbox "In about how many/, 38);
  await press(/^- button "Lock my prediction"/);
  await next('Sort the coups');
  await press(/^- button "Deal one coup"/);
  await expect.poll(heard).toMatch(/status: .*Dealt: 1 coup Neither hand has a natural/);
  for (const coups of [10, 100]) {
    await page.locator(':focus', { hasText: `Go on to ${coups} coups` }).waitFor();
    await page.keyboard.press('Enter');
  }
  await next('Count each part');
  const [player, banker, both] = /natural in (\d+), and Banker in (\d+)\. Both had one in (\d+)/
    .exec(await heard())
    .slice(1)
    .map(Number);
  await type(/^- textbox "Only “Player/, player - both);
  await type(/^- textbox "Both"/, both);
  await type(/^- textbox "Only “Banker/, banker - both);
  await type(/^- textbox "Neither"/, 100 - player - banker + both);
  await check();
  await next('One or the other');
  const neither = /term: Neither\s+- definition: "?(\d+)/.exec(await heard())[1];
  await type(/^- textbox "In what fraction/, `${100 - neither}%`);
  await check();
  await next('And, or, not');
  await tabTo(/^- radio "And"/);
  await page.keyboard.press('ArrowRight');
  await expect.poll(heard).toContain(`inside the circles: ${100 - neither} of 100`);
  await next('How large is the overlap?');
  await type(/^- textbox "Each hand/, (/about (0\.\d+)/.exec(await heard())[1] ** 2).toFixed(3));
  await check();
  await press(/^- button "Go on to 100,000 coups"/);
  await next('In your own words');
  await type(/^- '?textbox "A friend says/, 'Some count twice.');
  await press(/^- button "Lock it/);
  await expect.poll(heard).toMatch(/status:\s+.*\s+.*A model answer/);
  await next('Do not count the overlap twice');
  await next('A bus and a train');
  await type(/^- textbox "What is the probability/, '0.44');
  await check();
  expect(await heard()).toContain('link "Hand in my answers"');
});

test('a refused answer costs no try, a mistake gets its reply, and nobody is stuck', async () => {
  const page = await open('#/lessons?lesson=own-test&step=6&seed=7b');
  await page.locator('.question-number').fill('150');
  await button(page, 'Lock my prediction').click();
  await page.getByText('Type a number from 0 to 100, not "150".').waitFor();
  await page.locator('.question-number:focus').fill('1/4');
  await page.getByText('Read as 25%').waitFor();
  await button(page, 'Lock my prediction').press('Enter');
  await page.reload();
  expect(await page.locator('.lesson-locked').innerText()).toBe('Locked 25%');

  await link(page, 'Next').click();
  await button(page, 'Check my answer').press('Enter');
  await page.getByText('Choose one answer.').waitFor();
  await page.getByLabel('p ≠').check();
  await button(page, 'Check my answer').dblclick();
  await page.getByText('That would also look for too few ties.').waitFor();
  expect([await main(page), await link(page, 'Next').count()]).toEqual([
    expect.stringContaining('Hint:'),
    0,
  ]);
  await button(page, 'Show me how').press('Enter');
  await page.getByText('Here is the answer.').waitFor();
  await link(page, 'Next').waitFor();
});

test('on a phone the picture stays in sight while the explanation passes', async () => {
  const page = await open('#/lessons?lesson=how-many-cards&seed=7b', PHONE);
  await takeLesson(page, lessonOf('how-many-cards'), '7b');
  await link(page, 'Back').press('Enter');
  await page.locator('.lesson-takeaway').scrollIntoViewIfNeeded();
  await button(page, 'Show point 3 in the picture').tap();
  const picture = page.locator('.lesson-picture', { hasText: 'Where the bars balance' });
  const { y, height } = await picture.boundingBox();
  expect([y >= 0, y + height < 844 * 0.7]).toEqual([true, true]);
});

test('the unit’s plan lists every lesson, and a key is saved whole and as numbers', async () => {
  const page = await open('#/lessons', PHONE);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'For teachers' }).click();
  await page.getByText('Day 10').waitFor();
  expect(await page.locator('.lesson-days a[href*="page=teacher"]').count()).toBe(LESSONS.length);
  await page.getByLabel('Teacher’s page: Does doubling work?').click();
  await enter(page, 'Seats', '2');
  await enter(page, 'Class code', '7');
  await page.getByRole('rowheader', { name: '7/2' }).waitFor();
  const { text } = await saveFrom(page, 'Key (CSV)');
  expect(text).toMatch(
    /^Seed,Succeeded,Total points,Average,.*\n('7\/\d,\d+,-?\d+,-?[\d.]+,10000,doubling\n){2}$/,
  );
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
  const page = await open('#/lessons?lesson=own-test&seed=7b', {
    prepare: (each) => each.addInitScript(refuse),
  });
  const screens = [];
  await takeLesson(page, lessonOf('own-test'), '7b', async () => screens.push(await main(page)));
  expect(screens.join()).toMatch(/H₀: p = 0\.095[^]*your answers will not survive a reload/);
  await page.getByRole('link', { name: 'Change the experiment' }).click();
  await finished(page.locator('samples-view'));
});

test('a student sees the work set and a code to hand in, and no teacher’s page', async () => {
  const page = await open('#/class?code=7b&seat=2&lessons=totals,due');
  await go(page, '#/lessons');
  await page.getByText('Finished: 0 of 2').waitFor();
  await page.getByRole('link', { name: 'Start lesson' }).click();
  await page.getByLabel('They are equally likely').check();
  await button(page, 'Lock my prediction').click();
  await page.locator('hand-in-code', { hasText: /\w/ }).waitFor();
  expect(await page.locator('a[href*="page=teacher"]').count()).toBe(0);

  await go(page, '#/class?code=7b&seat=3&lessons=totals,due');
  await page.locator('lessons-view').waitFor({ state: 'detached' });
  await go(page, '#/lessons');
  await page.getByText('Finished: 0 of 2').waitFor();
  expect(await main(page)).not.toContain('Step 2');
});

test('explanations, keys and lessons about exact values wait for the teacher’s word', async () => {
  const page = await open(`#/lessons?lesson=totals&seed=7b&hide=${lockOf('heron')}`);
  const totals = lessonOf('totals');
  await takeLesson(page, { ...totals, steps: totals.steps.slice(0, 7) }, '7b');
  for (const place of ['own-test', 'totals&page=teacher', 'totals&step=8']) {
    await go(page, `#/lessons?seed=7b&lesson=${place}`);
    await page
      .locator('h1', { hasText: LESSONS.find(({ id }) => place.startsWith(id)).title })
      .waitFor();
    await page.getByLabel('Teacher’s word').waitFor();
    expect(await main(page)).not.toMatch(/14\.74|0\.095/);
  }
  await enter(page, 'Teacher’s word', 'Heron');
  await page.getByText('14.74%').waitFor();
});
