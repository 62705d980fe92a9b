// Bettors who follow a system. A seat is named by its address, and coups by their place in WINDOW.

import { Bettor, Grind, Ladder, LADDER, Line, LINE, Payout, Rules } from './layout';
import { SEAT_BETTOR, SEAT_PAYOUTS } from './layout';
import { startLine } from './line';
import { chooseByRoad } from './roads';
import { endingOf, MOST_NET, stakeAll } from './stakes';

export { FIRST_SEAT, LADDER_STEPS, RESULTS, SEAT_SIZE, SEAT_TRAIL, SEATS } from './layout';
export { WINDOW, WINDOW_COUPS } from './layout';
export * from './setup';

/** Starts a road afresh. Only a side that follows one takes notice of shoes. */
export function startRoad(seat: usize): void {
  const bettor = changetype<Bettor>(seat + SEAT_BETTOR);
  bettor.streaks = 0;
  bettor.lead = -1;
}

export function seatBettor(seat: usize): void {
  const rules = changetype<Rules>(seat);
  const bettor = changetype<Bettor>(seat + SEAT_BETTOR);
  for (let at = 0; at < i32(offsetof<Bettor>()); at += 8) store<i64>(seat + at, 0, SEAT_BETTOR);
  for (let payout = 0; payout < rules.payouts; payout++) {
    changetype<Payout>(seat + SEAT_PAYOUTS + payout * offsetof<Payout>()).staked = 0;
  }
  bettor.ending = endingOf(seat, 0);
  bettor.state = rules.firstState;
  bettor.safeLoss = min(min(-rules.ruin, rules.stopLoss), MOST_NET);
  bettor.safeGain = min(rules.target, MOST_NET);
  bettor.units = 1;
  startRoad(seat);
  if (rules.staking == LINE) {
    bettor.step = 1;
    bettor.lastPlace = rules.size;
    startLine(seat, rules.size);
  }
}

/** Takes a seat's bettor through some coups, and returns whether the bettor plays on. */
export function playBettor(seat: usize, first: usize, end: usize): bool {
  const rules = changetype<Rules>(seat);
  const bettor = changetype<Bettor>(seat + SEAT_BETTOR);
  if (bettor.ending != 0) return false;
  const from = first << 1;
  const to = end << 1;
  if (rules.comparer) chooseByRoad(seat, from, to);
  if (rules.staking == LADDER) stakeAll<Ladder>(seat, from, to);
  else if (rules.staking == LINE) stakeAll<Line>(seat, from, to);
  else stakeAll<Grind>(seat, from, to);
  return bettor.ending == 0;
}
