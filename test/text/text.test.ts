import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { pValueText, tailShareText } from '../../src/text/chances.ts';
import { keptAsText, toCsv } from '../../src/text/csv.ts';
import { compact, decimalsFor, duration, percent, signed } from '../../src/text/numbers.ts';
import { quote } from '../../src/text/quote.ts';

const awkwardText = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ",;a') });
const cellsOf = (csv, delimiter) => Papa.parse(csv, { delimiter, newline: '\n' }).data.flat();

test('any text comes back from a CSV cell, with nothing added but apostrophes', () => {
  const property = fc.property(awkwardText, (cell) => {
    const [read, number] = cellsOf(toCsv([[cell, -1]]), ',');
    expect([read.replaceAll("'", ''), number]).toEqual([cell, '-1']);
    expect(read).not.toMatch(/^\s*[=+\-@]|^[\t\r]/);
  });
  fc.assert(property, { numRuns: 500 });
});

test.each([';', '\t'])('split at %j, no piece of any text is a formula', (separator) => {
  const property = fc.property(awkwardText, awkwardText, (first, second) => {
    const csv = toCsv([['seat', first, second, 'end']]);
    const ignoringQuotes = csv.split(new RegExp(`[${separator}\r\n]`));
    for (const piece of [...cellsOf(csv, separator), ...ignoringQuotes]) {
      expect(piece).not.toMatch(/^[\s"]*[=+\-@]/);
    }
  });
  fc.assert(property, { numRuns: 500 });
});

test('the page’s CSV keeps text that looks like a date or a number, and leaves other values', () => {
  for (const text of ['3-5', '7/1', '3e2', '007', '3:2', 'Mar5', '1.2.3']) {
    expect(keptAsText(text)).toBe(`'${text}`);
  }
  expect(keptAsText('a;3-5;b')).toBe("a;'3-5;b");
  const plain = ['8', '0.5', '7b', '1-3-2-6', '5,5,K', 'big=2;lucky-6=12/23', '2026-03-05', -1];
  expect(plain.map(keptAsText)).toEqual(plain);
});

test('a small chance is never shown as zero', () => {
  const shown = ['below 0.01%', 'below 0.01%', '0.01%', '4.17%', 'above 99.99%', '100.00%'];
  expect([0, 4e-5, 1e-4, 0.0417, 0.99999, 1].map(pValueText)).toEqual(shown);
  expect([tailShareText(0, 1e4), tailShareText(1, 1e6)]).toEqual(['none of 10,000', 'below 0.01%']);
});

test('a quotation is one short line', () => {
  expect(quote('a\nb\x1b')).toBe('"a\\u000ab\\u001b"');
  expect(quote('x'.repeat(1e6))).toBe(`"${'x'.repeat(60)}…"`);
});

test('numbers are rounded for reading', () => {
  expect([1, 999, 999_999, 2e9, 1e12].map(compact)).toEqual(['1', '999', '1M', '2B', '1T']);
  expect([percent(-1e-9), signed(-0.01, 1)]).toEqual([percent(0), signed(0, 1)]);
  expect([0, 0.1, 1e-3, 3e-5, 1e-12].map(decimalsFor)).toEqual([2, 2, 2, 4, 6]);
  expect([0.2, 600, 7800].map(duration)).toEqual(['1 sec', '10 min', '2 hr 10 min']);
});
