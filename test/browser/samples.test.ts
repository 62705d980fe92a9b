import { expect, test } from 'vitest';
import { samples } from '../../src/index.ts';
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
import { noteCanvasText } from '../support/screens.ts';

const open = useSite();
const shows = (page, text) => page.locator('main').getByText(text).first().waitFor();

test('samples pile up, open, and give a p-value and a file', async () => {
  const page = await open('#/samples?seed=a&size=10');
  await shows(page, 'Sample 1');
  await button(page, 'Draw a sample').dblclick();
  await shows(page, 'Sample 3');
  expect(await page.locator('.sample-beads > span').count()).toBe(10);

  await enter(page, 'Coups in each sample', '0');
  await button(page, '+1,000').click();
  expect(await page.evaluate(() => document.activeElement.id)).toBe('samples-size');
  await enter(page, 'Coups in each sample', '10');
  await button(page, '+1,000').click();
  await shows(page, 'Each bar is a pile');

  const canvas = page.locator('lab-chart canvas');
  const { x, y, width, height } = await canvas.boundingBox();
  await expect.poll(async () => (await canvas.click(), page.url())).toContain('open=');

  await page.getByLabel('At least').check();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width - 4, y + height / 2);
  await page.mouse.up();
  expect(page.url()).toMatch(/at-least=1\b/);
  await enter(page, 'Boundary', '60%');
  await shows(page, /p-value would be 28\.0\d%/);
  const { tail } = await samples({ seed: 'a', size: 10, samples: 1003, atLeast: 0.6 });
  await page.reload();
  await shows(page, `${(100 * tail.observed).toFixed(2)}%`);
  await expectAccessible(page);

  const file = await saveFrom(page, 'Every sample (CSV)');
  expect(file.text.trim().split('\n')).toHaveLength(1004);
});

test('a textbook problem: a typed chance, a fraction for a boundary, and a die’s counts', async () => {
  const page = await open('#/samples?seed=a&samples=1000', PHONE);
  expect(await page.locator('#samples-of option').count()).toBeLessThan(10);
  await page.getByLabel('What to measure').selectOption('share');
  await enter(page, 'Chance of success', '1/6');
  await enter(page, 'Trials in each sample', '60');
  await page.getByLabel('At least').check();
  await enter(page, 'Boundary', '15/60');
  await shows(page, '15 or more of 60');
  await shows(page, 'p-value would be 6.48%');
  await enter(page, 'Boundary', '40/60');
  await shows(page, 'none of 1,000');
  await shows(page, 'p-value would be below 0.01%');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Do the counts fit?' }).click();
  await page.getByLabel('Equal chances').check();
  await enter(page, 'Observed counts', '8 12 9 11 6 14');
  await shows(page, 'There is not enough evidence against these chances');
  await shows(page, '52.10%');
  await finished(page);
  await expectAccessible(page);
});

test('no verdict or power passes for the answer to a refused field', async () => {
  const page = await open('#/samples?seed=a&tab=fit&counts=231,219,50');
  const faded = (text) =>
    expect
      .poll(() => page.locator('[data-stale] .result', { hasText: text }).count(), {
        timeout: 20_000,
      })
      .toBe(1);
  await enter(page, 'Banker', '10');
  await enter(page, 'Player', '-3');
  await faded('evidence against');

  await page.evaluate(() => (location.hash = '#/samples?seed=a&of=tie-share&at-least=0.14'));
  await page.getByText('Settings: 8 decks').click();
  await button(page, 'Take out the 8s and 9s').click();
  await page.getByLabel('Decks').selectOption('6');
  await faded('that is its power');
});

test('a saved picture does not ask to be dragged', async () => {
  const page = await open('#/samples?seed=a&at-least=0.6');
  await noteCanvasText(page);
  await page.reload();
  await shows(page, 'Drag on the chart');
  await saveFrom(page.locator('lab-chart'), 'Picture (PNG)', CHART_MENU);
  const drawn = await page.evaluate(() => [...window.drawn].join());
  expect(drawn).toContain('Where do the samples land?');
  expect(drawn).not.toContain('Drag');
});

test('on a phone: intervals, a test of counts, and Back', async () => {
  const page = await open('#/samples?seed=a&of=tie-share&size=20&samples=200&tab=intervals', PHONE);
  await page.getByLabel('Textbook').check();
  await shows(page, /^8[56]\.\d\d%$/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Do the counts fit?' }).click();
  await shows(page, 'There is evidence against these chances');
  await enter(page, 'Banker', '21');
  await enter(page, 'Player', '22');
  await enter(page, 'Tie', '4');
  await shows(page, 'Trust the simulation.');
  await finished(page);
  await expectAccessible(page);
  await page.goBack();
  await shows(page, 'Which confidence intervals catch the exact value?');
});

test('the tree opens down to a cell, beside dealt coups and a two-way table', async () => {
  const page = await open('#/odds?tab=tree&seed=a&decks=infinite', PHONE);
  await button(page, '+10,000').click();
  await shows(page, 'Slanted figures');
  for (const name of [/^Player draws/, /^Player has 2/, /^Banker has 3/]) {
    await page.getByRole('button', { name }).press('Enter');
  }
  await shows(page, 'Third card 8: Banker stands');
  await shows(page, 'They are not independent');
  await page.getByLabel('First event').selectOption('player-pair');
  await page.getByLabel('Second event').selectOption('banker-pair');
  await shows(page, 'They are independent');
  await expectAccessible(page);
});

test('Simulate saves every coup of its run', async () => {
  const page = await open('#/simulate?seed=a&coups=12000&pace=max');
  await finished(page);
  const { name, text } = await saveFrom(page, 'Every coup (CSV)');
  expect(name).toBe('baccarat-simulate-coups-a.csv');
  expect(text.trim().split('\n')).toHaveLength(12_001);
});
