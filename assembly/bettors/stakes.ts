// Stakes on a side's bets, and settles them. Its plain twin is src/systems/bettor.ts. A win, a
// loss, a push and a coup sat out all take the same path, and differ only in their `Payout`.

import { Bettor, LADDER_STEPS, Payout, RESULTS, ROAD_BETS, Rules, WINDOW } from './layout';
import {
  SEAT_BETS,
  SEAT_BETTOR,
  SEAT_PAYOUTS,
  SEAT_STATES,
  SEAT_STEPS,
  SEAT_TRAIL,
} from './layout';
import { stakeEnds, startLine } from './line';

// The loop is compiled once for each kind of staking, which is named by a type of its own size.
export type Ladder = u8;
export type Line = u16;
export type Grind = u32;
export const LADDER = u32(sizeof<Ladder>());
export const LINE = u32(sizeof<Line>());
const GRIND = u32(sizeof<Grind>());

enum Ending {
  None,
  Ruined,
  Target,
  Ceiling,
  StopLoss,
  Ladder,
}

const MILLIONTHS_PER_HUNDREDTH: f64 = 1e4;
export const MOST_NET: f64 = 1e15;
const MOST_STAKED: f64 = 1e15;
/** From below this, one window's stakes cannot reach the most. */
const MANY_STAKED: f64 = 1e14;

/** It is inlined, and there the compiler cannot read a field by name. */
export function endingOf(seat: usize, net: f64): Ending {
  if (net < load<f64>(seat, offsetof<Rules>('ruin'))) return Ending.Ruined;
  if (net >= load<f64>(seat, offsetof<Rules>('target'))) return Ending.Target;
  return -net >= load<f64>(seat, offsetof<Rules>('stopLoss')) ? Ending.StopLoss : Ending.None;
}

function withinLimits(seat: usize, stake: f64): v128 {
  const raised = f64x2.pmax(f64x2.splat(stake), v128.load(seat, offsetof<Rules>('leastStake')));
  return f64x2.pmin(raised, v128.load(seat, offsetof<Rules>('mostStake')));
}

function first(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0);
}

export function stakeAll<Staking>(seat: usize, from: usize, to: usize): void {
  const staking = u32(sizeof<Staking>());
  const rules = changetype<Rules>(seat);
  const bettor = changetype<Bettor>(seat + SEAT_BETTOR);
  let netAndLosses = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('net'));
  let highest = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('peak'));
  let drawdown = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('drawdown'));
  let stakedAndBets = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('staked'));
  let exposure = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('exposure'));
  let largest = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('largestStake'));
  if (bettor.staked > MANY_STAKED) bettor.safeLoss = -Infinity;
  const room = min(bettor.safeLoss + bettor.net, bettor.safeGain - bettor.net);
  bettor.smallStake = room / (rules.widestPay * f64(((to - from) >> 1) + 1));
  let state = usize(bettor.state);
  let units = bettor.units;
  /** A grind's series is this many units behind. */
  let behind = bettor.step;
  let step = i32(behind);
  let last = bettor.lastPlace;

  let at = from;
  while (at < to) {
    const code = usize(load<u16>(at, WINDOW));
    let bet: usize;
    if (rules.looksBack) bet = load<u16>(at, ROAD_BETS);
    else {
      bet = load<u16>(seat + state, SEAT_STATES + 6);
      state = load<u16>(seat + 2 * usize(load<u8>(code, RESULTS)) + state, SEAT_STATES);
    }
    const address = seat + SEAT_PAYOUTS + load<u16>(seat + 2 * code + bet, SEAT_BETS);
    const payout = changetype<Payout>(address);

    // The stake, beside a count of one bet.
    let stake: v128;
    if (staking == LADDER && step < LADDER_STEPS) stake = v128.load(seat + 16 * step, SEAT_STEPS);
    else {
      let wanted: f64;
      if (staking == LINE) wanted = inline.always(stakeEnds(seat, step, last));
      else if (staking == GRIND) wanted = f64(units) * rules.unit;
      else {
        const hundredths = rules.origin + rules.slope * floor(f64(step) / rules.every);
        wanted = floor((hundredths * rules.unit) / 100);
      }
      stake = inline.always(withinLimits(seat, wanted));
    }
    stake = f64x2.mul(stake, v128.load(address, offsetof<Payout>('placed')));

    const net = first(netAndLosses);
    let nearLimit = false;
    if (first(stake) > bettor.smallStake) {
      bettor.smallStake = 0;
      nearLimit =
        first(stake) * payout.worstPay - net >= bettor.safeLoss ||
        first(stake) * payout.bestPay + net >= bettor.safeGain;
    }
    if (nearLimit) {
      const afforded = min(first(stake), floor((rules.bankroll + net) / MILLIONTHS_PER_HUNDREDTH));
      if (
        afforded * payout.worstPay - net > MOST_NET ||
        afforded * payout.bestPay + net > MOST_NET ||
        first(stakedAndBets) + afforded > MOST_STAKED
      ) {
        bettor.ending = Ending.Ceiling;
        break;
      }
      stake = f64x2.replace_lane(stake, 0, afforded);
    }

    const kept = v128.and(netAndLosses, v128.load(address, offsetof<Payout>('keepsNet')));
    netAndLosses = f64x2.add(kept, f64x2.mul(stake, v128.load(address)));
    highest = f64x2.pmax(highest, netAndLosses);
    drawdown = f64x2.pmax(drawdown, f64x2.sub(highest, netAndLosses));
    stakedAndBets = f64x2.add(stakedAndBets, stake);
    largest = f64x2.pmax(largest, stake);
    exposure = f64x2.add(exposure, f64x2.mul(stake, stake));
    payout.staked += first(stake);
    v128.store(seat + 8 * at, highest, SEAT_TRAIL);
    store<f64>(seat + 8 * at, first(netAndLosses), SEAT_TRAIL);
    at += 2;

    if (staking == LADDER) {
      step = max(step + payout.move, 0);
      step = select(0, step, step == rules.againAt);
    } else if (staking == LINE) {
      step += payout.wins;
      last += payout.falls;
      if (step > last) {
        step = 1;
        last = rules.size;
        inline.always(startLine(seat, last));
      }
    } else {
      behind += i64(payout.falls) * units;
      const toGo = i64(rules.size) + behind;
      units = select<i64>(min(units + payout.wins, toGo), 1, toGo > 0);
      behind = select<i64>(behind, 0, toGo > 0);
    }

    if (nearLimit) {
      const ending = inline.always(endingOf(seat, first(netAndLosses)));
      if (ending != Ending.None) {
        bettor.ending = ending;
        break;
      }
    }
    if (staking == LADDER && step == rules.stopAt) {
      bettor.ending = Ending.Ladder;
      break;
    }
  }

  v128.store(seat, netAndLosses, SEAT_BETTOR + offsetof<Bettor>('net'));
  v128.store(seat, highest, SEAT_BETTOR + offsetof<Bettor>('peak'));
  v128.store(seat, drawdown, SEAT_BETTOR + offsetof<Bettor>('drawdown'));
  v128.store(seat, stakedAndBets, SEAT_BETTOR + offsetof<Bettor>('staked'));
  v128.store(seat, exposure, SEAT_BETTOR + offsetof<Bettor>('exposure'));
  v128.store(seat, largest, SEAT_BETTOR + offsetof<Bettor>('largestStake'));
  bettor.coups += f64((at - from) >> 1);
  bettor.state = u32(state);
  bettor.units = units;
  bettor.step = staking == GRIND ? behind : i64(step);
  bettor.lastPlace = last;
}
