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
import { button, finished, goTo, LAPTOP, visitEveryView } from '../support/pages.ts';
import { rest } from '../support/screens.ts';
import { serveSite } from '../support/site.ts';

const RUN = '#/simulate?seed=7b&coups=1000&pace=max';
const SEAT = '#/class?code=7b&seat=7';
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
      .replace('Watch chance settle down', 'The new version');
    writeFileSync(join(folder, path), text);
    renameSync(join(folder, path), join(folder, path.replace('assets/', 'assets/new-')));
  }
}

test('after one visit, every view works with the server gone', async () => {
  const site = await ownSite();
  const first = await site.open();
  await ready(first);
  await first.close();
  site.close();

  const page = await site.open(`?from=bookmark${RUN}`);
  await finished(page);
  await ready(page);
  // Sound loads on demand, and the read-out follows its notes.
  await rest(page);
  await page.getByRole('application').first().press('Space');
  await page.locator('.chart-read-out', { hasText: 'had won' }).waitFor();
  expect(await visitEveryView(page)).toHaveLength(readdirSync('web/views').length);
  expect(site.errors).toEqual([]);
});

test('only the visitor’s own catalogue is kept, and it works offline', async () => {
  const site = await ownSite();
  const page = await site.open('#/help?lang=es');
  await page.locator('footer [data-offline=ready]').waitFor();
  expect([...site.served].filter((path) => /locale\.|baccarat-lab/.test(path))).toEqual([
    expect.stringContaining('locale.es.'),
  ]);
  site.close();
  await page.reload();
  await page.locator('main h1').waitFor();
  expect(await page.locator('html').getAttribute('lang')).toBe('es');
});

test('an update waits for a reload, and an older page goes on working beside a newer', async () => {
  const site = await ownSite();
  const older = await site.open('#/help');
  const reloaded = await site.open('#/help');
  await Promise.all([ready(older), ready(reloaded)]);
  publishNewVersion(site.folder);
  await reloaded.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  for (const page of [older, reloaded]) await page.getByText('A new version is saved').waitFor();

  await reloaded.reload();
  await ready(reloaded);
  await goTo(reloaded, 'Simulate');
  await reloaded.getByRole('heading', { name: 'The new version' }).waitFor();

  // This view's code was never loaded by the older page, and the server no longer has it.
  await older.evaluate((hash) => (location.hash = hash), RUN);
  await finished(older);
  expect(await older.locator('h1').innerText()).toBe('Watch chance settle down');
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
  const assets = readdirSync(join(site.folder, 'assets')).map((name) =>
    join(site.folder, 'assets', name),
  );
  const file = assets.find(
    (path) => readFileSync(path, 'utf8').includes('For the school') && !path.includes('locale.'),
  );
  renameSync(file, `${file}.away`);
  const page = await site.open();
  await page.getByText('could not be saved for use offline').waitFor();
  renameSync(`${file}.away`, file);
  await page.reload();
  await ready(page);
  expect(await cacheCount(page)).toBe(1);
});

test('once another program answers on its local port, the site gives the port up', async () => {
  const site = await ownSite();
  const page = await site.open();
  await ready(page);
  rmSync(join(site.folder, 'service-worker.js'));
  writeFileSync(join(site.folder, 'index.html'), '<!doctype html><h1>Something else</h1>');
  await page.reload();
  expect(await page.locator('h1').innerText()).toBe('Something else');
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistration())).toBeUndefined();
  expect(await cacheCount(page)).toBe(0);
});

test('if its script cannot load, the page still says what it is and what to do', async () => {
  const site = await ownSite();
  rmSync(join(site.folder, 'assets'), { recursive: true });
  expect(await (await site.open()).locator('body').innerText()).toMatch(/two hands[^]*reload/);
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
    await frame.getByText('will not survive a reload').first().waitFor();
    await visitEveryView(frame);
    await goTo(frame, 'Simulate');
    await button(frame, '+10,000').click();
    await frame.getByRole('link', { name: 'Every bet' }).click();
    await expect
      .poll(() => frame.locator('.outcome-counts .won').first().innerText())
      .toBe('4,715');
    await frame.getByRole('link', { name: 'Look inside' }).click();
    await button(frame, 'Open').click();
    await frame.getByText('Shoe 1 has').waitFor();
  }

  test('the snippet works with storage refused', async () => {
    const site = await ownSite();
    const page = await site.open('#/help');
    await page.getByText('Embed this view').click();
    await goTo(page, 'Class');
    const code = await page.locator('footer code', { hasText: '#/class' }).innerText();
    const snippet = code.replace(/#\/class[^"]*/, SEAT);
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
    const frame = `<iframe sandbox="allow-scripts" src="baccarat-lab.html${SEAT}" width="1300" height="700">`;
    writeFileSync(join(site.folder, 'course.html'), `<!doctype html>${frame}</iframe>`);
    await joinAndDeal((await site.open('course.html')).frameLocator('iframe'));
    expect(site.errors).toEqual([]);
  });
});
