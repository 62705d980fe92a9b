// Real cards: what groups counted when they dealt by hand.

import { type Outcome, OUTCOMES } from '../rules/coup.ts';
import { parseCount } from '../settings/kinds.ts';
import type { Interval } from '../stats/normal.ts';
import { wilson } from '../stats/wilson.ts';
import type { Cell } from '../text/csv.ts';

export type Counts = Record<Outcome, number>;

/** A row of a pasted table. */
export interface TableRow extends Counts {
  name: string;
  /** All its cells, by which it is known when the same table is pasted again. */
  cells: string;
}

export const MOST_ROWS = 500;
export const MOST_IN_A_COUNT = 1e6;

export function coupsIn({ banker, player, tie }: Counts): number {
  return banker + player + tie;
}

/** From three texts. Undefined unless they are whole numbers, and count at least one coup. */
export function readCounts(texts: readonly (string | undefined)[]): Counts | undefined {
  const [banker, player, tie] = [0, 1, 2].map((place) => parseCount(texts[place] ?? '') ?? NaN);
  const counts = { banker, player, tie };
  return coupsIn(counts) > 0 && Math.max(banker, player, tie) <= MOST_IN_A_COUNT
    ? counts
    : undefined;
}

export function writeCounts({ banker, player, tie }: Counts): string {
  return [banker, player, tie].join();
}

export function pooled(groups: readonly Counts[]): Counts {
  const sum = { banker: 0, player: 0, tie: 0 };
  for (const group of groups) for (const outcome of OUTCOMES) sum[outcome] += group[outcome];
  return sum;
}

export function shareIn(counts: Counts, outcome: Outcome): { share: number; interval: Interval } {
  const coups = coupsIn(counts);
  return { share: counts[outcome] / coups, interval: wilson(counts[outcome], coups) };
}

/** For a spreadsheet: each group's counts, shares and 95% intervals, and then the class's. */
export function tallyRows(groups: readonly (Counts & { name: string; seat?: number })[]): Cell[][] {
  const ends = ['', '_low', '_high'];
  const shares = OUTCOMES.flatMap((outcome) => ends.map((end) => `${outcome}_share${end}`));
  const all: typeof groups = [...groups, { name: 'pooled', ...pooled(groups) }];
  const rows = all.map((group) => [
    group.seat ?? null,
    group.name,
    ...OUTCOMES.map((outcome) => group[outcome]),
    ...OUTCOMES.flatMap((outcome) => {
      const { share, interval } = shareIn(group, outcome);
      return [share, interval.low, interval.high];
    }),
  ]);
  return [['seat', 'name', ...OUTCOMES, ...shares], ...rows];
}
