// Martingale fails when losses run on until the stake cannot be doubled again.

import { OUTCOMES } from '../rules/coup.ts';
import { CEILING, HUNDREDTHS, MILLIONTHS_PER_HUNDREDTH } from '../rules/points.ts';
import type { Counts } from '../rules/tally.ts';
import { newBettor, settle } from './bettor.ts';
import { type BetOdds, type Chances, oddsOf } from './chances.ts';
import type { Plan } from './plan.ts';
import { isStaking } from './stakings.ts';

/** The losses in a row after which a Martingale that has just started cannot double. */
export function breakingRun(plan: Plan): number {
  if (!isStaking(plan.staking, 'martingale')) return Infinity;
  const funds = Math.min(plan.bankroll / MILLIONTHS_PER_HUNDREDTH, CEILING * HUNDREDTHS);
  const affords = (stake: number): boolean =>
    stake <= plan.mostStake && 2 * stake - plan.unit <= funds;
  let losses = 1;
  while (affords(plan.unit * 2 ** losses)) losses++;
  return losses;
}

export interface MartingaleOdds {
  /** The losses in a row that break it, and what they cost in points. */
  losses: number;
  cost: number;
  /** One series, to a win or to that run. Null unless there is one bet, with one payout. */
  series: { failure: number; meanNet: number } | null;
  /** The chance of meeting that run by each stop. Null if it is too much to work out. */
  beatenBy: number[] | null;
}

function seriesOdds(plan: Plan, { win, pay }: BetOdds, losses: number): MartingaleOdds['series'] {
  if (plan.bets.length > 1 || pay === null) return null;
  let stakes = 0;
  for (let lost = 0; lost < losses; lost++) stakes += (2 * (1 - win)) ** lost;
  const meanNet = (stakes * (win * pay - (1 - win)) * plan.unit) / HUNDREDTHS;
  return { failure: (1 - win) ** losses, meanNet };
}

const NEGLIGIBLE = 1e-16;
const MOST_WORK = 2e6;
const MOST_SIDE_STATES = 128;
/** Wins that pay this much build a bankroll up, so it lasts until the breaking run comes. */
const SUSTAINING_PAY = 0.9;

/** Follows the chance of every state that a bettor can be in, coup by coup, by the rule itself. */
function beatenBy(
  plan: Plan,
  chances: Chances,
  losses: number,
  stops: readonly number[],
): number[] | null {
  const { bets, choices } = plan;
  const sides = choices.bets.length;
  if (choices.looksBack > 0 || sides > MOST_SIDE_STATES) return null;
  if (bets.some(({ needsCards }) => needsCards)) return null;
  const erodes = bets.some(({ bestPay }) => bestPay < SUSTAINING_PAY * MILLIONTHS_PER_HUNDREDTH);
  const netMatters =
    Math.min(plan.target, plan.stopLoss) < Infinity || (erodes && plan.bankroll < Infinity);
  /** For each number of losses in a row and each state of the side, the chance of each result. */
  const noStates = (): Map<number, number>[] =>
    Array.from({ length: sides * losses }, () => new Map<number, number>());
  const bettor = newBettor(plan);
  let states = noStates();
  states[choices.first].set(0, 1);
  let beaten = 0;
  let work = 0;
  let coups = 0;

  const spread = (next: typeof states, state: number, net: number, chance: number): void => {
    OUTCOMES.forEach((outcome, result) => {
      bettor.losses = bettor.step = Math.floor(state / sides);
      bettor.units = 2 ** bettor.losses;
      bettor.last = state % sides;
      bettor.net = net;
      bettor.staked = 0;
      bettor.ending = null;
      settle(plan, bettor, result);
      const reached = chance * chances[outcome];
      if (bettor.losses >= losses) beaten += reached;
      else if (!bettor.ending && reached > NEGLIGIBLE) {
        const nets = next[sides * bettor.losses + bettor.last];
        const kept = netMatters ? bettor.net : 0;
        nets.set(kept, (nets.get(kept) ?? 0) + reached);
      }
    });
  };

  const curve: number[] = [];
  for (const stop of stops) {
    for (; coups < stop && states.some(({ size }) => size > 0); coups++) {
      const next = noStates();
      states.forEach((nets, state) => {
        work += 1 + nets.size;
        for (const [net, chance] of nets) spread(next, state, net, chance);
      });
      if (work > MOST_WORK) return null;
      states = next;
    }
    curve.push(beaten);
  }
  return curve;
}

/** Null for any other staking. */
export function martingaleOdds(
  plan: Plan,
  chances: Chances,
  stops: readonly number[],
  counts?: Counts,
): MartingaleOdds | null {
  const losses = breakingRun(plan);
  if (losses === Infinity) return null;
  return {
    losses,
    cost: ((2 ** losses - 1) * plan.unit) / HUNDREDTHS,
    series: seriesOdds(plan, oddsOf(plan.bets[0], chances, counts), losses),
    beatenBy: beatenBy(plan, chances, losses, stops),
  };
}
