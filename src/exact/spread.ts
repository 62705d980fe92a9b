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
interface Finish {
  /** `VALUES` × Player's total + Banker's. */
  totals: number;
  fifth: number;
  sixth: number;
}

/** For a fifth or sixth card that the coup does not take. */
const NOT_TAKEN = -1;

/** Every way to finish, by final. A value can stand for a card, and a total for two. */
function finishesByFinal(table: DrawingTable): Finish[][] {
  const finishes = FINALS.map((): Finish[] => []);
  for (let totals = 0; totals < VALUES * VALUES; totals++) {
    const playerTotal = Math.floor(totals / VALUES);
    const bankerTotal = totals % VALUES;
    for (let fifth = 0; fifth < VALUES; fifth++) {
      const cards = [playerTotal, bankerTotal, 0, 0, fifth, 0];
      const probe = playCoup(cards, 0, table);
      const extraCards = cardsUsed(probe) - SHORTEST_COUP;
      if (extraCards === 0) {
        finishes[finalOf(probe)].push({ totals, fifth: NOT_TAKEN, sixth: NOT_TAKEN });
        break;
      }
      if (extraCards === 1) {
        finishes[finalOf(probe)].push({ totals, fifth, sixth: NOT_TAKEN });
        continue;
      }
      // A sixth card is always Banker's third, and decides nothing but Banker's total.
      for (let sixth = 0; sixth < VALUES; sixth++) {
        probe.banker[2] = sixth;
        finishes[finalOf(probe)].push({ totals, fifth, sixth });
      }
    }
  }
  return finishes;
}

/** The first four cards as a multiset, and the number of orders that give the two hands. */
interface Opening {
  multiset: number;
  orders: number;
}

/** Every opening, at `VALUES` × Player's total + Banker's. */
function openingsByTotals({ plus }: Multisets): Opening[][] {
  const hands: { low: number; high: number; total: number; orders: number }[] = [];
  for (let low = 0; low < VALUES; low++) {
    for (let high = low; high < VALUES; high++) {
      hands.push({ low, high, total: totalOf([low, high]), orders: low === high ? 1 : 2 });
    }
  }
  const openings = Array.from({ length: VALUES * VALUES }, (): Opening[] => []);
  for (const player of hands) {
    const two = plus[VALUES * plus[VALUES * ROOT + player.low] + player.high];
    hands.forEach((banker) => {
      openings[VALUES * player.total + banker.total].push({
        multiset: plus[VALUES * plus[VALUES * two + banker.low] + banker.high],
        orders: player.orders * banker.orders,
      });
    });
  }
  return openings;
}

/** Each of the 55 × 55 openings has at most 10 × 10 finishes. */
const MOST_ENTRIES = 55 * 55 * VALUES * VALUES;

/** Every start of the command and the page runs this once, cold, so its loop allocates nothing. */
function buildSpread(table: DrawingTable): Spread {
  const multisets = listMultisets();
  const { plus } = multisets;
  const openings = openingsByTotals(multisets);
  const multiset = new Uint16Array(MOST_ENTRIES);
  const orders = new Float64Array(MOST_ENTRIES);
  /** Each multiset's latest entry. One before `first` belongs to an earlier final. */
  const entryOf = new Int32Array(MULTISETS).fill(-1);
  /** Enters one finish, and returns the new number of entries. */
  const enter = ({ totals, fifth, sixth }: Finish, first: number, entries: number): number => {
    const starts = openings[totals];
    for (let at = 0; at < starts.length; at++) {
      let node = starts[at].multiset;
      if (fifth !== NOT_TAKEN) node = plus[VALUES * node + fifth];
      if (sixth !== NOT_TAKEN) node = plus[VALUES * node + sixth];
      if (entryOf[node] < first) {
        entryOf[node] = entries;
        multiset[entries++] = node;
      }
      orders[entryOf[node]] += starts[at].orders;
    }
    return entries;
  };
  const ends = new Int32Array(FINALS.length);
  let entries = 0;
  finishesByFinal(table).forEach((finishes, final) => {
    const first = entries;
    entries = finishes.reduce((soFar, finish) => enter(finish, first, soFar), first);
    ends[final] = entries;
  });
  return {
    multisets,
    ends,
    multiset: multiset.slice(0, entries),
    orders: orders.slice(0, entries),
  };
}

/** Worked out once for each table. */
export const spreadOf: (table: DrawingTable) => Spread = perTable(buildSpread);
