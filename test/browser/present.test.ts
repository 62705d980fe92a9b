import { expect, test } from 'vitest';
import { writeCode } from '../../src/classroom/code.ts';
import { lockOf } from '../../src/classroom/restrictions.ts';
import { LESSONS, lessonOf } from '../../src/lessons/course.ts';
import { predictionsOf } from '../../src/lessons/entries.ts';
import { MOST_SLIDES } from '../../src/lessons/slides.ts';
import { button, expectAccessible, PHONE, useSite } from '../support/pages.ts';

const open = useSite();
const PROJECTOR = { viewport: { width: 1280, height: 720 } };
const TOTALS = '#/lessons?lesson=totals&page=present';
const front = (page) => page.locator('lesson-front');
const counts = (page) => page.locator('.front-poll b').allTextContents();
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

async function press(page, ...keys) {
  await front(page).waitFor();
  for (const key of keys) await page.keyboard.press(key);
}

test('a browser with no full screen, such as Safari 15.4, presents without the button', async () => {
  const prepare = (page) =>
    page.addInitScript(() => {
      for (const name of ['fullscreenEnabled', 'fullscreenElement', 'exitFullscreen'])
        delete Document.prototype[name];
    });
  const page = await open(TOTALS, { ...PROJECTOR, prepare });
  await press(page, 'PageDown');
  expect(await button(page, 'Full screen').count()).toBe(0);
  await page.getByRole('link', { name: 'Stop presenting' }).click();
  await front(page).waitFor({ state: 'detached' });
});

test('a show of hands stays beside the experiment and the reveal, and nothing is stored', async () => {
  const page = await open('#/lessons?lesson=totals&page=teacher&key-code=7b', PROJECTOR);
  const before = await stored(page);
  await page.getByRole('link', { name: 'Present', exact: true }).click();
  await press(page, 'PageDown');
  expect(page.url()).not.toContain('7b');
  expect(await page.locator('lab-masthead').isVisible()).toBe(false);
  await page.keyboard.type('3\n12\n2\n11\n');
  await expectAccessible(page);
  await press(page, ' ', 'ArrowRight');
  const hand = await page.locator('.lesson-opened').innerText();
  expect(await counts(page)).toEqual(['3', '12', '2', '11']);
  expect(await page.locator('.front-poll .true').count()).toBe(0);

  await page.reload();
  expect(await page.locator('.lesson-opened').innerText()).toBe(hand);
  await button(page, 'Step 4 of 9').click();
  await press(page, 'PageDown');
  expect(await front(page).innerText()).not.toContain('25/169');
  await button(page, 'Show the answer').click();
  await page.getByText('25/169', { exact: true }).waitFor();
  await button(page, 'Step 7 of 9').click();
  await press(page, 'PageUp');
  await page.getByText('What happened').waitFor();
  expect(await counts(page)).toEqual(['3', '12', '2', '11']);
  expect(await page.locator('.front-poll .true').innerText()).toMatch(/✓\s+0/);
  await expectAccessible(page);

  await press(page, 'Escape');
  await button(page, 'Lock my prediction').waitFor();
  expect(await page.locator('lab-masthead').isVisible()).toBe(true);
  expect(await stored(page)).toEqual(before);
});

test('what was collected can be used, and hidden values stay hidden', async () => {
  const page = await open(
    `#/class?role=teacher&code=7b&lessons=totals&hide=${lockOf('owl')}&tab=answers`,
    PROJECTOR,
  );
  const [question] = predictionsOf(lessonOf('totals'));
  const codes = ['zero', 'equal', 'equal'].map((answer, at) =>
    writeCode({ code: '7b', number: at + 1 }, { lesson: 'totals', question, answer }),
  );
  await page.locator('#class-inbox').fill(codes.join(' '));
  await button(page, 'Collect').click();
  await page.getByText('3 of 30 seats handed in').waitFor();
  await page.locator('.tabs').getByText('Work').click();
  await page.getByRole('link', { name: /^Present: / }).click();
  await press(page, 'PageDown');
  await page.getByLabel('Use the 3 answers that I collected').check();
  await press(page, 'ArrowRight');
  await page.getByText('A place for every hand').waitFor();
  await button(page, 'Step 7 of 9').click();
  await press(page, 'PageUp');
  await page.getByText('What happened').waitFor();
  expect(await counts(page)).toEqual(['1', '0', '0', '2']);
  expect(await page.locator('.front-poll .true').count()).toBe(0);
  await press(page, 'PageDown', 'PageDown');
  await page.getByText('Hidden until your teacher').waitFor();
  await press(page, 'PageDown');
  await page.getByLabel('Teacher’s word').fill('owl');
  expect(await page.locator('.front-picture').innerText()).toBe('');
  await press(page, 'Enter');
  await page.getByText('Count the ways, not the results').waitFor();
});

test('a seated student cannot present, and a phone can', async () => {
  const page = await open(`${TOTALS}&slide=2`, PHONE);
  await front(page).waitFor();
  await expectAccessible(page);
  await page.evaluate(() => (location.hash = '#/class?code=7b&seat=3'));
  await page.getByText('You are seat 3').waitFor();
  await page.evaluate((hash) => (location.hash = hash), TOTALS);
  await page.getByText('This page is for teachers').waitFor();
});

/** Runs in the page. It goes through every slide, with a show of hands for each prediction. */
async function walk() {
  const { present } = document.querySelector('lessons-view').model;
  const slides = [];
  for (let more = true; more;) {
    await new Promise((resolve) => setTimeout(resolve));
    const { prediction, shows } = present.slide;
    if (shows === 'prediction') {
      const { kind, min, max } = prediction;
      const text = { choice: '7', number: `${min}x9 ${max}x19`, sequence: 'BPP'.repeat(10) }[kind];
      for (const box of document.querySelectorAll('.front-words input[type=text]')) {
        box.value = text;
        box.dispatchEvent(new Event('input'));
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
    const boxes = [
      document.documentElement,
      ...document.querySelectorAll('lesson-front, .front-side, .front-fitted, .diagram'),
    ];
    const overflows = (box) =>
      box.scrollWidth > box.clientWidth + 1 ||
      (!box.matches('.diagram') && box.scrollHeight > box.clientHeight + 1);
    slides.push({
      name: `${location.hash} ${shows}`,
      place: present.place,
      cut: boxes.filter(overflows).map(({ className, tagName }) => className || tagName),
      words: document.querySelector('.front-words').textContent.trim(),
    });
    more = present.canMove(1);
    dispatchEvent(new KeyboardEvent('keydown', { key: 'PageDown' }));
  }
  return slides;
}

test('every slide of every lesson is whole on a projector', { timeout: 600_000 }, async () => {
  const page = await open('', PROJECTOR);
  const isFaulty = ({ cut, words, place }) =>
    cut.length > 0 || !words || /NaN|undefined|\{\w+\}/.test(words) || place >= MOST_SLIDES - 1;
  const faults = [];
  for (const { id, steps } of LESSONS) {
    await page.evaluate(
      (hash) => (location.hash = hash),
      `#/lessons?lesson=${id}&page=present&seed=a`,
    );
    await page.waitForFunction((id) => {
      const { present } = document.querySelector('lesson-front') ?? {};
      return present?.stage.lesson.id === id && present.seen;
    }, id);
    const slides = await page.evaluate(walk);
    expect(slides.length).toBeGreaterThan(steps.length);
    faults.push(...slides.filter(isFaulty));
  }
  expect(faults).toEqual([]);
});
