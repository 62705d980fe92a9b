import { expect, test } from 'vitest';
import { useSite } from '../support/pages.ts';
import { expectNothingLost, expectShown, fixture, holding, load } from './support.ts';

const open = useSite();
const STORED = fixture('stored');
const STORED_2 = fixture('stored-2');

const openWith = (name, hash) => open(hash, holding({ localStorage: STORED[name] }));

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

const SEQUENCE = /BBPBP ?PPBBP ?BPBBB ?BPPBP/;
const DUE = ['37.01', 'Réponse 10: 庄, "so" it is.', 'They are equally likely'];
const FAKE = '#/lessons?lesson=fake&page=answers';

test.each([
  ['a table in mid-coup', 'table', { '#/table': ['1,900', 'Lucky 6', /\b397\b/] }],
  [
    'the table before it',
    'table',
    { '#/table?seed=first&table=mini&computers=1': [/\b205\b/, /\b398\b/, /9 to 2/] },
  ],
  ['the score of a drill', 'drill', { '#/table?seed=7b&tab=drill': [/ 1 4 .* 2 2 .* 0 0 /] }],
  ['chemin de fer in mid-coup', 'chemin', { '#/chemin': ['Ana', 'Ben', /\b700\b/, /\b77\b/] }],
  ['a set of bets', 'bets', { '#/odds?tab=bets': ['Macau', 'Two naturals', 'Rout'] }],
  [
    'answers of every kind',
    'lessons',
    {
      [ANSWERS]: ['Ada Lovelace', 'ztdxrp3z', '284,998', ...DUE],
      [FAKE]: [SEQUENCE, 'Réponse 13'],
      '#/lessons?lesson=doubling&step=2': ['61.5'],
    },
  ],
  [
    'a seat’s answers of every kind',
    'lessons-in-a-seat',
    {
      [ANSWERS]: ['Blaise Pascal', '284,847', ...DUE],
      [FAKE]: [SEQUENCE, 'Réponse 13'],
      '#/class': ['maths9', 'By Friday', 'Hearts', /[−-]2\.5/, 'How long the streaks were.'],
      '#/class?tab=cards': [/\b141\b/, /\b128\b/, /\b43\b/],
    },
  ],
  [
    'files of results',
    'records-files',
    { '#/records': ['monday.txt', /\b7 coups/, 'mardi é.csv', /\b13 coups/] },
  ],
])('from the second release, %s opens whole, and again after a reload', async (_, name, views) => {
  const page = await open(Object.keys(views)[0], holding(STORED_2[name]));
  await expectShown(page, Object.values(views)[0]);
  for (const [hash, wanted] of Object.entries(views)) {
    await load(page, hash);
    await expectShown(page, wanted);
    await expectNothingLost(page);
  }
});

test('the seat that worked earlier at a shared machine has its answers too', async () => {
  const { localStorage } = STORED_2['lessons-in-a-seat'];
  const seated = localStorage['baccarat-lab:class'].replace('"seat":"7"', '"seat":"3"');
  const stored = { localStorage: { ...localStorage, 'baccarat-lab:class': seated } };
  const page = await open(ANSWERS, holding(stored));
  await expectShown(page, ['Pierre Fermat', '284,684', ...DUE]);
  await expectNothingLost(page);
});

test('the language is kept', async () => {
  const page = await open('#/odds', holding(STORED_2.language));
  expect(await page.locator('html').getAttribute('lang')).toMatch(/^fr\b/);
  await expectNothingLost(page);
});
