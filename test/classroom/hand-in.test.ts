import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeCode } from '../../src/classroom/code.ts';
import { TALLY_QUESTION } from '../../src/classroom/hand-in.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { toCsv } from '../../src/text/csv.ts';
import { call, chance, codeOf, fake, find, seat, sheetOf } from './support.ts';

const flaws = (text) => find(text).refused.map(({ flaw }) => flaw);

const closedAnswers = fc.oneof(
  fc.constantFrom('fair', 'rigged').map((answer) => ['due', call, answer]),
  fc
    .tuple(fc.integer({ min: -1e9, max: 1e9 }), fc.nat(6))
    .map(([digits, decimals]) => ['due', chance, String(Number(`${digits}e-${decimals}`))]),
  fc.stringMatching(/^[BP]{30}$/).map((answer) => ['due', fake, answer]),
  fc.tuple(fc.nat(1e6), fc.nat(50), fc.nat(9)).map((each) => ['cards', TALLY_QUESTION, `${each}`]),
);

describe('a code', () => {
  test('and a sheet of version 1 are fixed for good', () => {
    expect([codeOf(7, call, 'rigged'), codeOf(30, chance, '50.7')]).toMatchInlineSnapshot(`
      [
        "A7-5VB6S-2T",
        "A30-5VPX3-FV2X",
      ]
    `);
    expect(sheetOf(7, 'Zoë', { call: 'fair' })).toMatchInlineSnapshot(
      `"BL1-7[eyJjb2RlIjoiN2IiLCJzZWF0Ijo3LCJuYW1lIjoiWm/DqyIsInBhcnRzIjpbeyJsZXNzb24iOiJkdWUiLCJhbnN3ZXJzIjp7ImNhbGwiOiJmYWlyIn19XX022HZCPX]"`,
    );
  });

  test('gives back its seat and answer, however it is typed', () => {
    const typings = fc.constantFrom(
      (code) => code,
      (code) => code.toLowerCase(),
      (code) => code.replace(/-/g, ' – '),
      (code) => code.replace(/-/g, ' '),
      (code) => code.replace(/-/g, ''),
      (code) => code.replace(/0/g, 'O').replace(/1/g, 'l'),
      (code) => code.replace(/./g, (each) => String.fromCharCode(each.charCodeAt(0) + 0xfee0)),
    );
    const seats = fc.integer({ min: 1, max: 500 });
    fc.assert(
      fc.property(seats, closedAnswers, typings, (number, [lesson, question, answer], type) => {
        const code = type(writeCode(seat(number), { lesson, question, answer }));
        const parts = [{ lesson, answers: { [question.id]: answer } }];
        expect(find(`Ali - ${code}, thanks`, { seats: 500 })).toEqual({
          handIns: [{ form: 'code', seat: number, name: '', parts }],
          refused: [],
        });
      }),
      { numRuns: 400 },
    );
  });

  test('with any one wrong character, or two swapped, is named and never taken', () => {
    const code = codeOf(17, chance, '50.7');
    const places = [...code].flatMap((each, at) => (each === '-' ? [] : [at]));
    for (const at of places) {
      for (const other of '0123456789ABCDEFGHJKMNPQRSTVWXYZ'.replace(code[at], '')) {
        const text = code.slice(0, at) + other + code.slice(at + 1);
        expect(find(text), text).toEqual({ handIns: [], refused: [{ flaw: 'damaged', text }] });
      }
      for (const other of places.filter((each) => code[each] !== code[at])) {
        const swapped = Object.assign([...code], { [at]: code[other], [other]: code[at] });
        expect(find(swapped.join('')).handIns).toEqual([]);
      }
    }
  });

  test('is named if it is from another class, seat or question', () => {
    const answered = { lesson: 'due', question: call, answer: 'fair' };
    expect(flaws(writeCode(seat(3, '8c'), answered))).toEqual(['other-class']);
    expect(flaws(writeCode(seat(31), answered))).toEqual(['no-such-seat']);
    expect(flaws(writeCode(seat(3), { ...answered, lesson: 'new' }))).toEqual(['unknown-question']);
  });

  test('is not seen in ordinary text', () => {
    const text = 'All-round-good 2026-12-25, B2-level-test, a 7 to 1 win, ISBN 978-0-306-40615-7';
    expect(find(text)).toEqual({ handIns: [], refused: [] });
  });
});

describe('a sheet', () => {
  test('carries any text through a form’s CSV and a quoted mail', () => {
    const texts = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 300, size: 'max' });
    fc.assert(
      fc.property(texts, texts, (name, answer) => {
        const block = sheetOf(9, name, { why: answer });
        const mail = block.replace(/.{30}/g, '$&\r\n> ');
        const parts = [{ lesson: 'due', answers: { why: answer } }];
        for (const text of [toCsv([['12/25/2026', name, block, 'x']]), mail])
          expect(find(text).handIns).toEqual([{ form: 'sheet', seat: 9, name, parts }]);
      }),
    );
  });

  test('that is cut short or changed is named, and the next is still read', () => {
    const block = sheetOf(4, 'Ana', { why: 'Because.' });
    const next = sheetOf(5, '', { call: 'fair' });
    for (let at = 'BL1-4['.length; at < block.length - 1; at++) {
      for (const bad of [block.slice(0, at), block.slice(0, at) + block.slice(at + 1)]) {
        const { handIns, refused } = find(`${bad}\n${next}`);
        expect([handIns.map(({ seat }) => seat), refused[0].flaw]).toEqual([[5], 'damaged']);
      }
    }
    expect(flaws(block.replace('BL1', 'BL3'))).toEqual(['newer']);
    expect(flaws(writeSheet(seat(4, '8c'), '', []))).toEqual(['other-class']);
  });
});
