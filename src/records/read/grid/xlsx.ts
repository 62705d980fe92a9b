// Only the text of cells is needed, so a sheet is streamed a row at a time. read-excel-file, which
// the tests compare this with, takes quadratic time and overflows the stack on a million rows.

import { unzipSync, type Unzipped } from 'fflate';
import { decode, Parser } from 'saxen';
import { refuse } from '../../findings.ts';
import { within } from '../../limits.ts';
import { type Grid, gridOf, type Visit } from './grid.ts';
import { encodingOf } from './text.ts';

type Attributes = Partial<Record<string, string>>;
/** `close` is given the element's text, and the share of the part read. It returns true to stop. */
type Open = (tag: string, attributes: () => Attributes) => void;
type Close = (tag: string, text: string, done: number) => boolean | void;

function damaged(): never {
  throw refuse({ code: 'damaged' });
}

/** The sizes are read from the archive's directory, and no part is unpacked beyond its size. */
function unpack(bytes: Uint8Array): Unzipped {
  let size = 0;
  const unzip = (take: boolean): Unzipped => {
    try {
      return unzipSync(bytes, {
        filter: (file) =>
          /\.(xml|rels)$/.test(file.name) &&
          (size += Math.max(file.originalSize, file.size)) > 0 &&
          take,
      });
    } catch {
      return damaged();
    }
  };
  unzip(false);
  within('unpacked', size);
  return unzip(true);
}

function stream(xml: Uint8Array, open: Open, close: Close = () => false): void {
  const decoder = new TextDecoder(encodingOf(xml.subarray(0, 4)));
  const local = (name: string): string =>
    name.length > 3 || name[1] === ':' ? name.slice(name.indexOf(':') + 1) : name;
  let at = 0;
  let depth = 0;
  let text = '';
  let stopped = false;
  let guide = false;
  const parser = new Parser()
    .on('error', damaged)
    .on('text', (piece) => guide || (text += decode(piece)))
    .on('cdata', (piece) => (text += piece))
    .on('openTag', (name, attributes) => {
      within('nesting', ++depth);
      // A guide to a word's pronunciation is no part of the cell.
      guide ||= name.endsWith('rPh');
      text = '';
      open(local(name), attributes);
    })
    .on('closeTag', (name) => {
      depth--;
      guide &&= local(name) !== 'rPh';
      stopped ||= close(local(name), text, at / xml.length) === true;
    });
  // The parser goes over an unfinished piece again with each chunk, so the chunks grow.
  for (let size = 2 ** 14; at < xml.length && !stopped; at += size, size += size >> 2) {
    parser.write(decoder.decode(xml.subarray(at, at + size), { stream: true }));
  }
  if (!stopped) parser.end();
}

/** The attributes of every element with one name, inside the last `parent` that opened. */
function listed(xml: Uint8Array | undefined, name: string, parent?: string): Attributes[] {
  const found: Attributes[] = [];
  const open: Open = (tag, attributes) => {
    if (tag === parent) found.length = 0;
    if (tag !== name) return;
    const pairs = Object.entries(attributes()).map(([key, value = '']) => [
      key.replace(/.*:/, ''),
      decode(value),
    ]);
    within('cells', 100 * found.push(Object.fromEntries(pairs) as Attributes));
  };
  if (xml) stream(xml, open);
  return found;
}

function unescaped(text: string): string {
  const character = (_: string, code: string): string => String.fromCharCode(parseInt(code, 16));
  return text.includes('_x') ? text.replace(/_x([\da-f]{4})_/gi, character) : text;
}

function sharedStrings(xml: Uint8Array | undefined): string[] {
  const strings = [''];
  const close: Close = (tag, text) => {
    if (tag === 't') strings[strings.length - 1] += unescaped(text);
    else if (tag === 'si') within('rows', strings.push(''));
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
    const { r = '' } = (cell = attributes());
    let place = 0;
    let at = 0;
    while (r.charCodeAt(at) > 64) place = 26 * place + r.charCodeAt(at++) - 64;
    if (column < 0 && at < r.length) number = Number(r.slice(at));
    within('columns', (column = Math.max(column + 1, place - 1)) + 1);
    value = '';
  };
  stream(xml, open, (tag, text, done) => {
    if (tag === 't' || tag === 'v') value += text;
    else if (tag === 'c' && value !== '') {
      while (cells.length < column) cells.push('');
      cells.push(textOf(value, cell));
    } else if (tag === 'row') within('cells', (total += cells.length));
    return tag === 'row' && visit({ number, cells }, done);
  });
}

export function sheetsOf(bytes: Uint8Array): { name: string; hidden: boolean; grid(): Grid }[] {
  const parts: Partial<Unzipped> = unpack(bytes);
  const pathOf = (target: string, from: string): string =>
    decodeURI(
      new URL(target, `zip:/${from}`).pathname.slice(1).replaceAll(/%(?![\da-f]{2})/gi, '%25'),
    );
  const linksOf = (from: string): Attributes[] =>
    listed(parts[from.replace(/[^/]*$/, '_rels/$&.rels')], 'Relationship');
  const ofType = (links: Attributes[], type: string): string | undefined =>
    links.find(({ Type }) => Type?.endsWith(type))?.Target;
  const book = pathOf(ofType(linksOf(''), '/officeDocument') ?? 'xl/workbook.xml', '');
  const links = linksOf(book);
  const part = (target = '?'): Uint8Array | undefined => parts[pathOf(target, book)];
  const strings = sharedStrings(part(ofType(links, '/sharedStrings')));
  const dates = dateStyles(part(ofType(links, '/styles')));
  const from1904 = /1|true/.test(listed(parts[book], 'workbookPr').at(0)?.date1904 ?? '');
  const textOf = (value: string, { t = 'n', s }: Attributes): string => {
    if (t === 's') return strings[Number(value)] ?? '?';
    if (t === 'b') return String(value === '1');
    if (t !== 'n' || !s || !dates[Number(s)]) return unescaped(value);
    const seconds = Math.round((Number(value) - (from1904 ? 24_107 : 25_569)) * 86_400);
    return String(new Date(1000 * seconds).toJSON())
      .replace(/^1899.*T|(T00:00:00)?\.000Z/g, '')
      .replace('T', ' ');
  };
  const sheets = listed(parts[book] ?? damaged(), 'sheet');
  within('sheets', sheets.length);
  return sheets.map(({ name = '', id, state = 'visible' }) => {
    const xml = part(links.find(({ Id }) => Id === id)?.Target) ?? damaged();
    return {
      name,
      hidden: state !== 'visible',
      grid: () => gridOf((visit) => eachRow(xml, textOf, visit)),
    };
  });
}
