import { describe, expect, test } from 'vitest';
import { LOAD_TIMEOUT_MS } from '../../src/simulation/pool.ts';
import { cli, cliJson } from '../support/cli.ts';
import {
  button,
  CHART_MENU,
  enter,
  expectAccessible,
  finished,
  LAPTOP,
  PHONE,
  saveFrom,
  useSite,
} from '../support/pages.ts';
import { rest, show } from '../support/screens.ts';

const open = useSite();

const dealt = async (page) =>
  Number((await page.locator('.run-count b').innerText()).replace(/\D/g, ''));
const savedJson = async (page) => JSON.parse((await saveFrom(page, 'Results (JSON)')).text);
const alerts = async (page) =>
  (await page.locator('.notice.error, .refusal').allInnerTexts()).join('\n').trim();
const tab = (page, name) => page.getByRole('link', { name, exact: true }).click();

test.each([
  ['from a sub-path', false],
  ['from the single file', true],
])('gives the command’s numbers %s', async (_, file) => {
  const page = await open('#/simulate?seed=7B&decks=6&coups=3M&pace=max&commission=4&tab=bets', {
    file,
  });
  await finished(page);
  const expected = cliJson('simulate --seed 7b --decks 6 --coups 3M --commission 4');
  expect(await savedJson(page)).toEqual(expected);
  expect(await page.locator('.outcome-counts .won').allInnerTexts()).toEqual(
    ['banker', 'player', 'tie'].map((outcome) => expected.outcomes[outcome].toLocaleString('en')),
  );
  expect(await page.locator('main').innerText()).not.toContain('reference engine is dealing');
});

test('a watched run pauses, and its copied link opens on the same result', async () => {
  const page = await open('#/simulate?seed=a%26b+c&coups=1e12&at=0', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await button(page, 'Deal').click();
  await expect.poll(() => dealt(page)).toBeGreaterThan(0);
  await button(page, 'Pause').click();
  await button(page, 'Resume').waitFor();
  const paused = await dealt(page);
  await button(page, '+100').dblclick();
  await expect.poll(() => dealt(page)).toBe(paused + 200);
  await button(page, 'Copy link').click();
  await page.getByRole('status').getByText('Copied').waitFor({ state: 'attached' });
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  expect(hash).toContain('decks=8&deal=cut&burn=card&cut=14&one-more=off&commission=5&tie-pays=8');
  const again = await open(hash);
  await expect.poll(() => dealt(again)).toBe(paused + 200);
  expect(await savedJson(again)).toEqual(await savedJson(page));
});

test('steps show their cards and rules, by keyboard, and can be reset', async () => {
  const page = await open('#/simulate?seed=7b&pace=step');
  for (let press = 0; press < 3; press++) await button(page, 'Next coup').press('Enter');
  const coup = page.getByRole('region', { name: 'The latest coup' });
  await coup.getByText('Coup 3').waitFor();
  expect(
    await coup.getByRole('img').evaluateAll((cards) => cards.map((card) => card.ariaLabel)),
  ).toEqual(['ace of spades', '4 of clubs', 'king of diamonds', '8 of diamonds', '6 of clubs']);
  await page.getByText('Banker has 4, and stands on 4 against a third card worth 0.').waitFor();
  expect(await page.locator('.drawing-table [aria-current=true]').count()).toBe(2);
  await button(page, 'Reset').click();
  await expect.poll(() => dealt(page)).toBe(0);
});

test('a bet chosen on the chart shows its path, and a term its meaning', async () => {
  const page = await open('#/simulate?seed=7b&coups=5000&pace=max');
  await finished(page);
  await button(page, 'edge').first().click();
  await page.getByText('What a bet loses on average').waitFor();
  await page.getByLabel('Another bet on the chart').selectOption('dragon-7');
  await page.locator('.edges').getByText('three-card 7. Pays 40 to 1.').waitFor();
  await button(page, 'Compare all 16 bets').click();
  const canvas = page.locator('[data-chart=every-bet] canvas[width]');
  await rest(page);
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width / 2, y: height - 50 } });
  await page
    .getByRole('img', { name: /After 5,000 coups: Lucky 6/ })
    .first()
    .waitFor();
  expect(page.url()).toContain('path=lucky-6');
  expect(
    await page.getByRole('table', { name: 'Every bet', exact: true }).locator('tbody tr').count(),
  ).toBe(16);
});

