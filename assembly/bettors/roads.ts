// Follows a derived road. Its plain twin is src/systems/choices.ts. A winner is a coin toss, so
// nothing here branches on one.

import { BET_SIZE, Bettor, RESULTS, ROAD_BETS, WINDOW } from './layout';

/**
 * A mark is red if the streak went on, unless it was level with the one that the road looks back
 * to. So the hand that repeats the last mark is the one that led before that mark, changed once if
 * the streaks were level then, and once if they are level now. The bets are Banker and Player.
 */
export function chooseByRoad(bettor: Bettor, shift: u64, from: usize, to: usize): void {
  let lengths = bettor.streaks;
  let hand = bettor.lastHand;
  let lead = bettor.lead;
  for (let at = from; at < to; at += 2) {
    const earlier = u8(lengths >> shift);
    const level = i32(u8(lengths) == earlier);
    const result = i32(load<u8>(load<u16>(at, WINDOW), RESULTS));
    const decided = 1 - (result >> 1);
    // These two branches go the other way only before a shoe's first mark.
    if (lead < 0) store<u16>(at, 0, ROAD_BETS);
    else store<u16>(at, (1 + (lead ^ level)) * BET_SIZE, ROAD_BETS);
    if (earlier) lead = select(hand ^ level, lead, decided);

    const ends = (result ^ hand) & decided;
    lengths = (lengths << u64(ends << 3)) + decided;
    hand ^= ends;
  }
  bettor.streaks = lengths;
  bettor.lastHand = hand;
  bettor.lead = lead;
}
