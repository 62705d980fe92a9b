import { crc32, deflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync, Zip } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { expect, test } from 'vitest';
import { FILE_LIMITS } from '../../src/files/flaws.ts';
import { openFile } from '../../src/files/open.ts';
import { gridOf } from '../../src/records/read/grid/grid.ts';
import { LIMITS } from '../../src/records/limits.ts';
import { understood } from '../../src/records/reading-words.ts';
import { brief, ENCODINGS, recordingOf, sheetXml, xlsx } from './files.ts';

const LINE_ENDS = ['\n', '\r\n', '\r'];

test.each(Object.keys(ENCODINGS).slice(0, 4))('%s, with any line ends', async (encoding) => {
  for (const end of LINE_ENDS) {
    const bytes = (...lines) => ENCODINGS[encoding](lines.join(end));
    expect(await brief(bytes('n;Résultat', '1;égalité', '', '2;?', '3;莊'))).toBe('TB !4');
    expect(await brief(bytes('庄闲和庄闲庄庄', '閒閒莊'))).toBe('BPTBPBB PPB');
    expect(await brief(bytes('[', '{"winner":"tie"}', ']'))).toBe('T');
  }
});

test('Windows-1252, with its dashes and quotation marks', async () => {
  const bytes = Buffer.from('\x93Essai\x94\r\npunto\x96\xc9galit\xe9\x96banco', 'latin1');
  const { shoes, notes } = await recordingOf(bytes);
  expect([shoes[0].results, understood(notes)[0]]).toEqual(['PTB', 'Text in Windows-1252.']);
});

test.each(Object.keys(ENCODINGS).slice(4))('%s, in Latin letters', async (encoding) => {
  expect(await brief(ENCODINGS[encoding]('n;Résultat\r\n1;égalité\r\n2;banco'))).toBe('TB');
});

test('an older encoding is detected, or named where there are too few bytes to tell', async () => {
  expect(await brief(Buffer.from('d7afcfd0bacdd7af'.repeat(5), 'hex'))).toBe('BPTB'.repeat(5));
  expect(await brief(Buffer.from('d7afcfd0bacd', 'hex'), { encoding: 'gbk' })).toBe('BPT');
  expect(await brief(Buffer.from('b2f8b6a2a94d', 'hex'), { encoding: 'big5' })).toBe('BPT');
});

test('one accent among much English is still UTF-8', async () => {
  const text =
    'Round,Result,Notes\n1,Banker,the first one of the night and then\n2,égalité,there is';
  expect(await brief(Buffer.from(text))).toBe('BT');
});

const SHEET = [['Our shoe'], [], ['Shoe', 'Winner'], [1, 'Banker'], [], [1, 'oops'], [2, 'Tie']];

test('a workbook keeps its own row numbers', async () => {
  expect(await brief(xlsx({ Data: SHEET }))).toBe('B T !6');
});

test('a workbook’s cards may be numbers, and its rows may be shoes', async () => {
  const cards = [
    ['', 'P1', 'P2', 'P3', 'B1', 'B2', 'B3'],
    ['', 0, 9, '', 2, 3],
    ['', 'A', 10, 5, 7, 'Q'],
  ];
  expect(await brief(xlsx({ cards }))).toBe('PB');
  expect(
    await brief(
      xlsx({
        rows: [
          [1, 'B', 'P', 'B'],
          [2, 'T', 'P'],
        ],
      }),
    ),
  ).toBe('BPB TP');
  expect(await brief(xlsx({ column: [['Winner'], ['B'], ['P']] }))).toBe('BP');
});

test('the sheet with results is found, and two such are put to the user', async () => {
  expect(await brief(xlsx({ About: [['Read me first']], Data: SHEET }))).toBe('B T !6');
  const two = xlsx({ Monday: SHEET, Friday: [['P'], ['P']] });
  expect(await brief(two)).toBe('sheets? Monday, Friday, all');
  expect(await brief(two, { sheet: 'friday' })).toBe('PP');
  expect(await brief(two, { sheet: '2' })).toBe('PP');
  expect(await brief(two, { sheet: 'Sunday' })).toBe('no-sheet? Monday, Friday');
});

