// Every shoe has its own xoshiro128++ generator. A 32-bit word gives two indices, one from each
// half, by multiply-and-shift with rejection, so that every index is exactly equally likely.

import { LANE_PAIRS, LOW_HALVES } from './constants';
import {
  DRAW_SIZE,
  GENERATORS,
  DRAWN,
  LANES,
  PLAN_SIZE,
  PLANS,
  QUAD,
  ROW,
  ROW_SHIFT,
} from './layout';

// The words of a plan: both bounds, 2^16 mod each of them, and each bound on its own.
const BOUNDS: usize = PLANS;
const SPARES: usize = PLANS + 4;
const LOW_BOUND: usize = PLANS + 8;
const HIGH_BOUND: usize = PLANS + 12;

/** Prepares draw number `draw` to give one index below `low` and one below `high`. */
export function planDraw(draw: i32, low: u32, high: u32): void {
  const plan = draw * PLAN_SIZE;
  store<u32>(plan, low | (high << 16), BOUNDS);
  store<u32>(plan, (0x10000 % low) | ((0x10000 % high) << 16), SPARES);
  store<u32>(plan, low, LOW_BOUND);
  store<u32>(plan, high, HIGH_BOUND);
}

function rotateLeft(words: v128, bits: i32): v128 {
  return v128.or(i32x4.shl(words, bits), i32x4.shr_u(words, 32 - bits));
}

/** Non-zero in each half whose product with its bound falls among the 2^16 mod bound spares. */
function rejectedHalves(words: v128, plan: usize): v128 {
  const fractions = i16x8.mul(words, v128.load32_splat(plan, BOUNDS));
  return i16x8.sub_sat_u(v128.load32_splat(plan, SPARES), fractions);
}

/** The top 16 bits of half × bound, for all eight halves. */
function scaleHalves(words: v128, plan: usize, lowHalves: v128): v128 {
  const low = i32x4.mul(v128.and(words, lowHalves), v128.load32_splat(plan, LOW_BOUND));
  const high = i32x4.mul(i32x4.shr_u(words, 16), v128.load32_splat(plan, HIGH_BOUND));
  return i16x8.shuffle(i32x4.shr_u(low, 16), high, 0, 9, 2, 11, 4, 13, 6, 15);
}

function drawForQuad(firstLane: i32, draws: i32, asPlaces: bool): void {
  const state = GENERATORS + firstLane * ROW;
  let s0 = v128.load(state);
  let s1 = v128.load(state, ROW);
  let s2 = v128.load(state, 2 * ROW);
  let s3 = v128.load(state, 3 * ROW);
  const lanes = v128.load(LANE_PAIRS + firstLane * 4);
  const lowHalves = v128.load(LOW_HALVES);
  const end: usize = draws * PLAN_SIZE;
  let out: usize = firstLane * 4;
  let plan: usize = 0;
  while (plan < end) {
    const words = i32x4.add(inline.always(rotateLeft(i32x4.add(s0, s3), 7)), s0);
    const even = v128.xor(s2, s0);
    const odd = v128.xor(s3, s1);
    const next0 = v128.xor(s0, odd);
    const next1 = v128.xor(s1, even);
    const next2 = v128.xor(even, i32x4.shl(s1, 9));
    const next3 = inline.always(rotateLeft(odd, 11));
    const rejected = inline.always(rejectedHalves(words, plan));
    if (v128.any_true(rejected)) {
      // Only the shoes with a rejected word move on; the others offer the same word again.
      const accepted = i32x4.eq(rejected, i32x4.splat(0));
      s0 = v128.bitselect(s0, next0, accepted);
      s1 = v128.bitselect(s1, next1, accepted);
      s2 = v128.bitselect(s2, next2, accepted);
      s3 = v128.bitselect(s3, next3, accepted);
      continue;
    }
    s0 = next0;
    s1 = next1;
    s2 = next2;
    s3 = next3;
    const indices = inline.always(scaleHalves(words, plan, lowHalves));
    v128.store(out, asPlaces ? v128.or(i16x8.shl(indices, ROW_SHIFT), lanes) : indices, DRAWN);
    plan += PLAN_SIZE;
    out += DRAW_SIZE;
  }
}

/** Makes the first `draws` planned draws for every lane, into DRAWN. */
export function drawIndices(draws: i32): void {
  for (let lane = 0; lane < LANES; lane += QUAD) inline.always(drawForQuad(lane, draws, false));
}

/** The same, with each index turned into a place in SHOES: index × ROW + lane. */
export function drawPlaces(draws: i32): void {
  for (let lane = 0; lane < LANES; lane += QUAD) inline.always(drawForQuad(lane, draws, true));
}
