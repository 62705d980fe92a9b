import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import {
  BANKER,
  CEILING,
  HUNDREDTHS,
  MILLIONTHS,
  MILLIONTHS_PER_HUNDREDTH,
  type Plan,
  SIT_OUT,
  TIE,
} from './plan.ts';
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
  const bettor: Bettor = {
    units: 1,
    step: 0,
    line: [],
    last: TIE,
    ending: null,
    coups: 0,
    bets: 0,
    losses: 0,
    mostLosses: 0,
    net: 0,
    peak: 0,
    drawdown: 0,
    staked: 0,
    stakedOnBanker: 0,
    largestStake: 0,
    exposure: 0,
  };
  plan.staking.start?.(bettor);
  bettor.ending = endingOf(plan, 0);
  return bettor;
}

export function endingOf(plan: Plan, net: number): Ending | null {
  if (plan.bankroll + net < plan.leastStake * MILLIONTHS_PER_HUNDREDTH) return 'ruined';
  return net >= plan.target ? 'target' : null;
}

/** What the staking asks for, within the table's limits and what the bettor has. */
function stakeOf(plan: Plan, bettor: Bettor): number {
  const wanted = Math.max(Math.floor(bettor.units * plan.unit), plan.leastStake);
  const allowed = Math.min(wanted, plan.mostStake);
  const funds = plan.bankroll + bettor.net;
  return allowed * MILLIONTHS_PER_HUNDREDTH <= funds
    ? allowed
    : Math.floor(funds / MILLIONTHS_PER_HUNDREDTH);
}

const MOST_NET = CEILING * MILLIONTHS;
/** Ten trillion points, in hundredths: the total stays a whole number that a double holds. */
const MOST_STAKED = 1e13 * HUNDREDTHS;

function passesCeiling(plan: Plan, bettor: Bettor, on: number, stake: number): boolean {
  return (
    bettor.net - stake * MILLIONTHS_PER_HUNDREDTH < -MOST_NET ||
    bettor.net + stake * plan.pays[3 * on + on] > MOST_NET ||
    bettor.staked + stake > MOST_STAKED
  );
}

export interface Wager {
  on: Outcome;
  /** In hundredths. */
  stake: number;
}

/** The bet on the next coup, or null if the bettor sits it out or has stopped. */
export function nextWager(plan: Plan, bettor: Bettor): Wager | null {
  const on = plan.bets[bettor.last];
  if (bettor.ending || on === SIT_OUT) return null;
  const stake = stakeOf(plan, bettor);
  return passesCeiling(plan, bettor, on, stake) ? null : { on: OUTCOMES[on], stake };
}

/** Takes a bettor who has not stopped through one coup, in place. Every run's inner loop. */
export function settle(plan: Plan, bettor: Bettor, result: number): void {
  const on = plan.bets[bettor.last];
  if (on !== SIT_OUT) {
    const stake = stakeOf(plan, bettor);
    if (passesCeiling(plan, bettor, on, stake)) {
      bettor.ending = 'ceiling';
      return;
    }
    bettor.bets++;
    bettor.staked += stake;
    bettor.stakedOnBanker += stake * Number(on === BANKER);
    bettor.exposure += stake * stake;
    if (stake > bettor.largestStake) bettor.largestStake = stake;
    // The pay cannot tell a push from a win: at 100% commission both are nothing.
    if (result !== TIE || on === TIE) {
      const won = result === on;
      const net = (bettor.net += stake * plan.pays[3 * on + result]);
      if (net > bettor.peak) bettor.peak = net;
      if (bettor.peak - net > bettor.drawdown) bettor.drawdown = bettor.peak - net;
      bettor.losses = (bettor.losses + 1) * Number(!won);
      if (bettor.losses > bettor.mostLosses) bettor.mostLosses = bettor.losses;
      bettor.ending = endingOf(plan, net);
      plan.staking.advance(bettor, won);
    }
  }
  bettor.coups++;
  if (result !== TIE) bettor.last = result;
}

/** The bettor after one more coup. The one given is not changed. */
export function afterResult(plan: Plan, bettor: Bettor, result: Outcome): Bettor {
  const next = { ...bettor, line: [...bettor.line] };
  if (!next.ending) settle(plan, next, OUTCOMES.indexOf(result));
  return next;
}
