// Every exact value that the table shows. A class's link may hide them all.

import { USUAL_PAY } from '../rules/bets.ts';
import type { Card } from '../rules/cards.ts';
import { toPoints } from '../rules/points.ts';
import type { HandSide } from './calls.ts';
import { type Chances, chancesAt, mainEdges } from './chances.ts';
import { feltOf } from './dealing.ts';
import { isShoeOver } from './shoe.ts';
import type { Account, Play, Table } from './state.ts';
import { turningOrder } from './steps.ts';

/** The chances in a coup, once so many cards are turned, of which `side`'s `card` is the last. */
export interface Moment {
  coup: number;
  turned: number;
  card?: Card;
  side: HandSide;
  chances: Chances;
}

export interface TableOdds {
  /** In the coup being dealt, or else in the next. */
  now(): Moment;
  /** After each card of the coup that lies on the table. */
  trail(): Moment[];
  /** The main bets' edges from a full shoe: here, and in the single deck that books quote. */
  edges(): { name: string; here: number; oneDeck: number }[];
  /** In points: the mean of a result, and the standard deviation of a seat's. */
  expected(of: Play | Account): number;
  luck(account: Account): number;
}

export function theoryOf(table: Table): TableOdds {
  const { values } = table;
  const felt = feltOf(table);
  const shown = felt ? turningOrder(felt.coup).slice(0, felt.steps.at(-1)?.up) : [];
  const after = (turned: number, from = felt?.from ?? table): Moment => ({
    coup: from.dealt + 1,
    turned,
    card: shown[turned - 1],
    side: turned <= 2 || (turned === 5 && felt?.coup.player.length === 3) ? 'player' : 'banker',
    chances: chancesAt(from, shown.slice(0, turned)),
  });
  return {
    now: () => (table.step > 0 || isShoeOver(table) ? after(shown.length) : after(0, table)),
    trail: () => Array.from({ length: shown.length + 1 }, (_, turned) => after(turned)),
    edges: () => {
      const oneDeck = mainEdges({ ...values, ...USUAL_PAY, decks: 1 });
      return mainEdges(values).map(({ name, edge }, at) => ({
        name,
        here: edge,
        oneDeck: oneDeck[at].edge,
      }));
    },
    expected: ({ expected }) => toPoints(expected),
    luck: ({ variance }) => Math.sqrt(variance),
  };
}
