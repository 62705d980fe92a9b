// The one way to open somebody's file: its bytes become named texts and workbooks. The format is
// told from the content. A name only spares the unpacking of what cannot hold text.

import { FILE_LIMITS, type Flaw, Flawed, requireAtMost } from './flaws.ts';
import { textOfMarkup } from './markup.ts';
import { odsSheets } from './ods.ts';
import type { Sheet } from './rows.ts';
import { decode, encodingOf, tidied } from './text.ts';
import { xlsxSheets } from './xlsx.ts';
import { type Member, membersOf } from './zip.ts';

export interface Source {
  name: string;
  /** In milliseconds since 1970. */
  modified?: number;
}

export type Content =
  /** Lines end in `\n`. A paste and a document have no `encoding`. */
  | { kind: 'text'; text: string; encoding?: string }
  | { kind: 'workbook'; sheets: Sheet[] }
  | { kind: 'skipped'; flaw: Flaw };

/** A file, or one member of a zip. A member is named as in `all.zip/Ana/sheet.docx`. */
export type Part = Source & Content;

export interface Opening {
  /** Replaces the detector's choice. */
  encoding?: string | null;
  /** For the file, and again for all that is unpacked from it. */
  mostBytes?: number;
  /** Hears, from 0 to 1, how much of the outermost zip has been unpacked. */
  progressed?: (share: number) => void;
}

/** What one file has used of its limits, the zips inside it included. */
interface Budget extends Opening {
  mostBytes: number;
  unpacked: number;
  members: number;
}

