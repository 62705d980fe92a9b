import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { toCsv } from '../../src/text/csv.ts';
import { compact, decimalsFor, duration, percent, signed } from '../../src/text/numbers.ts';
import { quote } from '../../src/text/quote.ts';

test('any text comes back from a CSV cell, and never as a formula', () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ",;a') });
  fc.assert(
    fc.property(text, (cell) => {
      const [[read, number]] = Papa.parse(toCsv([[cell, -1]]), {
        delimiter: ',',
        newline: '\n',
      }).data;
      expect([read.replace(/^'/, ''), number]).toEqual([cell, '-1']);
      expect(read).not.toMatch(/^\s*[=+\-@]|^[\t\r]/);
    }),
    { numRuns: 500 },
  );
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
