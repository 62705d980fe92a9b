// A zip's directory. fflate's own reader gives no dates, and unpacks every member or none.

import { Inflate } from 'fflate';
import { damaged, Flawed } from './flaws.ts';
import { decode, encodingOf } from './text.ts';

export interface Member {
  /** With its folders, as in `Ana/sheet.txt`. */
  name: string;
  /** In milliseconds since 1970, by the local clock. */
  modified: number;
  /** Unpacked. A member that turns out larger is damaged, and is not unpacked further. */
  size: number;
  unpack(): Uint8Array;
}

// Signatures and offsets are those of PKWARE's APPNOTE, section 4.3.
const END = { signature: 0x06054b50, size: 22, directory: 16, longestComment: 0xffff };
const END_64 = { locator: 0x07064b50, locatorSize: 20, record: 8, directory: 48 };
const ENTRY = {
  signature: 0x02014b50,
  flags: 8,
  method: 10,
  time: 12,
  date: 14,
  packedSize: 20,
  size: 24,
  nameLength: 28,
  extraLength: 30,
  commentLength: 32,
  header: 42,
  name: 46,
};
const HEADER = { nameLength: 26, extraLength: 28, name: 30 };
const FLAGS = { locked: 0x1, utf8: 0x800 };
const METHODS = { stored: 0, deflated: 8 };
const ZIP_64_FIELD = 1;
/** A number that is too large for its place, and is in the zip64 field. */
const ELSEWHERE = 0xffffffff;
/** Deflate shrinks data at most a thousandfold, so one piece unpacks to 16 MB at most. */
const PIECE = 2 ** 14;

function inflate(packed: Uint8Array, size: number): Uint8Array {
  const whole = new Uint8Array(size);
  let filled = 0;
  const stream = new Inflate((piece) => {
    whole.set(piece, filled);
    filled += piece.length;
  });
  for (let at = 0; at < packed.length; at += PIECE) {
    stream.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
  }
  return filled === size ? whole : damaged();
}

/** Reading past the end of the bytes, or of a member's size, throws: the zip is damaged. */
function orDamaged<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Flawed) throw error;
    return damaged();
  }
}

function timeOf(date: number, time: number): number {
  const day = [1980 + (date >> 9), ((date >> 5) & 15) - 1, date & 31] as const;
  return new Date(...day, time >> 11, (time >> 5) & 63, 2 * (time & 31)).getTime();
}

/** The files of a zip, in its own order. `onEach` hears of each, and may throw to stop. */
export function membersOf(bytes: Uint8Array, onEach: () => void): Member[] {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const u16 = (at: number): number => view.getUint16(at, true);
  const u32 = (at: number): number => view.getUint32(at, true);
  const u64 = (at: number): number => u32(at) + u32(at + 4) * 2 ** 32;

  function directoryStart(): number {
    const last = bytes.length - END.size;
    let end = last;
    while (u32(end) !== END.signature) end = last - end < END.longestComment ? end - 1 : damaged();
    const locator = end - END_64.locatorSize;
    return locator >= 0 && u32(locator) === END_64.locator
      ? u64(u64(locator + END_64.record) + END_64.directory)
      : u32(end + END.directory);
  }

  function memberAt(entry: number): Member {
    const nameEnd = entry + ENTRY.name + u16(entry + ENTRY.nameLength);
    const [size, packedSize, header] = [ENTRY.size, ENTRY.packedSize, ENTRY.header]
      .map((field) => u32(entry + field))
      .map((value, index, all) => {
        if (value !== ELSEWHERE) return value;
        let field = nameEnd;
        while (u16(field) !== ZIP_64_FIELD) field += 4 + u16(field + 2);
        return u64(field + 4 + 8 * all.slice(0, index).filter((each) => each === ELSEWHERE).length);
      });
    const flags = u16(entry + ENTRY.flags);
    const method = u16(entry + ENTRY.method);
    const name = bytes.subarray(entry + ENTRY.name, nameEnd);
    const isUtf8 = flags & FLAGS.utf8 || name.every((byte) => byte < 0x80);
    const unpack = (): Uint8Array => {
      if (flags & FLAGS.locked || !Object.values(METHODS).includes(method))
        throw new Flawed({ code: 'locked' });
      const start =
        header + HEADER.name + u16(header + HEADER.nameLength) + u16(header + HEADER.extraLength);
      const packed = bytes.subarray(start, start + packedSize);
      if (method === METHODS.deflated) return inflate(packed, size);
      return packed.length === size ? packed : damaged();
    };
    return {
      name: decode(name, isUtf8 ? 'utf-8' : encodingOf(name)).replaceAll('\\', '/'),
      modified: timeOf(u16(entry + ENTRY.date), u16(entry + ENTRY.time)),
      size,
      unpack: () => orDamaged(unpack),
    };
  }

  return orDamaged(() => {
    const members: Member[] = [];
    let entry = directoryStart();
    while (u32(entry) === ENTRY.signature) {
      onEach();
      members.push(memberAt(entry));
      const lengths = [ENTRY.nameLength, ENTRY.extraLength, ENTRY.commentLength];
      entry += lengths.reduce((sum, field) => sum + u16(entry + field), ENTRY.name);
    }
    return members.filter(({ name }) => !name.endsWith('/'));
  });
}
