// V8 rebuilds a literal vector from scalars wherever it is used, at four instructions a time.
// A load is one, so the loops read their constants from memory.

import { CODE_SHIFT, COUP_CODES, ROW } from './layout';

const REPEATED_BYTES: usize = memory.data(256 * ROW, ROW);
for (let byte = 0; byte < 256; byte++) {
  v128.store(REPEATED_BYTES + byte * ROW, i8x16.splat(i8(byte)));
}

/** A vector with this byte in every lane. */
export function bytes(byte: u8): v128 {
  return v128.load(REPEATED_BYTES + usize(byte) * ROW);
}

/** Byte t is bit t, for the totals 0 to 7 on which a hand may draw. */
export const BIT_OF_TOTAL = memory.data<u8>(
  [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0],
  ROW,
);
export const HUNDREDS = memory.data<u16>([100, 100, 100, 100, 100, 100, 100, 100], ROW);
export const ONES = memory.data<u16>([1, 1, 1, 1, 1, 1, 1, 1], ROW);
/** Eight empty slots. Every coup's slot holds less. */
export const NO_COUPS: usize = memory.data(ROW, ROW);
v128.store(NO_COUPS, i16x8.splat(i16(COUP_CODES << CODE_SHIFT)));
export const LOW_HALVES = memory.data<u32>([0xffff, 0xffff, 0xffff, 0xffff], ROW);
export const LANE_NUMBERS = memory.data<u8>(
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15],
  ROW,
);
/** Every lane's number twice, to match a vector of places. */
// prettier-ignore
export const LANE_PAIRS = memory.data<u16>([
  0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7,
  8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, 14, 14, 15, 15,
], ROW);