const BYTES_SNIFFED = 2048;
const ZIP = /^PK(\x03\x04|\x05\x06)/; // eslint-disable-line no-control-regex
const OLD_OFFICE = /^\xd0\xcf\x11\xe0/; // eslint-disable-line no-control-regex
const NOT_TEXT = /^(%PDF-|\{\\rtf|\x89PNG|GIF8|\xff\xd8\xff|RIFF|Rar!|7z\xbc\xaf)/;
const NOT_TEXT_NAME = /\.(png|jpe?g|gif|webp|heic|bmp|tiff?|pdf|mp[34]|m4a|mov|wav)$/i;
/** What a computer adds to a zip unasked. */
const CLUTTER = /(^|\/)(__MACOSX\/|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;
const WEB_PAGE = /^\s*<(!doctype html|!--|\?xml|(html|head|meta|body|table|div|p|pre)[\s>])/i;
const DOCUMENT_PART = /^(word\/document\d*|ppt\/slides\/slide\d+|content)\.xml$/;

/** A message that is saved as plain text can be read as it is. */
function isEncodedEmail(text: string): boolean {
  return (
    /^(From |[\w-]+: )/.test(text) &&
    /^Content-Transfer-Encoding: *(quoted-printable|base64)/im.test(text)
  );
}

function requireSize(size: number, most: number): void {
  if (size > most) throw new Flawed({ code: 'too-large', most });
}

function spend(budget: Budget, members: readonly Member[]): void {
  const unpacked = members.reduce((sum, { size }) => sum + size, budget.unpacked);
  if (unpacked > budget.mostBytes)
    throw new Flawed({ code: 'too-large-unpacked', most: budget.mostBytes });
  budget.unpacked = unpacked;
}

function textContent(original: string, name: string, encoding?: string): Content {
  const text = tidied(original);
  if (isEncodedEmail(text)) throw new Flawed({ code: 'e-mail' });
  if (!WEB_PAGE.test(text.slice(0, BYTES_SNIFFED)) && !/\.html?$/i.test(name))
    return { kind: 'text', text, encoding };
  requireSize(text.length, FILE_LIMITS.documentBytes);
  const isWebPage = !text.startsWith('<?xml');
  return { kind: 'text', text: textOfMarkup(text, { isWebPage }), encoding };
}

/** The content of a zip that is a workbook or a document. Undefined for any other zip. */
function officeContent(members: readonly Member[], budget: Budget): Content | undefined {
  const byName = new Map(members.map((member) => [member.name, member]));
  const documents = members.filter(({ name }) => DOCUMENT_PART.test(name));
  const type = byName.get('mimetype');
  if (type && documents.length > 0) {
    spend(budget, [type]);
    if (decode(type.unpack(), 'utf-8').includes('spreadsheet')) {
      spend(budget, [documents[0]]);
      return { kind: 'workbook', sheets: odsSheets(documents[0].unpack()) };
    }
  }
  if (documents.length > 0) {
    spend(budget, documents);
    const size = documents.reduce((sum, member) => sum + member.size, 0);
    if (size > FILE_LIMITS.documentBytes)
      throw new Flawed({ code: 'too-large-unpacked', most: FILE_LIMITS.documentBytes });
    const markup = documents.map((member) => decode(member.unpack(), 'utf-8')).join('');
    // Line ends between tags only lay out the XML.
    return { kind: 'text', text: tidied(textOfMarkup(markup.replace(/>\r?\n\s*</g, '><'))) };
  }
  if (!byName.has('xl/workbook.xml') && !byName.has('_rels/.rels')) return undefined;
  const parts = members.filter(({ name }) => /\.(xml|rels)$/.test(name));
  spend(budget, parts);
  const unpacked = new Map(parts.map((member) => [member.name, member.unpack()]));
  return { kind: 'workbook', sheets: xlsxSheets((path) => unpacked.get(path)) };
}

function zipParts(source: Source, bytes: Uint8Array, budget: Budget, depth: number): Part[] {
  const all = membersOf(bytes, () => {
    budget.members++;
    requireAtMost('members', budget.members);
  });
  const office = officeContent(all, budget);
  if (office) {
    // A document's own parts are not files that anybody put in.
    budget.members -= all.length;
    return [{ ...source, ...office }];
  }
  requireAtMost('archives', depth + 1);
  const members = all.filter(({ name }) => !CLUTTER.test(name));
  spend(
    budget,
    members.filter(({ name }) => !NOT_TEXT_NAME.test(name)),
  );
  return members.flatMap((member, index) => {
    if (depth === 0) budget.progressed?.(index / members.length);
    const name = source.name ? `${source.name}/${member.name}` : member.name;
    const inner = { name, modified: member.modified };
    return orSkipped(inner, () => {
      if (NOT_TEXT_NAME.test(name)) throw new Flawed({ code: 'not-text' });
      return partsOf(inner, member.unpack(), budget, depth + 1);
    });
  });
}

function partsOf(source: Source, bytes: Uint8Array, budget: Budget, depth: number): Part[] {
  const signature = String.fromCharCode(...bytes.subarray(0, 8));
  if (ZIP.test(signature)) return zipParts(source, bytes, budget, depth);
  if (OLD_OFFICE.test(signature))
    throw new Flawed({ code: /\.msg$/i.test(source.name) ? 'e-mail' : 'old-office' });
  if (NOT_TEXT.test(signature)) throw new Flawed({ code: 'not-text' });
  const encoding = budget.encoding ?? encodingOf(bytes);
  return [{ ...source, ...textContent(decode(bytes, encoding), source.name, encoding) }];
}

function orSkipped(source: Source, open: () => Part[]): Part[] {
  try {
    return open();
  } catch (error) {
    if (error instanceof Flawed) return [{ ...source, kind: 'skipped', flaw: error.flaw }];
    throw error;
  }
}

/** Opens a file's bytes, or pasted text. A zip gives a part for each member, and all else one. */
export function openFile(
  input: Uint8Array | string,
  source: Source,
  opening: Opening = {},
): Part[] {
  const { encoding, progressed, mostBytes = FILE_LIMITS.bytes } = opening;
  const budget = { encoding, progressed, mostBytes, unpacked: 0, members: 0 };
  return orSkipped(source, () => {
    requireSize(input.length, mostBytes);
    return typeof input === 'string'
      ? [{ ...source, ...textContent(input, source.name) }]
      : partsOf(source, input, budget, 0);
  });
}
