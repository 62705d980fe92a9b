// Where an edge comes from: a bet's results, and what follows from them.

import { NO_EDGE } from '../counting/perfect.ts';
import type { Bet } from '../rules/bets.ts';
import type { Conditions } from '../rules/custom-bet.ts';
import type { Counts } from '../rules/tally.ts';
import type { Distribution } from '../stats/distribution.ts';
import { distributionIn, edgeMeasure } from '../stats/measure.ts';
import { Z95 } from '../stats/normal.ts';
import { conditionsFor } from './describe.ts';

export { NO_EDGE };

/** 80% of a normal distribution lies below this many standard deviations above its mean. */
const Z80 = 0.8416212335729143;

export interface BetResult {
  /** The bettor's gain for each unit staked. */
  pay: number;
  /** It comes under any one of these, where a few will do. */
  when: Conditions[];
  /** Ordered deals. They can pass 2^53. */
  ways: bigint;
  probability: number;
  /** Its part of the edge: probability × loss. */
  contribution: number;
}

export interface Breakdown {
  /** From the best pay to the worst. */
  results: BetResult[];
  deals: bigint;
  /** The cards in one of those deals. */
  cards: 4 | 6;
  exact: Distribution;
  /** What every winning pay must be multiplied by to leave no edge; null if nothing would do. */
  fairFactor: number | null;
  /**
   * The coups after which half of all runs, and four in five, show an edge that is 1.96 standard
   * errors from zero, by the normal approximation. Null for a fair bet.
   */
  coupsToTell: { half: number; most: number } | null;
}

function fairFactorOf(results: readonly BetResult[]): number | null {
  const sum = (side: number): number =>
    results.reduce((total, { contribution }) => total + Math.max(0, side * contribution), 0);
  const lost = sum(1);
  const won = sum(-1);
  return lost > 0 && won > 0 ? lost / won : null;
}

function coupsToTell({ mean, sd }: Distribution): Breakdown['coupsToTell'] {
  if (Math.abs(mean) < NO_EDGE) return null;
  const at = (errors: number): number => Math.max(1, Math.ceil(((errors * sd) / mean) ** 2));
  return { half: at(Z95), most: at(Z95 + Z80) };
}

export function breakdownOf(bet: Bet, counts: Counts): Breakdown {
  const measure = edgeMeasure(bet);
  const exact = distributionIn(measure, counts);
  const ways = measure.values.map(() => 0n);
  counts[bet.on].forEach((count, index) => (ways[measure.valueIndex[index]] += BigInt(count)));
  const results = measure.values.map((loss, index) => ({
    pay: 0 - loss,
    when: conditionsFor(bet, 0 - loss),
    ways: ways[index],
    probability: exact.probabilities[index],
    contribution: loss * exact.probabilities[index],
  }));
  return {
    results,
    deals: ways.reduce((a, b) => a + b),
    cards: bet.on === 'finals' ? 6 : 4,
    exact,
    fairFactor: fairFactorOf(results),
    coupsToTell: coupsToTell(exact),
  };
}
