// Follows a derived road. Its plain twin is src/systems/choices.ts. A winner is a coin toss, so
// nothing here branches on one.

import { Bettor, RESULTS, ROAD_PAYOUTS, Rules, WINDOW } from './layout';
import { SEAT_BETTOR, SEAT_PAYOUTS, SEAT_ROAD } from './layout';

// The loop is compiled for each part of a shoe, which is named by a type of its own size.
type SittingOut = u8;
type AfterFirstMark = u16;

/**
 * Multiplying `streaks` by this leaves, in the top byte, the length of the streak so many back less
 * that of the latest.
 */
export function comparerFor(looksBack: u32): u32 {
  return (1 << (24 - 8 * looksBack)) - (1 << 24);
}

/**
 * A mark is red if the streak went on, unless it was level with the one that the road looks back
 * to. So the hand that repeats the last mark is the one that led before that mark, changed once if
 * the streaks were level then, and once if they are level now. The bets are Banker and Player.
 */
function follow<Phase>(seat: usize, from: usize, to: usize): usize {
  const marked = sizeof<Phase>() == sizeof<AfterFirstMark>();
  const bettor = changetype<Bettor>(seat + SEAT_BETTOR);
  const comparer = changetype<Rules>(seat).comparer;
  let lengths = bettor.streaks;
  let hand = bettor.lastHand;
  let lead = bettor.lead;
  let at = from;
  for (; at < to; at += 2) {
    if (!marked && lead >= 0) break;
    const result = i32(load<u8>(load<u16>(at, WINDOW), RESULTS));
    /** All bits set, unless it is a tie. */
    const decided = (result >> 1) - 1;
    const level = i32(lengths * comparer < 1 << 24);
    const choice = seat + 16 * (lead ^ level) + 4 * result;
    const payout = marked ? load<u32>(choice, SEAT_ROAD) : u32(seat + SEAT_PAYOUTS);
    store<u32>(at << 1, payout, ROAD_PAYOUTS);
    // The top byte of this product is the earlier streak alone, and no mark comes without one.
    if (marked || (lengths * (comparer + (1 << 24))) >> 24) lead ^= (lead ^ hand ^ level) & decided;

    const ends = (result ^ hand) & decided;
    lengths = (lengths << (ends << 3)) - decided;
    hand ^= ends;
  }
  bettor.streaks = lengths;
  bettor.lastHand = hand;
  bettor.lead = lead;
  return at;
}

/** Writes, for each of some coups, the payout of the bet that the seat's road chooses. */
export function chooseByRoad(seat: usize, from: usize, to: usize): void {
  follow<AfterFirstMark>(seat, follow<SittingOut>(seat, from, to), to);
}
