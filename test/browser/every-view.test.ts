// What the kit and the classroom ask of every view, whichever views there are.

import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import {
  button,
  enter,
  expectAccessible,
  PHONE,
  saveFrom,
  useSite,
  visitEveryView,
} from '../support/pages.ts';
import {
  allWords,
  everyScreen,
  noteCanvasText,
  rest,
  show,
  unfold,
  VIEWS,
} from '../support/screens.ts';

const open = useSite();

const HIDE = `hide=${lockOf('walrus')}`;
/** The shares and main edges of eight decks and of one, to two decimals or more. */
const EXACT =
  /(.*\n){0,3}.*\b(45\.8[56]|44\.62|9\.5[12]|1\.0[56]|1\.2[34]|14\.3[56]|15\.7[45]|50\.68)\d*%/;
const EXACT_IN_FILES = /exact|expected|distance|standard_?error|0\.458597|0\.010579|0\.50682/i;

/** Notes the clicks that get past the guard, and keeps them from acting. */
function intercept(control) {
  return control.evaluate((element) => {
    window.reached = 0;
    const note = (event) => {
      window.reached++;
      event.stopImmediatePropagation();
      event.preventDefault();
    };
    element.addEventListener('click', note, true);
    window.release = () => element.removeEventListener('click', note, true);
  });
}
const reached = (page) => page.evaluate(() => (window.release(), window.reached));

/** The text of each file that the screen's menus offer, by its label. */
function filesOn(page) {
  return page.evaluate(async () => {
    const { createObjectURL } = URL;
    const { click } = HTMLAnchorElement.prototype;
    const files = [];
    HTMLAnchorElement.prototype.click = () => {};
    for (const menu of document.querySelectorAll('download-menu')) {
      for (const [index, item] of menu.items.entries()) {
        if (item.disabled || 'act' in item) continue;
        let blob;
        URL.createObjectURL = (saved) => ((blob = saved), '');
        // Rows have a button for Excel, and then one for CSV.
        const entry = menu.querySelector('.menu-items').children[index];
        (entry.querySelector('button:last-of-type') ?? entry).click();
        const recipe = item.recipe ?? menu.closest('[data-view]').model.recipe;
        files.push({ label: item.label, csv: !('json' in item), text: await blob.text(), recipe });
      }
    }
    Object.assign(URL, { createObjectURL });
    Object.assign(HTMLAnchorElement.prototype, { click });
    return files;
  });
}

