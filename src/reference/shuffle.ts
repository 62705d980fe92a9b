import type { Card } from '../rules/cards.ts';
import { LONGEST_COUP } from '../rules/coup.ts';
import { BATCH_COUPS, type Deal } from '../rules/game.ts';
import type { Random } from './random.ts';

/**
 * The inside-out Fisher–Yates shuffle: each card in turn takes a random place among those placed
 * so far, itself included, and the card that was there goes to the end.
 */
export function shuffle(unshuffled: readonly Card[], random: Pick<Random, 'twoIndices'>): Card[] {
  const shoe = [...unshuffled];
  // Cards go in twos. An odd one out is the first, which has only one place to go.
  for (let placed = shoe.length % 2; placed < shoe.length; placed += 2) {
    const [first, second] = random.twoIndices(placed + 1, placed + 2);
    shoe[placed] = shoe[first];
    shoe[first] = unshuffled[placed];
    shoe[placed + 1] = shoe[second];
    shoe[second] = unshuffled[placed + 1];
  }
  return shoe;
}

/** `picks[n]` counts only the cards that earlier picks left. This finds it in the whole shoe. */
function amongAllCards(picks: readonly number[], n: number): number {
  let index = picks[n];
  for (let earlier = n - 1; earlier >= 0; earlier--) if (index >= picks[earlier]) index++;
  return index;
}

/** Six cards for each coup of a batch, every coup from a full shoe. Coups go in twos. */
function pickBatch(unshuffled: readonly Card[], replace: boolean, random: Random): Card[] {
  const cards: Card[] = [];
  for (let coup = 0; coup < BATCH_COUPS; coup += 2) {
    const both: [number[], number[]] = [[], []];
    for (let taken = 0; taken < LONGEST_COUP; taken++) {
      const left = replace ? unshuffled.length : unshuffled.length - taken;
      const [first, second] = random.twoIndices(left, left);
      both[0].push(first);
      both[1].push(second);
    }
    for (const picks of both) {
      picks.forEach((pick, n) => cards.push(unshuffled[replace ? pick : amongAllCards(picks, n)]));
    }
  }
  return cards;
}

/** The cards of one shoe, or of one batch. */
export function prepareCards(unshuffled: readonly Card[], deal: Deal, random: Random): Card[] {
  if (deal === 'cut') return shuffle(unshuffled, random);
  return pickBatch(unshuffled, deal === 'infinite', random);
}
