// The built charts in Chromium: how soon a read-out shows.

import { launchWholeBrowser } from '../support/chromium.ts';
import { rest } from '../support/screens.ts';
import { serveSite } from '../support/site.ts';
import { line, median } from './timing.ts';

const STEPS = 30;
const CHARTS = {
  'a billion coups': ['#/simulate?seed=bench&coups=1B&pace=max', 'shares'],
  '500 seats': ['#/class?role=teacher&code=bench&seats=500&coups=1000&tab=seats', 'paths'],
};

/** From the key or the move, waiting included, to just after the frame that shows its read-out. */
function timeReadOuts() {
  window.answers = [];
  const time = ({ timeStamp }) =>
    requestAnimationFrame(() =>
      setTimeout(() => {
        if (document.querySelector('.chart-read-out'))
          window.answers.push(performance.now() - timeStamp);
      }),
    );
  for (const type of ['keydown', 'pointermove']) addEventListener(type, time, { capture: true });
}

async function readOuts(browser, site, [name, [link, id]]) {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  page.setDefaultTimeout(600_000);
  await page.goto(site.url + link);
  const chart = page.locator(`[data-chart=${id}]`);
  await chart.locator('canvas[width]').scrollIntoViewIfNeeded();
  await rest(page);
  const { x, y, width, height } = await chart.locator('canvas').boundingBox();
  await chart.getByRole('application').focus();
  await page.evaluate(timeReadOuts);
  for (let step = 0; step < STEPS; step++) {
    await page.keyboard.press('ArrowLeft');
    await page.waitForTimeout(60);
    await page.mouse.move(x + (width * (step + 0.5)) / STEPS, y + height / 2);
    await page.waitForTimeout(60);
  }
  const answers = await page.evaluate(() => window.answers);
  await page.close();
  if (answers.length < 2 * STEPS)
    throw new Error(`Only ${answers.length} read-outs of ${name} showed.`);
  return [
    line(`A read-out of ${name}, to its picture: median`, median(answers), 'ms'),
    line(`  the slowest of ${answers.length}`, Math.max(...answers), 'ms', { most: 50 }),
  ];
}

export async function run() {
  const [browser, site] = await Promise.all([launchWholeBrowser(), serveSite()]);
  try {
    const lines = [];
    for (const chart of Object.entries(CHARTS))
      lines.push(...(await readOuts(browser, site, chart)));
    return lines;
  } finally {
    await browser.close();
    site.close();
  }
}
