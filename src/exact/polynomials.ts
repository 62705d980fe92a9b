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
/** Loads cost more than arithmetic, so a pass sums two polynomials in four shoes at once. */
const POLYNOMIALS = 2;
const SHOES = 4;

/** The multisets of some of the values, as a tree of their own, smallest first. */
interface Part extends Pick<Multisets, 'parent' | 'added'> {
  cards: number[][];
  /** Those of n cards run from `starts[n]` up to `starts[n + 1]`. */
  starts: Int32Array;
  /** At `SHOES × multiset + shoe`: the ways to draw its cards in one given order. */
  ways: Float64Array;
}

function partOf(whole: Multisets, holds: (value: number) => boolean): Part {
  const places = new Map([[ROOT, ROOT]]);
  const [parent, added, cards]: [number[], number[], number[][]] = [[ROOT], [0], [[]]];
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
    ways: new Float64Array(SHOES * cards.length).fill(1),
  };
}

/** Every six-card multiset, in the order in which `sumPass` meets them. */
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
  // A shorter coup is followed by any card. Small multisets come first, and full ones have no plus.
  for (let node = ROOT; multisets.plus[VALUES * node] !== ROOT; node++) {
    for (let value = 0; value < VALUES; value++) {
      coefficients[multisets.plus[VALUES * node + value]] += coefficients[node];
    }
  }
  return coefficients;
}

/** At `SHOES × added + shoe`: the cards of a value that are left after some have been drawn. */
const left = new Float64Array(SHOES * VALUES * LONGEST_COUP);

function load(counts: Numbers, shoe: number): void {
  for (let drawn = 0; drawn < LONGEST_COUP; drawn++) {
    for (let value = 0; value < VALUES; value++) {
      left[SHOES * (VALUES * drawn + value) + shoe] = counts[value] - drawn;
    }
  }
}

function fillWays({ parent, added, ways }: Part): void {
  for (let node = ROOT + 1; node < parent.length; node++) {
    const to = SHOES * node;
    const from = SHOES * parent[node];
    const card = SHOES * added[node];
    ways[to] = ways[from] * left[card];
    ways[to + 1] = ways[from + 1] * left[card + 1];
    ways[to + 2] = ways[from + 2] * left[card + 2];
    ways[to + 3] = ways[from + 3] * left[card + 3];
  }
}

/** At `SHOES × polynomial + shoe`: the result of the latest pass. */
const sums = new Float64Array(POLYNOMIALS * SHOES);

// prettier-ignore
function sumPass(terms: Float64Array, low: Part, high: Part): void {
  const lows = low.ways, highs = high.ways;
  let term = 0;
  sums.fill(0);
  for (let size = 0; size <= LONGEST_COUP; size++) {
    const first = SHOES * high.starts[LONGEST_COUP - size];
    const end = SHOES * high.starts[LONGEST_COUP - size + 1];
    for (let l = SHOES * low.starts[size]; l < SHOES * low.starts[size + 1]; l += SHOES) {
      let a0 = 0, a1 = 0, a2 = 0, a3 = 0, b0 = 0, b1 = 0, b2 = 0, b3 = 0;
      for (let h = first; h < end; h += SHOES) {
        const a = terms[term++], b = terms[term++];
        const h0 = highs[h], h1 = highs[h + 1], h2 = highs[h + 2], h3 = highs[h + 3];
        a0 += a * h0; a1 += a * h1; a2 += a * h2; a3 += a * h3;
        b0 += b * h0; b1 += b * h1; b2 += b * h2; b3 += b * h3;
      }
      const l0 = lows[l], l1 = lows[l + 1], l2 = lows[l + 2], l3 = lows[l + 3];
      sums[0] += a0 * l0; sums[1] += a1 * l1; sums[2] += a2 * l2; sums[3] += a3 * l3;
      sums[4] += b0 * l0; sums[5] += b1 * l1; sums[6] += b2 * l2; sums[7] += b3 * l3;
    }
  }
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

function meansOfEach(table: DrawingTable, lists: readonly Numbers[]): Means {
  const spread = spreadOf(table);
  const { low, high, order } = layoutOf(table);
  const passes: Float64Array[] = [];
  lists.forEach((weights, list) => {
    const lane = list % POLYNOMIALS;
    if (lane === 0) passes.push(new Float64Array(POLYNOMIALS * order.length));
    const [terms, coefficients] = [passes[passes.length - 1], coefficientsOf(spread, weights)];
    order.forEach((node, term) => (terms[POLYNOMIALS * term + lane] = coefficients[node]));
  });

  return (shoes) => {
    const means = lists.map(() => new Float64Array(shoes.length));
    const deals = shoes.map(dealsFrom);
    for (let first = 0; first < shoes.length; first += SHOES) {
      const some = shoes.slice(first, first + SHOES);
      some.forEach(load);
      fillWays(low);
      fillWays(high);
      for (let list = 0; list < lists.length; list++) {
        const lane = list % POLYNOMIALS;
        if (lane === 0) sumPass(passes[list / POLYNOMIALS], low, high);
        for (let shoe = 0; shoe < some.length; shoe++) {
          means[list][first + shoe] = sums[SHOES * lane + shoe] / deals[first + shoe];
        }
      }
    }
    return means;
  };
}

/**
 * Takes lists of a number for each final. Only a basis of them is summed: a constant's mean is
 * known, so the three main bets need two polynomials, and all the bets on finals need nine.
 */
export function finalMeans(table: DrawingTable, lists: readonly Numbers[]): Means {
  const { units, parts } = basisOf([FINALS.map(() => 1), ...lists]);
  const meansOfUnits = meansOfEach(table, units.slice(1));
  return (shoes) => {
    const unitMeans = meansOfUnits(shoes);
    return parts.slice(1).map(([constant, ...amounts]) => {
      const means = new Float64Array(shoes.length).fill(constant * units[0][0]);
      amounts.forEach((amount, unit) => {
        for (let shoe = 0; shoe < means.length; shoe++)
          means[shoe] += amount * unitMeans[unit][shoe];
      });
      return means;
    });
  };
}
