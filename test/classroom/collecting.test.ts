import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { readClassFile, writeClassFile } from '../../src/classroom/class-file.ts';
import { writeCode } from '../../src/classroom/code.ts';
import { bareDocument, withQuestion } from '../../src/classroom/document.ts';
import { TALLY_QUESTION } from '../../src/classroom/hand-in.ts';
import { PROBLEMS } from '../../src/classroom/practice-items.ts';
import { testPapers } from '../../src/classroom/practice-papers.ts';
import { READING_LIMITS } from '../../src/classroom/reading-limits.ts';
import { readHandIns } from '../../src/classroom/reading.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { groupsOf, rollOf } from '../../src/classroom/students.ts';
import { pooled, shareIn, tallyRows } from '../../src/classroom/tallies.ts';
import { readTallyTable } from '../../src/classroom/tally-table.ts';
import { remarkText } from '../../src/classroom/wording.ts';
import { FINISHED, testId } from '../../src/practice/stored.ts';
import { toCsv } from '../../src/text/csv.ts';
import { call, chance, codeOf, gather, PAPERS, seat, sheetOf, take } from './support.ts';

const file = (name, content) => new File([content], name);
const docx = (xml) => zipSync({ 'word/document.xml': strToU8(`<w:p><w:r>${xml}</w:r></w:p>`) });
const groupsIn = (items) => groupsOf(items, rollOf(items, 30, PAPERS).students);
const studentsIn = (items) => rollOf(items, 3, PAPERS).students;
const answersOf = (student) => student.parts.get('due').answers;

describe('a file', () => {
  test('that is a zip says how far its reading has got', async () => {
    const zip = zipSync({ 'a.txt': strToU8('a'), 'b.zip': zipSync({ 'c.txt': strToU8('c') }) });
    const shares = [];
    await readHandIns(file('all.zip', zip), '7b', (share) => shares.push(share));
    expect(shares).toEqual([0, 0.25, 0.5, 0.75]);
  });

  test('that is a zip has every member read alone, or named', async () => {
    const block = sheetOf(4, 'Ana', { why: 'Because.' });
    const inner = zipSync({
      'Bo.docx': docx(`<w:t>Bo</w:t><w:tab/><w:t>${codeOf(5, call, 'fair')}</w:t>`),
      'essay.txt': strToU8('Dear diary'),
    });
    const zip = zipSync({
      'Ana/work.docx': docx(`<w:t>${block.slice(0, 20)}</w:t><w:t>${block.slice(20)}</w:t>`),
      'Cy.txt': Buffer.from(`\ufeff${sheetOf(6, 'Cy', { why: 'So.' })}`, 'utf16le'),
      'late.zip': inner,
      'one.csv': strToU8('Banker,Player,Tie\n14,12,4'),
      'two.csv': strToU8('Player,Banker,Tie\n12,14,4'),
      'photo.png': new Uint8Array(9),
    });
    const { items, receipt } = await take([], file('all.zip', zip));
    expect(receipt).toMatchObject({ handIns: 3, rows: 2 });
    expect(groupsIn(items).map(({ banker }) => banker)).toEqual([14, 14]);
    expect(receipt.remarks.filter(remarkText).map(({ name, about }) => [name, about])).toEqual([
      ['all.zip/late.zip/essay.txt', 'nothing'],
      ['all.zip/photo.png', 'unread'],
    ]);
  });

  test('may be a workbook of tallies and codes, or a CSV in Windows-1252', async () => {
    const rows = [
      ['Group', 'Banker', 'Player', 'Tie', 'Code'],
      ['Reds', 14, 12, 4, codeOf(2, call, 'fair')],
    ];
    const book = await writeXlsxFile(rows).toBlob();
    const latin = Buffer.from('Équipe;Banque;Joueur;Égalité\nLes élèves du fond;9;8;1', 'latin1');
    const { items, receipt } = await take([], file('a.xlsx', book), file('b.csv', latin));
    expect(groupsIn(items).map(({ name }) => name)).toEqual(['Reds', 'Les élèves du fond']);
    expect([receipt.handIns, remarkText(receipt.remarks[0])]).toEqual([
      1,
      expect.stringContaining('taken to be in'),
    ]);
  });

  test.each([
    ['too large', { name: 'a', size: READING_LIMITS.bytes + 1 }, /50 MB/],
    ['of too many rows', `B,P,T\n${'1,2,3\n'.repeat(100_000)}`, /at most 500 rows/],
    ['of too many sheets', 'BL1-1['.repeat(30_000), /20,000 hand-ins/],
    ['of blank lines', '\n'.repeat(1e6), /no code, sheet or table/],
    ['cut short', file('a.zip', 'PK\x03\x04 cut short'), /damaged/],
  ])('that is %s is refused with its cause', async (_, input, cause) => {
    const { items, receipt } = await take([], input);
    expect([items, receipt.remarks.map(remarkText).join()]).toEqual([
      [],
      expect.stringMatching(cause),
    ]);
  });
});

