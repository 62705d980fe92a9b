// What a counter earns, whether by tags or perfectly, and what it risks.

import { type Bet, betOf } from '../rules/custom-bet.ts';
import type { Game } from '../rules/game.ts';
import type { Interval } from '../stats/normal.ts';

/** The shoes that a counter watches, and the bets that it may make. */
export interface Counting {
  game: Game;
  seed: string;
  /** Each bet's pay table, which is plain data and so can be sent to a worker. */
  bets: readonly Bet['lines'][];
}

export function betsOf({ bets }: Counting): Bet[] {
  return bets.map((lines) => betOf('', '', lines));
}

/** For a counter who watches every coup, and stakes one unit on some. */
export interface Earnings {
  /** The share of coups bet on. */
  frequency: number;
  /** The mean gain on a unit staked, if there was any bet. */
  gainPerBet: number | null;
  /** Units gained for every 100 coups watched. */
  gainPer100: number;
  /** The 95% interval around that; null while there are too few shoes or bets. */
  interval: Interval | null;
  /** The standard deviation of the gain in 100 coups. */
  sdPer100: number;
}

/** The normal interval is trusted once a sum is spread as widely as over so many equal shoes. */
export const LEAST_EFFECTIVE_SHOES = 30;

/** From sums over all the coups. `paySquared` sums the square of each bet's result. */
export function earningsOf(
  { coups, bets, gain, paySquared }: Record<'coups' | 'bets' | 'gain' | 'paySquared', number>,
  interval: Interval | null,
): Earnings {
  return {
    frequency: bets / coups,
    gainPerBet: bets > 0 ? gain / bets : null,
    gainPer100: (100 * gain) / coups,
    interval: interval && { low: 100 * interval.low, high: 100 * interval.high },
    sdPer100: 10 * Math.sqrt(Math.max(0, paySquared / coups - (gain / coups) ** 2)),
  };
}

export interface Risk {
  /** Coups to watch until the counter is ahead with a chance of 95%. */
  coupsToBeAhead: number;
  /** Units to start with, for a chance of 5% that they are ever all lost. */
  bankroll: number;
}

/** 95% of a normal distribution lies below this many standard deviations. */
const Z95_ONE_SIDED = 1.6448536269514722;
const RUIN = 0.05;

/** The balance is taken for a Brownian motion. Null unless the interval shows a gain. */
export function riskOf({ gainPer100, sdPer100, interval }: Earnings): Risk | null {
  if (!interval || interval.low <= 0) return null;
  return {
    coupsToBeAhead: 100 * ((Z95_ONE_SIDED * sdPer100) / gainPer100) ** 2,
    bankroll: (-Math.log(RUIN) * sdPer100 ** 2) / (2 * gainPer100),
  };
}
