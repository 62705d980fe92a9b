// Stakes on a side's bets, and settles them. Its plain twin is src/systems/bettor.ts. A win, a
// loss, a push and a coup sat out all take the same path, and differ only in their `Payout`.

import { Bettor, GRIND, LADDER, LINE, Payout, Rules, State } from './layout';
import { LADDER_STEPS, LINE_PLACES, MILLIONTHS_PER_HUNDREDTH } from './layout';
import { RESULTS, ROAD_PAYOUTS, SEAT_BETTOR, SEAT_STEPS, SEAT_TRAIL, WINDOW } from './layout';
import { BEYOND, stakeEnds, startLine } from './line';

// The loop is also compiled for each of three manners, named by types of their own sizes. The first
// two are quick: they know their kind of side, look at no limit, and stop at a stake that needs care.
type ByStates = u8;
type ByRoad = u16;
type WithCare = u32;

enum Ending {
  None,
  Ruined,
  Target,
  Ceiling,
  StopLoss,
  Ladder,
}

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

function first(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0);
}

/** No stake of this size or less can reach a limit in so many coups. */
function smallStakeFor(seat: usize, coups: usize): f64 {
  const bettor = changetype<Bettor>(seat + SEAT_BETTOR);
  const room = min(bettor.safeLoss + bettor.net, bettor.safeGain - bettor.net);
  return room / (changetype<Rules>(seat).widestPay * f64(coups + 1));
}

/** Returns the place of the first coup that it has not played. */
function stakeSome<Staking, Manner>(
  seat: usize,
  from: usize,
  to: usize,
  trail: usize,
  smallStake: f64,
): usize {
  const staking = u32(sizeof<Staking>());
  const careful = sizeof<Manner>() == sizeof<WithCare>();
  const rules = changetype<Rules>(seat);
  const bettor = changetype<Bettor>(seat + SEAT_BETTOR);
  const leastStake = v128.load(seat, offsetof<Rules>('leastStake'));
  const mostStake = v128.load(seat, offsetof<Rules>('mostStake'));
  const unit = rules.unit;
  const againAt = rules.againAt;
  /** As unsigned, a ladder that never stops does so beyond its table. */
  const plainSteps = i32(min<u32>(LADDER_STEPS, rules.stopAt));
  let netAndLosses = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('net'));
  let highest = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('peak'));
  let drawdown = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('drawdown'));
  let stakedAndBets = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('staked'));
  let exposure = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('exposure'));
  let largest = v128.load(seat, SEAT_BETTOR + offsetof<Bettor>('largestStake'));
  let state = usize(bettor.state);
  let units = bettor.units;
  /** A grind's series is this many units behind. */
  let behind = bettor.step;
  let step = i32(behind);
  let last = bettor.lastPlace;

  let at = from;
  while (at < to) {
    const byRoad = careful ? rules.comparer != 0 : sizeof<Manner>() == sizeof<ByRoad>();
    let address: usize;
    let nextState = state;
    if (byRoad) address = load<u32>(at << 1, ROAD_PAYOUTS);
    else {
      const code = usize(load<u16>(at, WINDOW));
      address = seat + load<u16>(usize(changetype<State>(state).bet) + 2 * code);
      nextState = load<u32>(state + 4 * usize(load<u8>(code, RESULTS)));
    }
    const payout = changetype<Payout>(address);

    // The stake, beside a count of one bet.
    let stake: v128;
    if (staking == LADDER && !careful && step >= plainSteps) break;
    if (staking == LADDER && (!careful || step < LADDER_STEPS)) {
      stake = v128.load(seat + 16 * step, SEAT_STEPS);
    } else {
      let wanted: f64;
      if (staking == GRIND) wanted = f64(units) * unit;
      else if (staking == LADDER) {
        const hundredths = rules.origin + rules.slope * floor(f64(step) / rules.every);
        wanted = floor((hundredths * unit) / 100);
      } else if (careful && last > LINE_PLACES) wanted = BEYOND;
      else wanted = inline.always(stakeEnds(seat, step, last));
      stake = f64x2.pmin(f64x2.pmax(f64x2.splat(wanted), leastStake), mostStake);
    }
    stake = f64x2.mul(stake, v128.load(address, offsetof<Payout>('placed')));
    if (!careful && first(stake) > smallStake) break;

    const net = first(netAndLosses);
    const nearLimit =
      careful &&
      first(stake) > 0 &&
      (first(stake) * payout.worstPay - net >= bettor.safeLoss ||
        first(stake) * payout.bestPay + net >= bettor.safeGain);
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
    v128.store(trail, v128.shuffle<f64>(netAndLosses, highest, 0, 3));
    trail += 16;
    at += 2;
    state = nextState;

    if (staking == LADDER) {
      step = max(step + payout.move, 0);
      step = select(0, step, step == againAt);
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
    if (careful && staking == LADDER && step == rules.stopAt) break;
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
  if (staking == LADDER && step == rules.stopAt && bettor.ending == 0)
    bettor.ending = Ending.Ladder;
  return at;
}

export function stakeAll<Staking>(seat: usize, from: usize, to: usize): void {
  const rules = changetype<Rules>(seat);
  const bettor = changetype<Bettor>(seat + SEAT_BETTOR);
  const coups = (to - from) >> 1;
  if (bettor.staked > MANY_STAKED) bettor.safeLoss = -Infinity;
  const small = smallStakeFor(seat, coups);
  const trail = seat + SEAT_TRAIL;
  let at = from;
  if (bettor.lastPlace + i32(coups) <= LINE_PLACES) {
    at = rules.comparer
      ? stakeSome<Staking, ByRoad>(seat, from, to, trail, small)
      : stakeSome<Staking, ByStates>(seat, from, to, trail, small);
  }
  if (at < to && bettor.ending == 0)
    stakeSome<Staking, WithCare>(seat, at, to, trail + 8 * (at - from), 0);
}
