// The number of ways to deal some cards depends only on which values they have, not on their
// order. So deals are grouped by their multiset of values: there are 8,008 of six cards or fewer.

import { LONGEST_COUP } from '../rules/coup.ts';

export const VALUES = 10;

/** A tree, parents first, in which each multiset is its parent and one more card. 0 is empty. */
export interface Multisets {
  count: number;
  size: Uint8Array;
  parent: Uint16Array;
  /** The value of the added card, and how many of that value the parent already has. */
  value: Uint8Array;
  repeats: Uint8Array;
  /** Finds a multiset by the sum of its cards' `keyOfValue`. */
  byKey: Map<number, number>;
}

/** No value comes seven times, so these add up to a different number for every multiset. */
export const KEY_OF_VALUE: readonly number[] = Array.from(
  { length: VALUES },
  (_, value) => ((LONGEST_COUP + 1) ** value) | 0,
);

export function listMultisets(): Multisets {
  const nodes = [{ key: 0, size: 0, parent: 0, value: 0, repeats: -1 }];
  for (let parent = 0; nodes[parent].size < LONGEST_COUP; parent++) {
    const last = nodes[parent];
    for (let value = last.value; value < VALUES; value++) {
      const repeats = value === last.value ? last.repeats + 1 : 0;
      nodes.push({
        key: last.key + KEY_OF_VALUE[value],
        size: last.size + 1,
        parent,
        value,
        repeats,
      });
    }
  }
  return {
    count: nodes.length,
    size: new Uint8Array(nodes.map((node) => node.size)),
    parent: new Uint16Array(nodes.map((node) => node.parent)),
    value: new Uint8Array(nodes.map((node) => node.value)),
    repeats: new Uint8Array(nodes.map((node) => node.repeats)),
    byKey: new Map(nodes.map((node, index) => [node.key, index])),
  };
}

/**
 * Writes to `ways`, for each multiset, the ways to draw its cards in one given order.
 * `taken` is 1 when a drawn card leaves the shoe, and 0 when it is put back.
 */
export function waysToDraw(
  { count, parent, value, repeats }: Multisets,
  counts: ArrayLike<number>,
  taken: 0 | 1,
  ways: Float64Array,
): void {
  ways[0] = 1;
  for (let node = 1; node < count; node++) {
    ways[node] = ways[parent[node]] * (counts[value[node]] - taken * repeats[node]);
  }
}
