import { afterEach, expect, test } from 'vitest';
import { clauses, commaList, paragraph } from '../../src/text/punctuation.ts';
import { quote } from '../../src/text/quote.ts';
import { inEnglish, speak } from '../../src/text/speech.ts';

afterEach(() => speak({ language: 'en' }));

const joined = () => [
  paragraph('a', false, '', 'b'),
  commaList([1, 2]),
  clauses(['a', 'b']),
  quote('a'),
];

test('Chinese is joined with wide marks and no spaces, except in files', () => {
  speak({ language: 'zh' });
  expect(joined()).toEqual(['ab', '1、2', 'a，b', '“a”']);
  expect(inEnglish(joined)).toEqual(['a b', '1, 2', 'a, b', '"a"']);
});
