import { readFile } from 'node:fs/promises';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from './chromium.ts';
import { serveSite, SINGLE_FILE } from './site.ts';

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
/** It only ends a hang. While writing a test, set `BROWSER_WAIT_MS` to hear of one sooner. */
const WAIT_MS = Number(process.env.BROWSER_WAIT_MS ?? 100_000);
const AXE = await readFile('node_modules/axe-core/axe.min.js', 'utf8');

/**
 * Gives a test file a browser and the built site, and returns `open(hash, options)`. The options
 * are Playwright's for a context, and `file` for the single file, and `prepare(page)` to run first.
 * A test fails if its page threw, logged an error, broke the content policy or asked another host.
 */
export function useSite(...browserFlags) {
  let browser, site;
  let faults = [];
  beforeAll(async () => {
    [browser, site] = await Promise.all([launchBrowser(...browserFlags), serveSite()]);
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    const found = faults;
    faults = [];
    if (found.length > 0) throw new Error(`The page had faults:\n${found.join('\n')}`);
  });
  afterAll(async () => {
    await browser?.close();
    site?.close();
  });

  return async function open(hash = '', { file = false, prepare = undefined, ...options } = {}) {
    const context = await browser.newContext({
      ...LAPTOP,
      locale: 'en-US',
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(WAIT_MS);
    const page = await context.newPage();
    const address = file ? SINGLE_FILE : site.url;
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('request', (request) => {
      const own = [address, 'blob:', 'data:'].some((start) => request.url().startsWith(start));
      if (!own) faults.push(`It asked for ${request.url()}`);
    });
    await prepare?.(page);
    await page.goto(address + hash);
    await page.locator('main h1').first().waitFor();
    return page;
  };
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

/** Types in the field with this label, and presses Enter. */
export async function enter(page, label, text) {
  const field = page.getByLabel(label, { exact: true });
  await field.fill(text);
  await field.press('Enter');
}

/** Presses a button, and returns the file that it saves. */
export async function downloadFrom(page, control) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  const bytes = await readFile(await download.path());
  return { name: download.suggestedFilename(), bytes, text: bytes.toString() };
}

/** The page passes axe at WCAG 2.2 AA, and needs no sideways scrolling. */
export async function expectAccessible(page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  // Loading axe takes longer than running it, so a frame gets it once.
  for (const frame of page.frames()) {
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
  }
  const found = await page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map((node) => `${id}: ${node.html.slice(0, 160)}`),
    );
  }, tags);
  expect(found).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize().width);
}

/** Opens a view from the menu of a page or a frame, unfolding whatever hides its link. */
export async function goTo(page, title) {
  const link = page.locator('#menu nav a', { has: page.getByText(title, { exact: true }) });
  const fold = page.locator('.menu-button[aria-expanded="false"]');
  if (await fold.isVisible()) await fold.click();
  if (!(await link.isVisible())) await link.locator('xpath=../../button').click();
  await link.click();
  await link.and(page.locator('[aria-current]')).waitFor({ state: 'attached' });
  await page.locator('main h1').first().waitFor();
}

/** Opens each view from the menu, calls `check`, and returns their titles. */
export async function visitEveryView(page, check = undefined) {
  await page.locator('main h1').first().waitFor();
  const titles = await page.locator('#menu nav .view-name').allTextContents();
  for (const title of titles) {
    await goTo(page, title);
    await check?.(title);
  }
  return titles;
}

/** Saves an item of the download menu in `place`: a page, or a chart or other part of one. */
export async function saveFrom(place, item, menu = 'Download') {
  await place
    .getByRole('button', { name: menu, exact: menu === 'Download' })
    .first()
    .click();
  const control = place.getByRole('button', { name: item, exact: true }).first();
  return downloadFrom(place.page?.() ?? place, control);
}

/** The name of every chart's menu, for `saveFrom`. */
export const CHART_MENU = /^Numbers and downloads/;

/** Waits until the run controls in `place` say that the job is done. */
export function finished(place) {
  return place.locator('run-controls[data-state="done"]').first().waitFor();
}
