import { type Card, valueOf } from './cards.ts';
import { type Composition, sizeOf } from './composition.ts';
import { LONGEST_COUP, SHORTEST_COUP } from './coup.ts';
import type { DrawingTable } from './drawing.ts';

/**
 * `cut` deals each shoe down to the cut card, `fresh` shuffles anew for every coup, and `infinite`
 * puts each card back before the next is drawn.
 */
export const DEALS = ['cut', 'fresh', 'infinite'] as const;
export type Deal = (typeof DEALS)[number];

/** Everything, the seed apart, that decides which coups are dealt. It is plain data. */
export interface Game {
  composition: Composition;
  drawing: DrawingTable;
  deal: Deal;
  /** This and the next two apply only when the deal is `cut`. */
  burn: boolean;
  /** Cards behind the cut card. A coup starts only while more than this many remain. */
  cut: number;
  /** Whether one more coup is dealt after that point. */
  oneMore: boolean;
}

/** Fresh and infinite coups come in numbered batches of this many, which stand in for shoes. */
export const BATCH_COUPS = 100;

export const LARGEST_BURN = 11;

/** The top card is turned and as many more as it shows are discarded; tens and courts show 10. */
export function burnedBy(topCard: Card): number {
  return 1 + (valueOf(topCard) || 10);
}

/** The cards prepared for a shoe. A batch has six for each coup, whether it uses them or not. */
export function cardsPerShoe(game: Game): number {
  return game.deal === 'cut' ? sizeOf(game.composition) : BATCH_COUPS * LONGEST_COUP;
}

/** No shoe of this game holds more coups than this. */
export function mostCoupsPerShoe(game: Game): number {
  if (game.deal !== 'cut') return BATCH_COUPS;
  return Math.ceil((cardsPerShoe(game) - game.cut) / SHORTEST_COUP) + (game.oneMore ? 1 : 0);
}
