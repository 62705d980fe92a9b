// Samples of coups: sample n is the start of trial n, with a fresh shoe for every coup.

import { dealShoe } from '../../reference/shoe.ts';
import { type Coup, winnerOf } from '../../rules/coup.ts';
import { finalOfCode, FINALS } from '../../rules/finals.ts';
import { BATCH_COUPS, type Game } from '../../rules/game.ts';
import { type Contents, MOST_SHOWN, type Scores, type Source } from './kind.ts';

export function freshly(game: Game): Game {
  return game.deal === 'cut' ? { ...game, deal: 'fresh' } : game;
}

/** The score of the coups whose codes lie from `start` up to `end`. */
export type Scorer = (codes: Uint16Array, start: number, end: number) => number;

export function scoresOfCoups({ engine, game, seed, size }: Source, scoreOf: Scorer): Scores {
  const dealer = engine.dealer(freshly(game), seed);
  const shoes = Math.ceil(size / BATCH_COUPS);
  return (firstTrial, trials) => {
    const { codes } = dealer.stream({ firstShoe: 1, shoes, firstTrial, trials });
    const scores = new Float64Array(trials);
    for (let index = 0; index < trials; index++) {
      const start = index * shoes * BATCH_COUPS;
      scores[index] = scoreOf(codes, start, start + size);
    }
    return scores;
  };
}

/** A sample's coups, from the reference engine: the very ones that the kernel measured. */
export function coupsOfSample(game: Game, seed: string, sample: number, size: number): Coup[] {
  const coups: Coup[] = [];
  for (let batch = 1; coups.length < size; batch++) {
    coups.push(...dealShoe(freshly(game), seed, batch, sample).coups);
  }
  return coups.slice(0, size);
}

/** `countedIn` says which of the sample's first coups went into its value. */
export function contentsOfCoups(
  { engine, game, seed, size }: Source,
  sample: number,
  countedIn: (coups: readonly Coup[]) => boolean[],
): Contents {
  const all = { firstShoe: 1, shoes: Math.ceil(size / BATCH_COUPS), firstTrial: sample, trials: 1 };
  const { codes } = engine.dealer(freshly(game), seed).stream(all);
  const counts = { banker: 0, player: 0, tie: 0 };
  for (const code of codes.subarray(0, size)) counts[FINALS[finalOfCode(code)].winner]++;
  const coups = coupsOfSample(game, seed, sample, Math.min(size, MOST_SHOWN));
  const counted = countedIn(coups);
  return {
    counts,
    coups: coups.map((coup, at) => ({ ...coup, winner: winnerOf(coup), counted: counted[at] })),
  };
}
