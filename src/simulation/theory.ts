import { exactCounts } from '../exact/counts.ts';
import type { Bet } from '../rules/bets.ts';
import { type Outcome, OUTCOME_NAMES, OUTCOMES } from '../rules/coup.ts';
import type { Game } from '../rules/game.ts';
import type { Counts, Tally } from '../rules/tally.ts';
import type { Distribution } from '../stats/distribution.ts';
import { type Estimate, estimateOf } from '../stats/estimate.ts';
import {
  countValues,
  distributionIn,
  edgeMeasure,
  type Measure,
  shareMeasure,
} from '../stats/measure.ts';

/** A share or an edge, with the exact distribution that a run's mean should settle on. */
export interface Quantity<Id extends string = string> {
  id: Id;
  name: string;
  measure: Measure;
  exact: Distribution;
}

/** All that is known about a game before a card is dealt. */
export interface Theory {
  counts: Counts;
  shares: Quantity<Outcome>[];
  edges: (Quantity & { description: string })[];
}

export function theoryOf(
  game: Pick<Game, 'composition' | 'drawing' | 'deal'>,
  bets: readonly Bet[],
): Theory {
  const counts = exactCounts(game);
  const known = (measure: Measure): Pick<Quantity, 'measure' | 'exact'> => ({
    measure,
    exact: distributionIn(measure, counts),
  });
  return {
    counts,
    shares: OUTCOMES.map((id) => ({ id, name: OUTCOME_NAMES[id], ...known(shareMeasure(id)) })),
    edges: bets.map((bet) => ({
      id: bet.id,
      name: bet.name,
      // Worded only when shown: the first number to be formatted costs a command 15 ms.
      get description() {
        return bet.description;
      },
      ...known(edgeMeasure(bet)),
    })),
  };
}

/** What a tally of one coup or more says about a quantity. */
export function observe({ measure, exact }: Quantity, tally: Tally): Estimate {
  return estimateOf(countValues(measure, tally), exact);
}
