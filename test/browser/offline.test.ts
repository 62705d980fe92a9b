import {
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/chromium.ts';
import { button, downloadFrom, enter, LAPTOP, visitEveryView } from '../support/pages.ts';
import { serveSite } from '../support/site.ts';

const CLASS = '#/class?role=teacher&code=7b&find=7';
let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser?.close());

/** A copy of the built site on a server of its own, which a test may change or stop. */
async function ownSite() {
  const folder = mkdtempSync(join(tmpdir(), 'baccarat-site-'));
  cpSync('dist/site', folder, { recursive: true });
  const site = await serveSite(folder);
  const context = await browser.newContext({ ...LAPTOP, locale: 'en-US' });
  context.setDefaultTimeout(100_000);
  const errors = [];
  context.on('weberror', (error) => errors.push(error.error().message));
  onTestFinished(async () => {
    await context.close();
    site.close();
    rmSync(folder, { recursive: true });
  });
  const open = async (address = '') => {
    const page = await context.newPage();
    await page.goto(site.url + address);
    return page;
  };
  return { ...site, folder, open, errors };
}

const ready = (page) => page.getByText('Ready to work offline').waitFor();
const classDealt = (page) => page.getByRole('heading', { name: 'Seat 7 after 10,000' }).waitFor();
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

/** What a new build does: every script and style gets another name, and the old ones are gone. */
function publishNewVersion(folder) {
  const assets = readdirSync(join(folder, 'assets'));
  for (const path of [
    'index.html',
    'service-worker.js',
    ...assets.map((name) => `assets/${name}`),
  ]) {
    const text = assets
      .reduce(
        (all, name) => all.replaceAll(name, `new-${name}`),
        readFileSync(join(folder, path), 'utf8'),
      )
      .replaceAll('"revision":"', '"revision":"new')
      .replace('A whole class on one chart', 'The new version');
    writeFileSync(join(folder, path), text);
    renameSync(join(folder, path), join(folder, path.replace('assets/', 'assets/new-')));
  }
}

test('after one visit, every view and the download work with the server gone', async () => {
  const site = await ownSite();
  const first = await site.open();
  await ready(first);
  await first.close();
  site.close();

  const page = await site.open(`?from=bookmark${CLASS}`);
  await classDealt(page);
  await ready(page);
  expect(await visitEveryView(page)).toHaveLength(
    readdirSync('web', { recursive: true }).filter((path) => path.endsWith('route.ts')).length,
  );
  const file = await downloadFrom(page, page.getByRole('link', { name: 'Download the site' }));
  expect(file.name).toBe('baccarat-lab.html');
  expect(file.bytes.equals(readFileSync('dist/site/baccarat-lab.html'))).toBe(true);
  expect(site.errors).toEqual([]);
});

test('an update waits for a reload, and an older page goes on working beside a newer', async () => {
  const site = await ownSite();
  const [older, reloaded] = [await site.open(), await site.open()];
  await Promise.all([ready(older), ready(reloaded)]);
  publishNewVersion(site.folder);
  await reloaded.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  for (const page of [older, reloaded]) await page.getByText('A new version is saved').waitFor();

  await reloaded.reload();
  await ready(reloaded);
  await reloaded.getByRole('link', { name: 'Class', exact: true }).click();
  await reloaded.getByRole('heading', { name: 'The new version' }).waitFor();

  // This view's code was never loaded by the older page, and the server no longer has it.
  await older.evaluate((hash) => (location.hash = hash), CLASS);
  await classDealt(older);
  expect(await older.locator('h1').innerText()).toBe('A whole class on one chart');
  expect(await cacheCount(older)).toBe(2);

  await older.close();
  const countAfterReload = async () => {
    await reloaded.reload();
    await ready(reloaded);
    return cacheCount(reloaded);
  };
  await expect.poll(countAfterReload).toBe(1);
  expect(site.errors).toEqual([]);
});

test('a save that is cut short is not called ready, and the next visit finishes it', async () => {
  const site = await ownSite();
  const file = join(site.folder, 'baccarat-lab.html');
  renameSync(file, `${file}.away`);
  const page = await site.open();
  await page.getByText('could not be saved for use offline').waitFor();
  renameSync(`${file}.away`, file);
  await page.reload();
  await ready(page);
  expect(await cacheCount(page)).toBe(1);
});

describe('in a course page’s frame', () => {
  function refuseStorage() {
    const get = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get });
    Object.defineProperty(Navigator.prototype, 'serviceWorker', { get });
  }

  async function joinAndDeal(frame) {
    await frame.getByLabel('Class code').fill('7b');
    await enter(frame, 'Seat number', '07');
    await frame.getByText('will not survive a reload').waitFor();
    await visitEveryView(frame);
    await frame.getByRole('link', { name: 'Simulate', exact: true }).click();
    await button(frame, '+10,000').click();
    await expect.poll(() => frame.locator('.outcome-counts dd').first().innerText()).toBe('4,715');
  }

  test('the snippet works with storage refused', async () => {
    const site = await ownSite();
    const page = await site.open('#/class');
    await page.getByText('Embed this view').click();
    const snippet = await page.locator('footer code', { hasText: 'iframe' }).innerText();
    writeFileSync(join(site.folder, 'course.html'), `<!doctype html>${snippet}`);
    await page.setViewportSize({ width: 1366, height: 900 });
    await page.addInitScript(refuseStorage);
    await page.goto(`${site.url}course.html`);
    const frame = page.frameLocator('iframe');
    await joinAndDeal(frame);
    await frame.getByText('cannot keep the site for use offline here').waitFor();
    expect(site.errors).toEqual([]);
  });

  test('the single file works in a sandbox that allows only scripts', async () => {
    const site = await ownSite();
    const frame =
      '<iframe sandbox="allow-scripts" src="baccarat-lab.html#/class" width="1300" height="700">';
    writeFileSync(join(site.folder, 'course.html'), `<!doctype html>${frame}</iframe>`);
    await joinAndDeal((await site.open('course.html')).frameLocator('iframe'));
    expect(site.errors).toEqual([]);
  });
});
