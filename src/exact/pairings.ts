import { RANKS, SUITS } from '../rules/cards.ts';
import { type Composition, sizeOf } from '../rules/composition.ts';

/** Ordered four-card deals for each pairing. `taken` is 0 when drawn cards are put back. */
export function pairingWays(composition: Composition, taken: 0 | 1): Float64Array {
  /** Ways to draw two of n cards. */
  const two = (n: number): number => n * (n - taken);
  /** How that changes once two of the n have gone to the other hand. */
  const lost = (n: number): number => two(n - 2 * taken) - two(n);
  const sum = (counts: Composition, term: (n: number, index: number) => number): number =>
    counts.reduce((total, n, index) => total + term(n, index), 0);

  const ranks = RANKS.map((_, rank) =>
    SUITS.reduce((total, _, suit) => total + composition[suit * RANKS.length + rank], 0),
  );
  const size = sizeOf(composition);
  const anyTwo = two(size - 2 * taken);
  const paired = sum(ranks, two);
  const perfect = sum(composition, two);

  // atLeast[p][b]: Player has at least pair kind p, and Banker at least b. It is symmetric.
  const bothPaired = sum(ranks, (n) => two(n) * (paired + lost(n)));
  const bothPerfect = sum(composition, (n) => two(n) * (perfect + lost(n)));
  const mixed = sum(composition, (n, card) => two(n) * (paired + lost(ranks[card % RANKS.length])));
  const atLeast = [
    [two(size) * anyTwo, paired * anyTwo, perfect * anyTwo, 0],
    [paired * anyTwo, bothPaired, mixed, 0],
    [perfect * anyTwo, mixed, bothPerfect, 0],
    [0, 0, 0, 0],
  ];

  const ways = new Float64Array(9);
  for (let p = 0; p < 3; p++) {
    for (let b = 0; b < 3; b++) {
      ways[3 * p + b] =
        atLeast[p][b] - atLeast[p + 1][b] - atLeast[p][b + 1] + atLeast[p + 1][b + 1];
    }
  }
  return ways;
}
