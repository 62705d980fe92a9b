import { describe, expect, test } from 'vitest';
import { cli, cliJson } from '../support/cli.ts';
import {
  button,
  downloadFrom,
  enter,
  expectAccessible,
  LAPTOP,
  PHONE,
  useSite,
} from '../support/pages.ts';

const open = useSite();

const finished = (page) => page.locator('.run-speed', { hasText: 'Finished' }).waitFor();
const dealt = async (page) =>
  Number((await page.locator('.run-count strong').innerText()).replace(/\D/g, ''));
const savedJson = async (page) => JSON.parse((await downloadFrom(page, button(page, 'JSON'))).text);
const alerts = async (page) => (await page.locator('.notice.error').allInnerTexts()).join('\n');

describe('gives the command’s numbers', () => {
  test.each([
    ['from a sub-path', false],
    ['from the single file', true],
  ])('%s', async (_, file) => {
    const page = await open('#/simulate?seed=7B&decks=6&coups=3M&pace=max&commission=4', { file });
    await finished(page);
    const expected = cliJson('simulate --seed 7b --decks 6 --coups 3M --commission 4');
    expect(await savedJson(page)).toEqual(expected);
    const text = await page.locator('main').innerText();
    for (const count of Object.values(expected.outcomes))
      expect(text).toContain(count.toLocaleString('en'));
    expect(text).not.toContain('reference engine is dealing');
  });

  test('whatever the pace, the workers and the pauses', async () => {
    const page = await open('#/simulate?seed=7b&workers=3');
    await button(page, 'Run').click();
    await expect.poll(() => dealt(page)).toBeGreaterThan(0);
    await button(page, 'Pause').click();
    await button(page, 'Resume').waitFor();
    const paused = await dealt(page);
    await button(page, '+100').click();
    await expect.poll(() => dealt(page)).toBe(paused + 100);
    const target = paused + 2_345_678;
    await enter(page, 'Coups to deal', String(target));
    await page.getByLabel('Max').check();
    await button(page, 'Resume').click();
    await finished(page);
    expect(await savedJson(page)).toEqual(
      cliJson(`simulate --seed 7b --coups ${target} --workers 1`),
    );
  });
});

test('steps add up, show their cards, and can be reset', async () => {
  const page = await open('#/simulate?seed=7b&pace=step');
  await button(page, 'Next coup').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  const panel = page.getByRole('region', { name: 'The latest coup' });
  await panel.getByText('Coup 3').waitFor();
  expect(cliJson('deal --seed 7b').shoes[0].coups[2]).toMatchObject({
    player: ['AS', '4C', 'KD'],
    banker: ['8D', '6C'],
  });
  expect(
    await panel.getByRole('img').evaluateAll((cards) => cards.map((card) => card.ariaLabel)),
  ).toEqual(['ace of spades', '4 of clubs', 'king of diamonds', '8 of diamonds', '6 of clubs']);
  expect(await panel.innerText()).toContain(
    'Banker has 4, and stands on 4 against a third card worth 0.',
  );
  expect(await panel.locator('[aria-current=true]').count()).toBe(2);

  for (const name of ['+1', '+100', '+10,000']) await button(page, name).click();
  await expect.poll(() => dealt(page)).toBe(10_104);
  await button(page, 'Reset').click();
  await expect.poll(() => dealt(page)).toBe(0);
});

test('Run again takes a new seed and keeps the earlier path', async () => {
  const page = await open('#/simulate?seed=7b&coups=1000&pace=max');
  await finished(page);
  await button(page, 'Run again').click();
  await finished(page);
  expect(await page.getByLabel('Seed').inputValue()).not.toBe('7b');
  const paths = await page
    .locator('simulate-view')
    .evaluate((view) => view.dashboard.earlier.map((path) => path.at(-1).coups));
  expect(paths).toEqual([1000]);
});

test('a new payout changes the edges without a rerun', async () => {
  const page = await open('#/simulate?seed=7b&coups=50000&pace=max');
  await finished(page);
  await page.getByText('More settings').click();
  await enter(page, 'Tie pays (to 1)', '9');
  await page.getByRole('cell', { name: '4.8440%' }).waitFor();
  expect(await savedJson(page)).toEqual(cliJson('simulate --seed 7b --coups 50000 --tie-pays 9'));
});

