import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answerInWords, readAnswer } from '../../src/lessons/questions.ts';
import { Refusal } from '../../src/settings/setting.ts';

const share = { kind: 'number', min: -100, max: 100, unit: '%' };
const misses = { kind: 'number', min: 0, max: 30, whole: true, unit: 'misses' };
const choice = { kind: 'choice', options: { yes: 'Yes, it does' } };
const sequence = { kind: 'sequence' };

test.each([
  [share, ' 50.7 % ', '50.7%'],
  [share, '50,7', '50.7%'],
  [share, '−1.058', '−1.058%'],
  [share, '.5', '0.5%'],
  [share, '５０', '50%'],
  [share, '0.0000001', '0%'],
  [misses, '02', '2 misses'],
  [choice, 'yes', 'Yes, it does'],
  [sequence, 'b p,'.repeat(15), 'BPBPB PBPBP BPBPB PBPBP BPBPB PBPBP'],
])('reads %o from %j', (question, text, words) => {
  expect(answerInWords(question, text)).toBe(words);
});

test.each([
  [share, '', 'Type a number from −100 to 100.'],
  [share, 'half', 'Type a number from −100 to 100, not "half".'],
  [share, '1e1', 'Type a number from −100 to 100, not "1e1".'],
  [misses, '1.5', 'Type a whole number from 0 to 30, not "1.5".'],
  [misses, '31', 'Type a whole number from 0 to 30, not "31".'],
  [choice, 'constructor', 'Choose one answer.'],
  [sequence, 'BPT', 'Use only the letters B and P, not "T".'],
  [sequence, 'BP', 'It takes 30 results, and you have 2.'],
  [sequence, 'B'.repeat(31), 'It takes 30 results, and you have 31.'],
])('refuses for %o the text %j', (question, text, reason) => {
  expect(readAnswer(question, text)).toEqual(new Refusal(reason));
});

test('an answer that has been locked reads back as itself', () => {
  const texts = fc.oneof(
    fc.string(),
    fc.stringMatching(/^-?\d{0,2}[.,]?0{0,9}\d{0,3}%?$/),
    fc.stringMatching(/^[bpBP]{30}$/),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(share, misses, sequence, { kind: 'text' }),
      texts,
      (question, text) => {
        const answer = readAnswer(question, text);
        if (answer instanceof Refusal) expect(answer.reason).toMatch(/\.$/);
        else expect(readAnswer(question, answer)).toBe(answer);
      },
    ),
    { seed: 1, numRuns: 3000 },
  );
});
