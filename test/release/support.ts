// The fixtures are what releases wrote and printed: the first release's have plain names, and the
// second's end in -2. They are never edited. These tests change only for a break that CHANGELOG.md
// documents, so they know nothing of the source or of any view's layout.

import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { expect } from 'vitest';

export function fixture(name) {
  return JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
}

/** All that the view holds for a reader: its text, its fields' values and its spoken labels. */
function contentOf(page) {
  return page.locator('main').evaluate((main) => {
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    const pieces = [main.textContent];
    while (walker.nextNode()) pieces.push(walker.currentNode.data);
    for (const field of main.querySelectorAll('input, textarea')) pieces.push(field.value);
    for (const each of main.querySelectorAll('[aria-label]')) pieces.push(each.ariaLabel);
    return pieces.join(' ').replace(/\s+/g, ' ');
  });
}

/** Whoever opens a seat that holds work is first asked whether it is theirs. */
async function asItsStudent(page) {
  const yes = page.getByRole('button', { name: /^Yes, I am seat/ });
  if (await yes.isVisible()) await yes.press('Enter');
  return contentOf(page);
}

/** Waits for each text or pattern to be in the view. */
export async function expectShown(page, wanted) {
  for (const each of wanted)
    await expect
      .poll(() => asItsStudent(page), { timeout: Number(process.env.BROWSER_WAIT_MS ?? 60_000) })
      .toMatch(each);
}

export async function alertsOf(page) {
  const texts = await page.locator('[role="alert"]').allTextContents();
  return texts.map((text) => text.trim()).filter(Boolean);
}

/** Runs in the page, before its own scripts. A file in the database is `{ $file }` in a fixture. */
function leave(json) {
  if (location.protocol === 'about:' || sessionStorage.getItem('left')) return;
  sessionStorage.setItem('left', 'yes');
  const stored = JSON.parse(json, (_, value) => {
    if (!value?.$file) return value;
    const { name, type, bytes } = value.$file;
    return new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], name, { type });
  });
  for (const [key, text] of Object.entries(stored.localStorage)) localStorage.setItem(key, text);
  if (!stored.indexedDB) return;
  const request = indexedDB.open('baccarat-lab');
  request.onupgradeneeded = () => {
    const store = request.result.createObjectStore('records-files');
    for (const [id, contents] of Object.entries(stored.indexedDB)) store.put(contents, id);
  };
  request.onsuccess = () => request.result.close();
}

/** The options for `open` that give a browser what a release left in it. */
export function holding(stored) {
  return { prepare: (page) => page.addInitScript(leave, JSON.stringify(stored)) };
}

export async function expectNothingLost(page) {
  expect(await alertsOf(page)).toEqual([]);
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes(':unread'))).toEqual([]);
}

/** Loads the page afresh at this link, with whatever it has stored. */
export async function load(page, hash) {
  const address = page.url().replace(/#.*|$/, () => hash);
  await page.goto('about:blank');
  await page.goto(address);
  await page.locator('main h1').first().waitFor();
}

/** Sentences for people may be reworded. Every other value is a promise. */
const PROSE = { lists: ['understood'], fields: ['message'] };

function expectSameValue(now, released, path) {
  if (typeof released !== 'number' || typeof now !== 'number' || Number.isInteger(released))
    return expect(now, path).toBe(released);
  expect(Math.abs(now / released - 1), `${path}: ${now} was ${released}`).toBeLessThan(1e-9);
}

/** Released fields keep their values and their order. Others may be added. */
export function expectKeptJson(now, released, path = 'the result') {
  if (released === null || typeof released !== 'object')
    return expectSameValue(now, released, path);
  const keys = Object.keys(released);
  if (Array.isArray(released)) expect(now, path).toHaveLength(released.length);
  const kept = Object.keys(now ?? {}).filter((key) => key in released);
  expect(kept, `the fields of ${path}`).toEqual(keys);
  for (const key of keys) {
    if (PROSE.lists.includes(key)) expect(now[key]).toContainEqual(expect.any(String));
    else if (PROSE.fields.includes(key)) expect(now[key]).toEqual(expect.any(String));
    else expectKeptJson(now[key], released[key], `${path}.${key}`);
  }
}

/** Released columns keep their values and their places. Others may follow them. */
export function expectKeptCsv(now, released) {
  const cellsOf = (text) =>
    Papa.parse(text.trimEnd(), { delimiter: ',' }).data.map((row) =>
      row.map((cell) => (cell && isFinite(cell) ? Number(cell) : cell)),
    );
  const rows = cellsOf(released);
  const cut = cellsOf(now).map((row) => row.slice(0, rows[0].length));
  expectKeptJson(cut, rows, 'the CSV');
}
