import { cardsPerShoe, type Game } from '../rules/game.ts';

/** With about 400 cards in front of the cut card, its effect starts to show after so many coups. */
const VISIBLE_FROM_COUPS = 1e8;
const AT_CARDS_DEALT = 400;

/**
 * Whether a run is long enough for the cut card's effect to stand out from chance. The effect
 * comes from the end of each shoe, so it grows as shoes get shorter, and the coups needed to see it
 * fall about in proportion (see docs/fairness.md). This decides only when to point it out.
 */
export function cutCardShows(game: Game, coups: number): boolean {
  const shortness = (cardsPerShoe(game) - game.cut) / AT_CARDS_DEALT;
  return game.deal === 'cut' && coups >= VISIBLE_FROM_COUPS * shortness;
}
