// The built Simulate view in Chromium: its speed beside the command's, how soon it answers, its memory
// and its first load.

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchWholeBrowser } from '../support/chromium.ts';
import { rest } from '../support/screens.ts';
import { BUDGETS_KB, downloadSizes } from '../support/sizes.ts';
import { serveSite } from '../support/site.ts';
import { line, median, race } from './timing.ts';

const COUPS = 2e9;
const PAUSES = 9;
const REWINDS = 30;

const BUTTON = 'run-controls button';

async function openDashboard(browser, site, query = '') {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(600_000);
  await page.goto(`${site.url}#/simulate?pace=max&seed=bench${query}`);
  await page.locator('canvas').first().waitFor();
  return page;
}

/** Playwright's own waiting would search the page at every frame, and slow the run. */
function finished(page) {
  return page.evaluate(async () => {
    const controls = document.querySelector('run-controls');
    await new Promise((resolve) => {
      const look = () => controls.dataset.state === 'done' && resolve();
      new MutationObserver(look).observe(controls, { attributes: true });
      look();
    });
  });
}

/** From an empty tab to the finished run, as the command is timed from its start. */
async function speed(browser, site) {
  const flags = ['dist/node/cli.js', 'simulate', '--coups', String(COUPS), '--json'];
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  const result = await race(
    {
      page: async () => {
        await page.goto('about:blank');
        await page.goto(`${site.url}#/simulate?pace=max&seed=bench&coups=${COUPS}`);
        await page.locator('run-controls').waitFor();
        await finished(page);
        return COUPS;
      },
      command: () => JSON.parse(execFileSync(process.execPath, flags)).coups,
    },
    3,
  );
  await page.close();
  return [
    line('The page at max, loading included', result.rate('page') / 1e6, 'M coups/s'),
    line('  against the command', result.ratio('page', 'command'), '×', { least: 0.9 }),
  ];
}

/** Chromium's own record of the processor time of each task on the page's main thread. */
async function longestTask(browser, site) {
  const page = await openDashboard(browser, site, `&coups=${COUPS}&at=0`);
  await rest(page);
  const box = await page.locator(BUTTON).boundingBox();
  await page.mouse.move(box.x + 20, box.y + 20);
  await browser.startTracing(page, { categories: ['toplevel', 'devtools.timeline'] });
  await page.mouse.click(box.x + 20, box.y + 20);
  await finished(page);
  await page.waitForTimeout(500);
  const { traceEvents } = JSON.parse((await browser.stopTracing()).toString());
  await page.close();
  const { pid, tid } = traceEvents.find(({ name }) => name === 'Layout');
  const tasks = traceEvents
    .filter((event) => event.pid === pid && event.tid === tid && event.name.endsWith('RunTask'))
    .map(({ tdur = 0 }) => tdur / 1000);
  return [
    line('The longest main-thread task of a run, in processor time', Math.max(...tasks), 'ms', {
      most: 8,
    }),
    line('  tasks over 8 ms', tasks.filter((ms) => ms > 8).length, `of ${tasks.length}`),
  ];
}

/** From the key, waiting included, to the frame in which every chart has its new picture. */
async function rewinding(browser, site) {
  const page = await openDashboard(browser, site, '&coups=1e9');
  await finished(page);
  await rest(page);
  await page.getByRole('slider').focus();
  await page.evaluate(() => {
    const view = document.querySelector('[data-view]');
    const drawing = () => [...view.querySelectorAll('lab-chart')].some((chart) => chart.drawing);
    const time = async ({ timeStamp }) => {
      await view.updateComplete;
      do await new Promise(requestAnimationFrame);
      while (drawing());
      return performance.now() - timeStamp;
    };
    addEventListener('input', (event) => (window.answer = time(event)));
  });
  const answers = [];
  for (let step = 0; step < REWINDS; step++) {
    await page.keyboard.press(step % 5 === 4 ? 'PageDown' : 'ArrowLeft');
    answers.push(await page.evaluate(() => window.answer));
    await page.waitForTimeout(60);
  }
  await page.close();
  return [
    line('A step of rewinding, to its pictures: median', median(answers), 'ms'),
    line(`  the slowest of ${answers.length}`, Math.max(...answers), 'ms', { most: 50 }),
  ];
}

