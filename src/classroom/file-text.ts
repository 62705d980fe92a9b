// The text of a file that a teacher drops: plain text or CSV, a web page, or an archive of them,
// which is what a workbook, a document and a course page's "download all" are.

import { unzipSync } from 'fflate';

/** For one paste or one file, unpacked. Five hundred whole sheets take a tenth of it. */
export const MOST_BYTES = 20e6;

export type FileFlaw = 'too-large' | 'unreadable';

const MARKED_UP = /\.(xml|html?)$/i;
const READABLE = /\.(xml|html?|txt|csv|tsv|json|md)$/i;

function decode(name: string, bytes: Uint8Array): string {
  const encoding = { 0xfffe: 'utf-16le', 0xfeff: 'utf-16be' }[(bytes[0] << 8) | bytes[1]];
  const text = new TextDecoder(encoding).decode(bytes);
  if (!MARKED_UP.test(name)) return text;
  // A paragraph or a cell ends a word. Any other tag may stand in the middle of one.
  return text.replace(/<(\/(w:p|p|si|c|td|div|li)|br ?\/?)>/gi, '\n').replace(/<[^<>]*>/g, '');
}

export function textOfFile(name: string, bytes: Uint8Array): { text: string } | { flaw: FileFlaw } {
  if (bytes.length > MOST_BYTES) return { flaw: 'too-large' };
  const isArchive = String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
  if (!isArchive) return { text: decode(name, bytes) };
  let size = 0;
  try {
    const files = unzipSync(bytes, {
      filter: (file) => READABLE.test(file.name) && (size += file.originalSize) <= MOST_BYTES,
    });
    const texts = Object.entries(files).map((file) => decode(...file));
    return size > MOST_BYTES ? { flaw: 'too-large' } : { text: texts.join('\n') };
  } catch {
    return { flaw: 'unreadable' };
  }
}
