// A counter wants a few edges in each of millions of shoes. Summed over all deals, a bet's loss is
// a polynomial in the ten value counts, with a term for each of the 5,005 multisets of six cards.
// A multiset is some low cards and some high cards, and its ways are the product of theirs. So the
// sum runs straight through memory, where the sum over finals has 36,000 scattered terms.

import { sizeOf } from '../rules/composition.ts';
import { LONGEST_COUP } from '../rules/coup.ts';
import type { DrawingTable } from '../rules/drawing.ts';
import { FINALS } from '../rules/finals.ts';
import { basisOf } from './basis.ts';
import { MULTISETS, type Multisets, ROOT, VALUES } from './multisets.ts';
import { perTable } from './per-table.ts';
import { type Spread, spreadOf } from './spread.ts';

type Numbers = readonly number[];

/** Values below this are low. */
const SPLIT = 4;

/** The multisets of some of the values, as a tree of their own, smallest first. */
export interface Part extends Pick<Multisets, 'parent' | 'added'> {
  cards: number[][];
  /** Those of n cards run from `starts[n]` up to `starts[n + 1]`. */
  starts: Int32Array;
}

function partOf(whole: Multisets, holds: (value: number) => boolean): Part {
  const places = new Map([[ROOT, ROOT]]);
  const parent = [ROOT];
  const added = [0];
  const cards: number[][] = [[]];
  for (let node = ROOT + 1; node < MULTISETS; node++) {
    const from = places.get(whole.parent[node]);
    const value = whole.added[node] % VALUES;
    if (from === undefined || !holds(value)) continue;
    places.set(node, cards.length);
    parent.push(from);
    added.push(whole.added[node]);
    cards.push([...cards[from], value]);
  }
  const smaller = (size: number): number => cards.filter(({ length }) => length < size).length;
  return {
    parent: new Uint16Array(parent),
    added: new Uint8Array(added),
    cards,
    starts: Int32Array.from({ length: LONGEST_COUP + 2 }, (_, size) => smaller(size)),
  };
}

/** Every six-card multiset, in the order in which an evaluator meets them. */
function termOrder({ plus }: Multisets, low: Part, high: Part): number[] {
  const nodeOf = (from: number, cards: Numbers): number =>
    cards.reduce((node, value) => plus[VALUES * node + value], from);
  return low.cards.flatMap((lows) => {
    const wanted = LONGEST_COUP - lows.length;
    const highs = high.cards.slice(high.starts[wanted], high.starts[wanted + 1]);
    return highs.map((cards) => nodeOf(nodeOf(ROOT, lows), cards));
  });
}

/** For each six-card multiset, the weight of its final summed over all its orders. */
function coefficientsOf(spread: Spread, weights: Numbers): Float64Array {
  const { multisets, ends, multiset, orders } = spread;
  const coefficients = new Float64Array(MULTISETS);
  for (let final = 0, entry = 0; final < ends.length; final++) {
    for (; entry < ends[final]; entry++) {
      coefficients[multiset[entry]] += weights[final] * orders[entry];
    }
  }
  // A shorter coup is followed by any card. The loop ends at the first multiset of six cards.
  for (let node = ROOT; multisets.plus[VALUES * node] !== ROOT; node++) {
    for (let value = 0; value < VALUES; value++) {
      coefficients[multisets.plus[VALUES * node + value]] += coefficients[node];
    }
  }
  return coefficients;
}

/** For each multiset of a part, the ways to draw its cards in one given order. */
function fillWays({ parent, added }: Part, counts: Numbers, ways: Float64Array): void {
  ways[ROOT] = 1;
  for (let node = ROOT + 1; node < parent.length; node++) {
    const left = counts[added[node] % VALUES] - Math.floor(added[node] / VALUES);
    ways[node] = ways[parent[node]] * left;
  }
}

/** Polynomials in the counts of the values. Each has its coefficients in the order of `termOrder`. */
export interface Polynomials {
  low: Part;
  high: Part;
  terms: Float64Array[];
}

/** Works out each polynomial in each shoe, at `[polynomial][shoe]`. */
export type Evaluate = (shoes: readonly Numbers[]) => Float64Array[];

/** The plain twin of assembly/polynomials.ts. They add in one order, and so agree to the last bit. */
export function plainEvaluator({ low, high, terms }: Polynomials): Evaluate {
  const lows = new Float64Array(low.parent.length);
  const highs = new Float64Array(high.parent.length);
  const sumOf = (coefficients: Float64Array): number => {
    let sum = 0;
    for (let size = 0, term = 0; size <= LONGEST_COUP; size++) {
      const first = high.starts[LONGEST_COUP - size];
      const end = high.starts[LONGEST_COUP - size + 1];
      for (let l = low.starts[size]; l < low.starts[size + 1]; l++) {
        let part = 0;
        for (let h = first; h < end; h++) part += coefficients[term++] * highs[h];
        sum += part * lows[l];
      }
    }
    return sum;
  };
  return (shoes) => {
    const sums = terms.map(() => new Float64Array(shoes.length));
    shoes.forEach((counts, shoe) => {
      fillWays(low, counts, lows);
      fillWays(high, counts, highs);
      terms.forEach((coefficients, index) => (sums[index][shoe] = sumOf(coefficients)));
    });
    return sums;
  };
}

function dealsFrom(counts: Numbers): number {
  const size = sizeOf(counts);
  let deals = 1;
  for (let card = 0; card < LONGEST_COUP; card++) deals *= size - card;
  return deals;
}

/** From the value counts of some finite shoes to means over the next coup, at `[list][shoe]`. */
type Means = (shoes: readonly Numbers[]) => Float64Array[];

const layoutOf = perTable((table) => {
  const { multisets } = spreadOf(table);
  const low = partOf(multisets, (value) => value < SPLIT);
  const high = partOf(multisets, (value) => value >= SPLIT);
  return { low, high, order: termOrder(multisets, low, high) };
});

function polynomialsOf(table: DrawingTable, lists: readonly Numbers[]): Polynomials {
  const { low, high, order } = layoutOf(table);
  const terms = lists.map((weights) => {
    const coefficients = coefficientsOf(spreadOf(table), weights);
    return Float64Array.from(order, (node) => coefficients[node]);
  });
  return { low, high, terms };
}

/**
 * Takes lists of a number for each final. Only a basis of them is summed: a constant's mean is
 * known, so the three main bets need two polynomials, and all the bets on finals need nine.
 */
export function finalMeans(
  table: DrawingTable,
  lists: readonly Numbers[],
  evaluatorOf: (polynomials: Polynomials) => Evaluate,
): Means {
  const { units, parts } = basisOf([FINALS.map(() => 1), ...lists]);
  const evaluate = evaluatorOf(polynomialsOf(table, units.slice(1)));
  return (shoes) => {
    const sums = evaluate(shoes);
    const deals = shoes.map(dealsFrom);
    return parts.slice(1).map(([constant, ...amounts]) => {
      const means = new Float64Array(shoes.length).fill(constant * units[0][0]);
      amounts.forEach((amount, unit) => {
        for (let shoe = 0; shoe < means.length; shoe++)
          means[shoe] += amount * (sums[unit][shoe] / deals[shoe]);
      });
      return means;
    });
  };
}
