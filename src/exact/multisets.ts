// The number of ways to deal some cards depends only on which values they have, not on their
// order. So deals are grouped by their multiset of values: there are 8,008 of six cards or fewer.

import { LONGEST_COUP } from '../rules/coup.ts';

export const VALUES = 10;

export const MULTISETS = 8008;
/** The empty multiset. */
export const ROOT = 0;

/** A tree, parents first, in which each multiset is its parent and one more card. */
export interface Multisets {
  parent: Uint16Array;
  /** The added card: its value + `VALUES` × how many of that value the parent already has. */
  added: Uint8Array;
  /** At `VALUES × multiset + value`: that multiset, of five cards or fewer, with one more card. */
  plus: Uint16Array;
}

export function listMultisets(): Multisets {
  const parent = new Uint16Array(MULTISETS);
  const added = new Uint8Array(MULTISETS);
  const plus = new Uint16Array(MULTISETS * VALUES);
  const highest = (node: number): number => added[node] % VALUES;
  // Cards are added in rising order, so that each multiset comes once, and small ones first.
  let from = ROOT;
  for (let node = ROOT + 1; node < MULTISETS; from++) {
    for (let value = highest(from); value < VALUES; value++, node++) {
      parent[node] = from;
      added[node] = from !== ROOT && value === highest(from) ? added[from] + VALUES : value;
      plus[VALUES * from + value] = node;
    }
  }
  // A lower card goes in before the highest one.
  for (let node = ROOT + 1; node < from; node++) {
    for (let value = 0; value < highest(node); value++) {
      const lower = plus[VALUES * parent[node] + value];
      plus[VALUES * node + value] = plus[VALUES * lower + highest(node)];
    }
  }
  return { parent, added, plus };
}

/**
 * Writes to `ways`, for each multiset, the ways to draw its cards in one given order.
 * `taken` is 1 when a drawn card leaves the shoe, and 0 when it is put back.
 */
export function waysToDraw(
  { parent, added }: Multisets,
  counts: ArrayLike<number>,
  taken: 0 | 1,
  ways: Float64Array,
): void {
  const left = new Float64Array(VALUES * LONGEST_COUP);
  for (let card = 0; card < left.length; card++) {
    left[card] = counts[card % VALUES] - taken * Math.floor(card / VALUES);
  }
  ways[ROOT] = 1;
  for (let node = ROOT + 1; node < MULTISETS; node++) {
    ways[node] = ways[parent[node]] * left[added[node]];
  }
}
