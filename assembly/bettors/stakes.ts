// Stakes on the chosen bets, and settles them. Its plain twin is src/systems/bettor.ts. A win, a
// loss, a push and a coup sat out all take the same path, and differ only in their `Payout`.

import { Bettor, CHOSEN, LADDER_STEPS, LINE_PLACES, Payout, Rules } from './layout';
import { SEAT_BETTOR, SEAT_LINE, SEAT_PAYOUTS, SEAT_STEPS } from './layout';

// The loop is compiled once for each kind of staking, which is named by a type of its own size.
export type Ladder = u8;
export type Line = u16;
export type Grind = u32;
export const LADDER = sizeof<Ladder>();
export const LINE = sizeof<Line>();
const GRIND = sizeof<Grind>();

enum Ending {
  None,
  Ruined,
  Target,
  Ceiling,
  StopLoss,
  Ladder,
}

const MILLIONTHS_PER_HUNDREDTH: f64 = 1e4;
const MOST_NET: f64 = 1e15;
const MOST_STAKED: f64 = 1e15;
/** No stake that passes the test of the ceiling is this large. */
const LARGE_STAKE: f64 = 1e12;
const MOST_UNITS: i64 = 1 << 50;
const BEYOND: i32 = LINE_PLACES + 1;

/** For the functions that are inlined, in which the compiler cannot read a field by name. */
function field(seat: usize, offset: usize): f64 {
  return load<f64>(seat + offset);
}

export function endingOf(seat: usize, net: f64): Ending {
  if (net < field(seat, offsetof<Rules>('ruin'))) return Ending.Ruined;
  if (net >= field(seat, offsetof<Rules>('target'))) return Ending.Target;
  return -net >= field(seat, offsetof<Rules>('stopLoss')) ? Ending.StopLoss : Ending.None;
}

/** The scalar `min` and `max` take several instructions, to deal with NaN. These take one. */
function withinLimits(seat: usize, stake: f64): f64 {
  const least = v128.load64_splat(seat, offsetof<Rules>('leastStake'));
  const most = v128.load64_splat(seat, offsetof<Rules>('mostStake'));
  return f64x2.extract_lane(f64x2.pmin(f64x2.pmax(f64x2.splat(stake), least), most), 0);
}

function numberAt(seat: usize, place: i32): i64 {
  return load<i64>(seat + 8 * min(place, BEYOND), SEAT_LINE);
}

/** Writes a line's first numbers, and returns its first stake. */
export function startLine(seat: usize, size: i32): i64 {
  for (let place = 0; place < size; place++) {
    store<i64>(seat + 8 * place, load<i64>(seat + 8 * place, SEAT_STEPS), SEAT_LINE + 8);
  }
  const first = load<i64>(seat, SEAT_STEPS);
  return size == 1 ? first : first + load<i64>(seat + 8 * size, SEAT_LINE);
}

export function endLine(seat: usize): void {
  store<i64>(seat + 8 * BEYOND, MOST_UNITS, SEAT_LINE);
}

