// What is measured on a record. The same code measures the user's and the simulated ones.

import { OUTCOMES } from '../rules/coup.ts';
import { BATCH_COUPS, type Game } from '../rules/game.ts';
import { MILLIONTHS } from '../rules/points.ts';
import type { Engine } from '../simulation/engine.ts';
import { runsOf } from '../stats/runs.ts';
import type { Plan } from '../systems/plan.ts';
import { RESULT_OF_CODE, TIE } from '../systems/results.ts';
import { seatsFor } from '../systems/seats.ts';
import { type Coups, playShoes } from './play.ts';

/** The counts of each result, the longest streak, and the number of streaks (`runs`). */
export const CHECKS = [...OUTCOMES, 'longest', 'runs'] as const;
export type CheckId = (typeof CHECKS)[number];

/** `net` is what the betting system won, in points. */
export type Measures = Record<CheckId | 'net', number>;

/** As on the Big Road, a tie does not break a streak and the end of a shoe does. */
export function measure({ codes, start, lengths }: Coups, net: number): Measures {
  const counts = new Uint32Array(OUTCOMES.length);
  const decided = new Uint8Array(lengths.reduce((a, b) => Math.max(a, b), 0));
  let coup = start;
  let longest = 0;
  let runs = 0;
  for (const length of lengths) {
    let kept = 0;
    for (const end = coup + length; coup < end; coup++) {
      const result = RESULT_OF_CODE[codes[coup]];
      counts[result]++;
      decided[kept] = result;
      kept += Number(result !== TIE);
    }
    const shoe = runsOf(decided.subarray(0, kept));
    longest = Math.max(longest, shoe.longest);
    runs += shoe.runs;
  }
  const [banker, player, tie] = counts;
  return { banker, player, tie, longest, runs, net };
}

export interface FairBlock extends Pick<Coups, 'lengths' | 'perShoe'> {
  /** One without a cut card, whose coups come in batches. */
  game: Game;
  seed: string;
  plan: Plan;
  firstTrial: number;
  trials: number;
  /** For each shoe, whether its ties went unrecorded. Absent if none did. */
  tieless?: boolean[];
}

/** Closes up the coups over the ties that their shoes would not have recorded. */
function dropTies({ codes, start, lengths }: Coups, tieless: readonly boolean[]): void {
  let from = start;
  let to = start;
  lengths.forEach((length, shoe) => {
    for (const end = to + length; to < end; from++) {
      if (!tieless[shoe] || RESULT_OF_CODE[codes[from]] !== TIE) codes[to++] = codes[from];
    }
  });
}

/** Deals a fair record for each trial, cut into shoes of the same lengths, and measures it. */
export function measureFair(engine: Engine, block: FairBlock): Measures[] {
  const { game, seed, lengths, perShoe, plan, firstTrial, trials, tieless } = block;
  const kept = lengths.reduce((a, b) => a + b);
  // About a tenth of coups are ties, so this is always enough to spare.
  const shoes = Math.ceil((tieless ? 1.25 * kept + 50 : kept) / BATCH_COUPS);
  const { codes } = engine.dealer(game, seed).stream({ firstShoe: 1, shoes, firstTrial, trials });
  const seats = seatsFor(engine, [plan]);
  return Array.from({ length: trials }, (_, trial) => {
    const coups = { codes, start: trial * shoes * BATCH_COUPS, lengths, perShoe };
    if (tieless) dropTies(coups, tieless);
    let net = 0;
    playShoes(seats, coups, (stay) => (net += stay.net));
    return measure(coups, net / MILLIONTHS);
  });
}