test('all sixteen bets are a click away, and any can be charted', async () => {
  const page = await open('#/simulate?seed=7b&coups=50&pace=max&decks=1');
  await finished(page);
  const table = page.getByRole('table', { name: 'Bets', exact: true });
  expect(await table.locator('tbody tr').count()).toBe(3);
  await button(page, 'Show the other 13 bets').click();
  expect(await table.locator('tbody tr').count()).toBe(16);
  expect(await table.getByRole('row', { name: /Lucky 6/ }).innerText()).toContain('too few coups');
  expect(
    await table
      .getByRole('row', { name: /Perfect Pair/ })
      .locator('td')
      .last()
      .innerText(),
  ).toMatch(/^–\s*$/);
  await page.getByLabel('Chart Dragon 7').check();
  await page.getByRole('img', { name: /The edge after 50 coups.*Dragon 7/ }).waitFor();
  expect(page.url()).toContain('bets=banker,player,tie,dragon-7');
});

test('checks itself against the reference engine, and opens any shoe', async () => {
  const page = await open('#/simulate?seed=7b&coups=1M&pace=max');
  await finished(page);
  await button(page, 'Check against the reference engine').click();
  const verdict = await page.getByText('agree card for card').innerText();
  expect(verdict).toMatch(
    /^(2\d,\d{3}) of \1 coups.*1 to 100; 6,181 to 6,280; 12,362 to 12,461\.$/,
  );

  await enter(page, 'Shoe number', '12,000');
  const { text } = await downloadFrom(page, button(page, 'Download this shoe as CSV'));
  expect(text).toBe(cli('deal --seed 7b --shoe 12000 --csv').stdout.replace(/,(seed|7b)$/gm, ''));
  await enter(page, 'Shoe number', '0');
  await expect.poll(() => alerts(page)).toMatch(/Shoe number.*"0"/);
});

test('the cut card is pointed out once it can show, with a fresh-shoe rerun', async () => {
  const page = await open('#/simulate?seed=7b&coups=20M&pace=max&decks=1');
  await finished(page);
  const notice = page.locator('.notice', { hasText: 'long enough to see the cut card' });
  expect(await notice.isVisible()).toBe(true);
  await notice.getByRole('button').click();
  await page.getByText('This run has no cut card.').waitFor();
  await finished(page);
  expect(await savedJson(page)).toEqual(
    cliJson('simulate --seed 7b --coups 20M --decks 1 --deal fresh'),
  );
});

