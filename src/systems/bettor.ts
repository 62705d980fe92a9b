// One bettor, coup by coup: the plain twin of the kernel's loop in assembly/bettors.

import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { CEILING, HUNDREDTHS, MILLIONTHS, MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import { type Memory, nextBet, remember, SIT_OUT } from './choices.ts';
import { fateOf, payOf, type Plan, stakeFor } from './plan.ts';
import { advance, findStep, type Progress, startSeries } from './progress.ts';
import { CODE_OF_RESULT, RESULT_OF_CODE } from './results.ts';

/**
 * Why a bettor stopped: less than a unit left, far enough ahead, the ceiling on sums, far enough
 * behind, or the end of a ladder. The kernel numbers them in this order.
 */
export const ENDINGS = ['ruined', 'target', 'ceiling', 'stop-loss', 'ladder'] as const;
export type Ending = (typeof ENDINGS)[number];

/** How a bettor's stay has gone so far. */
export interface Stay {
  ending: Ending | null;
  /** Coups at the table, sat out or not, and the bets among them. */
  coups: number;
  bets: number;
  /** The most losses in a row. */
  mostLosses: number;
  /** In millionths: the result so far, and its deepest fall from a high. */
  net: number;
  drawdown: number;
  /** In hundredths, in all and on each of the plan's bets. Pushed stakes count. */
  staked: number;
  stakedOn: number[];
  largestStake: number;
  /** The sum of the squares of the stakes, which is how much luck the bettor was exposed to. */
  exposure: number;
}

/** Where a bettor stands, part of the way through a stay. */
export type Position = Pick<Stay, 'net' | 'mostLosses' | 'ending'>;

/** Sees a person's position under each plan after `next` coups, and then moves `next` on. */
export interface Watcher {
  next: number;
  see(positions: readonly Position[]): void;
}

/** One person following a plan. It is plain data, and survives JSON. */
export interface Bettor extends Stay, Progress, Memory {
  /** Losses in a row, now. */
  losses: number;
  /** The highest result so far. */
  peak: number;
}

/** A copy that does not change as the bettor plays on. */
export function stayOf(stay: Stay): Stay {
  const { ending, coups, bets, mostLosses, net, drawdown, staked, largestStake, exposure } = stay;
  const stakedOn = [...stay.stakedOn];
  return {
    ending,
    coups,
    bets,
    mostLosses,
    net,
    drawdown,
    staked,
    stakedOn,
    largestStake,
    exposure,
  };
}

export function newBettor(plan: Plan): Bettor {
  // Fields that may outgrow a small integer start as NaN, which makes the engine hold them as
  // doubles from the first. Otherwise the object would change its shape, and be slow for good.
  const bettor: Bettor = {
    units: NaN,
    step: NaN,
    line: [],
    last: plan.choices.first,
    streaks: [],
    red: null,
    ending: endingOf(plan, 0),
    coups: 0,
    bets: 0,
    losses: 0,
    mostLosses: 0,
    net: NaN,
    peak: NaN,
    drawdown: NaN,
    staked: NaN,
    stakedOn: plan.bets.map(() => 0),
    largestStake: NaN,
    exposure: NaN,
  };
  bettor.net = bettor.peak = bettor.drawdown = 0;
  bettor.staked = bettor.largestStake = bettor.exposure = 0;
  startSeries(plan.progression, bettor);
  return bettor;
}

export function endingOf(plan: Plan, net: number): Ending | null {
  if (plan.bankroll + net < plan.leastStake * MILLIONTHS_PER_HUNDREDTH) return 'ruined';
  if (net >= plan.target) return 'target';
  return -net >= plan.stopLoss ? 'stop-loss' : null;
}

const MOST_NET = CEILING * MILLIONTHS;
/** Ten trillion points, in hundredths: the total stays a whole number that a double holds. */
const MOST_STAKED = 1e13 * HUNDREDTHS;

/** The stake on a bet, within what the bettor has. It is 0 if it could pass the ceiling. */
function stakeOn(plan: Plan, on: number, { units, net, staked }: Bettor): number {
  const funds = Math.floor((plan.bankroll + net) / MILLIONTHS_PER_HUNDREDTH);
  const stake = Math.min(stakeFor(plan, units), funds);
  const passesCeiling =
    net - stake * MILLIONTHS_PER_HUNDREDTH < -MOST_NET ||
    net + stake * plan.bets[on].bestPay > MOST_NET ||
    staked + stake > MOST_STAKED;
  return passesCeiling ? 0 : stake;
}

export interface Wager {
  /** A bet's id. */
  on: string;
  /** In hundredths. */
  stake: number;
}

/** The bet on the next coup, or null if the bettor sits it out or has stopped. */
export function nextWager(plan: Plan, bettor: Bettor): Wager | null {
  const on = nextBet(plan.choices, bettor);
  const stake = bettor.ending || on === SIT_OUT ? 0 : stakeOn(plan, on, bettor);
  return stake > 0 ? { on: plan.bets[on].id, stake } : null;
}

function placeBet(plan: Plan, bettor: Bettor, on: number, stake: number, code: number): void {
  bettor.bets++;
  bettor.staked += stake;
  bettor.stakedOn[on] += stake;
  bettor.exposure += stake * stake;
  bettor.largestStake = Math.max(bettor.largestStake, stake);
  const fate = fateOf(plan.bets[on], code);
  if (fate === 0) return;

  bettor.net += stake * payOf(plan.bets[on], code);
  bettor.peak = Math.max(bettor.peak, bettor.net);
  bettor.drawdown = Math.max(bettor.drawdown, bettor.peak - bettor.net);
  bettor.losses = fate > 0 ? 0 : bettor.losses + 1;
  bettor.mostLosses = Math.max(bettor.mostLosses, bettor.losses);
  const goesOn = advance(plan.progression, bettor, fate > 0);
  bettor.ending = endingOf(plan, bettor.net) ?? (goesOn ? null : 'ladder');
}

/** Takes a bettor through the coup with this code, in place. Call `startShoe` between shoes. */
export function settleCoup(plan: Plan, bettor: Bettor, code: number): void {
  if (bettor.ending) return;
  const on = nextBet(plan.choices, bettor);
  if (on !== SIT_OUT) {
    const stake = stakeOn(plan, on, bettor);
    if (stake === 0) {
      bettor.ending = 'ceiling';
      return;
    }
    placeBet(plan, bettor, on, stake, code);
  }
  bettor.coups++;
  remember(plan.choices, bettor, RESULT_OF_CODE[code]);
}

/** The same for a result alone, as an index in `OUTCOMES`, where no bet needs the cards. */
export function settle(plan: Plan, bettor: Bettor, result: number): void {
  settleCoup(plan, bettor, CODE_OF_RESULT[result]);
}

/** A bettor, perhaps from storage, after one more result. The one given is not changed. */
export function afterResult(plan: Plan, bettor: Bettor, result: Outcome): Bettor {
  const { line, streaks, stakedOn } = bettor;
  const next = { ...bettor, line: [...line], streaks: [...streaks], stakedOn: [...stakedOn] };
  findStep(plan.progression, next);
  settle(plan, next, OUTCOMES.indexOf(result));
  return next;
}