test('a finished run is rewound by pointer and by keys, and a reload comes back to it', async () => {
  const page = await open('#/simulate?seed=7b&coups=1M&pace=max');
  await finished(page);
  const rewind = page.getByRole('slider', { name: 'Rewind' });
  await button(page.locator('.rewind'), '100').click();
  await page
    .getByRole('img', { name: /After 100 coups/ })
    .first()
    .waitFor();
  await page.locator('.coup').getByText('Coup 100').waitFor();
  const { outcomes } = cliJson('simulate --seed 7b --coups 100');
  expect(await page.locator('.outcome-counts .working').allInnerTexts()).toEqual(
    ['banker', 'player', 'tie'].map((outcome) => `${outcomes[outcome]} ÷ 100`),
  );
  await rewind.press('ArrowRight');
  await expect.poll(() => page.url()).toContain('rewind=110');
  await page.reload();
  await finished(page);
  expect(await rewind.getAttribute('aria-valuetext')).toBe('After 110 coups');
  await expectAccessible(page);
  await rewind.click();
  await expect.poll(() => dealt(page)).toBeGreaterThan(1000);
  expect(await dealt(page)).toBeLessThan(5000);
  await button(page, 'Latest').click();
  await expect.poll(() => dealt(page)).toBe(1e6);
});

test('Rewind waits unseen for the first coup, and then follows a finger', async () => {
  const page = await open('#/simulate?seed=7b', PHONE);
  const rewind = page.getByRole('slider', { name: 'Rewind' });
  const room = () => page.locator('.rewind').evaluate((row) => row.offsetHeight);
  await rest(page);
  expect(await rewind.count()).toBe(0);
  const roomBefore = await room();

  await show(page, '#/simulate?seed=7b&coups=1M&pace=max');
  await finished(page);
  expect(await room()).toBe(roomBefore);
  await button(page.locator('.rewind'), '10k').tap();
  await expect.poll(() => dealt(page)).toBe(10_000);

  const thumb = await rewind.evaluate((input) => {
    const { left, top, width, height } = input.getBoundingClientRect();
    return { x: left + (width * input.value) / input.max, y: top + height / 2 };
  });
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', thumb);
  for (const moved of [20, 40, 60]) await touch('touchMove', { ...thumb, x: thumb.x - moved });
  await touch('touchEnd');
  await expect.poll(() => dealt(page)).toBeLessThan(1000);
  await button(page, 'Latest').tap();
  await expect.poll(() => dealt(page)).toBe(1e6);
});

test('a seated student has no door to teaching', async () => {
  const page = await open('#/class?code=7b&seat=7');
  await show(page, '#/simulate');
  expect(await page.locator('.doors b').allInnerTexts()).toEqual(['Learn it', 'Plan a visit']);
  await page.getByRole('link', { name: /^Learn it/ }).click();
  await page.locator('lessons-view h1').waitFor();
  await page.getByRole('link', { name: 'Seat 7' }).first().waitFor();
});

test('the home page shows no result, and has a door for each kind of visitor', async () => {
  const page = await open('');
  expect(await page.locator('.coup').getByRole('img', { name: 'a card, face down' }).count()).toBe(
    4,
  );
  const doors = await page
    .locator('.doors a')
    .evaluateAll((links) => links.map(({ hash }) => hash));
  expect(doors).toEqual(['#/class?role=teacher', '#/lessons', '#/visit']);
  const withoutBets = await open('#/simulate?without=bets');
  expect(await withoutBets.locator('.doors b').allInnerTexts()).not.toContain('Plan a visit');
  expect(await withoutBets.locator('.edges').count()).toBe(0);
});

