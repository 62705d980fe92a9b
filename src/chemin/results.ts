// What each party gains on a point staked, exactly and in a run.

import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { outcomeCounts, type Tally } from '../rules/tally.ts';
import { type Distribution, distributionOf } from '../stats/distribution.ts';
import { type Estimate, estimateOf } from '../stats/estimate.ts';
import type { Matchup } from './matchup.ts';
import type { Endings } from './unseen.ts';

export type Party = 'player' | 'banker' | 'bankerAfterCut' | 'house';

/** The commission is a percentage of what the bank wins, so Player's gain does not depend on it. */
export function gainsOf(commission: number): Record<Party, Endings> {
  const rate = commission / 100;
  return {
    player: { banker: -1, player: 1, tie: 0 },
    banker: { banker: 1, player: -1, tie: 0 },
    bankerAfterCut: { banker: 1 - rate, player: -1, tie: 0 },
    house: { banker: rate, player: 0, tie: 0 },
  };
}

export interface Result {
  party: Party;
  gains: Endings;
  exact: Distribution;
}

/** Outcomes that bring the same gain are counted together. */
function weigh(
  values: readonly number[],
  gains: Endings,
  weightOf: (outcome: Outcome) => number,
): number[] {
  return values.map((value) =>
    OUTCOMES.reduce((sum, outcome) => sum + (gains[outcome] === value ? weightOf(outcome) : 0), 0),
  );
}

export function resultsOf({ probabilities }: Matchup, commission: number): Result[] {
  return Object.entries(gainsOf(commission)).map(([party, gains]) => {
    const values = [...new Set(Object.values(gains))].sort((a, b) => a - b);
    const weights = weigh(values, gains, (outcome) => probabilities[outcome].value);
    return { party: party as Party, gains, exact: distributionOf(values, weights) };
  });
}

const outcomesIn = new WeakMap<Tally, Endings>();

/** The tally has at least one coup. A chart asks about the same ones at every frame. */
export function observe({ gains, exact }: Result, tally: Tally): Estimate {
  const counts = outcomesIn.get(tally) ?? outcomeCounts(tally);
  outcomesIn.set(tally, counts);
  return estimateOf(
    weigh(exact.values, gains, (outcome) => counts[outcome]),
    exact,
  );
}