test('a workbook that would unpack past the limit is refused', async () => {
  // Node packs the long sheet ten times as fast as fflate would.
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [filename, part] of Object.entries(unzipSync(xlsx({ Data: SHEET })))) {
    const spaces = Buffer.alloc(filename.endsWith('sheet1.xml') ? FILE_LIMITS.bytes : 0, ' ');
    const data = Buffer.concat([part, spaces]);
    const file = { filename, size: data.length, crc: crc32(data), compression: 8 };
    zip.add(file);
    file.ondata(null, deflateRawSync(data, { level: 1 }), true);
  }
  zip.end();
  expect(await brief(Buffer.concat(chunks))).toMatch(
    /^refused: Unpacked, it is over the limit of 150 MB/,
  );
});

test('a workbook’s cells are the ones that a library finds', async () => {
  const cell = fc.oneof(
    fc.constant(''),
    fc.integer(),
    fc.stringMatching(/^a[a-z<&>"' é庄]{0,6}z$/),
  );
  const agrees = async (rows) => {
    const bytes = xlsx({ 'A & B': rows });
    const [{ sheet, data }] = await readXlsxFile(bytes.slice().buffer);
    const theirs = data.map((cells, index) => [index + 1, cells.join('|').replace(/\|+$/, '')]);
    const [{ name, each }] = openFile(bytes, { name: '' })[0].sheets;
    expect([
      name,
      gridOf(each).sample.map(({ number, cells }) => [number, cells.join('|')]),
    ]).toEqual([sheet, theirs.filter(([, text]) => text !== '')]);
  };
  await fc.assert(fc.asyncProperty(fc.array(fc.array(cell)), agrees));
});

test('shared and styled text, formulas, prefixes and cells with no address', async () => {
  const shared =
    '<si><t>Winner</t></si><si><t/></si><si><r><rPr><b/></rPr><t>Ban</t></r>' +
    '<r><t xml:space="preserve">ker_x000D_</t></r><rPh><t>x</t></rPh></si>';
  const sheet = `<?xml version="1.0"?>
    <x:worksheet><x:sheetData>
      <x:row r="2" spans="1:3"><x:c r="A2" s="1"/><x:c t="s" r="B2"><x:v>0</x:v></x:c></x:row>
      <x:row r="3" ht="15"/>
      <x:row><x:c/><x:c t="s"><x:v>2</x:v></x:c></x:row>
      <x:row r="7"><x:c r="B7" t="str"><x:f>IF(A1&gt;2,"B","P")</x:f><x:v>&#201;galit&#xE9;</x:v></x:c></x:row>
      <x:row r="8"><x:c r="B8" t="e"><x:v>#REF!</x:v></x:c></x:row>
    </x:sheetData></x:worksheet>`;
  expect(await brief(xlsx({ Data: sheet }, shared))).toBe('BT !8');
  expect(await brief(xlsx({ Data: sheet.slice(0, -60) }, shared))).toMatch(/damaged/);
});

test('one far-off cell does not fill the memory', async () => {
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
  const bytes = xlsx({ Data: sheetXml(SHEET).replace('</sheetData>', far) });
  expect(await brief(bytes)).toBe('B T !6,1048576');
});

test.each([
  ['a cut-off workbook', xlsx({ Data: SHEET }).slice(0, 200), 'damaged'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'Save it as'],
  [
    'a picture',
    Buffer.from('89504e470d0a1a0a0000000d4948445200000001000000010806', 'hex'),
    'not plain text',
  ],
  ['too many bytes', new Uint8Array(FILE_LIMITS.bytes + 1), '150 MB'],
  ['too many coups', 'B'.repeat(LIMITS.coups + 1), 'more than 5,000,000 coups'],
])('%s is refused', async (_, input, words) => {
  expect(await brief(input)).toMatch(new RegExp(`^refused: .*${words}`));
});
