import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { writeCode } from '../../src/classroom/code.ts';
import { collect, emptyCollection, groupsOf, workBySeat } from '../../src/classroom/collection.ts';
import { MOST_BYTES, textOfFile } from '../../src/classroom/file-text.ts';
import { findHandIns } from '../../src/classroom/find.ts';
import { TALLY_QUESTION } from '../../src/classroom/hand-in.ts';
import { markbookRows } from '../../src/classroom/marking.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { pooled, readTallyTable, shareIn } from '../../src/classroom/tallies.ts';
import { askedOf, flawIn, oneLine, workSettings } from '../../src/classroom/work.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { toCsv } from '../../src/text/csv.ts';

const call = { id: 'call', ask: '', kind: 'choice', options: { fair: 'Fair', rigged: 'Rigged' } };
const chance = { id: 'chance', ask: '', kind: 'number', min: -1e9, max: 1e9 };
const fake = { id: 'fake', ask: '', kind: 'sequence' };
const why = { id: 'why', ask: '', kind: 'text' };
const lesson = { id: 'due', title: '', questions: [call, chance, fake, why] };
const cards = { id: 'cards', title: '', questions: [TALLY_QUESTION] };
const expected = { code: '7b', seats: 30, papers: [lesson, cards] };

const seat = (number, code = '7b') => ({ code, number });
const codeOf = (number, question, answer, more) =>
  writeCode(seat(number), { lesson: 'due', question, answer, ...more });
const sheetOf = (number, name, answers) =>
  writeSheet(seat(number), name, [{ lesson: 'due', answers }]);
const find = (text, changes) => findHandIns(text, { ...expected, ...changes });
const flaws = (text) => find(text).refused.map(({ flaw }) => flaw);
const gather = (...texts) =>
  texts.reduce((all, text) => collect(all, [text], expected).collection, emptyCollection('7b'));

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
    const texts = fc.string({ unit: 'grapheme', minLength: 1 });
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
    expect(flaws(block.replace('BL1', 'BL2'))).toEqual(['newer']);
    expect(flaws(writeSheet(seat(4, '8c'), '', []))).toEqual(['other-class']);
  });

  test('is found in UTF-16, in a document, and in an archive', () => {
    const block = sheetOf(4, 'Ana', { why: 'Because.' });
    const xml = `<w:p><w:t>${block.slice(0, 20)}</w:t><w:t>${block.slice(20)}</w:t></w:p>`;
    for (const bytes of [
      Buffer.from(`\ufeff${block}`, 'utf16le'),
      zipSync({ 'word/document.xml': strToU8(xml) }),
      zipSync({ 'Ana/sheet.txt': strToU8(block), 'photo.png': new Uint8Array(9) }),
    ])
      expect(find(textOfFile('file', bytes).text).handIns).toHaveLength(1);
    expect(textOfFile('file', new Uint8Array(MOST_BYTES + 1))).toEqual({ flaw: 'too-large' });
    expect(textOfFile('file', strToU8('PK\x03\x04 cut short'))).toEqual({ flaw: 'unreadable' });
  });
});

describe('collecting', () => {
  test('takes nothing from the same text twice, and never fails on any text', () => {
    const piece = fc.oneof(
      fc.string(),
      fc.constantFrom('BL1-3[', ']', 'B,P,T\n', '1,2,3\n', codeOf(1, call, 'fair'), '"', '\n'),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        expect(gather(pieces.join(''), pieces.join(''))).toEqual(gather(pieces.join('')));
      }),
    );
  });

  test('marks a second answer, and counts the first until the teacher chooses', () => {
    const all = gather(
      `${codeOf(1, call, 'fair')} ${codeOf(2, call, 'fair')}`,
      sheetOf(1, 'Ana', { call: 'fair', why: 'So.' }) + sheetOf(2, 'Bo', { call: 'rigged' }),
      sheetOf(3, 'Cy', { call: 'fair' }) + sheetOf(3, 'Cy', { call: 'fair', why: 'More.' }),
    );
    const work = workBySeat(all, 4);
    expect(work.map(({ again }) => again)).toEqual([false, true, true, false]);
    expect(work[1].answers.get('due/call').text).toBe('fair');
    expect(workBySeat({ ...all, latest: [2] }, 4)[1].answers.get('due/call').text).toBe('rigged');
  });

  test('marks each closed answer against the key of the cards that it was given for', () => {
    const all = gather(
      sheetOf(1, '=Ana', { call: 'fair', chance: '-2.5', why: 'a,"b"\nc' }),
      codeOf(2, call, 'fair') + ' ' + codeOf(3, call, 'fair', { seed: 'demo' }),
      writeSheet(seat(4), '', [{ lesson: 'due', seed: 'demo', answers: { call: 'rigged' } }]),
      sheetOf(5, '', { call: 'constructor', chance: '1e3' }),
    );
    const keys = { '7b/1': 'fair', '7b/2': 'rigged', demo: 'rigged' };
    const mark = (_, question, seed, answer) =>
      question === call && seed ? { key: keys[seed], right: keys[seed] === answer } : undefined;
    const book = { code: '7b', seats: workBySeat(all, 5), papers: [lesson], mark };
    const rows = Papa.parse(toCsv(markbookRows(book)).trim(), { header: true }).data;
    expect(rows.map((row) => row.due_call_right)).toEqual(['1', '0', '', '1', '']);
    expect(rows[0]).toMatchObject({ name: "'=Ana", due_chance: '-2.5', due_why: 'a,"b"\nc' });
    expect(rows[4]).toMatchObject({ due_call: '', due_chance: '', hand_ins: '1', marked: '0' });
  });
});

