import { exactCounts } from '../exact/counts.ts';
import type { Outcome } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import { outcomeCounts } from '../rules/tally.ts';
import { distributionIn } from '../stats/measure.ts';
import type { Sampling } from './blocks.ts';
import { exactStreak } from './exact-streak.ts';
import { exactSum } from './exact-sum.ts';
import { momentsOf } from './shape.ts';
import { valueOfScore } from './statistic.ts';

/** What theory says of a statistic. A part is null only where the size is too large for it. */
export interface Exact {
  /** The chance of each value, in rising order. */
  chances: Map<number, number> | null;
  mean: number | null;
  sd: number | null;
}

export function outcomeChances(game: Game): Record<Outcome, number> {
  const { banker, player, tie } = outcomeCounts(exactCounts(game));
  const all = banker + player + tie;
  return { banker: banker / all, player: player / all, tie: tie / all };
}

/** It can take a second at the largest sizes, so a page asks a worker for it. */
export function exactOf({ game, statistic, size }: Sampling): Exact {
  if (statistic.kind === 'streak') {
    const chances = exactStreak(outcomeChances(game), size);
    return { chances, ...(chances ? momentsOf(chances) : { mean: null, sd: null }) };
  }
  const coup = distributionIn(statistic.scores, exactCounts(game));
  const valueOf = (score: number): number => valueOfScore(statistic, size, score);
  const scores = exactSum(coup, size);
  return {
    chances: scores && new Map(Array.from(scores, ([score, chance]) => [valueOf(score), chance])),
    mean: valueOf(size * coup.mean),
    sd: valueOf(Math.sqrt(size) * coup.sd),
  };
}
