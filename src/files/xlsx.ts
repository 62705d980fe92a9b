// Only the text of cells is needed, so a sheet is streamed a row at a time. read-excel-file, which
// the tests compare this with, takes quadratic time and overflows the stack on a million rows.

import { damaged, requireAtMost } from './flaws.ts';
import type { Sheet, Visit } from './rows.ts';
import { type Attributes, type Close, listed, type Open, stream } from './xml.ts';

/** The day on which 1970 began, in each of a workbook's two calendars. */
const DAY_OF_1970 = { from1900: 25_569, from1904: 24_107 };
const SECONDS_IN_A_DAY = 86_400;

function character(_: string, code: string): string {
  return String.fromCharCode(parseInt(code, 16));
}

function unescaped(text: string): string {
  return text.includes('_x') ? text.replace(/_x([\da-f]{4})_/gi, character) : text;
}

function sharedStrings(xml: Uint8Array | undefined): string[] {
  const strings = [''];
  const close: Close = (tag, text) => {
    if (tag === 't') strings[strings.length - 1] += unescaped(text);
    else if (tag === 'si') strings.push('');
    requireAtMost('rows', strings.length);
  };
  if (xml) stream(xml, () => undefined, close);
  return strings;
}

/** For each style, whether it shows a number as a date or a time. */
function dateStyles(xml: Uint8Array | undefined): boolean[] {
  const own = new Map(listed(xml, 'numFmt').map((each) => [each.numFmtId, each.formatCode]));
  return listed(xml, 'xf', 'cellXfs').map(({ numFmtId: id = '' }) =>
    own.has(id)
      ? /[ydh]/i.test(own.get(id)?.replace(/"[^"]*"|\[[^\]]*\]|\\./g, '') ?? '')
      : /^(1[4-9]|2[0-27-9]|3[0-6]|4[5-7]|5[0-8])$/.test(id),
  );
}

function eachRow(
  xml: Uint8Array,
  textOf: (value: string, cell: Attributes) => string,
  visit: Visit,
): void {
  let number = 0;
  let column = -1;
  let value = '';
  let total = 0;
  let cells = [] as string[];
  let cell = {} as Attributes;
  const open: Open = (tag, attributes) => {
    if (tag === 'row') {
      // Attributes are slow to parse, and a cell's address gives its row too.
      number = (cell.r ? 0 : Number(attributes().r)) || number + 1;
      column = -1;
      cells = [];
    }
    if (tag !== 'c') return;
    cell = attributes();
    const { r = '' } = cell;
    let place = 0;
    let at = 0;
    while (r.charCodeAt(at) > 64) place = 26 * place + r.charCodeAt(at++) - 64;
    if (column < 0 && at < r.length) number = Number(r.slice(at));
    column = Math.max(column + 1, place - 1);
    requireAtMost('columns', column + 1);
    value = '';
  };
  stream(xml, open, (tag, text, done) => {
    if (tag === 't' || tag === 'v') value += text;
    else if (tag === 'c' && value !== '') {
      while (cells.length < column) cells.push('');
      cells.push(textOf(value, cell));
    } else if (tag === 'row') {
      total += cells.length;
      requireAtMost('cells', total);
    }
    return tag === 'row' && visit({ number, cells }, done);
  });
}

/** `partAt` gives a part of the workbook by its path, if it has one. */
export function xlsxSheets(partAt: (path: string) => Uint8Array | undefined): Sheet[] {
  const pathOf = (target: string, from: string): string =>
    decodeURI(
      new URL(target, `zip:/${from}`).pathname.slice(1).replaceAll(/%(?![\da-f]{2})/gi, '%25'),
    );
  const linksOf = (from: string): Attributes[] =>
    listed(partAt(from.replace(/[^/]*$/, '_rels/$&.rels')), 'Relationship');
  const ofType = (links: Attributes[], type: string): string | undefined =>
    links.find(({ Type }) => Type?.endsWith(type))?.Target;
  const book = pathOf(ofType(linksOf(''), '/officeDocument') ?? 'xl/workbook.xml', '');
  const links = linksOf(book);
  const part = (target = '?'): Uint8Array | undefined => partAt(pathOf(target, book));
  const strings = sharedStrings(part(ofType(links, '/sharedStrings')));
  const dates = dateStyles(part(ofType(links, '/styles')));
  const from1904 = /1|true/.test(listed(partAt(book), 'workbookPr').at(0)?.date1904 ?? '');
  const textOf = (value: string, { t = 'n', s }: Attributes): string => {
    if (t === 's') return strings[Number(value)] ?? '?';
    if (t === 'b') return String(value === '1');
    if (t !== 'n' || !s || !dates[Number(s)]) return unescaped(value);
    const days = Number(value) - (from1904 ? DAY_OF_1970.from1904 : DAY_OF_1970.from1900);
    const seconds = Math.round(days * SECONDS_IN_A_DAY);
    return String(new Date(1000 * seconds).toJSON())
      .replace(/^1899.*T|(T00:00:00)?\.000Z/g, '')
      .replace('T', ' ');
  };
  const sheets = listed(partAt(book) ?? damaged(), 'sheet');
  requireAtMost('sheets', sheets.length);
  return sheets.map(({ name = '', id, state = 'visible' }) => {
    const xml = part(links.find(({ Id }) => Id === id)?.Target) ?? damaged();
    return {
      name,
      hidden: state !== 'visible',
      each: (visit) => eachRow(xml, textOf, visit),
    };
  });
}
