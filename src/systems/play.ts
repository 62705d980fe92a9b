import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { HUNDREDTHS, MILLIONTHS } from '../rules/points.ts';
import { type Bettor, newBettor, nextWager, settle } from './bettor.ts';
import { type Plan } from './plan.ts';

/** One coup of one bettor, in points. */
export interface Step {
  result: Outcome;
  /** Null, with a stake of 0, for a coup sat out or one after the bettor stopped. */
  on: Outcome | null;
  stake: number;
  gain: number;
  /** The result so far, this coup included. */
  net: number;
}

/** Takes a bettor through one coup, in place, and says what happened. */
export function playStep(plan: Plan, bettor: Bettor, result: Outcome): Step {
  const wager = nextWager(plan, bettor);
  const before = bettor.net;
  settle(plan, bettor, OUTCOMES.indexOf(result));
  return {
    result,
    on: wager?.on ?? null,
    stake: (wager?.stake ?? 0) / HUNDREDTHS,
    gain: (bettor.net - before) / MILLIONTHS,
    net: bettor.net / MILLIONTHS,
  };
}

/** What a plan does with these results: a step for each, and the bettor at the end. */
export function playResults(
  plan: Plan,
  results: readonly Outcome[],
): { steps: Step[]; bettor: Bettor } {
  const bettor = newBettor(plan);
  return { steps: results.map((result) => playStep(plan, bettor, result)), bettor };
}
