import { expect, test } from 'vitest';
import { useSite } from '../support/pages.ts';
import { alertsOf, expectShown, fixture, load } from './support.ts';

const open = useSite();
const STORED = fixture('stored');

/** Opens a link in a browser that holds what the first release left there. */
function openWith(name, hash) {
  const leave = (entries) => {
    if (location.protocol === 'about:' || sessionStorage.getItem('left')) return;
    sessionStorage.setItem('left', 'yes');
    for (const [key, text] of Object.entries(entries)) localStorage.setItem(key, text);
  };
  return open(hash, { prepare: (page) => page.addInitScript(leave, STORED[name]) });
}

async function expectNothingLost(page) {
  expect(await alertsOf(page)).toEqual([]);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes(':unread'))).toEqual([]);
}

const ANSWERS = '#/lessons?lesson=due&page=answers';

test.each([
  [
    'a table in mid-coup',
    'table',
    '#/table',
    ['1,960', /\b170\b/, 'Seat 6 turns Player’s second card: the 7 of spades. Player has 2.'],
  ],
  [
    'the table before it',
    'table',
    '#/table?seed=first&table=mini&computers=1',
    [/\b217\b/, 'Player wins, 9 to 2.', 'Seat 4 wins 17.'],
  ],
  [
    'chemin de fer in mid-coup',
    'chemin',
    '#/chemin',
    ['Ana', /\b700\b/, 'Ana put up a bank of 77.', 'Pascal called Banco for 77.'],
  ],
  [
    'a lesson’s answers',
    'lessons',
    ANSWERS,
    ['Ada Lovelace', 'rby5ju4k', /\b37\b/, 'The cards have no memory.', 'came up 285,322 times'],
  ],
  [
    'a seat’s answers',
    'lessons-in-a-seat',
    ANSWERS,
    ['Blaise Pascal', /\b37\b/, 'Nothing is ever due.', 'came up 284,934 times'],
  ],
  ['results entered by hand', 'records-entered', '#/records', [/\b37 coups/, /\b2 shoes/]],
  [
    'files of results',
    'records-files',
    '#/records',
    ['monday.txt', /\b7 coups/, 'tuesday.csv', /\b159 coups/],
  ],
  ['a seat in a class', 'class', '#/class', ['maths9', /\b23\b/]],
])('%s opens whole, and again after a reload', async (_, name, hash, wanted) => {
  const page = await openWith(name, hash);
  await expectShown(page, wanted);
  await expectNothingLost(page);
  await load(page, hash);
  await expectShown(page, wanted);
  await expectNothingLost(page);
});

test('a class still hides the exact values, and leaves its views out', async () => {
  const page = await openWith('class', '#/odds');
  await expectShown(page, [/\bword\b/]);
  expect(await page.locator('main').textContent()).not.toMatch(/45\.8[56]|1\.0[56]\d*%/);
  const linksTo = (view) => page.locator(`a[href^="#/${view}"]`).count();
  expect([await linksTo('table'), await linksTo('systems')]).toEqual([0, 0]);
  expect(await linksTo('lessons')).toBeGreaterThan(0);
});

test('the theme is kept', async () => {
  const page = await openWith('theme', '#/class');
  expect(await page.locator('html').getAttribute('data-theme')).toBe('projector');
  await expectNothingLost(page);
});
