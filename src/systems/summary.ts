import { HUNDREDTHS, MILLIONTHS } from '../rules/points.ts';
import { quantilesOf } from '../stats/bins.ts';
import type { BetOdds } from './chances.ts';
import type { Crowd } from './crowd.ts';
import { type LossRate, lossRateOf } from './loss-rate.ts';
import type { Plan } from './plan.ts';

/** A crowd's figures. Sums of money are in points. */
export interface Summary extends LossRate {
  /** These five count bettors. */
  bettors: number;
  ahead: number;
  ruined: number;
  reachedTarget: number;
  reachedCeiling: number;
  meanNet: number;
  /** To four significant figures. */
  medianNet: number;
  worstNet: number;
  bestNet: number;
  /** The deepest fall from a high point: for the average bettor, and for any. */
  meanDrawdown: number;
  worstDrawdown: number;
  largestStake: number;
  longestLosingRun: number;
  meanCoups: number;
  meanBets: number;
  meanStaked: number;
  totalStaked: number;
  /** The edge of the bet; for a side that changes bets, their edges weighted by the stakes. */
  exactEdge: number;
  /** `meanStaked` × `exactEdge`, and the same for each coup spent at the table. */
  expectedLoss: number;
  expectedLossPerCoup: number;
  /** The bettors who left at the stop-loss, and at the end of a ladder. */
  stoppedLoss: number;
  stoppedLadder: number;
}

function edgeOn({ sums, stakedOn }: Crowd, { bets }: Plan, odds: readonly BetOdds[]): number {
  const shareOf = (on: number): number =>
    sums.staked > 0n ? Number(stakedOn[on]) / Number(sums.staked) : 1 / bets.length;
  // One bet takes what the others leave, so that the shares come to exactly 1.
  const [last, ...others] = [...bets.keys()].sort((a, b) => (bets[a].id < bets[b].id ? 1 : -1));
  const left = others.reduce((share, on) => share - shareOf(on), 1);
  return others.reduce((edge, on) => edge + shareOf(on) * odds[on].edge, left * odds[last].edge);
}

/** The chance that the plan's first bet wins, or a side bet of it if that is rarer. */
function winChance({ bets }: Plan, odds: readonly BetOdds[]): number {
  const judged = odds.filter((_, on) => on === 0 || !['banker', 'player'].includes(bets[on].id));
  return Math.min(...judged.map(({ settled, win }) => settled * win));
}

/** For a crowd of one bettor or more. */
export function summaryOf(crowd: Crowd, plan: Plan, odds: readonly BetOdds[]): Summary {
  const { counts, sums, extremes } = crowd;
  const { bettors } = counts;
  const meanOf = (sum: bigint, parts: number): number => Number(sum) / (parts * bettors);
  const meanStaked = meanOf(sums.staked, HUNDREDTHS);
  const exactEdge = edgeOn(crowd, plan, odds);
  // The middle bettor, or the two on either side of the middle.
  const middles = quantilesOf(crowd.finals, [0.5 - 0.25 / bettors, 0.5 + 0.25 / bettors]);
  return {
    bettors,
    ahead: counts.ahead,
    ruined: counts.ruined,
    reachedTarget: counts.target,
    reachedCeiling: counts.ceiling,
    meanNet: meanOf(sums.net, MILLIONTHS),
    medianNet: (middles[0] + middles[1]) / 2,
    worstNet: (0 - extremes.loss.value) / MILLIONTHS,
    bestNet: extremes.gain.value / MILLIONTHS,
    meanDrawdown: meanOf(sums.drawdown, MILLIONTHS),
    worstDrawdown: extremes.drawdown.value / MILLIONTHS,
    largestStake: extremes.stake.value / HUNDREDTHS,
    longestLosingRun: extremes.losses.value,
    meanCoups: counts.coups / bettors,
    meanBets: counts.bets / bettors,
    meanStaked,
    totalStaked: Number(sums.staked) / HUNDREDTHS,
    ...lossRateOf(crowd, winChance(plan, odds)),
    exactEdge,
    expectedLoss: meanStaked * exactEdge,
    expectedLossPerCoup: (meanStaked * exactEdge * bettors) / (counts.coups || 1),
    stoppedLoss: counts['stop-loss'],
    stoppedLadder: counts.ladder,
  };
}