async function pausing(browser, site, rate) {
  const page = await openDashboard(browser, site, '&coups=1e12&at=0');
  const box = await page.locator(BUTTON).boundingBox();
  const press = () => page.mouse.click(box.x + 20, box.y + 20);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  await page.waitForTimeout(1000);
  await page.evaluate(() => {
    const button = document.querySelector('run-controls button');
    window.answers = [];
    // From the moment of the click, waiting included, to the frame in which the button has changed.
    const time = ({ timeStamp }) => {
      const pausing = button.textContent.trim() === 'Pause';
      if (pausing) requestAnimationFrame(() => window.answers.push(performance.now() - timeStamp));
    };
    button.addEventListener('click', time, { capture: true });
  });
  for (let pause = 0; pause < PAUSES; pause++) {
    await press();
    await page.waitForTimeout(600 + 137 * pause);
    await press();
    await page.waitForTimeout(500);
  }
  const answers = await page.evaluate(() => window.answers);
  await page.close();
  const when = rate > 1 ? `, at ${rate}× throttling` : '';
  return [
    line(`Pause answers${when}: median of ${answers.length}`, median(answers), 'ms'),
    line('  the slowest', Math.max(...answers), 'ms', { most: 100 }),
  ];
}

/** The page's heap with its typed arrays, after a collection. A worker keeps nothing between jobs. */
async function memory(browser, site) {
  const page = await openDashboard(browser, site, '&coups=1e9');
  const session = await page.context().newCDPSession(page);
  const after = async (more) => {
    if (more) await page.getByRole('button', { name: '10× more' }).click();
    await finished(page);
    await page.waitForTimeout(500);
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  };
  const small = await after(false);
  const large = await after(true);
  await page.close();
  return [
    line('The page’s memory at 10^9 coups', small / 1e6, 'MB'),
    line('  at 10^10, against that', large / small, '×', { most: 1.1 }),
  ];
}

async function downloads(browser) {
  const { firstLoad, offline } = await downloadSizes(browser);
  return [
    line('First load of Simulate, gzipped', firstLoad, 'kB', { most: BUDGETS_KB.firstLoad }),
    line('Ready to work offline, gzipped', offline, 'kB', { most: BUDGETS_KB.offline }),
  ];
}

/** At 400 kbit/s and 400 ms a round trip, from the command's own server, which compresses. */
async function slowConnection(browser) {
  const server = spawn(process.execPath, ['dist/node/cli.js', 'serve', '--port', '0', '--json']);
  const { url } = JSON.parse((await once(server.stdout, 'data')).toString());
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  const speed = { downloadThroughput: 50_000, uploadThroughput: 50_000 };
  await session.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 400,
    ...speed,
  });
  await page.goto(url);
  await page.locator(BUTTON).waitFor();
  const [paint, ready] = await page.evaluate(() => [
    performance.getEntriesByName('first-contentful-paint')[0].startTime,
    performance.now(),
  ]);
  await page.close();
  server.kill();
  return [
    line('At 400 kbit/s, something to read', paint, 'ms', { most: 1000 }),
    line('  and ready to deal', ready, 'ms', { most: 5000 }),
  ];
}

export async function run() {
  const [browser, site] = await Promise.all([launchWholeBrowser(), serveSite()]);
  try {
    return [
      ...(await downloads(browser)),
      ...(await slowConnection(browser)),
      ...(await speed(browser, site)),
      ...(await longestTask(browser, site)),
      ...(await rewinding(browser, site)),
      ...(await pausing(browser, site, 1)),
      ...(await pausing(browser, site, 4)),
      ...(await memory(browser, site)),
    ];
  } finally {
    await browser.close();
    site.close();
  }
}
