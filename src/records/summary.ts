// What the user's own record shows, before any is simulated.

import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { HUNDREDTHS, MILLIONTHS } from '../rules/points.ts';
import { checkpointsBetween } from '../simulation/checkpoints.ts';
import type { Engine } from '../simulation/engine.ts';
import { type Ending, newBettor, settle } from '../systems/bettor.ts';
import { type Plan, planOf, type System } from '../systems/plan.ts';
import { SIDE_IDS } from '../systems/sides.ts';
import { STAKING_IDS } from '../systems/stakings.ts';
import { type Betting, indicesOf, measure, type Measures, play } from './measures.ts';

/** What a system did on the record. Sums are in points. */
export interface Played extends System {
  net: number;
  staked: number;
  largestStake: number;
  /** The deepest fall from a high point. */
  drawdown: number;
  /** The coups for which the bettor stayed, and why they left if they did. */
  coups: number;
  ending: Ending | null;
}

export type Point = { coups: number; value: number };

export interface Summary {
  measures: Measures;
  /** Each share as the record goes on. */
  shares: Record<Outcome, Point[]>;
  /** The chosen system's result as the record goes on. */
  nets: Point[];
  /** Every side with every staking. */
  systems: Played[];
}

function sharePaths(results: Uint8Array): Summary['shares'] {
  const paths: Summary['shares'] = { banker: [], player: [], tie: [] };
  const counts = new Uint32Array(OUTCOMES.length);
  let done = 0;
  for (const coups of [...checkpointsBetween(0, results.length - 1), results.length]) {
    for (; done < coups; done++) counts[results[done]]++;
    OUTCOMES.forEach((id, index) => paths[id].push({ coups, value: counts[index] / coups }));
  }
  return paths;
}

const MOST_STRETCHES = 500;

/** A long record keeps each stretch's lowest point as well as its last, so no plunge is lost. */
function netPath(plan: Plan, results: Uint8Array): Point[] {
  const bettor = newBettor(plan);
  const stretch = Math.ceil(results.length / MOST_STRETCHES);
  const path = [{ coups: 0, value: 0 }];
  for (let start = 0; start < results.length && !bettor.ending; start += stretch) {
    let lowest = { coups: 0, value: Infinity };
    for (const result of results.subarray(start, start + stretch)) {
      if (!bettor.ending) settle(plan, bettor, result);
      const value = bettor.net / MILLIONTHS;
      if (value < lowest.value) lowest = { coups: bettor.coups, value };
    }
    if (lowest.coups < bettor.coups) path.push(lowest);
    path.push({ coups: bettor.coups, value: bettor.net / MILLIONTHS });
  }
  return path;
}

function played(system: System, betting: Betting, results: Uint8Array): Played {
  const bettor = play(planOf(system, betting, betting), results);
  return {
    ...system,
    net: bettor.net / MILLIONTHS,
    staked: bettor.staked / HUNDREDTHS,
    largestStake: bettor.largestStake / HUNDREDTHS,
    drawdown: bettor.drawdown / MILLIONTHS,
    coups: bettor.coups,
    ending: bettor.ending,
  };
}

export function summarise(
  _: Engine,
  { letters, lengths, betting }: { letters: string; lengths: Uint32Array; betting: Betting },
): Summary {
  const results = indicesOf(letters);
  const plan = planOf(betting, betting, betting);
  return {
    measures: measure(results, lengths, plan),
    shares: sharePaths(results),
    nets: netPath(plan, results),
    systems: STAKING_IDS.flatMap((staking) =>
      SIDE_IDS.map((side) => played({ side, staking }, betting, results)),
    ),
  };
}
