import { describe, expect, test } from 'vitest';
import {
  button,
  CHART_MENU,
  expectAccessible,
  finished,
  PHONE,
  useSite,
} from '../support/pages.ts';
import { rest } from '../support/screens.ts';

const open = useSite();

const RUN = '#/simulate?seed=7b&coups=1000&pace=max';
const SAMPLES = '#/samples?seed=7b&samples=10000';

async function openAtRest(link, options = {}) {
  const page = await open(link, options);
  await finished(page);
  await rest(page);
  const chart = page.locator('lab-chart').first();
  return {
    page,
    chart,
    canvas: chart.locator('canvas'),
    keys: chart.getByRole('application'),
    readOut: chart.locator('.chart-read-out'),
    spoken: chart.locator('chart-reader [aria-live]'),
  };
}

test('keys and a pointer read a chart, which is spoken and moves nothing', async () => {
  const { page, chart, canvas, keys, readOut, spoken } = await openAtRest(RUN);
  const box = await chart.boundingBox();
  await keys.press('End');
  const [sentence, wins, share] =
    /^After 1,000 coups \w+ had won (\d+), or ([\d.]+)%\. 95% of runs are between .*\.$/.exec(
      await readOut.innerText(),
    );
  expect(wins / 10).toBe(Number(share));
  expect(await spoken.textContent()).toBe(sentence);
  expect(await chart.boundingBox()).toEqual(box);
  await expectAccessible(page);
  await keys.press('ArrowLeft');
  expect(await spoken.textContent()).toMatch(/^After 909 coups/);
  await keys.press('Escape');
  expect(await readOut.count()).toBe(0);

  await canvas.hover();
  expect(await readOut.innerText()).toMatch(/^After \d+ coups/);
  expect(await spoken.textContent()).toBe('');
  await page.mouse.move(0, 0);
  await readOut.waitFor({ state: 'detached' });
  const description = await canvas.getAttribute('aria-label');
  expect(description).toMatch(/it starts at .*, ends at .*, and ranges from/);
  expect(description).not.toContain(await chart.getByRole('heading').innerText());
});

test('Enter chooses what is being read', async () => {
  const { page, keys } = await openAtRest(SAMPLES);
  for (const key of ['Home', 'PageDown', 'PageDown', 'PageDown', 'Enter']) await keys.press(key);
  await expect.poll(() => page.url()).toContain('open=');
});

test('a chart that only the worker has drawn is drawn at once for paper', async () => {
  const { page } = await openAtRest(RUN, { colorScheme: 'dark' });
  const inkForPaper = () => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    let ink;
    CanvasRenderingContext2D.prototype.fillText = function (text) {
      if (text === 'Coups dealt') ink = this.fillStyle;
    };
    dispatchEvent(new Event('beforeprint'));
    CanvasRenderingContext2D.prototype.fillText = fillText;
    return ink;
  };
  expect(await page.evaluate(inkForPaper)).toBe('#565e68');
});