test('the copied link spells out the settings and repeats the run', async () => {
  const page = await open('#/simulate?seed=a%26b+c&coups=2000&pace=max', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await finished(page);
  await button(page, 'Copy link').click();
  await page.getByText('Copied.', { exact: true }).waitFor({ state: 'attached' });
  const { hash } = new URL(await page.evaluate(() => navigator.clipboard.readText()));
  for (const part of [
    'decks=8',
    'deal=cut',
    'burn=card',
    'cut=14',
    'one-more=off',
    'commission=5',
    'tie-pays=8',
  ]) {
    expect(hash).toContain(part);
  }
  const again = await open(hash);
  await finished(again);
  expect(await savedJson(again)).toEqual(await savedJson(page));
});

test('downloads keep a seed as text, and every chart saves a picture and shows its numbers', async () => {
  const seed = '=1+1,<img src=x>';
  const page = await open(`#/simulate?seed=${encodeURIComponent(seed)}&coups=1000&pace=max`);
  await finished(page);
  const results = await downloadFrom(page, button(page, 'Results CSV'));
  expect(results.name).toMatch(/^[\w-]+\.csv$/);
  expect(results.text.trim().split('\n')).toHaveLength(1 + 3 + 16);
  expect(results.text).toContain(`,1000,"'${seed}"\n`);
  const path = await downloadFrom(page, button(page, 'Path CSV'));
  expect(path.text).toMatch(
    /^coups,shoes,banker,player,tie,player_edge.*\n1,1,[^]*\n1000,13,.*\n$/,
  );

  const charts = await page.locator('lab-chart').all();
  expect(charts).toHaveLength(3);
  for (const chart of charts) {
    const { bytes } = await downloadFrom(page, chart.getByRole('button', { name: 'Save PNG' }));
    expect(bytes.subarray(1, 4).toString()).toBe('PNG');
    expect(bytes.readUInt32BE(16)).toBeGreaterThan(1000);
    await chart.getByText('Show the numbers').click();
    await chart.locator('tbody tr').nth(11).waitFor();
  }
});

describe('bad input', () => {
  test('in a link is named and quoted, and the page stays usable', async () => {
    const page = await open('#/simulate?decks=<b>13</b>&coups=1000&sead=1&pace=max');
    expect(await alerts(page)).toMatch(/decks must be .* not "<b>13<\/b>"[^]*no setting "sead"/);
    await button(page, 'Run').click();
    await finished(page);
    expect(await dealt(page)).toBe(1000);
  });

  test('in a field is named, and costs nothing', async () => {
    const page = await open('#/simulate?seed=7b&coups=1000&pace=max&cut=100');
    await finished(page);
    await enter(page, 'Coups to deal', 'lots');
    await expect.poll(() => alerts(page)).toMatch(/Coups to deal.*"lots"/);
    await enter(page, 'Coups to deal', '1k');
    await page.getByLabel('Decks', { exact: true }).selectOption('1');
    await expect.poll(() => alerts(page)).toMatch(/^“Cards behind the cut card”.*“Decks” is 1/);
    expect(await dealt(page)).toBe(1000);

    await page.getByText('More settings').click();
    await enter(page, 'Cards behind the cut card', '14');
    await expect.poll(() => alerts(page)).toBe('');
    expect(page.url()).toContain('decks=1&');
  });

  test('as a route is named', async () => {
    expect(await alerts(await open('#/nowhere'))).toContain('no view called "nowhere"');
  });
});

describe('faults', () => {
  /** Swaps the first workers that the page starts for ones that run this code instead. */
  const sabotage = (code, times) => (page) =>
    page.addInitScript(
      ([code, times]) => {
        const RealWorker = Worker;
        window.sabotaged = times;
        window.Worker = function (url, options) {
          const broken = window.sabotaged-- > 0;
          return new RealWorker(broken ? URL.createObjectURL(new Blob([code])) : url, options);
        };
      },
      [code, times],
    );
  const link = '#/simulate?seed=7b&coups=2M&pace=max&workers=1';
  const expected = () => cliJson('simulate --seed 7b --coups 2M');

  test.each([
    ['crashes', 'throw new Error("out of cheese")', 'out of cheese'],
    ['never loads', '', 'it did not load'],
  ])('a worker that %s is reported and replaced', async (_, code, cause) => {
    const page = await open(link, { prepare: sabotage(code, 1) });
    await finished(page);
    expect(await page.getByText('had to be replaced').innerText()).toContain(cause);
    expect(await savedJson(page)).toEqual(expected());
  });

  test('when no worker will start the page says so, and can try again', async () => {
    const page = await open(link, { prepare: sabotage('throw new Error("no")', 1e9) });
    await expect.poll(() => alerts(page)).toContain('The workers keep failing');
    await page.evaluate(() => (window.sabotaged = 0));
    await button(page, 'Run').click();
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
    const page = await open(link, { prepare });
    await finished(page);
    expect(await page.getByText('reference engine is dealing').innerText()).toContain('slower');
    expect(await savedJson(page)).toEqual(expected());
  });
});

describe.each([
  ['laptop', 'light', LAPTOP],
  ['phone', 'dark', PHONE],
])('on a %s, %s', (_, colorScheme, device) => {
  test('opens with Run and a chart in view, and is accessible before and after a run', async () => {
    const page = await open('', { ...device, colorScheme });
    for (const part of [button(page, 'Run'), page.locator('canvas').first()]) {
      const { y, height } = await part.boundingBox();
      expect(y + height / 2).toBeLessThan(device.viewport.height);
    }
    await expectAccessible(page);

    await page.goto(`${page.url()}#/simulate?coups=1e12&pace=step&seed=7b`);
    await page.getByText('Coup 1', { exact: true }).waitFor();
    for (const name of ['+10,000', 'Show the other 13 bets', 'Open'])
      await button(page, name).click();
    for (const summary of await page.locator('main summary').all()) await summary.click();
    await enter(page, 'Banker commission (%)', '101');
    await expectAccessible(page);
  });
});
