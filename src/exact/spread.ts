import { cardsUsed, playCoup, totalOf } from '../rules/coup.ts';
import type { DrawingTable } from '../rules/drawing.ts';
import { finalIndex, FINALS } from '../rules/finals.ts';
import { KEY_OF_VALUE, listMultisets, type Multisets, VALUES } from './multisets.ts';

/**
 * How the multisets of card values spread over the finals. This depends on the drawing table
 * alone. Final f has the entries from `ends[f - 1]` up to `ends[f]`, and an entry says that so many
 * `orders` of a `multiset` are a whole coup with that final.
 */
export interface Spread {
  multisets: Multisets;
  ends: Uint32Array;
  multiset: Uint16Array;
  orders: Float64Array;
}

/** One way to finish a coup from two two-card totals: the key of the third cards, if any. */
interface Ending {
  player: number;
  banker: number;
  key: number;
}

/** Every way to finish, by final. A value can stand for a card, and a total for a whole hand. */
function endingsByFinal(table: DrawingTable): Ending[][] {
  const endings = FINALS.map((): Ending[] => []);
  for (let digits = 0; digits < VALUES ** 4; digits++) {
    const [player, banker, fifth, sixth] = [1, 10, 100, 1000].map(
      (place) => Math.floor(digits / place) % VALUES,
    );
    const coup = playCoup([player, banker, 0, 0, fifth, sixth], 0, table);
    const used = cardsUsed(coup);
    // A card that was not dealt is counted once, not once for each value it might have had.
    if ((used < 5 && fifth > 0) || (used < 6 && sixth > 0)) continue;
    const key = (used > 4 ? KEY_OF_VALUE[fifth] : 0) + (used > 5 ? KEY_OF_VALUE[sixth] : 0);
    const [drewPlayer, drewBanker] = [coup.player.length > 2, coup.banker.length > 2];
    const final = finalIndex(totalOf(coup.player), totalOf(coup.banker), drewPlayer, drewBanker);
    endings[final].push({ player, banker, key });
  }
  return endings;
}

/** The two-card hands with each total, and whether they come in one order or two. */
function handsByTotal(): { key: number; orders: number }[][] {
  const hands = KEY_OF_VALUE.map((): { key: number; orders: number }[] => []);
  for (let a = 0; a < VALUES; a++) {
    for (let b = a; b < VALUES; b++) {
      const key = KEY_OF_VALUE[a] + KEY_OF_VALUE[b];
      hands[totalOf([a, b])].push({ key, orders: a === b ? 1 : 2 });
    }
  }
  return hands;
}

function buildSpread(table: DrawingTable): Spread {
  const multisets = listMultisets();
  const hands = handsByTotal();
  const multiset: number[] = [];
  const orders: number[] = [];
  const entryOf = new Int32Array(multisets.count).fill(-1);
  const ends = endingsByFinal(table).map((endings) => {
    const first = orders.length;
    for (const ending of endings) {
      for (const player of hands[ending.player]) {
        for (const banker of hands[ending.banker]) {
          const node = multisets.byKey.get(ending.key + player.key + banker.key) ?? 0;
          if (entryOf[node] < first) {
            entryOf[node] = orders.length;
            multiset.push(node);
            orders.push(0);
          }
          orders[entryOf[node]] += player.orders * banker.orders;
        }
      }
    }
    return orders.length;
  });
  return {
    multisets,
    ends: new Uint32Array(ends),
    multiset: new Uint16Array(multiset),
    orders: new Float64Array(orders),
  };
}

const spreads = new WeakMap<DrawingTable, Spread>();

/** Worked out once for each table object, so keep hold of a table that is used again. */
export function spreadOf(table: DrawingTable): Spread {
  const spread = spreads.get(table) ?? buildSpread(table);
  spreads.set(table, spread);
  return spread;
}
