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

/** What a run says of one party's gain, with the theory apart so that it can be left out. */
export interface PartyReading {
  party: Party;
  /** Its mean (y) after each number of coups (x). */
  path: { x: number; y: number }[];
  latest?: Pick<Estimate, 'mean' | 'interval'>;
  theory?: { exact: Distribution; distance?: number | null };
}

/** `tallies` are a run's checkpoints and its latest tally. */
export function readingsOf(results: readonly Result[], tallies: readonly Tally[]): PartyReading[] {
  return results.map((result) => {
    const estimates = tallies.map((tally) => observe(result, tally));
    const last = estimates.at(-1);
    return {
      party: result.party,
      path: estimates.map(({ mean }, at) => ({ x: tallies[at].coups, y: mean })),
      latest: last && { mean: last.mean, interval: last.interval },
      theory: { exact: result.exact, distance: last?.distance },
    };
  });
}
