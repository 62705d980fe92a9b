import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { languages, translations } from '../../scripts/catalogues.ts';
import { lessonOf } from '../../src/lessons/course.ts';
import { cliJson } from '../support/cli.ts';
import { takeLesson } from '../support/lessons.ts';
import {
  button,
  downloadFrom,
  expectAccessible,
  finished,
  PHONE,
  useSite,
} from '../support/pages.ts';
import { SINGLE_FILE } from '../support/site.ts';

const open = useSite();

const LANGUAGES = languages();
const WORDS = Object.fromEntries(
  await Promise.all(
    LANGUAGES.map(async (language) => [language, new Map(await translations(language))]),
  ),
);
const say = (language, english) => WORDS[language]?.get(english) ?? english;
const languageOf = (page) => page.locator('html').getAttribute('lang');
const cataloguesOf = (page) =>
  page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /locale\.(\w+)\./.exec(name)?.[1] ?? []),
  );

/** Takes a lesson from a seat, and returns all that must not depend on the language. */
async function lessonIn(language) {
  const page = await open(`#/class?code=7b&seat=7&lang=${language}`);
  await page.evaluate(() => (location.hash = '#/lessons?lesson=stranger'));
  const expectWholeSentences = async () =>
    expect(await page.locator('main').innerText()).not.toMatch(/NaN|undefined|<\/?\w+>|\{\w+\}/);
  await takeLesson(page, lessonOf('stranger'), '7b/7', expectWholeSentences);
  await page.locator('main a.button[href*="page=answers"]').click();
  await page.locator('hand-in-code', { hasText: 'A7-' }).first().waitFor();
  await expectWholeSentences();
  const codes = (await page.locator('main').innerText()).match(/\bA7-[\w-]+/g);
  const stored = await page.evaluate(() => localStorage.getItem('baccarat-lab:answers@2#7b/7'));
  return { codes, sheets: JSON.parse(stored).data.sheets };
}

let english;

describe.each(LANGUAGES)('in %s', (language) => {
  test('the main job takes a number as the page writes it, and gives the command’s results', async () => {
    const page = await open('#/simulate?seed=7b&pace=max&tab=bets', { ...PHONE, locale: language });
    expect([await languageOf(page), await cataloguesOf(page)]).toEqual([language, [language]]);
    await page.locator('.more-controls summary').click();
    await page.getByLabel(say(language, 'Coups to deal')).fill((123_456).toLocaleString(language));
    await button(page, say(language, 'Deal')).click();
    await finished(page);
    const expected = cliJson('simulate --seed 7b --coups 123456');
    expect(await page.locator('.outcome-counts .won').first().textContent()).toBe(
      expected.outcomes.banker.toLocaleString(language),
    );
    expect(page.url()).toContain('coups=123456');
    const save = async (item) => {
      await button(page, say(language, 'Download')).click();
      return (await downloadFrom(page, button(page, item))).text;
    };
    expect(JSON.parse(await save(say(language, 'Results (JSON)')))).toEqual(expected);
    const csv = say(language, '{file} ({format})')
      .replace('{file}', say(language, 'Results'))
      .replace('{format}', 'CSV');
    expect(await save(csv)).toMatch(/^kind,id,name,[^]*\nshare,banker,Banker,/);
    await expectAccessible(page);
  });

  test('a lesson gives the same numbers, answers and codes as in English', async () => {
    english ??= await lessonIn('en');
    expect(english.codes).not.toEqual([]);
    expect(await lessonIn(language)).toEqual(english);
  });

  test('its single file has its own catalogue and no other', () => {
    const file = readFileSync(`dist/site/baccarat-lab-${language}.html`, 'utf8');
    const title = (each) => say(each, 'Watch chance settle down');
    expect(LANGUAGES.filter((each) => file.includes(title(each)))).toEqual([language]);
    expect(readFileSync('dist/site/baccarat-lab.html', 'utf8')).not.toContain(title(language));
  });
});

test('the menu changes the language, loses nothing, and is remembered', async () => {
  const page = await open('#/simulate?seed=7b&at=500');
  expect(await cataloguesOf(page)).toEqual([]);
  await button(page, 'English').click();
  await page.getByText('no native speaker has checked them').waitFor();
  await button(page, 'Français').click();
  await page.getByRole('heading', { name: say('fr', 'Watch chance settle down') }).waitFor();
  await page.locator('.run-count b', { hasText: /^500$/ }).waitFor();
  await page.goto(page.url().replace(/#.*/, ''));
  await page.locator('main h1').waitFor();
  expect(await languageOf(page)).toBe('fr');
});

test('a link with an unknown language says so', async () => {
  const page = await open('#/help?lang=xx');
  expect(await page.getByRole('alert').first().innerText()).toMatch(/lang must be en, .* not "xx"/);
});

test('a language’s single file opens in it', async () => {
  const page = await open('', { file: true });
  page.removeAllListeners('request');
  await page.goto(SINGLE_FILE.replace('.html', '-zh.html'));
  await page.getByRole('heading', { name: say('zh', 'Watch chance settle down') }).waitFor();
  expect(await languageOf(page)).toBe('zh');
});
