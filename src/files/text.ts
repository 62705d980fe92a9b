// Bytes as text, through one detector and one decoder.

import { analyse } from 'chardet';
import { FILE_LIMITS, type FileLimit, Flawed, requireAtMost } from './flaws.ts';

const BYTES_DETECTED = 2 ** 15;
const CHARACTERS_INSPECTED = 2 ** 16;

/** The detector ranks by language, so it can put UTF-8 second even where it finds it faultless. */
export function encodingOf(bytes: Uint8Array): string {
  const found = analyse(bytes.subarray(0, BYTES_DETECTED));
  return (found.find(({ name }) => name === 'UTF-8') ?? found[0]).name;
}

export function decode(bytes: Uint8Array, encoding: string): string {
  try {
    const decoder = new TextDecoder(encoding);
    // Node 20 gets Windows-1252 right only when it streams. A byte is a letter, so none is held back.
    return decoder.decode(bytes, { stream: decoder.encoding === 'windows-1252' });
  } catch {
    throw new Flawed({ code: 'encoding', name: encoding });
  }
}

/** Refuses a text that has more of one character than a limit allows. */
export function requireFewer(text: string, character: string, limit: FileLimit): void {
  const most = FILE_LIMITS[limit];
  if (text.length <= most || !text.includes(character)) return;
  const code = character.charCodeAt(0);
  let found = 0;
  for (let at = 0; at < text.length && found <= most; at++) {
    if (text.charCodeAt(at) === code) found++;
  }
  requireAtMost(limit, found);
}

function isBinary(text: string): boolean {
  const start = text.slice(0, CHARACTERS_INSPECTED);
  const controls = start.match(/(?![\s\x80-\x9f])\p{Cc}/gu)?.length ?? 0;
  return controls > 2 + start.length / 20;
}

/** One kind of line end, no zero bytes, and no byte order marks where files were joined. */
export function tidied(original: string): string {
  requireFewer(original, '\n', 'rows');
  requireFewer(original, '\r', 'rows');
  requireFewer(original, '\0', 'cells');
  const text = original
    .replaceAll('\0', '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\ufeff', '');
  if (isBinary(text)) throw new Flawed({ code: 'not-text' });
  return text;
}
