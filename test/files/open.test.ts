import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { flawText } from '../../src/files/flaw-words.ts';
import { FILE_LIMITS } from '../../src/files/flaws.ts';
import { openFile } from '../../src/files/open.ts';
import { xlsx } from '../records/files.ts';

const open = (input, opening = {}, name = 'file') => openFile(input, { name }, opening);
const zip = (members) =>
  zipSync(
    Object.fromEntries(
      Object.entries(members).map(([name, data]) => [
        name,
        typeof data === 'string' ? strToU8(data) : data,
      ]),
    ),
  );
const docx = (body) =>
  zip({ 'word/document.xml': `<?xml version="1.0"?>\r\n<w:body>${body}</w:body>` });
const flawOf = (...args) => flawText(open(...args)[0].flaw);
function rowsOf(sheet) {
  const rows = [];
  sheet.each(({ number, cells }) => void rows.push([number, ...cells]));
  return rows;
}

test('text is decoded, with one kind of line end', () => {
  const french = Buffer.from(
    '\x93Zo\xe9\x94 a jou\xe9 et les \xe9l\xe8ves ont gagn\xe9\r\n\x8cuf',
    'latin1',
  );
  expect(open(french)[0]).toMatchObject({ text: '“Zoé” a joué et les élèves ont gagné\nŒuf' });
  expect(open(Buffer.from('\ufeffa\rb', 'utf16le'))[0].text).toBe('a\nb');
  expect(open(Buffer.from('d7afcfd0', 'hex'), { encoding: 'gbk' })[0].text).toBe('庄闲');
});

test('a document keeps its line breaks, tabs and tables, and joins its runs', () => {
  const cell = (text) => `<w:tc><w:p><w:t>${text}</w:t></w:p></w:tc>`;
  const body =
    '<w:p><w:tabs><w:tab w:pos="9"/></w:tabs><w:t>Ana</w:t><w:tab/><w:t>CO</w:t><w:t>DE</w:t>' +
    '<w:del><w:delText>gone</w:delText></w:del><w:br/><w:t>R &amp; D</w:t></w:p>' +
    `<w:tbl><w:tr>${cell('a')}${cell('')}${cell('c')}</w:tr><w:tr>${cell('d')}</w:tr></w:tbl>`;
  expect(open(docx(body))[0].text).toBe('Ana\tCODE\nR & D\na\t\tc\nd\n');
  const odt = zip({
    mimetype: 'application/vnd.oasis.opendocument.text',
    'content.xml': '<text:p>a<text:tab/>b<text:line-break/>c<text:s/>d</text:p>',
  });
  expect(open(odt)[0].text).toBe('a\tb\nc d\n');
});

test('a web page gives what it shows', () => {
  const page =
    '<html><head><title>x</title></head><p>a\n b&nbsp;c<br>d</p><table><tr><th>e</th>\n<td> f </td></tr></table><pre>g\n h</pre>';
  expect(open(page)[0].text).toBe('a b c\nd\ne\tf\ng\n h\n');
});

test('workbooks give their sheets', () => {
  const [sheet] = open(xlsx({ One: [['a', '', 3]] }))[0].sheets;
  expect([sheet.name, rowsOf(sheet)]).toEqual(['One', [[1, 'a', '', '3']]]);
  const ods = zip({
    mimetype: 'application/vnd.oasis.opendocument.spreadsheet',
    'content.xml': `<doc><table:table table:name="A"/><table:table table:name="B">
      <table:table-row table:number-rows-repeated="2"><table:table-cell/></table:table-row>
      <table:table-row table:number-rows-repeated="2"><table:table-cell/>
      <table:table-cell table:number-columns-repeated="2"><text:p>Ti<text:span>e</text:span></text:p></table:table-cell>
      <table:table-cell table:number-columns-repeated="99999"/></table:table-row></table:table></doc>`,
  });
  expect(open(ods)[0].sheets.map(rowsOf)).toEqual([
    [],
    [
      [3, '', 'Tie', 'Tie'],
      [4, '', 'Tie', 'Tie'],
    ],
  ]);
});

test('each member of a zip comes alone, with its name and date, or with why it was skipped', () => {
  const mtime = new Date(2025, 2, 4, 10, 30, 8);
  const parts = open(
    zip({
      'Zoé/sheet.docx': [docx('<w:t>hello</w:t>'), { mtime }],
      'more.zip': zip({ 'b.csv': 'b', 'c.xlsx': xlsx({ C: [] }) }),
      'photo.png': 'x',
      'cut.docx': docx('').slice(0, 60),
      '__MACOSX/._photo.png': 'x',
    }),
  );
  expect(parts.map(({ name, kind, text, flaw }) => [name, text ?? flaw?.code ?? kind])).toEqual([
    ['file/Zoé/sheet.docx', 'hello'],
    ['file/more.zip/b.csv', 'b'],
    ['file/more.zip/c.xlsx', 'workbook'],
    ['file/photo.png', 'not-text'],
    ['file/cut.docx', 'damaged'],
  ]);
  expect(parts[0].modified).toBe(mtime.getTime());
});

test('a saved e-mail is read if it is plain, and named if it is not', () => {
  const mail = (encoding) => `From: a@example.org\nContent-Transfer-Encoding: ${encoding}\n\nBody`;
  expect(open(mail('7bit'))[0].text).toContain('Body');
  expect(flawOf(mail('quoted-printable'))).toContain('saved e-mail');
  expect(flawOf(Buffer.from('d0cf11e0a1b11ae1', 'hex'), {}, 'a.msg')).toContain('saved e-mail');
});

test('limits are met before anything is unpacked', () => {
  const mostBytes = 1e6;
  const spaces = new Uint8Array(0.6e6).fill(32);
  expect(flawOf(new Uint8Array(mostBytes + 1), { mostBytes })).toContain('limit of 1 MB');
  expect(flawOf(zip({ a: spaces, b: spaces }), { mostBytes })).toMatch(/^Unpacked/);
  const nested = open(zip({ a: zip({ a: spaces }), b: zip({ b: spaces }) }), { mostBytes });
  expect(nested.map(({ kind }) => kind)).toEqual(['text', 'skipped']);
  let deep = zip({ a: 'a' });
  for (let level = 0; level < FILE_LIMITS.archives; level++) deep = zip({ deep });
  expect(flawOf(deep)).toContain('more than 4 zips');
  expect(flawOf('\n'.repeat(FILE_LIMITS.rows + 1))).toContain('10,000,000 rows');
});

test('a member that is larger than its entry says is damaged, and a locked one is named', () => {
  const changed = (offset, value) => {
    const bytes = Buffer.from(zip({ a: 'a'.repeat(200) }));
    bytes[bytes.indexOf('PK\x01\x02') + offset] = value;
    return bytes;
  };
  expect(flawOf(changed(24, 9))).toContain('damaged');
  expect(flawOf(changed(8, 1))).toContain('password');
});
