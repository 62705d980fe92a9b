// The bettors' memory: some coups, and a seat for each system that plays them. The host fills the
// inputs through setup.ts. Sums are whole numbers held in doubles, often two to a
// vector. What the loop needs is kept here ready made: V8 would work a variable out for every coup.

import { COUP_CODES } from '../layout';

export const SEATS: i32 = 4;
/** The most coups that are played in one call. */
export const WINDOW_COUPS: i32 = 4096;
const SIDE_STATES: i32 = 1 << 13;
/** A side's bets, and sitting out. */
const BETS: i32 = 8 + 1;
const PAYOUTS: i32 = 256;
export const LADDER_STEPS: i32 = 4096;
export const LINE_PLACES: i32 = 1 << 17;

/** Input: 16-bit coup codes. */
export const WINDOW: usize = memory.data(2 * WINDOW_COUPS, 64);
/** Input: for each code, 0 if Banker won, 1 if Player did, and 2 for a tie. */
export const RESULTS: usize = memory.data(COUP_CODES, 64);
/** For each coup in the window, the address of the payout of the bet that a road chooses. */
export const ROAD_PAYOUTS: usize = memory.data(4 * WINDOW_COUPS, 64);

/** Input: a system and its limits, in the units of `Plan`. */
@unmanaged
export class Rules {
  // Two vectors, which keep a stake within the limits and put a count of 1 beside it.
  leastStake: f64;
  leastCount: f64;
  mostStake: f64;
  mostCount: f64;
  unit: f64;
  bankroll: f64;
  /** A result below this is ruin. */
  ruin: f64;
  target: f64;
  stopLoss: f64;
  /** The most that a hundredth on any of the bets can gain or lose. */
  widestPay: f64;
  /** Past its table, a ladder is at `origin` + `slope` × ⌊step ÷ `every`⌋ hundredths of a unit. */
  origin: f64;
  slope: f64;
  every: f64;
  /** A road's `comparerFor`, or 0 if the side is a table of states. */
  comparer: u32;
  /** `LADDER`, `LINE` or `GRIND`. */
  staking: u32;
  /** A line's length at the start, or a grind's goal. */
  size: i32;
  /** The steps at which a ladder starts again, and leaves. */
  againAt: i32;
  stopAt: i32;
  /** The address of the side's first state. */
  firstState: u32;
  payouts: i32;
}

/** Output: one bettor so far. Each pair of fields down to `coups` is one vector. */
@unmanaged
export class Bettor {
  net: f64;
  losses: f64;
  peak: f64;
  mostLosses: f64;
  drawdown: f64;
  spare1: f64;
  staked: f64;
  bets: f64;
  exposure: f64;
  spare2: f64;
  largestStake: f64;
  spare3: f64;
  /** While a coup cannot leave the bettor so far behind or ahead, no limit needs a look. */
  safeLoss: f64;
  safeGain: f64;
  coups: f64;
  /** 0, or 1 + an index in `ENDINGS`. */
  ending: f64;
  /** A road's latest streaks, a byte to each length, the last hand to win, and its lead. */
  streaks: u32;
  lastHand: i32;
  lead: i32;
  spare4: i32;
  units: i64;
  step: i64;
  lastPlace: i32;
  state: u32;
}

/** Input: one way in which a bet can end. A coup sat out has one too, which changes nothing. */
@unmanaged
export class Payout {
  // Three vectors. What a hundredth staked gains, and 1 for a loss:
  pay: f64;
  lost: f64;
  // All bits set, and the same unless it is a win, which ends the losses in a row:
  keepsNet: i64;
  keepsLosses: i64;
  // 1 twice, unless the coup is sat out:
  placed: f64;
  counted: f64;
  /** The most that a hundredth on this bet can lose, and gain. */
  worstPay: f64;
  bestPay: f64;
  /** Output: the stakes that ended this way. */
  staked: f64;
  /** The steps that a ladder moves. */
  move: i32;
  wins: i32;
  /** 1 for a loss and −1 for a win. */
  falls: i32;
  spare1: i32;
  spare2: i64;
}

/** Input: a state of a side, as addresses. The first three are in the order of `RESULTS`. */
@unmanaged
export class State {
  afterBanker: u32;
  afterPlayer: u32;
  afterTie: u32;
  /** The table of payouts of the bet that is placed in this state. */
  bet: u32;
}

// A loop is compiled once for each kind of staking, which is named by a type of its own size.
export type Ladder = u8;
export type Line = u16;
export type Grind = u32;
export const LADDER = u32(sizeof<Ladder>());
export const LINE = u32(sizeof<Line>());
export const GRIND = u32(sizeof<Grind>());

export const MILLIONTHS_PER_HUNDREDTH: f64 = 1e4;

// Offsets in a seat, whose rules come first.
/** Input: for each of a road's two bets, 16 bytes with the address of its payout on each result. */
export const SEAT_ROAD: i32 = 192;
export const SEAT_BETTOR: i32 = 256;
/** Input: the payouts. That of a coup sat out comes first. */
export const SEAT_PAYOUTS: i32 = 512;
/** Input: for each bet and code, the 16-bit offset of its payout. Sitting out comes first. */
export const SEAT_BETS: i32 = SEAT_PAYOUTS + PAYOUTS * offsetof<Payout>();
export const BET_SIZE: i32 = 2 * COUP_CODES;
export const SEAT_STATES: i32 = SEAT_BETS + BETS * BET_SIZE;
/** Input: for each step of a ladder, its stake and a count of 1; or a line's first numbers. */
export const SEAT_STEPS: i32 = SEAT_STATES + offsetof<State>() * SIDE_STATES;
/** Output: after each coup of the latest call, the result so far and the most losses in a row. */
export const SEAT_TRAIL: i32 = SEAT_STEPS + 16 * LADDER_STEPS;
/** The line, from place 1. */
export const SEAT_LINE: i32 = SEAT_TRAIL + 16 * WINDOW_COUPS;
export const SEAT_SIZE: i32 = SEAT_LINE + 8 * (LINE_PLACES + 8);
export const FIRST_SEAT: usize = memory.data(SEATS * SEAT_SIZE, 64);
