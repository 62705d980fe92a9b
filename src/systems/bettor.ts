import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { CEILING, HUNDREDTHS, MILLIONTHS, MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import { positivePart, same } from './branchless.ts';
import { BANKER, type Plan, SIT_OUT, TIE } from './plan.ts';
import type { Progress } from './stakings.ts';

/** Why a bettor stopped: less than a unit left, far enough ahead, or the ceiling on sums. */
export type Ending = 'ruined' | 'target' | 'ceiling';

/** One person following a plan. It is plain data, and survives JSON. */
export interface Bettor extends Progress {
  /** The last decided result, as an index in `OUTCOMES`. `TIE` stands for none yet. */
  last: number;
  ending: Ending | null;
  /** Coups at the table, sat out or not, and the bets among them. */
  coups: number;
  bets: number;
  /** Losses in a row: now, and at most. */
  losses: number;
  mostLosses: number;
  /** In millionths: the result so far, its highest point, and its deepest fall from a high. */
  net: number;
  peak: number;
  drawdown: number;
  /** In hundredths. Pushed stakes count. */
  staked: number;
  stakedOnBanker: number;
  largestStake: number;
  /** The sum of the squares of the stakes, which is how much luck the bettor was exposed to. */
  exposure: number;
}

export function newBettor(plan: Plan): Bettor {
  // Fields that may outgrow a small integer start as NaN, which makes the engine hold them as
  // doubles from the first. Otherwise each would change the object's shape as it grew, and after
  // a few changes the inner loop would run ten times slower for good.
  const bettor: Bettor = {
    units: NaN,
    step: NaN,
    line: [],
    last: TIE,
    ending: endingOf(plan, 0),
    coups: 0,
    bets: 0,
    losses: 0,
    mostLosses: 0,
    net: NaN,
    peak: NaN,
    drawdown: NaN,
    staked: NaN,
    stakedOnBanker: NaN,
    largestStake: NaN,
    exposure: NaN,
  };
  bettor.units = 1;
  bettor.step = bettor.net = bettor.peak = bettor.drawdown = 0;
  bettor.staked = bettor.stakedOnBanker = bettor.largestStake = bettor.exposure = 0;
  plan.staking.start?.(bettor);
  return bettor;
}

export function endingOf(plan: Plan, net: number): Ending | null {
  if (plan.bankroll + net < plan.leastStake * MILLIONTHS_PER_HUNDREDTH) return 'ruined';
  return net >= plan.target ? 'target' : null;
}

/** What the staking asks for, within the table's limits and what the bettor has. */
function stakeOf(plan: Plan, units: number, net: number): number {
  const wanted = Math.max(Math.floor(units * plan.unit), plan.leastStake);
  const funds = Math.floor((plan.bankroll + net) / MILLIONTHS_PER_HUNDREDTH);
  return Math.min(wanted, plan.mostStake, funds);
}

const MOST_NET = CEILING * MILLIONTHS;
/** Ten trillion points, in hundredths: the total stays a whole number that a double holds. */
const MOST_STAKED = 1e13 * HUNDREDTHS;

function passesCeiling(stake: number, pay: number, net: number, staked: number): boolean {
  return (
    net - stake * MILLIONTHS_PER_HUNDREDTH < -MOST_NET ||
    net + stake * pay > MOST_NET ||
    staked + stake > MOST_STAKED
  );
}

export interface Wager {
  on: Outcome;
  /** In hundredths. */
  stake: number;
}

/** The bet on the next coup, or null if the bettor sits it out or has stopped. */
export function nextWager(plan: Plan, { last, ending, units, net, staked }: Bettor): Wager | null {
  const on = plan.bets[last];
  if (ending || on === SIT_OUT) return null;
  const stake = stakeOf(plan, units, net);
  const tooLarge = passesCeiling(stake, plan.pays[3 * on + on], net, staked);
  return tooLarge ? null : { on: OUTCOMES[on], stake };
}

/**
 * Takes a bettor through some results, in place, or until the bettor stops. This is every run's
 * inner loop, so it keeps its figures in local variables, and asks the rules above only where a
 * quick comparison shows that a limit is in reach.
 */
export function settleAll(
  plan: Plan,
  bettor: Bettor,
  results: Uint8Array,
  from: number,
  to: number,
): void {
  if (bettor.ending) return;
  const { bets, pays, unit, leastStake, mostStake, bankroll, target, safeStaked } = plan;
  const leastNet = leastStake * MILLIONTHS_PER_HUNDREDTH - bankroll;
  const { advance } = plan.staking;
  let { last, losses, net, peak, staked, stakedOnBanker, exposure } = bettor;
  let at = from;
  while (at < to) {
    const result = results[at];
    const on = bets[last];
    if (result !== TIE) last = result;
    if (on === SIT_OUT) {
      at++;
      continue;
    }
    let stake = Math.floor(bettor.units * unit);
    if (
      stake < leastStake ||
      stake > mostStake ||
      stake * MILLIONTHS_PER_HUNDREDTH > bankroll + net
    ) {
      // Whole already, but this tells the engine so. Otherwise it would box every stake.
      stake = Math.floor(stakeOf(plan, bettor.units, net));
    }
    if (staked + stake > safeStaked && passesCeiling(stake, pays[3 * on + on], net, staked)) {
      bettor.ending = 'ceiling';
      break;
    }
    at++;
    bettor.bets++;
    staked += stake;
    stakedOnBanker += stake * same(on, BANKER);
    exposure += stake * stake;
    if (stake > bettor.largestStake) bettor.largestStake = stake;
    // The pay cannot tell a push from a win: at 100% commission both are nothing.
    if (result === TIE && on !== TIE) continue;

    net += stake * pays[3 * on + result];
    peak += positivePart(net - peak);
    if (peak - net > bettor.drawdown) bettor.drawdown = peak - net;
    const won = same(on, result);
    losses = Math.imul(losses + 1, 1 - won);
    if (losses > bettor.mostLosses) bettor.mostLosses = losses;
    advance(bettor, won);
    if (net < leastNet || net >= target) {
      bettor.ending = endingOf(plan, net);
      break;
    }
  }
  bettor.coups += at - from;
  bettor.last = last;
  bettor.losses = losses;
  bettor.net = net;
  bettor.peak = peak;
  bettor.staked = staked;
  bettor.stakedOnBanker = stakedOnBanker;
  bettor.exposure = exposure;
}

const EACH_RESULT = Uint8Array.from(OUTCOMES.keys());

/** Takes a bettor through one coup, in place. The result is an index in `OUTCOMES`. */
export function settle(plan: Plan, bettor: Bettor, result: number): void {
  settleAll(plan, bettor, EACH_RESULT, result, result + 1);
}

/** The bettor after one more coup. The one given is not changed. */
export function afterResult(plan: Plan, bettor: Bettor, result: Outcome): Bettor {
  const next = { ...bettor, line: [...bettor.line] };
  settle(plan, next, OUTCOMES.indexOf(result));
  return next;
}
