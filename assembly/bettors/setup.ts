// The host describes each seat's system with these (src/systems/kernel-system.ts), and so needs to
// know no field's place. A bet is numbered from 0, and sitting out is −1.

import {
  Bettor,
  GRIND,
  LADDER,
  LINE,
  MILLIONTHS_PER_HUNDREDTH,
  Payout,
  Rules,
  State,
} from './layout';
import {
  BET_SIZE,
  SEAT_BETS,
  SEAT_BETTOR,
  SEAT_PAYOUTS,
  SEAT_ROAD,
  SEAT_STATES,
  SEAT_STEPS,
} from './layout';
import { comparerFor } from './roads';

// What the host reads, as offsets in a seat, and in a payout.
export const BETTOR_NET = SEAT_BETTOR + i32(offsetof<Bettor>('net'));
export const BETTOR_MOST_LOSSES = SEAT_BETTOR + i32(offsetof<Bettor>('mostLosses'));
export const BETTOR_DRAWDOWN = SEAT_BETTOR + i32(offsetof<Bettor>('drawdown'));
export const BETTOR_STAKED = SEAT_BETTOR + i32(offsetof<Bettor>('staked'));
export const BETTOR_BETS = SEAT_BETTOR + i32(offsetof<Bettor>('bets'));
export const BETTOR_EXPOSURE = SEAT_BETTOR + i32(offsetof<Bettor>('exposure'));
export const BETTOR_LARGEST_STAKE = SEAT_BETTOR + i32(offsetof<Bettor>('largestStake'));
export const BETTOR_COUPS = SEAT_BETTOR + i32(offsetof<Bettor>('coups'));
export const BETTOR_ENDING = SEAT_BETTOR + i32(offsetof<Bettor>('ending'));
export const PAYOUT_STAKED = i32(offsetof<Payout>('staked'));

/** The address of a bet's table, which has the 16-bit offset of a payout for each code. */
export function tableOfBet(seat: usize, bet: i32): usize {
  return seat + SEAT_BETS + (bet + 1) * BET_SIZE;
}

function stateAt(seat: usize, state: i32): u32 {
  return u32(seat + SEAT_STATES + state * offsetof<State>());
}

/** Comes first, since it forgets the payouts of the seat's last system. */
export function setLimits(
  seat: usize,
  unit: f64,
  leastStake: f64,
  mostStake: f64,
  bankroll: f64,
  target: f64,
  stopLoss: f64,
): void {
  const rules = changetype<Rules>(seat);
  rules.unit = unit;
  rules.leastStake = leastStake;
  rules.mostStake = mostStake;
  rules.leastCount = rules.mostCount = 1;
  rules.bankroll = bankroll;
  rules.ruin = leastStake * MILLIONTHS_PER_HUNDREDTH - bankroll;
  rules.target = target;
  rules.stopLoss = stopLoss;
  rules.widestPay = MILLIONTHS_PER_HUNDREDTH;
  rules.payouts = 0;
}

/** Returns its offset in the seat. `fate` is 1 for a win, −1 for a loss, and 0 for neither. */
export function addPayout(
  seat: usize,
  placed: bool,
  pay: f64,
  fate: i32,
  bestPay: f64,
  move: i32,
): usize {
  const rules = changetype<Rules>(seat);
  const address = seat + SEAT_PAYOUTS + rules.payouts * offsetof<Payout>();
  const payout = changetype<Payout>(address);
  rules.payouts++;
  rules.widestPay = max(rules.widestPay, bestPay);
  payout.pay = pay;
  payout.lost = f64(fate < 0);
  payout.keepsNet = -1;
  payout.keepsLosses = fate > 0 ? 0 : -1;
  payout.placed = payout.counted = f64(placed);
  payout.worstPay = MILLIONTHS_PER_HUNDREDTH;
  payout.bestPay = bestPay;
  payout.move = move;
  payout.wins = i32(fate > 0);
  payout.falls = -fate;
  return address - seat;
}

export function setSide(seat: usize, looksBack: u32, firstState: i32): void {
  const rules = changetype<Rules>(seat);
  rules.comparer = comparerFor(looksBack);
  rules.firstState = stateAt(seat, firstState);
}

/** A road bets on a hand, so the result alone settles its bets. `payout` is an offset. */
export function setRoadPayout(seat: usize, bet: i32, result: i32, payout: usize): void {
  store<u32>(seat + 16 * bet + 4 * result, u32(seat + payout), SEAT_ROAD);
}

export function setState(
  seat: usize,
  index: i32,
  bet: i32,
  afterBanker: i32,
  afterPlayer: i32,
  afterTie: i32,
): void {
  const state = changetype<State>(usize(stateAt(seat, index)));
  state.bet = u32(tableOfBet(seat, bet));
  state.afterBanker = stateAt(seat, afterBanker);
  state.afterPlayer = stateAt(seat, afterPlayer);
  state.afterTie = stateAt(seat, afterTie);
}

export function setLadder(
  seat: usize,
  origin: f64,
  slope: f64,
  every: f64,
  againAt: i32,
  stopAt: i32,
): void {
  const rules = changetype<Rules>(seat);
  rules.staking = LADDER;
  rules.origin = origin;
  rules.slope = slope;
  rules.every = every;
  rules.againAt = againAt;
  rules.stopAt = stopAt;
}

export function setLadderStep(seat: usize, step: i32, stake: f64): void {
  v128.store(seat + 16 * step, f64x2.replace_lane(f64x2.splat(1), 0, stake), SEAT_STEPS);
}

/** Adds the next of a line's first numbers, from place 0. */
export function setLineNumber(seat: usize, place: i32, stake: f64): void {
  const rules = changetype<Rules>(seat);
  rules.staking = LINE;
  rules.size = place + 1;
  store<f64>(seat + 8 * place, stake, SEAT_STEPS);
}

export function setGrind(seat: usize, goal: i32): void {
  const rules = changetype<Rules>(seat);
  rules.staking = GRIND;
  rules.size = goal;
}
