// Events of one coup, and the two-way table of any two.

import { isNatural } from '../rules/coup.ts';
import { STOOD } from '../rules/drawing.ts';
import { type Path, pathAt, type Paths } from './paths.ts';

export const EVENTS = {
  banker: ({ winner }) => winner === 'banker',
  player: ({ winner }) => winner === 'player',
  tie: ({ winner }) => winner === 'tie',
  natural: ({ natural }) => natural,
  'player-natural': ({ player }) => isNatural(player.start),
  'banker-natural': ({ banker }) => isNatural(banker.start),
  'player-stands': ({ natural, player }) => !natural && player.third === STOOD,
  'player-draws': ({ player }) => player.third !== STOOD,
  'banker-draws': ({ banker }) => banker.third !== STOOD,
  'player-pair': ({ player }) => player.pair,
  'banker-pair': ({ banker }) => banker.pair,
  'player-ahead': ({ player, banker }) => player.start > banker.start,
  'banker-ahead': ({ player, banker }) => banker.start > player.start,
  'player-even': ({ player }) => player.start % 2 === 0,
  'four-cards': ({ player, banker }) => player.third === STOOD && banker.third === STOOD,
  'six-cards': ({ player, banker }) => player.third !== STOOD && banker.third !== STOOD,
} satisfies Record<string, (path: Path) => boolean>;
export type EventId = keyof typeof EVENTS;

/** The four cells, as ways, chances or counts. */
export interface TwoWay {
  both: number;
  firstOnly: number;
  secondOnly: number;
  neither: number;
}

const CELLS = ['both', 'firstOnly', 'secondOnly', 'neither'] as const;

export function twoWayOf(paths: Pick<Paths, 'weights'>, first: EventId, second: EventId): TwoWay {
  const table = { both: 0, firstOnly: 0, secondOnly: 0, neither: 0 };
  for (const [index, weight] of paths.weights) {
    const path = pathAt(index);
    table[CELLS[(EVENTS[first](path) ? 0 : 2) + (EVENTS[second](path) ? 0 : 1)]] += weight;
  }
  return table;
}

export function totalOfTable({ both, firstOnly, secondOnly, neither }: TwoWay): number {
  return both + firstOnly + secondOnly + neither;
}

export interface TwoWayChances {
  first: number;
  second: number;
  both: number;
  /** NaN where the condition never holds. */
  firstGivenSecond: number;
  secondGivenFirst: number;
  /** Only an exact table can show this: counts nearly always differ a little. */
  independent: boolean;
}

/** Far above the rounding of the sums, and far below the weakest link that a shoe makes. */
const ROUNDING = 1e-12;

export function twoWayChances(table: TwoWay): TwoWayChances {
  const [first, second, both] = [
    table.both + table.firstOnly,
    table.both + table.secondOnly,
    table.both,
  ].map((weight) => weight / totalOfTable(table));
  return {
    first,
    second,
    both,
    firstGivenSecond: both / second,
    secondGivenFirst: both / first,
    independent: Math.abs(both - first * second) <= ROUNDING * both,
  };
}

/** Whole numbers that add up to `outOf`: the cells with the largest remainders are rounded up. */
export function naturalFrequencies(table: TwoWay, outOf: number): TwoWay {
  const exact = CELLS.map((cell) => ({ cell, count: (outOf * table[cell]) / totalOfTable(table) }));
  const whole = { ...table };
  for (const { cell, count } of exact) whole[cell] = Math.floor(count);
  exact.sort((a, b) => (b.count % 1) - (a.count % 1));
  for (const { cell } of exact.slice(0, outOf - totalOfTable(whole))) whole[cell]++;
  return whole;
}
