// Bayes' rule by counting: many shoes, some of them rigged, kept if they show the evidence.
// In each table the first event is "rigged" and the second is "shows the evidence".

import type { Game } from '../rules/game.ts';
import { binomial } from '../stats/binomial.ts';
import type { Samples } from './blocks.ts';
import { type Bench, drawSamples } from './draw.ts';
import type { TwoWay } from './events.ts';
import { outcomeChances } from './exact.ts';
import { countOf } from './statistic.ts';

export interface Suspicion {
  fair: Game;
  rigged: Game;
  /** The chance that a shoe is rigged, before any coup is seen. */
  prior: number;
  /** Coups seen from each shoe. */
  size: number;
}

/** Each shoe's number of ties. The rigged ones are the first samples, and the fair ones the rest. */
export interface Suspects {
  rigged: Samples;
  fair: Samples;
}

export async function drawSuspects(
  bench: Bench,
  { fair, rigged, prior, size }: Suspicion,
  shoes: number,
): Promise<Suspects> {
  const statistic = countOf('tie');
  const riggedShoes = Math.round(prior * shoes);
  return {
    rigged: await drawSamples(bench, { game: rigged, statistic, size }, riggedShoes),
    fair: await drawSamples(
      bench,
      { game: fair, statistic, size },
      shoes - riggedShoes,
      riggedShoes + 1,
    ),
  };
}

/** The shoes with exactly so many ties, against the others. */
export function keptByTies({ rigged, fair }: Suspects, ties: number): TwoWay {
  const [both, secondOnly] = [rigged, fair].map(({ counts }) => counts.get(ties) ?? 0);
  return { both, firstOnly: rigged.count - both, secondOnly, neither: fair.count - secondOnly };
}

/** The same table as exact chances. Its `firstGivenSecond` is the posterior. */
export function exactlyKeptByTies({ fair, rigged, prior, size }: Suspicion, ties: number): TwoWay {
  const [ifRigged, ifFair] = [rigged, fair].map((game) => {
    const { first, chances } = binomial(size, outcomeChances(game).tie);
    return chances[ties - first] ?? 0;
  });
  const both = prior * ifRigged;
  const secondOnly = (1 - prior) * ifFair;
  return { both, firstOnly: prior - both, secondOnly, neither: 1 - prior - secondOnly };
}
