import { i18n } from '../text/i18n.ts';
import { type Card, valueOf } from './cards.ts';
import { type DrawingTable, STOOD } from './drawing.ts';

export const OUTCOMES = ['banker', 'player', 'tie'] as const;
export type Outcome = (typeof OUTCOMES)[number];
/** Marked pure, so that a worker, which words nothing, is built without the message library. */
export const OUTCOME_NAMES: Record<Outcome, string> = {
  banker: /* @__PURE__ */ i18n._('Banker'),
  player: /* @__PURE__ */ i18n._('Player'),
  tie: /* @__PURE__ */ i18n._('Tie'),
};

export const SHORTEST_COUP = 4;
export const LONGEST_COUP = 6;

/** One round of the game: the two hands, each in the order its cards came. */
export interface Coup {
  player: Card[];
  banker: Card[];
}

/** Add up the cards and drop the tens digit. */
export function totalOf(hand: readonly Card[]): number {
  let sum = 0;
  for (const card of hand) sum += valueOf(card);
  return sum % 10;
}

/** Whether a total, on a hand's first two cards, is a natural. */
export function isNatural(twoCardTotal: number): boolean {
  return twoCardTotal >= 8;
}

export function outcomeOf(playerTotal: number, bankerTotal: number): Outcome {
  if (playerTotal === bankerTotal) return 'tie';
  return playerTotal > bankerTotal ? 'player' : 'banker';
}

export function winnerOf(coup: Coup): Outcome {
  return outcomeOf(totalOf(coup.player), totalOf(coup.banker));
}

export function cardsUsed(coup: Coup): number {
  return coup.player.length + coup.banker.length;
}

/** Plays the coup that starts at `cards[start]`. */
export function playCoup(cards: ArrayLike<Card>, start: number, table: DrawingTable): Coup {
  // Two cards to each hand, in turn, Player first.
  const player = [cards[start], cards[start + 2]];
  const banker = [cards[start + 1], cards[start + 3]];
  let next = start + 4;

  // A natural in either hand ends the coup at once.
  if (isNatural(totalOf(player)) || isNatural(totalOf(banker))) return { player, banker };

  // Player draws or stands on its own total.
  if (table.player[totalOf(player)]) player.push(cards[next++]);

  // Banker draws or stands on its own total and on Player's third card.
  const third = player.length === 3 ? valueOf(player[2]) : STOOD;
  if (table.banker[totalOf(banker)][third]) banker.push(cards[next]);

  return { player, banker };
}
