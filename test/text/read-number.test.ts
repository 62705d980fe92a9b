import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { i18n } from '../../src/text/i18n.ts';
import { compact, count, decimal, percent } from '../../src/text/numbers.ts';
import { inEnglish, regionalLocale, speak } from '../../src/text/speech.ts';
import { numberProblemText, readNumber, showNumber } from '../../src/text/typed-numbers.ts';

const EVERY_FORM = { percent: true, fraction: true, words: true };
const visit = (locale) => speak({ language: locale.split('-')[0], locale });
const typed = (text, options = {}) =>
  readNumber(text, { marks: 'page', ...EVERY_FORM, ...options });
const english = (text) => readNumber(text, { marks: 'english', ...EVERY_FORM });

afterEach(() => speak({ language: 'en' }));

test.each([
  ['en', '1,000', '1000'],
  ['en', '1.000', '1.000'],
  ['en', '2,5', '2.5'],
  ['en', '0,500', '0.500'],
  ['en', '−.5', '-0.5'],
  ['en', '-0', '0'],
  ['en', '1.5 million', '1500000'],
  ['en', '25e-4', '0.0025'],
  ['en', ' 3 / 28 ', '3/28'],
  ['en', '½', '1/2'],
  ['en-IN', '12,34,567.5', '1234567.5'],
  ['en-ZA', '1,235', '1.235'],
  ['es-MX', '1.235', '1.235'],
  ['es-MX', '1,500', '1500'],
  ['es-MX', '2 mil millones', '2000000000'],
  ['es-ES', '1.235', '1235'],
  ['es-ES', '1,500', '1.500'],
  ['es-ES', '1,234.5', '1234.5'],
  ['fr-CH', '1’234.5', '1234.5'],
  ['fr', '10,70\u202f%', '10.70%'],
  ['zh', '１。５万', '15000'],
])('in %s, %j is %s', (locale, text, plain) => {
  visit(locale);
  expect(typed(text).plain).toBe(plain);
});

test.each([
  ['en', ' ', {}, 'empty'],
  ['en', `${'1'.repeat(40_000)}x`, {}, 'too-long'],
  ['en', '1e999', {}, 'too-long'],
  ['en', '1½', {}, 'not-a-number'],
  ['en', '10²', {}, 'not-a-number'],
  ['en', '1 1/2', {}, 'not-a-number'],
  ['en', '1/2/3', {}, 'not-a-number'],
  ['en', '12,34,567', {}, 'not-a-number'],
  ['en', '.', {}, 'not-a-number'],
  ['en', '3/0', {}, 'zero-denominator'],
  ['en', '3/4', { fraction: false }, 'form-not-allowed'],
  ['en', '3%', { percent: false }, 'form-not-allowed'],
  ['en', '3k', { words: false }, 'form-not-allowed'],
  ['en', '1.000', { fewDecimals: true }, 'ambiguous'],
  ['fr', '1.235', {}, 'ambiguous'],
  ['es', '1B', {}, 'ambiguous'],
])('refusal %#, in %s', (locale, text, options, problem) => {
  visit(locale);
  expect(typed(text, options).problem).toBe(problem);
  expect(numberProblemText(typed(text, options))).toMatch(/^[A-Z].*\.$/);
});

test('the digits are kept as typed', () => {
  expect(english('10.70%')).toMatchObject({
    value: 0.107,
    face: 10.7,
    decimals: 2,
    significant: 4,
  });
  expect(english('0.0107')).toMatchObject({ form: 'decimal', decimals: 4, significant: 3 });
  expect(english('3/28')).toMatchObject({ value: 3 / 28, numerator: 3, denominator: 28 });
});

test('the region is the browser’s only where its language is the page’s', () => {
  expect(regionalLocale('es', ['en-US', 'es', 'es-419', 'es-ES'])).toBe('es-419');
  expect(regionalLocale('fr', ['es-MX', 'en-US@posix'])).toBe('fr');
  expect(regionalLocale('zh', ['zh-TW'])).toBe('zh');
});

test('messages print in the region too, while links and files stay English', () => {
  visit('es-MX');
  expect(i18n._('{n, plural, other {# coups}}', { n: 12_345 })).toBe('12,345 coups');
  visit('en-DE');
  expect([count(12_345), inEnglish(() => count(12_345))]).toEqual(['12.345', '12,345']);
  expect(english('1.235').value).toBe(1.235);
});

const LOCALES = 'en en-IN en-ZA en-DE en-CH es es-MX es-US es-CR fr fr-CA fr-CH fr-MA zh';

describe.each(LOCALES.split(' '))('in %s', (locale) => {
  test('what the page prints is read back', () => {
    visit(locale);
    const property = fc.property(fc.integer(), fc.nat(5), (digits, places) => {
      const value = Number(`${digits}e-${places}`);
      const round = Number(Math.abs(digits).toPrecision(3));
      expect(typed(decimal(value, places))).toMatchObject({ value, decimals: places });
      expect(typed(percent(value / 100, places))).toMatchObject({ face: value, form: 'percent' });
      expect(typed(compact(round)).value).toBe(round);
    });
    fc.assert(property, { seed: 23 });
  });

  test('any text is refused, or means the same as its plain and its shown form', () => {
    visit(locale);
    const unit = fc.constantFrom(...'0011223459.,/% -ek', '000');
    const property = fc.property(fc.string({ unit, maxLength: 7 }), (text) => {
      const number = typed(text);
      if ('problem' in number) return;
      const { value, form, plain, decimals } = number;
      expect(Number.isFinite(value)).toBe(true);
      expect(english(plain)).toMatchObject({ value, form, plain, decimals });
      if (plain.length < 40) expect(typed(showNumber(number)).plain).toBe(plain);
    });
    fc.assert(property, { seed: 23, numRuns: 500 });
  });
});
