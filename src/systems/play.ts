import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { HUNDREDTHS, MILLIONTHS } from '../rules/points.ts';
import { type Bettor, newBettor, nextWager, settleCoup } from './bettor.ts';
import type { Plan } from './plan.ts';
import { CODE_OF_RESULT, RESULT_OF_CODE } from './results.ts';

/** One coup of one bettor, in points. */
export interface PlayedCoup {
  result: Outcome;
  /** A bet's id. Null, with a stake of 0, for a coup sat out or one after the bettor stopped. */
  on: string | null;
  stake: number;
  gain: number;
  /** The result so far, this coup included. */
  net: number;
}

/** Takes a bettor through the coup with this code, in place, and says what happened. */
export function playStep(plan: Plan, bettor: Bettor, code: number): PlayedCoup {
  const wager = nextWager(plan, bettor);
  const before = bettor.net;
  settleCoup(plan, bettor, code);
  return {
    result: OUTCOMES[RESULT_OF_CODE[code]],
    on: wager?.on ?? null,
    stake: (wager?.stake ?? 0) / HUNDREDTHS,
    gain: (bettor.net - before) / MILLIONTHS,
    net: bettor.net / MILLIONTHS,
  };
}

export interface Played {
  steps: PlayedCoup[];
  bettor: Bettor;
}

/** What a plan does with one shoe's codes: a step for each, and the bettor at the end. */
export function playCodes(plan: Plan, codes: readonly number[]): Played {
  const bettor = newBettor(plan);
  return { steps: codes.map((code) => playStep(plan, bettor, code)), bettor };
}

/** The same with results alone, for a plan none of whose bets needs the cards. */
export function playResults(plan: Plan, results: readonly Outcome[]): Played {
  return playCodes(
    plan,
    results.map((result) => CODE_OF_RESULT[OUTCOMES.indexOf(result)]),
  );
}