export function stakeAll<Staking>(seat: usize, from: usize, to: usize): void {
  const staking = sizeof<Staking>();
  const rules = changetype<Rules>(seat);
  const bettor = changetype<Bettor>(seat + SEAT_BETTOR);
  let netAndLosses = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('net'));
  let highest = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('peak'));
  let drawdown = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('drawdown'));
  let stakedAndBets = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('staked'));
  let exposure = bettor.exposure;
  let largest = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('largestStake'));
  let units = bettor.units;
  let behind = bettor.step;
  let step = i32(behind);
  let last = bettor.lastPlace;
  const size = i32(rules.size);
  const againAt = i32(rules.againAt);
  const stopAt = i32(rules.stopAt);
  // While a coup cannot take the result to either of these, no limit needs a look.
  const low = max(rules.ruin, -min(rules.stopLoss, MOST_NET));
  const high = min(rules.target, MOST_NET);

  let at = from;
  while (at < to) {
    const address = seat + SEAT_PAYOUTS + load<u16>(at, CHOSEN);
    const payout = changetype<Payout>(address);
    let stake: f64;
    if (staking == LADDER && step < LADDER_STEPS) stake = load<f64>(seat + 8 * step, SEAT_STEPS);
    else {
      if (staking == LADDER) {
        const hundredths = rules.origin + rules.slope * floor(f64(step) / rules.every);
        stake = floor((hundredths * rules.unit) / 100);
      } else stake = f64(units) * rules.unit;
      stake = inline.always(withinLimits(seat, stake));
    }
    stake *= payout.placed;

    const net = f64x2.extract_lane(netAndLosses, 0);
    const staked = f64x2.extract_lane(stakedAndBets, 0);
    const nearLimit =
      i32(net - stake * MILLIONTHS_PER_HUNDREDTH <= low) |
      i32(net + stake * rules.bestPay >= high) |
      i32(staked >= MOST_STAKED - LARGE_STAKE);
    if (nearLimit) {
      stake = min(stake, floor((rules.bankroll + net) / MILLIONTHS_PER_HUNDREDTH));
      if (
        net - stake * MILLIONTHS_PER_HUNDREDTH < -MOST_NET ||
        net + stake * payout.bestPay > MOST_NET ||
        staked + stake > MOST_STAKED
      ) {
        bettor.ending = Ending.Ceiling;
        break;
      }
    }
    at += 2;

    const stakeAndBet = v128.load64_lane(
      address,
      f64x2.splat(stake),
      1,
      offsetof<Payout>('placed'),
    );
    const kept = v128.and(netAndLosses, v128.load(address, offsetof<Payout>('keepsNet')));
    netAndLosses = f64x2.add(kept, f64x2.mul(stakeAndBet, v128.load(address)));
    highest = f64x2.pmax(highest, netAndLosses);
    drawdown = f64x2.pmax(drawdown, f64x2.sub(highest, netAndLosses));
    stakedAndBets = f64x2.add(stakedAndBets, stakeAndBet);
    largest = f64x2.pmax(largest, stakeAndBet);
    exposure += stake * stake;
    payout.staked += stake;

    if (staking == LADDER) {
      step = max(step + payout.move, 0);
      step = select(0, step, step == againAt);
    } else if (staking == LINE) {
      // The stake is written after the line in any case, but only a loss takes it in.
      store<i64>(seat + 8 * select(last + 1, BEYOND + 1, last < LINE_PLACES), units, SEAT_LINE);
      step += payout.wins;
      last += i32(payout.loses) - i32(payout.wins);
      if (step > last) {
        units = inline.always(startLine(seat, size));
        step = 1;
        last = size;
      } else {
        const other = select<i64>(0, inline.always(numberAt(seat, last)), step == last);
        units = min(inline.always(numberAt(seat, step)) + other, MOST_UNITS);
      }
    } else {
      behind += i64(i32(payout.loses) - i32(payout.wins)) * units;
      const toGo = i64(size) + behind;
      units = select<i64>(min(units + payout.wins, toGo), 1, toGo > 0);
      behind = select<i64>(behind, 0, toGo > 0);
    }

    if (nearLimit | i32(staking == LADDER && step == stopAt)) {
      const ending = inline.always(endingOf(seat, f64x2.extract_lane(netAndLosses, 0)));
      bettor.ending = ending == Ending.None && step == stopAt ? Ending.Ladder : ending;
      if (bettor.ending != Ending.None) break;
    }
  }

  v128.store(seat, netAndLosses, SEAT_BETTOR + offsetof<Bettor>('net'));
  v128.store(seat, highest, SEAT_BETTOR + offsetof<Bettor>('peak'));
  v128.store(seat, drawdown, SEAT_BETTOR + offsetof<Bettor>('drawdown'));
  v128.store(seat, stakedAndBets, SEAT_BETTOR + offsetof<Bettor>('staked'));
  v128.store(seat, largest, SEAT_BETTOR + offsetof<Bettor>('largestStake'));
  bettor.exposure = exposure;
  bettor.coups += f64((at - from) >> 1);
  bettor.units = units;
  bettor.step = staking == GRIND ? behind : i64(step);
  bettor.lastPlace = last;
}