describe('collecting', () => {
  test('takes nothing from the same text twice, and never fails on any text', async () => {
    const piece = fc.oneof(
      fc.string(),
      fc.constantFrom('BL1-3[', ']', 'B,P,T\n', '1,2,3\n', codeOf(1, call, 'fair'), '"', '\n'),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece), async (pieces) => {
        const text = pieces.join('');
        expect(await gather(text, text)).toEqual(await gather(text));
      }),
    );
  });

  test('finds no clash in a fuller sheet, whichever comes first', async () => {
    const monday = sheetOf(1, 'Ana', { call: 'fair', why: 'Becuse', sum: '3', 'sum.tries': '3' });
    const answers = {
      call: 'fair',
      chance: '3/28',
      why: 'Because it is.',
      sum: '4',
      'sum.tries': '3|4',
    };
    const tuesday = sheetOf(1, ' ANA', answers);
    const code = codeOf(1, chance, '3/28');
    for (const order of [
      [monday, code, tuesday],
      [tuesday, monday, code],
    ]) {
      const [student, next] = studentsIn(await gather(...order));
      expect([answersOf(student), student.changed.size, next.seat]).toEqual([answers, 0, 2]);
      expect([...student.others.get('due/why')]).toEqual(['Becuse']);
    }
  });

  test('counts the first of two locked answers, or two rounds of tries, until the teacher chooses', async () => {
    const all = await gather(
      sheetOf(1, 'Ana', { call: 'fair', sum: '4', 'sum.tries': '3|4' }),
      sheetOf(1, 'Ana', { call: 'rigged', sum: '4', 'sum.tries': '4' }),
    );
    const [first] = studentsIn(all);
    expect([[...first.changed], answersOf(first)['sum.tries']]).toEqual([
      ['due/call', 'due/sum'],
      '3|4',
    ]);
    const [latest] = studentsIn([...all, { kind: 'seat', seat: 1, latest: true }]);
    expect(answersOf(latest)).toEqual({ call: 'rigged', sum: '4', 'sum.tries': '4' });
  });

  test('keeps two names on one seat apart, and asks again when a third comes', async () => {
    const two = await gather(sheetOf(1, 'Ana', { call: 'fair' }), sheetOf(1, 'Bo', { why: 'So.' }));
    expect(studentsIn(two).slice(0, 2).map(answersOf)).toEqual([{ call: 'fair' }, { why: 'So.' }]);
    expect(rollOf(two, 3, PAPERS).shared).toEqual([{ seat: 1, names: ['Ana', 'Bo'] }]);
    const ruled = [...two, { kind: 'seat', seat: 1, names: { among: 2, same: true } }];
    expect(answersOf(studentsIn(ruled)[0])).toEqual({ call: 'fair', why: 'So.' });
    const { items } = await take(ruled, sheetOf(1, 'Cy', { why: 'No.' }));
    expect(rollOf([...ruled, ...items], 3, PAPERS).shared[0].same).toBeUndefined();
  });

  test('goes into a file with its class, and comes back whole', async () => {
    const question = { kind: 'number', ask: 'P?', options: [], right: '3/28', within: '0.01' };
    const document = withQuestion(bareDocument('7b'), question);
    const collected = await gather(sheetOf(1, 'Zoë', { why: 'So.' }), 'B,P,T\n1,2,3');
    const text = writeClassFile({ document, collected });
    expect(readClassFile(text)).toEqual({ document, collected });
    const spoiled = [
      text.slice(0, -9),
      text.replace('"version":1', '"version":2'),
      '[]',
      text.replace('"seat":1', '"seat":"x"'),
    ];
    expect(spoiled.map(readClassFile)).toEqual(['damaged', 'newer', 'not-a-class', 'damaged']);
  });
});

describe('a test that was handed in before it was finished', () => {
  const lesson = testId(['totals']);
  const papers = testPapers([lesson], PROBLEMS);
  const first = { q1: '0.1', q2: '0.2' };
  const second = { q1: '0.3', q2: '0.2' };
  const finished = { q1: '0.4', [FINISHED]: '1' };

  test.each([
    ['gives way to the finished one', [first, finished], finished],
    ['does so in either order', [finished, first], finished],
    ['gives way to a later draft', [first, second], second],
    ['does not give way to a shorter draft', [first, { q1: '0.5' }], first],
  ])('%s', async (_, versions, counted) => {
    const sheets = versions.map((answers) => writeSheet(seat(1), 'Ana', [{ lesson, answers }]));
    const [student] = rollOf(await gather(...sheets), 1, papers).students;
    expect(student.parts.get(lesson).answers).toEqual(counted);
    expect(student.changed.size).toBe(0);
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
    'ID,Name,Group name,Banker,Player,Tie\n1,,Reds,14,12,4\n2,,Class total,14,12,4',
    'Group  B  P  T\nReds  14  12  4',
  ])('are read from %j', (text) => {
    const rows = [{ name: 'Reds', banker: 14, player: 12, tie: 4 }];
    expect(readTallyTable(text)).toMatchObject({ rows, badRows: [] });
  });

  test('leave out a sum with no name, and the pooled row of our own file', () => {
    const groups = [
      { name: 'A', banker: 4, player: 5, tie: 1 },
      { name: 'B', banker: 6, player: 3, tie: 1 },
    ];
    for (const text of [
      toCsv(tallyRows(groups)).replaceAll('\r', ''),
      'Name,B,P,T\nA,4,5,1\nB,6,3,1\n,10,8,2',
    ])
      expect(readTallyTable(text)).toMatchObject({ rows: groups, totals: [4] });
  });

  test('name a bad row, mark a name that comes twice, and pool with the seats’ tallies', async () => {
    const table = 'Name,Banker,Player,Tie\nA,4,5,1\nB,x,1,1\nC,0,0,0\na,5,4,1\n,1,1,1\n,1,1,1';
    const code = writeCode(seat(2), { lesson: 'cards', question: TALLY_QUESTION, answer: '9,9,6' });
    const { items, receipt } = await take([], table, code);
    expect(receipt).toMatchObject({ rows: 4, handIns: 1, remarks: [{ rows: [3, 4] }] });
    const groups = groupsIn(items);
    expect(groups.map(({ again }) => again)).toEqual([false, false, true, false, false]);
    const { share, interval } = shareIn(pooled(groups), 'banker');
    expect([share, interval.low, interval.high].map((x) => x.toFixed(4))).toEqual([
      '0.4000',
      '0.2761',
      '0.5382',
    ]);
  });
});
