// Chooses a bet for each coup, and notes in CHOSEN how it ends. No stake affects the choice, so
// this is a pass of its own. A winner is a coin toss, so nothing here branches on one.

import { BET_SIZE, Bettor, CHOSEN, RESULTS, SEAT_BETS, SEAT_STATES, WINDOW } from './layout';

const TIE: i32 = 2;

export function chooseByStates(seat: usize, bettor: Bettor, from: usize, to: usize): void {
  let state = usize(bettor.state);
  for (let at = from; at < to; at += 2) {
    const code = usize(load<u16>(at, WINDOW));
    const bet = usize(load<u16>(seat + state, SEAT_STATES + 6));
    store<u16>(at, load<u16>(seat + 2 * code + bet, SEAT_BETS), CHOSEN);
    state = load<u16>(seat + 2 * usize(load<u8>(code, RESULTS)) + state, SEAT_STATES);
  }
  bettor.state = state;
}

/**
 * A road's next mark is red if the streak goes on, unless it is level with the one that the road
 * looks back to. A mark is 1 for red, 0 for blue and −1 for none. The bets are Banker and Player.
 */
export function chooseByRoad(seat: usize, bettor: Bettor, back: u64, from: usize, to: usize): void {
  let lengths = bettor.state;
  let hand = bettor.lastHand;
  let mark = bettor.lastMark;
  for (let at = from; at < to; at += 2) {
    const code = usize(load<u16>(at, WINDOW));
    const earlier = i32(lengths >> (8 * back)) & 0xff;
    const level = i32((i32(lengths) & 0xff) == earlier);
    const bet = (1 + (hand ^ mark ^ level ^ 1)) & ~(mark >> 1);
    store<u16>(at, load<u16>(seat + 2 * code + bet * BET_SIZE, SEAT_BETS), CHOSEN);

    const result = i32(load<u8>(code, RESULTS));
    const decided = result != TIE;
    const goesOn = i32(result == hand);
    mark = select(select(goesOn ^ level, -1, earlier), mark, decided);
    lengths = select((lengths << u64(8 - 8 * goesOn)) + 1, lengths, decided);
    hand = select(result, hand, decided);
  }
  bettor.state = lengths;
  bettor.lastHand = hand;
  bettor.lastMark = mark;
}
