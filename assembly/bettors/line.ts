// Labouchère's line, in hundredths of a point. Place 0 holds nothing, and a number past the last
// place is more than a table allows.

import { SEAT_LINE, SEAT_STEPS } from './layout';

export const BEYOND: f64 = 1e15;
/** So many numbers are copied without a loop. */
const USUAL_SIZE: i32 = 4;

/** Writes a line's first numbers. */
export function startLine(seat: usize, size: i32): void {
  v128.store(seat, v128.load(seat, SEAT_STEPS), SEAT_LINE + 8);
  v128.store(seat, v128.load(seat, SEAT_STEPS + 16), SEAT_LINE + 24);
  for (let place = USUAL_SIZE; place < size; place++) {
    store<f64>(seat + 8 * place, load<f64>(seat + 8 * place, SEAT_STEPS), SEAT_LINE + 8);
  }
}

/** Returns the sum of the ends, and writes it after the line, where only a loss will take it in. */
export function stakeEnds(seat: usize, first: i32, last: i32): f64 {
  const other = load<f64>(seat + 8 * select(0, last, first == last), SEAT_LINE);
  const sum = load<f64>(seat + 8 * first, SEAT_LINE) + other;
  store<f64>(seat + 8 * last, sum, SEAT_LINE + 8);
  return sum;
}