describe('on a phone', () => {
  async function slide(page, from, by) {
    const session = await page.context().newCDPSession(page);
    const touch = (type, part) => {
      const touchPoints =
        type === 'touchEnd' ? [] : [{ x: from.x + part * by.x, y: from.y + part * by.y }];
      return session.send('Input.dispatchTouchEvent', { type, touchPoints });
    };
    await touch('touchStart', 0);
    for (let step = 1; step <= 10; step++) await touch('touchMove', step / 10);
    await touch('touchEnd');
  }

  async function middleOf(canvas) {
    await canvas.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    const { x, y, width, height } = await canvas.boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  test('a slide sideways drags, and a swipe scrolls and never edits', async () => {
    const { page, canvas } = await openAtRest(`${SAMPLES}&at-least=0.55`, PHONE);
    const boundary = page.getByLabel('Boundary', { exact: true });
    const typed = await boundary.inputValue();
    await slide(page, await middleOf(canvas), { x: -60, y: 4 });
    await expect.poll(() => boundary.inputValue()).not.toBe(typed);

    const dragged = await boundary.inputValue();
    const from = await middleOf(canvas);
    const scrolled = await page.evaluate('scrollY');
    await slide(page, from, { x: 30, y: -150 });
    await expect.poll(() => page.evaluate('scrollY')).toBeGreaterThan(scrolled);
    expect(await boundary.inputValue()).toBe(dragged);
  });

  test('a tap reads, inside the screen, until a tap elsewhere', async () => {
    const { page, canvas, readOut, spoken } = await openAtRest(RUN, PHONE);
    await canvas.tap({ position: { x: (await canvas.boundingBox()).width - 5, y: 40 } });
    expect(await readOut.innerText()).toMatch(/^After 1,000 coups/);
    expect(await spoken.textContent()).toMatch(/^After 1,000 coups/);
    const { x, width } = await readOut.boundingBox();
    expect([x >= 0, x + width <= PHONE.viewport.width]).toEqual([true, true]);
    await page.locator('main h1').tap();
    await readOut.waitFor({ state: 'detached' });
  });
});

describe('sound', () => {
  /** Each note has one panner, which is made just after its oscillators. The first has its pitch. */
  const prepare = (page) =>
    page.addInitScript(() => {
      const { createOscillator, createStereoPanner } = AudioContext.prototype;
      let oscillators = [];
      window.notes = [];
      AudioContext.prototype.createOscillator = function () {
        oscillators.push(createOscillator.call(this));
        return oscillators.at(-1);
      };
      AudioContext.prototype.createStereoPanner = function () {
        window.notes.push(oscillators[0].frequency.value);
        oscillators = [];
        return createStereoPanner.call(this);
      };
    });

  test('loads when asked for, rises and falls with a histogram, and then sounds each key', async () => {
    const { page, chart, keys, readOut } = await openAtRest(`${SAMPLES}&size=10`, { prepare });
    const loaded = () =>
      page.evaluate(() =>
        performance.getEntriesByType('resource').some(({ name }) => name.includes('/sound-')),
      );
    expect(await loaded()).toBe(false);
    await chart.getByRole('button', { name: CHART_MENU }).click();
    await button(chart, 'Hear this chart').click();
    await expect.poll(() => page.evaluate('notes.length')).toBe(11);
    expect(await loaded()).toBe(true);
    const notes = await page.evaluate('notes');
    const peak = notes.indexOf(Math.max(...notes));
    expect([4, 5]).toContain(peak);
    expect(notes.slice(0, peak)).toEqual(notes.slice(0, peak).sort((a, b) => a - b));
    expect(notes.slice(peak)).toEqual(notes.slice(peak).sort((a, b) => b - a));
    const last = await readOut.innerText();
    await keys.press('ArrowLeft');
    expect(await page.evaluate('notes.slice(11)')).toEqual([notes[9]]);
    expect(await readOut.innerText()).not.toBe(last);
  });

  test.each([
    ['in Chinese, in the single file', '&lang=zh', { file: true }],
    ['on Android', '', { ...PHONE, userAgent: 'Mozilla/5.0 (Linux; Android 14) Mobile' }],
  ])('plays %s', async (_, query, options) => {
    const { page, keys, readOut } = await openAtRest(RUN + query, { ...options, prepare });
    const agent = await page.evaluate('navigator.userAgent');
    await keys.press('Space');
    await expect.poll(() => page.evaluate('notes.length')).toBeGreaterThan(2);
    expect(await readOut.innerText()).toMatch(/\d/);
    await keys.press('Escape');
    expect(await readOut.count()).toBe(0);
    expect(await page.evaluate('navigator.userAgent')).toBe(agent);
  });
});

describe('the charts’ worker', () => {
  /** A page and a worker may choose different fonts, so text is given one width, and no ink. */
  function withoutFonts({ prototype }) {
    prototype.fillText = prototype.strokeText = () => {};
    prototype.measureText = (text) => ({ width: 6 * text.length });
  }

  /** `fault` is code for the charts' worker to run once it has loaded. */
  async function run({ fault = '', before = undefined } = {}) {
    const prepare = async (page) => {
      await before?.(page);
      await page.addInitScript(`(${withoutFonts})(CanvasRenderingContext2D)`);
      await page.addInitScript((code) => {
        const RealWorker = Worker;
        window.Worker = function (url, options) {
          if (options?.name !== 'charts') return new RealWorker(url, options);
          const script = `import '${new URL(url, location.href)}'; ${code}`;
          const blob = new Blob([script], { type: 'text/javascript' });
          const worker = new RealWorker(URL.createObjectURL(blob), options);
          worker.addEventListener('message', () => (window.drawnAside = true));
          return worker;
        };
      }, `(${withoutFonts})(OffscreenCanvasRenderingContext2D); ${fault}`);
    };
    const page = await open('#/simulate?seed=7b&coups=5000&pace=max', { prepare });
    await finished(page);
    return page;
  }

  /** How much ink each pixel of the first chart has. */
  async function inkOf(page) {
    await rest(page);
    return page
      .locator('canvas')
      .first()
      .evaluate((canvas) => {
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        return [...data.filter((_, index) => index % 4 === 3)];
      });
  }

  /** The two may smooth an edge a little differently. A mark that is missing differs by far more. */
  const SMOOTHING = 64;
  const unlike = (ink, other) =>
    ink.filter((value, pixel) => !(Math.abs(value - other[pixel]) < SMOOTHING)).length;

  test('draws running charts, which look the same where there is none, or it fails or falls silent', async () => {
    const page = await run();
    const ink = await inkOf(page);
    expect(await page.evaluate('window.drawnAside')).toBe(true);
    expect(
      unlike(
        ink,
        ink.map(() => 0),
      ),
    ).toBeGreaterThan(1000);

    const old = await run({
      before: (each) => each.addInitScript(() => delete window.OffscreenCanvas),
    });
    expect(unlike(ink, await inkOf(old))).toBe(0);
    expect(await old.evaluate('window.drawnAside')).toBeUndefined();
    expect(unlike(ink, await inkOf(await run({ fault: 'throw new Error("no")' })))).toBe(0);

    const silent = await run({ fault: 'close()', before: (each) => each.clock.install() });
    const waiting = () =>
      [...document.querySelectorAll('lab-chart')].some((chart) => chart.drawing);
    while (await silent.evaluate(waiting)) await silent.clock.fastForward(5000);
    expect(unlike(ink, await inkOf(silent))).toBe(0);
  });
});
