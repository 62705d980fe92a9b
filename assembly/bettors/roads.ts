// Follows a derived road. Its plain twin is src/systems/choices.ts. A winner is a coin toss, so
// nothing here branches on one.

import { BET_SIZE, Bettor, RESULTS, ROAD_BETS, WINDOW } from './layout';

const TIE: i32 = 2;

/**
 * A road's next mark is red if the streak goes on, unless it is level with the one that the road
 * looks back to. A mark is 1 for red, 0 for blue and −1 for none. The bets are Banker and Player.
 */
export function chooseByRoad(bettor: Bettor, shift: u64, from: usize, to: usize): void {
  let lengths = bettor.streaks;
  let hand = bettor.lastHand;
  let mark = bettor.lastMark;
  for (let at = from; at < to; at += 2) {
    const earlier = i32(lengths >> shift) & 0xff;
    const level = i32((i32(lengths) & 0xff) == earlier);
    store<u16>(at, ((2 - (hand ^ mark ^ level)) & ~(mark >> 1)) * BET_SIZE, ROAD_BETS);

    const result = i32(load<u8>(load<u16>(at, WINDOW), RESULTS));
    const ends = result ^ hand;
    mark = select(select(ends ^ level ^ 1, -1, earlier), mark, result != TIE);
    lengths = select((lengths << u64(ends << 3)) + 1, lengths, result != TIE);
    hand = select(result, hand, result != TIE);
  }
  bettor.streaks = lengths;
  bettor.lastHand = hand;
  bettor.lastMark = mark;
}
