// One sample, opened to show how its coups became one value.

import { dealShoe } from '../reference/shoe.ts';
import { type Coup, type Outcome, winnerOf } from '../rules/coup.ts';
import { codeOf } from '../rules/finals.ts';
import type { Game } from '../rules/game.ts';
import type { Engine } from '../simulation/engine.ts';
import { freshly, sampleBlock, type Sampling, scoresOfCodes } from './blocks.ts';
import { packedCounts, type Statistic, unpackCounts } from './statistic.ts';

export interface OpenedSample {
  number: number;
  size: number;
  value: number;
  counts: Record<Outcome, number>;
  /** Its first coups. `counted` marks the outcome in question, a bet's wins, or the streak. */
  coups: (Coup & { winner: Outcome; counted: boolean })[];
}

const COUPS_SHOWN = 200;

/** A sample's coups, from the reference engine: the very ones that the kernel measured. */
export function coupsOfSample(game: Game, seed: string, sample: number, size: number): Coup[] {
  const coups: Coup[] = [];
  for (let batch = 1; coups.length < size; batch++) {
    coups.push(...dealShoe(freshly(game), seed, batch, sample).coups);
  }
  return coups.slice(0, size);
}

/** The places of the first streak of this length, if it is among these results. */
function streakAt(winners: readonly Outcome[], length: number): number[] {
  let streak: number[] = [];
  for (const [at, winner] of winners.entries()) {
    if (winner === 'tie') continue;
    streak = winner === winners[streak[0]] ? [...streak, at] : [at];
    if (streak.length === length) return streak;
  }
  return [];
}

function countedIn(coups: readonly Coup[], statistic: Statistic, value: number): boolean[] {
  if (statistic.kind === 'streak') {
    const places = streakAt(coups.map(winnerOf), value);
    return coups.map((_, at) => places.includes(at));
  }
  const scores = scoresOfCodes(statistic);
  return coups.map((coup) => scores[codeOf(coup)] > 0);
}

export function openSample(
  engine: Engine,
  { number, ...sampling }: Sampling & { seed: string; number: number },
): OpenedSample {
  const { game, seed, size } = sampling;
  const valueOf = (statistic: Statistic): number =>
    sampleBlock(engine, { ...sampling, statistic, firstTrial: number, trials: 1, listed: 1 })
      .values[0];
  const value = valueOf(sampling.statistic);
  const coups = coupsOfSample(game, seed, number, Math.min(size, COUPS_SHOWN));
  const counted = countedIn(coups, sampling.statistic, value);
  return {
    number,
    size,
    value,
    counts: unpackCounts(valueOf(packedCounts(size)), size),
    coups: coups.map((coup, at) => ({ ...coup, winner: winnerOf(coup), counted: counted[at] })),
  };
}
