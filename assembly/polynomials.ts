// The perfect counter's sums: two polynomials in the counts of card values, for eight shoes at once.
// src/exact/polynomials.ts explains them, and has the twin.

import { LONGEST_COUP, ROW } from './layout';

const VALUES: i32 = 10;
/** A double for each of the eight shoes: four vectors. */
const WIDE: i32 = 4 * ROW;
/** The multisets of up to six cards from the four low values, and from the six high ones. */
const LOWS: i32 = 210;
const HIGHS: i32 = 924;
const TERM_COUNT: i32 = 5005;

/**
 * Input: where the multisets of 0, 1 … 7 cards start, as 32-bit numbers, and then each multiset's
 * parent and added card, in 16 bits each.
 */
const NODES: i32 = (LONGEST_COUP + 2) * 4;
export const LOW_TREE: usize = memory.data(NODES + LOWS * 4, ROW);
export const HIGH_TREE: usize = memory.data(NODES + HIGHS * 4, ROW);
/** Input: the two polynomials' coefficients, term by term. */
export const TERMS: usize = memory.data(TERM_COUNT * ROW, 64);
/** Input: each value's count in each shoe. Then come the counts after drawing one, two… five. */
export const LEFT: usize = memory.data(VALUES * LONGEST_COUP * WIDE, 64);
/** Output: each polynomial's sum in each shoe. */
export const SUMS: usize = memory.data(2 * WIDE, 64);

const LOW_WAYS: usize = memory.data(LOWS * WIDE, 64);
const HIGH_WAYS: usize = memory.data(HIGHS * WIDE, 64);

function fillWays(tree: usize, nodes: i32, ways: usize): void {
  for (let at = 0; at < WIDE; at += ROW) v128.store(ways + at, f64x2.splat(1));
  for (let node = 1; node < nodes; node++) {
    const to = ways + node * WIDE;
    const from = ways + usize(load<u16>(tree + node * 4, NODES)) * WIDE;
    const left = LEFT + usize(load<u16>(tree + node * 4, NODES + 2)) * WIDE;
    v128.store(to, f64x2.mul(v128.load(from), v128.load(left)));
    v128.store(to, f64x2.mul(v128.load(from, ROW), v128.load(left, ROW)), ROW);
    v128.store(to, f64x2.mul(v128.load(from, 2 * ROW), v128.load(left, 2 * ROW)), 2 * ROW);
    v128.store(to, f64x2.mul(v128.load(from, 3 * ROW), v128.load(left, 3 * ROW)), 3 * ROW);
  }
}

function plusProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

/** Adds two shoes' parts of both polynomials, times the ways of their low cards, to the sums. */
function addParts(at: usize, low: usize, a: v128, b: v128): void {
  const ways = v128.load(low + at, LOW_WAYS);
  v128.store(at, plusProduct(v128.load(at, SUMS), a, ways), SUMS);
  v128.store(at, plusProduct(v128.load(at, SUMS + WIDE), b, ways), SUMS + WIDE);
}

function startOf(tree: usize, size: i32): usize {
  return load<u32>(tree + size * 4) * WIDE;
}

// prettier-ignore
export function sumTerms(): void {
  for (let at: usize = 0; at < usize((LONGEST_COUP - 1) * VALUES * WIDE); at += ROW) {
    v128.store(at, f64x2.sub(v128.load(at, LEFT), f64x2.splat(1)), LEFT + VALUES * WIDE);
  }
  fillWays(LOW_TREE, LOWS, LOW_WAYS);
  fillWays(HIGH_TREE, HIGHS, HIGH_WAYS);
  const zero = f64x2.splat(0);
  for (let at = 0; at < 2 * WIDE; at += ROW) v128.store(at, zero, SUMS);

  let term: usize = 0;
  for (let size = 0; size <= LONGEST_COUP; size++) {
    const first = startOf(HIGH_TREE, LONGEST_COUP - size);
    const end = startOf(HIGH_TREE, LONGEST_COUP - size + 1);
    for (let low = startOf(LOW_TREE, size); low < startOf(LOW_TREE, size + 1); low += WIDE) {
      let a0 = zero, a1 = zero, a2 = zero, a3 = zero, b0 = zero, b1 = zero, b2 = zero, b3 = zero;
      for (let high = first; high < end; high += WIDE, term += ROW) {
        const a = v128.load64_splat(term, TERMS), b = v128.load64_splat(term, TERMS + 8);
        let ways = v128.load(high, HIGH_WAYS);
        a0 = plusProduct(a0, a, ways); b0 = plusProduct(b0, b, ways);
        ways = v128.load(high, HIGH_WAYS + ROW);
        a1 = plusProduct(a1, a, ways); b1 = plusProduct(b1, b, ways);
        ways = v128.load(high, HIGH_WAYS + 2 * ROW);
        a2 = plusProduct(a2, a, ways); b2 = plusProduct(b2, b, ways);
        ways = v128.load(high, HIGH_WAYS + 3 * ROW);
        a3 = plusProduct(a3, a, ways); b3 = plusProduct(b3, b, ways);
      }
      inline.always(addParts(0, low, a0, b0));
      inline.always(addParts(ROW, low, a1, b1));
      inline.always(addParts(2 * ROW, low, a2, b2));
      inline.always(addParts(3 * ROW, low, a3, b3));
    }
  }
}
