// Labouchère's line of numbers. Any number past its last place is more than a table allows.

import { LINE_PLACES, SEAT_LINE, SEAT_STEPS } from './layout';

const MOST_UNITS: i64 = 1 << 50;

/** Writes a line's first numbers, and returns its first stake. */
export function startLine(seat: usize, size: i32): i64 {
  for (let place = 0; place < size; place++) {
    store<i64>(seat + 8 * place, load<i64>(seat + 8 * place, SEAT_STEPS), SEAT_LINE + 8);
  }
  const first = load<i64>(seat, SEAT_STEPS);
  return size == 1 ? first : first + load<i64>(seat + 8 * size, SEAT_LINE);
}

export function writeAfter(seat: usize, last: i32, units: i64): void {
  if (last < LINE_PLACES) store<i64>(seat + 8 * last, units, SEAT_LINE + 8);
}

export function sumOfEnds(seat: usize, first: i32, last: i32): i64 {
  if (last > LINE_PLACES) return MOST_UNITS;
  const other = select<i64>(0, load<i64>(seat + 8 * last, SEAT_LINE), first == last);
  return min(load<i64>(seat + 8 * first, SEAT_LINE) + other, MOST_UNITS);
}
