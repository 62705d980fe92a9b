import { readFileSync } from 'node:fs';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { describe, expect, test } from 'vitest';
import { languages, speechOf, translations } from '../../scripts/catalogues.ts';
import { allMessages } from '../../scripts/messages.ts';
import { glossaryFaults, glossaryOf, translationFaults } from '../support/translations.ts';

const MESSAGES = allMessages();

test('every message parses, and has a key of its own', () => {
  expect(MESSAGES.length).toBeGreaterThan(1000);
  for (const message of MESSAGES) compileMessageOrThrow(message);
  speechOf(
    'en',
    MESSAGES.map((message) => [message, message]),
  );
});

test.each([
  ['{a} and {b}', '{a} y {c}'],
  ['<b>{a}</b>', '{a}'],
  ['<b>a</b> <i>b</i>', '<b>a <i></b>b</i>'],
  ['{n, number}', '{n}'],
  ['{n, plural, one {# coup} other {# coups}}', '{n, plural, other {# manos}}'],
  [
    '{n, plural, =0 {none} one {# coup} other {# coups}}',
    '{n, plural, one {# mano} other {# manos}}',
  ],
  ['a', ''],
])('%s may not become %s', (english, text) => {
  expect(translationFaults('es', english, text)).not.toEqual([]);
});

describe.each(languages())('%s.po', async (language) => {
  const entries = await translations(language);

  test('has every message and no other: `npm run messages` brings it up to date', () => {
    expect(entries.map(([english]) => english).sort()).toEqual([...MESSAGES].sort());
  });

  test('has the English’s values, tags and plural forms', () => {
    const faults = entries.flatMap(([english, text]) =>
      translationFaults(language, english, text).map((fault) => `${fault}: ${english}`),
    );
    expect(faults).toEqual([]);
  });

  test('keeps to its glossary', () => {
    const glossary = glossaryOf(readFileSync(`locales/${language}.po`, 'utf8'));
    expect(glossary.length).toBeGreaterThan(20);
    const faults = entries.flatMap(([english, text]) =>
      glossaryFaults(glossary, english, text).map((fault) => `${fault}: ${english}`),
    );
    expect(faults).toEqual([]);
  });
});