test('on every screen, files name their settings, a second tap is dropped, and a refused field stops the action', async () => {
  const page = await open('#/help');
  const tried = { files: 0, taps: 0, fields: 0 };
  await everyScreen(page, async (name) => {
    for (const { label, csv, text, recipe } of await filesOn(page)) {
      const head = text.split('\n')[0].replace('\ufeff', '').split(',');
      const named = csv
        ? Object.keys(recipe).every((key) => head.includes(key.replaceAll('-', '_')))
        : JSON.parse(text).settings;
      expect(named, `${name}: ${label}`).toBeTruthy();
      expect(text, `${name}: ${label}`).not.toMatch(/(^|,)"?−\d|,\d+\/\d+,/m);
      tried.files++;
    }

    const actions = page.locator(
      'main button:visible:enabled:not([aria-disabled=true], [data-repeat], [data-repeat] *, [data-free], [data-free] *)',
    );
    if ((await actions.count()) === 0) return;
    await intercept(actions.first());
    await actions.first().dblclick();
    expect(await reached(page), name).toBe(1);
    tried.taps++;

    const field = page
      .locator('main .field:not([data-form] *) input[type=text]:visible:enabled')
      .and(
        page.locator(
          ':is([id$=-cut], [id$=-coups], [id$=-commission], [id$=-size], [id$=-unit], [id$=-seats])',
        ),
      )
      .first();
    if ((await field.count()) === 0) return;
    const before = await field.inputValue();
    await intercept(actions.first());
    await field.fill('lots');
    await actions.first().click();
    expect(await reached(page), name).toBe(0);
    expect(await field.evaluate((input) => input === document.activeElement), name).toBe(true);
    expect(await page.locator('.refusal:not(:empty)').allInnerTexts(), name).toContainEqual(
      expect.stringContaining('"lots"'),
    );
    await field.fill(before);
    await field.press('Enter');
    tried.fields++;
  });
  expect(Math.min(...Object.values(tried))).toBeGreaterThan(10);
});

test('Back from the first lesson that is opened returns to the list', async () => {
  const page = await open('#/lessons');
  const start = page.getByRole('link', { name: 'Start lesson 1' });
  await start.click();
  await page.getByRole('heading', { name: 'Two cards make a total' }).waitFor();
  await page.goBack();
  await expect.poll(() => page.locator('main h1').innerText()).toMatch(/questions about chance/);
});

test('Back from a half-typed field leaves each address true to its screen, and a view that is left does no work', async () => {
  const page = await open('#/help');
  for (const view of VIEWS.filter((view) => view !== 'help')) {
    await page.evaluate((view) => (location.hash = `#/${view}`), view);
    await page.locator(`${view}-view h1`).waitFor();
    const element = await page.locator('[data-view]').elementHandle();
    await page
      .locator('main details')
      .evaluateAll((all) => all.forEach((fold) => (fold.open = true)));
    const field = page.locator('main .field input[type=text]:visible:enabled').first();
    const typed = (await field.count()) > 0;
    if (typed) await field.fill('unsent');
    await page.goBack();
    await page.locator('help-view h1').waitFor();
    expect(new URL(page.url()).hash, view).toMatch(/^#\/help/);
    expect(await element.evaluate(({ model }) => model.jobs.some((job) => job.running)), view).toBe(
      false,
    );
    await expect.poll(() => page.workers().length).toBe(0);
    await page.goForward();
    await page.locator(`${view}-view h1`).waitFor();
    // A browser may take the text as its field loses the focus. Then the view's own address has it.
    const [fields, values, address] = await element.evaluate(({ model: { settings } }) => [
      Object.values(settings.schema.settings).map(
        ({ name }) => document.getElementById(`${settings.id}-${name}`)?.value,
      ),
      JSON.stringify(settings.values),
      location.hash,
    ]);
    expect(`${fields} ${values}`.includes('unsent'), view).toBe(address.includes('unsent'));
    await show(page, '#/help');
  }
});

test('listeners do not pile up as views are changed', async () => {
  const page = await open('#/help');
  const session = await page.context().newCDPSession(page);
  const listenersAfterATour = async () => {
    for (const view of ['simulate', 'odds', 'lessons', 'table', 'records', 'help'])
      await show(page, `#/${view}`);
    await session.send('HeapProfiler.collectGarbage');
    return (await session.send('Memory.getDOMCounters')).jsEventListeners;
  };
  await listenersAfterATour();
  const second = await listenersAfterATour();
  expect(await listenersAfterATour()).toBeLessThanOrEqual(second);
});

test('no screen or file shows an exact value while they are hidden, until the word', async () => {
  const page = await open(`#/class?code=7b&seat=7&coups=10&${HIDE}`, { prepare: noteCanvasText });
  const links = {
    simulate: 'coups=1000&pace=max',
    samples: 'samples=50',
    systems: 'bettors=20&coups=20&shoes=5',
  };
  const check = async (name) => {
    expect.soft(EXACT.exec(await allWords(page))?.[0], name).toBeUndefined();
    for (const { label, text } of await filesOn(page)) {
      expect.soft(EXACT_IN_FILES.exec(text)?.[0], `${name}: ${label}`).toBeUndefined();
    }
  };
  await everyScreen(page, check, { links });

  await show(page, '#/simulate');
  await enter(page, 'Teacher’s word', 'walrus');
  await unfold(page);
  expect(await allWords(page)).toMatch(EXACT);
  expect((await saveFrom(page, 'Results (JSON)')).text).toMatch(/0\.458597[^]*0\.010579/);
});

test('a class without bets meets nothing about staking', async () => {
  const page = await open('#/class?code=7b&seat=7&without=bets', { prepare: noteCanvasText });
  const views = await page
    .locator('#menu nav a')
    .evaluateAll((all) => all.map(({ hash }) => hash.slice(2)));
  expect(views).toEqual(['simulate', 'lessons', 'class', 'samples', 'odds', 'records', 'help']);
  const check = async (name) => {
    // Help's pages for adults say what a class can leave out.
    if (/^help, tab [^12]/.test(name)) return;
    expect
      .soft(
        /.*\b(bets?|bettors?|betting|edges?|stak\w+|commission|pays?)\b.*/i.exec(
          await allWords(page),
        )?.[0],
        name,
      )
      .toBeUndefined();
  };
  await everyScreen(page, check, {
    views,
    links: { simulate: 'coups=100&pace=max', samples: 'samples=50' },
  });
});

test('a view that is left out is not in the menu, and its link says why', async () => {
  const page = await open('#/simulate?without=table,chemin,systems');
  const menu = () => page.locator('#menu nav').textContent();
  expect(await menu()).not.toMatch(/Table|Chemin|Systems/);
  await page.evaluate(() => (location.hash = '#/chemin'));
  await page.getByText('Your teacher has left “Chemin de fer” out of this class.').waitFor();
  await button(page, 'Leave the class').click();
  await page.locator('main h1').waitFor();
  expect(await menu()).toContain('Chemin de fer');
});

test('every view opens from the single file, in the projector theme on a phone', async () => {
  const page = await open('', { file: true, ...PHONE });
  await page.getByLabel('Theme').selectOption('Projector');
  await page.reload();
  await rest(page);
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe(
    '20px',
  );
  expect(await visitEveryView(page, () => expectAccessible(page))).toHaveLength(VIEWS.length);
});

test('every view holds at 200% zoom on a laptop', async () => {
  const page = await open('', { viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 });
  await visitEveryView(page, async (title) => {
    expect(
      await page.evaluate(() => document.documentElement.scrollWidth),
      title,
    ).toBeLessThanOrEqual(683);
  });
});
