import { HUNDREDTHS, MILLIONTHS } from '../rules/points.ts';
import { quantilesOf } from '../stats/bins.ts';
import { betsOf, type Chances, oddsOf } from './chances.ts';
import type { Crowd } from './crowd.ts';
import { type LossRate, lossRateOf } from './loss-rate.ts';
import { BANKER, type Plan } from './plan.ts';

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
}

function edgeOn({ sums }: Crowd, plan: Plan, chances: Chances): number {
  const bets = betsOf(plan);
  if (bets.length === 1) return oddsOf(plan, bets[0], chances).edge;
  const onBanker = sums.staked > 0n ? Number(sums.stakedOnBanker) / Number(sums.staked) : 0.5;
  const weightOf = (on: number): number => (on === BANKER ? onBanker : 1 - onBanker);
  return bets.reduce((edge, on) => edge + weightOf(on) * oddsOf(plan, on, chances).edge, 0);
}

/** For a crowd of one bettor or more. */
export function summaryOf(crowd: Crowd, plan: Plan, chances: Chances): Summary {
  const { counts, sums, extremes } = crowd;
  const { bettors } = counts;
  const meanOf = (sum: bigint, parts: number): number => Number(sum) / (parts * bettors);
  const meanStaked = meanOf(sums.staked, HUNDREDTHS);
  const exactEdge = edgeOn(crowd, plan, chances);
  // The middle bettor, or the two on either side of the middle.
  const middles = quantilesOf(crowd.finals, [0.5 - 0.25 / bettors, 0.5 + 0.25 / bettors]);
  const { settled, win } = oddsOf(plan, betsOf(plan)[0], chances);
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
    ...lossRateOf(crowd, settled * win),
    exactEdge,
    expectedLoss: meanStaked * exactEdge,
    expectedLossPerCoup: (meanStaked * exactEdge * bettors) / (counts.coups || 1),
  };
}