test('checks itself against the reference engine, and opens any shoe', async () => {
  const page = await open('#/simulate?seed=7b&coups=1M&pace=max&tab=shoes');
  await finished(page);
  await button(page, 'Check against the reference engine').click();
  expect(await page.getByText('agree card for card').innerText()).toMatch(
    /^(2\d,\d{3}) of \1 coups.*1 to 100; 6,181 to 6,280; 12,362 to 12,461\.$/,
  );
  await enter(page, 'Shoe number', '12,000');
  const { text } = await saveFrom(page.locator('.inside'), 'This shoe (CSV)');
  const firstColumns = (csv) => csv.split('\n').map((row) => row.split(',', 7));
  expect(firstColumns(text)).toEqual(firstColumns(cli('deal --seed 7b --shoe 12000 --csv').stdout));
  await enter(page, 'Shoe number', '0');
  await expect.poll(() => alerts(page)).toMatch(/Shoe number.*"0"/);
});

test('the cut card is pointed out once it can show, with a fresh-shoe rerun', async () => {
  const page = await open('#/simulate?seed=7b&coups=20M&pace=max&decks=1&tie-pays=9&tab=totals');
  await finished(page);
  await page.locator('.notice', { hasText: 'long enough to see' }).locator('button').click();
  await tab(page, 'Good questions');
  await page.getByText('This run has no cut card.').waitFor();
  await finished(page);
  expect(await savedJson(page)).toEqual(
    cliJson('simulate --seed 7b --coups 20M --decks 1 --deal fresh --tie-pays 9'),
  );
  await button(page, 'Back to the standard game').click();
  expect(page.url()).toMatch(/deal=cut.*tie-pays=8/);
});

test('downloads keep a seed as text, and a chart saves a picture and shows its numbers', async () => {
  const seed = '=1+1,<img src=x>';
  const page = await open(`#/simulate?seed=${encodeURIComponent(seed)}&coups=1000&pace=max`);
  await finished(page);
  const results = await saveFrom(page, 'Results (CSV)');
  expect(results.name).toMatch(/^[\w-]+\.csv$/);
  expect(results.text).toContain(`,1000,"'${seed}",8,cut,`);
  for (const chart of await page.locator('lab-chart').all()) {
    const { bytes } = await saveFrom(chart, 'Picture (PNG)', CHART_MENU);
    expect(bytes.subarray(1, 4).toString()).toBe('PNG');
    expect(bytes.readUInt32BE(16)).toBeGreaterThan(600);
    await chart.getByRole('button', { name: CHART_MENU }).click();
    await button(chart, 'Show the numbers').click();
    await chart.locator('tbody tr').nth(11).waitFor();
  }
});

test('one chart can be embedded alone, and runs there', async () => {
  const page = await open('#/simulate?seed=7b&coups=1000&at=0&pace=max');
  const chart = page.locator('[data-chart=edges]');
  await chart.getByRole('button', { name: CHART_MENU }).click();
  await button(chart, 'Embed this chart').click();
  const [, hash] = /(#[^"]*)"/.exec(await chart.locator('code').innerText());
  const alone = await open('', { viewport: { width: 700, height: 520 } });
  await alone.goto(alone.url() + hash.replaceAll('&amp;', '&'));
  await alone.reload();
  await button(alone, 'Deal').click();
  await finished(alone);
  expect(await alone.getByRole('heading').allInnerTexts()).toEqual([
    'Luck fades, the edge remains',
  ]);
  expect((await alone.getByRole('img').boundingBox()).height).toBeGreaterThan(300);
  await expectAccessible(alone);
});

test('printed from the dark theme, the charts are drawn for paper', async () => {
  const page = await open('#/simulate?seed=7b', { colorScheme: 'dark' });
  const inks = await page.evaluate(() =>
    ['beforeprint', 'afterprint'].map((event) => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      let ink;
      CanvasRenderingContext2D.prototype.fillText = function (text) {
        if (text === 'fair') ink = this.fillStyle;
      };
      dispatchEvent(new Event(event));
      CanvasRenderingContext2D.prototype.fillText = fillText;
      return ink;
    }),
  );
  expect(inks).toEqual(['#1e2329', '#ebe8e1']);
});

