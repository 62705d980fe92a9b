// The built dashboard in Chromium: its speed beside the command's, how soon it answers, its memory
// and its first load.

import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { launchBrowser } from '../support/chromium.ts';
import { serveSite } from '../support/site.ts';
import { line, median, race } from './timing.ts';

const COUPS = 2e9;
const PAUSES = 9;

async function openDashboard(browser, site, watch = () => {}) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(600_000);
  watch(page);
  await page.goto(`${site.url}#/simulate?pace=max&seed=bench`);
  await page.locator('canvas').first().waitFor();
  return page;
}

/** Playwright's own waiting would search the page at every frame, and slow the run. */
async function runTo(page, coups) {
  await page.getByLabel('Coups to deal').fill(String(coups));
  await page.keyboard.press('Enter');
  await page.evaluate(async () => {
    const status = document.querySelector('.run-speed');
    document.querySelector('.main-buttons .primary').click();
    await new Promise((resolve) => {
      const observer = new MutationObserver(
        () => status.textContent.includes('Finished') && resolve(),
      );
      observer.observe(status, { characterData: true, subtree: true });
    });
  });
  return coups;
}

async function speed(browser, site) {
  const page = await openDashboard(browser, site);
  const flags = ['dist/node/cli.js', 'simulate', '--coups', String(COUPS), '--json'];
  const result = await race(
    {
      page: async () => {
        await page.getByRole('button', { name: 'Reset' }).click();
        return runTo(page, COUPS);
      },
      command: () => JSON.parse(execFileSync(process.execPath, flags)).coups,
    },
    3,
  );
  await page.close();
  return [
    line('The page at max, charts live', result.rate('page') / 1e6, 'M coups/s'),
    line('  against the command', result.ratio('page', 'command'), '×', { least: 0.85 }),
  ];
}

async function responsiveness(browser, site, rate) {
  const page = await openDashboard(browser, site);
  await page.getByLabel('Coups to deal').fill('1e12');
  await page.keyboard.press('Enter');
  const box = await page.locator('.main-buttons .primary').boundingBox();
  const press = () => page.mouse.click(box.x + 20, box.y + 20);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate });
  await page.waitForTimeout(1000);
  await page.evaluate(() => {
    const button = document.querySelector('.main-buttons .primary');
    Object.assign(window, { tasks: [], answers: [] });
    new PerformanceObserver((list) =>
      window.tasks.push(...list.getEntries().map((task) => task.duration)),
    ).observe({ type: 'longtask' });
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
  const { tasks, answers } = await page.evaluate(() => ({
    tasks: window.tasks,
    answers: window.answers,
  }));
  await page.close();
  const when = rate > 1 ? `, at ${rate}× throttling` : '';
  return [
    line(`Main-thread tasks over 50 ms${when}`, tasks.length, 'tasks', { most: 0 }),
    ...(tasks.length > 0 ? [line('  the longest', Math.max(...tasks), 'ms')] : []),
    line(`Pause answers${when}: median of ${answers.length}`, median(answers), 'ms'),
    line('  the slowest', Math.max(...answers), 'ms', { most: 100 }),
  ];
}

/** The page's heap with its typed arrays, after a collection. A worker keeps nothing between jobs. */
async function memory(browser, site) {
  const page = await openDashboard(browser, site);
  const session = await page.context().newCDPSession(page);
  const after = async (coups) => {
    await runTo(page, coups);
    await page.waitForTimeout(500);
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return usedSize + backingStorageSize;
  };
  const [small, large] = [await after(1e9), await after(1e10)];
  await page.close();
  return [
    line('The page’s memory at 10^9 coups', small / 1e6, 'MB'),
    line('  at 10^10, against that', large / small, '×', { most: 1.1 }),
  ];
}

async function firstLoad(browser, site) {
  const bodies = [];
  const page = await openDashboard(browser, site, (page) =>
    page.on(
      'response',
      (response) => response.url().startsWith('http') && bodies.push(response.body()),
    ),
  );
  const bytes = (await Promise.all(bodies)).reduce(
    (total, body) => total + gzipSync(body).length,
    0,
  );
  await page.close();
  return [line('First load of the dashboard, gzipped', bytes / 1000, 'kB', { most: 150 })];
}

export async function run() {
  const [browser, site] = await Promise.all([launchBrowser(), serveSite()]);
  try {
    return [
      ...(await firstLoad(browser, site)),
      ...(await speed(browser, site)),
      ...(await responsiveness(browser, site, 1)),
      ...(await responsiveness(browser, site, 4)),
      ...(await memory(browser, site)),
    ];
  } finally {
    await browser.close();
    site.close();
  }
}
