// What is measured on a record. The same code measures the user's and the simulated ones.

import type { PayRules } from '../rules/bets.ts';
import { OUTCOMES } from '../rules/coup.ts';
import { FINALS, finalOfCode, COUP_CODES } from '../rules/finals.ts';
import { BATCH_COUPS, type Game } from '../rules/game.ts';
import { MILLIONTHS } from '../rules/points.ts';
import type { Engine } from '../simulation/engine.ts';
import { runsOf } from '../stats/runs.ts';
import { type Bettor, newBettor, settle } from '../systems/bettor.ts';
import { type Limits, type Plan, planOf, type System } from '../systems/plan.ts';
import { TIE } from '../systems/results.ts';
import { OUTCOME_OF } from './recording.ts';

/** The counts of each result, and the longest streak and the number of runs. */
export const CHECKS = [...OUTCOMES, 'longest', 'runs'] as const;
export type CheckId = (typeof CHECKS)[number];

/** `net` is what the betting system won, in points. */
export type Measures = Record<CheckId | 'net', number>;
export type Betting = System & Limits & PayRules;

/** Letters as indices in `OUTCOMES`. */
export function indicesOf(letters: string): Uint8Array {
  const byCode = new Uint8Array(128);
  for (const [letter, outcome] of Object.entries(OUTCOME_OF)) {
    byCode[letter.charCodeAt(0)] = OUTCOMES.indexOf(outcome);
  }
  return new TextEncoder().encode(letters).map((code) => byCode[code]);
}

/** Takes a bettor through the results, from one shoe straight into the next. */
export function play(plan: Plan, results: Uint8Array): Bettor {
  const bettor = newBettor(plan);
  for (let coup = 0; coup < results.length && !bettor.ending; coup++) {
    settle(plan, bettor, results[coup]);
  }
  return bettor;
}

/** As on the Big Road, a tie does not break a run and the end of a shoe does. */
export function measure(results: Uint8Array, lengths: Uint32Array, plan: Plan): Measures {
  const counts = new Uint32Array(OUTCOMES.length);
  const decided = new Uint8Array(lengths.reduce((a, b) => Math.max(a, b), 0));
  let [coup, longest, runs] = [0, 0, 0];
  for (const length of lengths) {
    let kept = 0;
    for (const end = coup + length; coup < end; coup++) {
      const result = results[coup];
      counts[result]++;
      decided[kept] = result;
      kept += Number(result !== TIE);
    }
    const shoe = runsOf(decided.subarray(0, kept));
    longest = Math.max(longest, shoe.longest);
    runs += shoe.runs;
  }
  const [banker, player, tie] = counts;
  return { banker, player, tie, longest, runs, net: play(plan, results).net / MILLIONTHS };
}

const RESULT_OF_CODE = Uint8Array.from({ length: COUP_CODES }, (_, code) =>
  OUTCOMES.indexOf(FINALS[finalOfCode(code)].winner),
);

export interface FairBlock {
  /** One without a cut card, whose coups come in batches. */
  game: Game;
  seed: string;
  /** The coups in each shoe of the record. */
  lengths: Uint32Array;
  betting: Betting;
  firstTrial: number;
  trials: number;
}

/** Deals a fair record for each trial, cut into shoes of the same lengths, and measures it. */
export function measureFair(engine: Engine, block: FairBlock): Measures[] {
  const { game, seed, lengths, betting, firstTrial, trials } = block;
  const results = new Uint8Array(lengths.reduce((a, b) => a + b));
  const shoes = Math.ceil(results.length / BATCH_COUPS);
  const { codes } = engine.dealer(game, seed).stream({ firstShoe: 1, shoes, firstTrial, trials });
  const plan = planOf(betting, betting, betting);
  return Array.from({ length: trials }, (_, trial) => {
    const start = trial * shoes * BATCH_COUPS;
    for (let coup = 0; coup < results.length; coup++) {
      results[coup] = RESULT_OF_CODE[codes[start + coup]];
    }
    return measure(results, lengths, plan);
  });
}