test('a route that does not exist is named', async () => {
  expect(await alerts(await open('#/nowhere'))).toContain('no view called "nowhere"');
});

describe('faults', () => {
  /** Swaps the first dealing workers, or those of a name, for ones that run this code instead. */
  const sabotage =
    (code, times, name = '') =>
    (page) =>
      page.addInitScript(
        ([code, times, name]) => {
          const RealWorker = Worker;
          window.sabotaged = times;
          window.Worker = function (url, options) {
            const broken = (options?.name ?? '') === name && window.sabotaged-- > 0;
            return new RealWorker(
              broken ? URL.createObjectURL(new Blob([code], { type: 'text/javascript' })) : url,
              options,
            );
          };
        },
        [code, times, name],
      );
  const link = '#/simulate?seed=7b&coups=2M&pace=max&workers=1';
  const expected = () => cliJson('simulate --seed 7b --coups 2M');

  test('a worker that crashes is reported and replaced', async () => {
    const page = await open(link, { prepare: sabotage('throw new Error("out of cheese")', 1) });
    await finished(page);
    expect(await page.getByText('had to be replaced').innerText()).toContain('out of cheese');
    expect(await savedJson(page)).toEqual(expected());
  });

  test('a worker that never loads is given up, by a clock that the test winds on', async () => {
    const prepare = (page) => Promise.all([page.clock.install(), sabotage('', 1)(page)]);
    const page = await open(link, { prepare });
    await page.waitForFunction(() => window.sabotaged <= 0);
    await page.clock.fastForward(LOAD_TIMEOUT_MS);
    await finished(page);
    expect(await page.getByText('had to be replaced').innerText()).toContain('it did not load');
  });

  test('when no worker will start the page says so, and can try again', async () => {
    const page = await open(link, { prepare: sabotage('throw new Error("no")', 1e9) });
    await expect.poll(() => alerts(page)).toContain('The workers keep failing');
    await page.evaluate(() => (window.sabotaged = 0));
    await button(page, 'Try again').click();
    await finished(page);
    expect(await savedJson(page)).toEqual(expected());
  });

  test.each([
    ['WebAssembly', 'delete self.WebAssembly;'],
    [
      'SIMD',
      'WebAssembly.instantiate = async () => { throw new WebAssembly.CompileError("SIMD"); };',
    ],
  ])('without %s the reference engine runs, and the page says so', async (_, prelude) => {
    const prepare = (page) =>
      page.addInitScript((prelude) => {
        const RealBlob = Blob;
        window.Blob = function (parts, options) {
          return new RealBlob(
            options?.type.includes('javascript') ? [prelude, ...parts] : parts,
            options,
          );
        };
      }, prelude);
    const page = await open(link, { prepare, file: true });
    await finished(page);
    expect(await page.getByText('reference engine is dealing').innerText()).toContain('slower');
    expect(await savedJson(page)).toEqual(expected());
  });
});

test.each([
  ['laptop', 'light', LAPTOP, ['shares', 'close-up', 'edges']],
  ['phone', 'dark', PHONE, ['shares']],
])(
  'on a %s, %s, the first screen has the button and its charts, and all is accessible',
  async (_, colorScheme, device, charts) => {
    const page = await open('', { ...device, colorScheme });
    for (const part of [
      button(page, 'Deal'),
      page.locator('.outcome-counts'),
      ...charts.map((id) => page.locator(`[data-chart=${id}]`)),
    ]) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThanOrEqual(device.viewport.height);
    }
    await button(page, '+10,000').click();
    await page.getByText('Settings:').click();
    await enter(page, 'Banker commission (%)', '101');
    await expectAccessible(page);
    for (const name of ['Every bet', 'Final totals', 'Look inside', 'Good questions']) {
      await tab(page, name);
      await expectAccessible(page);
    }
  },
);
