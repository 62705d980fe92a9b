// In a made-up language whose every letter has an accent, a plain word is one that was never marked.

import { readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { expect, test } from 'vitest';
import { speechOf, withCatalogue } from '../../scripts/catalogues.ts';
import { allMessages } from '../../scripts/messages.ts';
import { useSite } from '../support/pages.ts';
import { allWords, everyScreen, noteCanvasText, show, unfold } from '../support/screens.ts';

const open = useSite();
const ACCENTED = 'àƀçďēƒĝĥĩĵķĺɱńōƥʠŕśţũṽŵẋŷź';

/** Lingui's own pseudo-locale mangles any text that lies between two values. */
function accented(tokens) {
  const write = (token) => {
    if (typeof token === 'string') {
      return token.replace(/<[^>]*>|[a-z{}]/gi, (found) =>
        found.length > 1 ? found : (ACCENTED[parseInt(found, 36) - 10] ?? `'${found}'`),
      );
    }
    const [name, kind, options] = token;
    if (typeof options !== 'object') return `{${token.filter(Boolean).join(', ')}}`;
    const forms = Object.entries(options).filter(([form]) => form !== 'offset');
    const texts = forms.map(([form, text]) => `${form.replace(/^\d/, '=$&')} {${accented(text)}}`);
    return `{${name}, ${kind}, ${texts.join(' ')}}`;
  };
  return [tokens].flat().map(write).join('');
}

const pseudo = (message) => accented(compileMessageOrThrow(message));

/** Text that is rightly the same in every language. */
const UNTRANSLATED = new RegExp(
  Object.values({
    product: /Baccarat Lab/,
    formats: /\b(Excel|CSV)\b/,
    cheminPlayers: /\b(Pascal|Fermat|Huygens)\b/,
    standards: /\b(Common Core|HSS-[A-Z]{2}|GCSE)\b/,
    wordsToBeTyped: /Name,Banker,Player,Tie|\b([BPT]+|auto|none)\b/,
    units: /\b(sec|min)\b/,
    addresses: /\bhttps?:\S+/,
  })
    .map(({ source }) => source)
    .join('|'),
  'g',
);

test('no view has unmarked text', async () => {
  const speech = speechOf(
    'en-XA',
    allMessages().map((message) => [message, pseudo(message)]),
  );
  const body = withCatalogue(readFileSync('dist/site/index.html', 'utf8'), speech);
  const prepare = async (page) => {
    await noteCanvasText(page);
    await page.route(/\/$/, (route) => route.fulfill({ body, contentType: 'text/html' }));
  };
  const page = await open('#/help', { prepare });
  const check = async (name) => {
    const seed = await page.evaluate(() => document.querySelector('[data-view]').model.values.seed);
    const words = (await allWords(page, 'lab-shell'))
      .replace(/English.*/g, '')
      .replaceAll(seed ?? '\0', '')
      .replace(UNTRANSLATED, '');
    expect
      .soft(
        [...new Set(words.match(/.{0,20}(?<![\p{L}\d])[A-Za-z]{3,}(?![\p{L}\d]).{0,20}/gu))],
        name,
      )
      .toEqual([]);
  };
  await everyScreen(page, check);
  for (const hash of [
    'lessons?page=teacher',
    'lessons?lesson=due',
    'lessons?lesson=due&page=worksheet',
    'lessons?lesson=due&page=teacher&key-code=7b&key-seats=2',
    'class?code=7b&seat=3',
  ]) {
    await show(page, `#/${hash}`);
    await unfold(page);
    await check(hash);
  }
});
