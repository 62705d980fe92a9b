// Only the text of cells is needed, so a sheet is scanned a row at a time. read-excel-file, which the
// tests compare this with, takes quadratic time and overflows the stack on a million rows.

import { strFromU8, unzipSync, type Unzipped } from 'fflate';
import { MOST_BYTES, tooLarge, Unreadable } from '../recording.ts';
import { type Grid, isBlank, type Row, SAMPLE_ROWS } from './source.ts';

const DAMAGED = 'It is damaged, or is not an xlsx workbook. Save it as xlsx or as CSV.';
const LAST_COLUMN = 16_384;

/** The sizes are read from the archive's directory, and no part is unpacked beyond its size. */
function unpack(bytes: Uint8Array): Unzipped {
  const isXml = ({ name }: { name: string }): boolean => /\.(xml|rels)$/.test(name);
  let size = 0;
  try {
    unzipSync(bytes, {
      filter: (file) => {
        if (isXml(file)) size += Math.max(file.originalSize, file.size);
        return false;
      },
    });
    if (size <= MOST_BYTES) return unzipSync(bytes, { filter: isXml });
  } catch {
    throw new Unreadable(DAMAGED);
  }
  throw new Unreadable(tooLarge('Unpacked, the workbook'));
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

function unescaped(text: string): string {
  const escapes = /&(amp|lt|gt|quot|apos);|&#(\d{1,6});|&#x([\da-f]{1,5});|_x([\da-f]{4})_/gi;
  return text.replace(
    escapes,
    (all, name?: string, decimal?: string, hex?: string, own?: string) =>
      name
        ? (ENTITIES[name] ?? all)
        : String.fromCodePoint(Number(decimal ?? `0x${hex ?? own ?? ''}`)),
  );
}

/** Each tag, as `c` or `/c` without its prefix, with its attributes and the text that follows it. */
function eachTag(
  xml: string,
  visit: (tag: string, attributes: string, text: string) => boolean | void,
): void {
  const tags = /<(\/?)(?:\w+:)?(\w+)\b([^<>]*)>(?:<!\[CDATA\[([^<]*)\]\]>|([^<]*))/g;
  for (let match; (match = tags.exec(xml));) {
    const attributes = match[3];
    const empty = attributes.endsWith('/');
    if (visit(match[1] + match[2], attributes, empty ? '' : (match[4] ?? match[5]))) return;
    if (empty && visit(`/${match[2]}`, '', '')) return;
  }
}

function attribute(name: string): (attributes: string) => string | undefined {
  const pattern = new RegExp(`[\\s:]${name}\\s?=\\s?(["'])(.*?)\\1`);
  return (attributes) => pattern.exec(attributes)?.[2];
}

const [referenceOf, typeOf] = ['r', 't'].map(attribute);

/** Gathers the pieces of a cell's text, leaving out any guide to its pronunciation. */
class Pieces {
  private text = '';
  private inGuide = false;

  see(tag: string, text: string): void {
    if (tag === 'rPh' || tag === '/rPh') this.inGuide = tag === 'rPh';
    else if ((tag === 't' || tag === 'v') && !this.inGuide) this.text += text;
  }

  take(): string {
    const { text } = this;
    this.text = '';
    return /[&_]/.test(text) ? unescaped(text) : text;
  }
}

function sharedStrings(xml: string): string[] {
  const [strings, pieces] = [[] as string[], new Pieces()];
  eachTag(xml, (tag, _, text) =>
    tag === '/si' ? void strings.push(pieces.take()) : pieces.see(tag, text),
  );
  return strings;
}

function columnOf(reference: string): number {
  const [letters] = /^[A-Z]{0,3}/.exec(reference) ?? [''];
  return [...letters].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0) - 1;
}

/** The rows with anything in them. It stops early if `visit` returns true. */
function eachRow(xml: string, strings: string[], visit: (row: Row) => boolean | void): void {
  const pieces = new Pieces();
  let [number, column, cell] = [0, -1, ''];
  let cells: string[] = [];
  eachTag(xml, (tag, attributes, text) => {
    if (tag === 'row') {
      [number, column, cells] = [Number(referenceOf(attributes)) || number + 1, -1, []];
    } else if (tag === 'c') {
      cell = attributes;
      column = Math.max(column + 1, columnOf(referenceOf(cell) ?? ''));
      if (column >= LAST_COLUMN) throw new Unreadable(DAMAGED);
    } else if (tag === '/c') {
      const [value, type] = [pieces.take(), typeOf(cell)];
      if (value === '') return false;
      while (cells.length < column) cells.push('');
      if (type === 'b') cells.push(value === '1' ? 'true' : 'false');
      else cells.push(type === 's' ? (strings[Number(value)] ?? '?') : value);
    } else pieces.see(tag, text);
    return tag === '/row' && !isBlank(cells) && visit({ number, cells });
  });
}

function sheetGrid(xml: string, strings: string[]): Grid {
  // A sheet that was cut short would otherwise lose its last rows unnoticed.
  if (!/sheet\s*\/?>$/i.test(xml.trimEnd().slice(-20))) throw new Unreadable(DAMAGED);
  const sample: Row[] = [];
  eachRow(xml, strings, (row) => sample.push(row) >= SAMPLE_ROWS);
  return { sample, each: (visit) => eachRow(xml, strings, (row) => void visit(row)) };
}

/** The values of some attributes, for each tag of one name. */
function listed(xml: string, name: string, ...wanted: string[]): string[][] {
  const [found, readers] = [[] as string[][], wanted.map(attribute)];
  eachTag(xml, (tag, attributes) => {
    if (tag === name) found.push(readers.map((read) => unescaped(read(attributes) ?? '')));
  });
  return found;
}

export function sheetsOf(bytes: Uint8Array): { name: string; grid: Grid }[] {
  const parts = unpack(bytes);
  const part = (target = '?'): string => {
    const path = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
    if (!(path in parts)) throw new Unreadable(DAMAGED);
    return strFromU8(parts[path]);
  };
  const links = listed(part('_rels/workbook.xml.rels'), 'Relationship', 'Id', 'Type', 'Target');
  const shared = links.find(([, type]) => type.endsWith('/sharedStrings'));
  const hasShared = shared && Object.keys(parts).some((path) => /sharedStrings/i.test(path));
  const strings = hasShared ? sharedStrings(part(shared[2])) : [];
  return listed(part('workbook.xml'), 'sheet', 'name', 'id').map(([name, id]) => ({
    name,
    grid: sheetGrid(part(links.find((link) => link[0] === id)?.[2]), strings),
  }));
}
