// Text as base 64, which no form, chat or spreadsheet rewrites, and packed smaller where it is long.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replace(/=+$/, '');
}

/** Throws unless it is base 64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return strToU8(atob(text), true);
}

export function pack(text: string): string {
  return toBase64(deflateSync(strToU8(text), { level: 9 }));
}

/** Deflate's best ratio. */
const MOST_GROWTH = 1032;

/** Undefined if it is damaged, or holds more than `mostBytes`. */
export function unpack(packed: string, mostBytes: number): string | undefined {
  try {
    const bytes = fromBase64(packed);
    const room = new Uint8Array(Math.min(mostBytes, MOST_GROWTH * bytes.length) + 1);
    const unpacked = inflateSync(bytes, { out: room });
    return unpacked.length < room.length ? strFromU8(unpacked) : undefined;
  } catch {
    return undefined;
  }
}