describe('real cards', () => {
  test.each([
    'Timestamp,Name,Banker,Player,Tie\n12/25/2026 9:01,Reds,14,12,4',
    'Our deal\nName\tTies\tPlayer wins\tHow many Banker wins?\nReds\t4\t12\t14\nTotal\t4\t12\t14',
    'Player name;Banker;Player;Tie\r\nReds;14;12;4\r\n',
    '| Grupo | Banca | Jugador | Empate |\n|---|---|---|---|\n| Reds | 14 | 12 | 4 |',
    'Équipe,Banque,Joueur,Égalité\nReds,14,12,4',
    '小组,庄,闲,和\nReds,14,12,4',
    'Group  B  P  T\nReds  14  12  4',
  ])('are read from %j', (text) => {
    const rows = [{ name: 'Reds', banker: 14, player: 12, tie: 4 }];
    expect(readTallyTable(text)).toMatchObject({ rows, badRows: [] });
  });

  test('name a bad row, mark a name that comes twice, and pool with the seats’ tallies', () => {
    const table = 'Name,Banker,Player,Tie\nA,4,5,1\nB,x,1,1\nC,0,0,0\na,5,4,1\n,1,1,1\n,1,1,1';
    const code = writeCode(seat(2), { lesson: 'cards', question: TALLY_QUESTION, answer: '9,9,6' });
    const { collection, receipt } = collect(emptyCollection('7b'), [table, code], expected);
    expect(receipt).toMatchObject({ rows: 4, handIns: 1, badRows: [3, 4] });
    const groups = groupsOf(collection, workBySeat(collection, 30));
    expect(groups.map(({ again }) => again)).toEqual([false, false, true, false, false]);
    const { share, interval } = shareIn(pooled(groups), 'banker');
    expect([share, interval.low, interval.high].map((x) => x.toFixed(4))).toEqual([
      '0.4000',
      '0.2761',
      '0.5382',
    ]);
  });
});

describe('a teacher’s questions', () => {
  const words = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 9 }).map(oneLine);
  const question = fc
    .oneof(
      fc.record({ kind: fc.constantFrom('number', 'text'), ask: words, options: fc.constant([]) }),
      fc.record({
        kind: fc.constant('choice'),
        ask: words,
        options: fc.array(words, { minLength: 2, maxLength: 6 }),
        right: fc.constantFrom('1', '2'),
      }),
    )
    .filter((each) => !flawIn(each));

  test('pass through a link, and each has a code of its own', () => {
    const { parse, format } = workSettings.questions;
    fc.assert(
      fc.property(fc.array(question, { maxLength: 8 }), (own) => {
        expect(parse(format(own))).toEqual(own);
        const questions = askedOf(own);
        const papers = [lesson, { id: 'teacher', title: '', questions }];
        for (const question of questions.filter(({ kind }) => kind !== 'text')) {
          const code = writeCode(seat(1), { lesson: 'teacher', question, answer: '2' });
          expect(find(code, { papers }).handIns[0].parts[0].answers).toEqual({
            [question.id]: '2',
          });
        }
      }),
    );
  });

  test.each(['essay\tWhy?', 'choice\tWhich?\ta', 'choice=3\tWhich?\ta\tb', 'text\t', 'text=1\tA'])(
    'cannot be %j',
    (text) => expect(workSettings.questions.parse(text)).toBeInstanceOf(Refusal),
  );
});
