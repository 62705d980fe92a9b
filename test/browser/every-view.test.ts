// What the classroom asks of every view, whichever views there are.

import { expect, test } from 'vitest';
import { lockOf } from '../../src/classroom/restrictions.ts';
import {
  button,
  downloadFrom,
  enter,
  expectAccessible,
  useSite,
  visitEveryView,
} from '../support/pages.ts';

const open = useSite();

const HIDE = `hide=${lockOf('walrus')}`;
/** The shares and main edges of eight decks and of one, to two decimals or more. */
const EXACT =
  /45\.8[56]\d*%|44\.62\d*%|9\.5[12]\d*%|1\.0[56]\d*%|1\.2[34]\d*%|14\.3[56]\d*%|15\.7[45]\d*%|50\.[67]\d*%/;

/** Canvas text is in no DOM, so it is noted as it is drawn. Saved pictures are drawn the same way. */
function noteCanvasText(page) {
  return page.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
      window.drawn.add(text);
      fillText.call(this, text, ...rest);
    };
  });
}

/** Everything that can be read or heard, with every fold open. */
async function allWords(page) {
  for (let folded; (folded = page.locator('main details:not([open])')), await folded.count();) {
    await folded.evaluateAll((all) => all.forEach((details) => (details.open = true)));
  }
  await expect.poll(() => page.locator('lab-chart:not(:has(table)) canvas').count()).toBe(0);
  return page.evaluate(() => {
    const labels = [...document.querySelectorAll('[aria-label]')].map((each) => each.ariaLabel);
    return [document.querySelector('main').textContent, ...labels, ...window.drawn].join('\n');
  });
}

test('the dashboard hides exact values in its charts, tables and files, until the word', async () => {
  const page = await open(`#/simulate?seed=7b&coups=1000&pace=max&${HIDE}`, {
    prepare: noteCanvasText,
  });
  await page.getByText(/^Finished: /).waitFor();
  await button(page, 'Show the other 13 bets').click();
  for (const scale of ['Close-up', 'Plain', 'Magnified']) await page.getByLabel(scale).check();
  await downloadFrom(page, page.getByRole('button', { name: /^Save PNG: Each share/ }));
  const words = await allWords(page);
  expect(words).not.toMatch(EXACT);
  expect(words).not.toMatch(/exact \d|95% band|Distance|from the exact/);
  const files = async () => {
    let text = '';
    for (const name of ['Results CSV', 'Path CSV', 'JSON']) {
      text += (await downloadFrom(page, button(page, name))).text;
    }
    return text;
  };
  expect(await files()).not.toMatch(/exact|distance|standard|0\.458597|0\.010579/i);

  await enter(page, 'Teacher’s word', 'walrus');
  await page.getByText('Every bet against its exact edge').waitFor();
  expect(await allWords(page)).toMatch(EXACT);
  expect(await files()).toMatch(/0\.458597[^]*0\.010579/);
});

test('the betting systems’ files hold no exact or expected value while they are hidden', async () => {
  const page = await open(`#/systems?seed=7b&bettors=200&shoes=50&coups=50&${HIDE}`);
  await page.getByText('50 of 50 shoes counted').waitFor();
  for (const name of ['Results CSV', 'JSON', 'Streaks CSV', 'Streaks JSON']) {
    const { text } = await downloadFrom(page, button(page, name));
    expect(text).toContain('banker');
    expect(text).not.toMatch(/exact|expected|0\.010579|0\.50682/i);
  }
});

test('no view opens with an exact value while they are hidden', async () => {
  const page = await open(`#/class?code=7b&seat=7&${HIDE}`, { prepare: noteCanvasText });
  await visitEveryView(page, async (title) => {
    expect(EXACT.exec(await allWords(page))?.[0], title).toBeUndefined();
  });
});

test('a view that is left out is not in the menu, and its link says why', async () => {
  const page = await open('#/simulate?without=table,chemin,systems');
  const menu = () => page.locator('nav[aria-label="Views"]').innerText();
  expect(await menu()).not.toMatch(/Table|Chemin|Systems/);
  await page.evaluate(() => (location.hash = '#/chemin'));
  await page.getByText('Your teacher has left “Chemin de fer” out of this class.').waitFor();
  await button(page, 'Leave the class').click();
  await page.locator('main h1').waitFor();
  expect(await menu()).toContain('Chemin de fer');
});

test('every view opens from the single file, in the projector theme', async () => {
  const page = await open('', { file: true });
  await page.getByLabel('Theme').selectOption('Projector');
  await page.reload();
  expect(await page.evaluate(() => getComputedStyle(document.documentElement).fontSize)).toBe(
    '20px',
  );
  await visitEveryView(page, () => expectAccessible(page));
});

test('every view holds at 200% zoom on a laptop', async () => {
  const page = await open('', { viewport: { width: 683, height: 384 }, deviceScaleFactor: 2 });
  await visitEveryView(page, async (title) => {
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, title).toBeLessThanOrEqual(683);
  });
});
