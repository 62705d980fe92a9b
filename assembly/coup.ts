// Plays sixteen coups at once, without a branch. A comparison gives −1 in the lanes where it
// holds, so its result serves both as a mask and as a number to subtract.

import { BIT_OF_TOTAL, bytes, HUNDREDS } from './constants';
import {
  BANKER_DRAWS,
  CODE_SHIFT,
  COUP_CODES,
  PLAYER_DRAWS,
  ROW,
  SHORTEST_COUP,
  SLOTS,
} from './layout';

const VALUE_BITS: u8 = 0x0f;
const RANK_BITS: u8 = 0x3f;
const NATURAL: u8 = 8;
const NO_THIRD_CARD: u8 = 10;

export function valueOf(cards: v128): v128 {
  return v128.and(cards, bytes(VALUE_BITS));
}

/** A sum below ten wraps round when ten is taken off, so the smaller of the two is the total. */
export function addValue(total: v128, value: v128): v128 {
  const sum = i8x16.add(total, value);
  return i8x16.min_u(sum, i8x16.sub(sum, bytes(10)));
}

/** 0 for no pair, −1 for the same rank, −2 for the same rank and suit. */
function negatedPair(first: v128, second: v128): v128 {
  const sameRank = i8x16.eq(v128.and(v128.xor(first, second), bytes(RANK_BITS)), bytes(0));
  return i8x16.add(sameRank, i8x16.eq(first, second));
}

/** There is no byte multiply: 2a + b is the step from which the small products are built. */
export function twicePlus(a: v128, b: v128): v128 {
  return i8x16.add(i8x16.add(a, a), b);
}

/** Widens 100 × hundreds + units to sixteen codes, and stores them as a slot holds them. */
function storeCodes(slot: usize, hundreds: v128, units: v128): void {
  const scale = v128.load(HUNDREDS);
  const low = i16x8.mul(i16x8.extend_low_i8x16_u(hundreds), scale);
  const high = i16x8.mul(i16x8.extend_high_i8x16_u(hundreds), scale);
  v128.store(slot, i16x8.shl(i16x8.add(low, i16x8.extend_low_i8x16_u(units)), CODE_SHIFT), SLOTS);
  v128.store(
    slot,
    i16x8.shl(i16x8.add(high, i16x8.extend_high_i8x16_u(units)), CODE_SHIFT),
    SLOTS + ROW,
  );
}

/**
 * Plays the coup that starts with these six cards in each lane, writes its code to the slot, and
 * returns the number of cards it took. Lanes outside `dealt` get a code that means no coup.
 */
export function playCoups(
  player1: v128,
  banker1: v128,
  player2: v128,
  banker2: v128,
  fifth: v128,
  sixth: v128,
  dealt: v128,
  slot: usize,
): v128 {
  const playerPair = negatedPair(player1, player2);
  const pairing = twicePlus(playerPair, i8x16.add(playerPair, negatedPair(banker1, banker2)));
  const player = addValue(valueOf(player1), valueOf(player2));
  const banker = addValue(valueOf(banker1), valueOf(banker2));
  const noNatural = i8x16.lt_s(i8x16.max_u(player, banker), bytes(NATURAL));

  // The drawing table is two swizzles: one picks the third card's column, one Banker's row.
  const playerDraws = v128.and(i8x16.swizzle(v128.load(PLAYER_DRAWS), player), noNatural);
  const third = v128.bitselect(valueOf(fifth), bytes(NO_THIRD_CARD), playerDraws);
  const column = i8x16.swizzle(v128.load(BANKER_DRAWS), third);
  const row = i8x16.swizzle(v128.load(BIT_OF_TOTAL), banker);
  const bankerDraws = v128.and(i8x16.eq(v128.and(column, row), row), noNatural);

  const bankerThird = valueOf(v128.bitselect(sixth, fifth, playerDraws));
  const playerTotal = addValue(player, v128.and(third, playerDraws));
  const bankerTotal = addValue(banker, v128.and(bankerThird, bankerDraws));

  // Totals are below ten, so a 16-bit shift carries nothing from one byte into the next.
  const totals = twicePlus(playerTotal, i8x16.add(i16x8.shl(playerTotal, 3), bankerTotal));
  const kind = i8x16.abs(twicePlus(twicePlus(pairing, playerDraws), bankerDraws));
  const noCoup = v128.andnot(bytes(u8(COUP_CODES / 100)), dealt);
  storeCodes(slot, i8x16.max_u(kind, noCoup), totals);
  return i8x16.sub(bytes(u8(SHORTEST_COUP)), i8x16.add(playerDraws, bankerDraws));
}
