import { cardsUsed, playCoup, SHORTEST_COUP, totalOf } from '../rules/coup.ts';
import type { DrawingTable } from '../rules/drawing.ts';
import { finalOf, FINALS } from '../rules/finals.ts';
import { listMultisets, MULTISETS, type Multisets, ROOT, VALUES } from './multisets.ts';
import { perTable } from './per-table.ts';

/**
 * How the multisets of card values spread over the finals. This depends on the drawing table
 * alone. Final f has the entries from `ends[f - 1]` up to `ends[f]`, and an entry says that so many
 * `orders` of a `multiset` are a whole coup with that final.
 */
export interface Spread {
  multisets: Multisets;
  ends: Int32Array;
  multiset: Uint16Array;
  orders: Float64Array;
}

/** One way to finish a coup: the totals of the first four cards, and the values of any more. */
interface Ending {
  totals: number;
  thirdCards: number[];
}

/** Every way to finish, by final. A value can stand for a card, and a total for two. */
function endingsByFinal(table: DrawingTable): Ending[][] {
  const endings = FINALS.map((): Ending[] => []);
  const explore = (totals: number, thirdCards: number[]): void => {
    const cards = [Math.floor(totals / VALUES), totals % VALUES, 0, 0, ...thirdCards, 0, 0];
    const coup = playCoup(cards, 0, table);
    if (cardsUsed(coup) === SHORTEST_COUP + thirdCards.length) {
      endings[finalOf(coup)].push({ totals, thirdCards });
    } else {
      for (let value = 0; value < VALUES; value++) explore(totals, [...thirdCards, value]);
    }
  };
  for (let totals = 0; totals < VALUES * VALUES; totals++) explore(totals, []);
  return endings;
}

/** The first four cards as a multiset, and the number of orders that give the two hands. */
interface Opening {
  multiset: number;
  orders: number;
}

/** Every opening, at `VALUES` × Player's total + Banker's. */
function openingsByTotals({ plus }: Multisets): Opening[][] {
  const hands: { a: number; b: number; total: number; orders: number }[] = [];
  for (let a = 0; a < VALUES; a++) {
    for (let b = a; b < VALUES; b++)
      hands.push({ a, b, total: totalOf([a, b]), orders: a === b ? 1 : 2 });
  }
  const add = (multiset: number, { a, b }: { a: number; b: number }): number =>
    plus[VALUES * plus[VALUES * multiset + a] + b];
  const openings = Array.from({ length: VALUES * VALUES }, (): Opening[] => []);
  for (const player of hands) {
    for (const banker of hands) {
      const opening = {
        multiset: add(add(ROOT, player), banker),
        orders: player.orders * banker.orders,
      };
      openings[VALUES * player.total + banker.total].push(opening);
    }
  }
  return openings;
}

function buildSpread(table: DrawingTable): Spread {
  const multisets = listMultisets();
  const { plus } = multisets;
  const openings = openingsByTotals(multisets);
  const multiset: number[] = [];
  const orders: number[] = [];
  /** Each multiset's latest entry. One before `first` belongs to an earlier final. */
  const entryOf = new Int32Array(MULTISETS).fill(-1);
  const enter = ({ totals, thirdCards }: Ending, first: number): void => {
    for (const opening of openings[totals]) {
      let node = opening.multiset;
      for (let card = 0; card < thirdCards.length; card++)
        node = plus[VALUES * node + thirdCards[card]];
      if (entryOf[node] < first) {
        entryOf[node] = multiset.push(node) - 1;
        orders.push(0);
      }
      orders[entryOf[node]] += opening.orders;
    }
  };
  const ends = endingsByFinal(table).map((endings) => {
    const first = orders.length;
    for (const ending of endings) enter(ending, first);
    return orders.length;
  });
  return {
    multisets,
    ends: new Int32Array(ends),
    multiset: new Uint16Array(multiset),
    orders: new Float64Array(orders),
  };
}

/** Worked out once for each table. */
export const spreadOf: (table: DrawingTable) => Spread = perTable(buildSpread);
