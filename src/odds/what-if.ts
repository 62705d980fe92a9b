// Edges in shoes near the chosen one.

import { exactCounts } from '../exact/counts.ts';
import { type CardPattern, type Rank, RANKS, SUITS } from '../rules/cards.ts';
import {
  type Composition,
  fullDecks,
  MAX_DECKS,
  removeCards,
  sizeOf,
} from '../rules/composition.ts';
import { LONGEST_COUP } from '../rules/coup.ts';
import type { DrawingTable } from '../rules/drawing.ts';
import type { Game } from '../rules/game.ts';
import type { Decks } from '../settings/shoe.ts';
import { distributionIn, type Measure } from '../stats/measure.ts';

type NextCoup = Pick<Game, 'composition' | 'drawing' | 'deal'>;

function edgesIn(game: NextCoup, measures: readonly Measure[]): number[] {
  const counts = exactCounts(game);
  return measures.map((measure) => distributionIn(measure, counts).mean);
}

/** Each measure's edge in every full shoe, from one deck to an infinite one. */
export function edgesByDecks(
  drawing: DrawingTable,
  measures: readonly Measure[],
): { decks: Decks; edges: number[] }[] {
  const finite = Array.from({ length: MAX_DECKS }, (_, index) => ({
    decks: index + 1,
    edges: edgesIn({ composition: fullDecks(index + 1), drawing, deal: 'fresh' }, measures),
  }));
  const edges = edgesIn({ composition: fullDecks(1), drawing, deal: 'infinite' }, measures);
  return [...finite, { decks: 'infinite', edges }];
}

export interface RemovalEffect {
  rank: Rank;
  /** The bettor's gain on each measure: the fall in its edge. Null if the card cannot be spared. */
  gains: number[] | null;
}

/** What taking out one more card of each rank would do. An infinite shoe does not notice. */
export function removalEffects(game: NextCoup, measures: readonly Measure[]): RemovalEffect[] {
  const before = edgesIn(game, measures);
  return RANKS.map((rank) => {
    if (game.deal === 'infinite') return { rank, gains: measures.map(() => 0) };
    const { left, missing } = removeCards(game.composition, [{ rank }]);
    if (missing || sizeOf(left) < LONGEST_COUP) return { rank, gains: null };
    const after = edgesIn({ ...game, composition: left }, measures);
    return { rank, gains: before.map((edge, index) => edge - after[index]) };
  });
}

export function rankLabel(rank: Rank): string {
  return rank === 'T' ? '10' : rank;
}

export function copiesOf(composition: Composition, rank: Rank): number {
  const at = RANKS.indexOf(rank);
  return SUITS.reduce((total, _, suit) => total + composition[suit * RANKS.length + at], 0);
}

/** The list with just so many of one rank. Cards that were named with a suit are put back last. */
export function withRemoved(
  remove: readonly CardPattern[],
  rank: Rank,
  copies: number,
): CardPattern[] {
  return RANKS.flatMap((each) => {
    const cards = remove.filter((card) => card.rank === each);
    if (each !== rank) return cards;
    const suited = cards.filter(({ suit }) => suit);
    return Array.from({ length: copies }, (_, index) => suited.at(index) ?? { rank });
  });
}
