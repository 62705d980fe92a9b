// Tables of binomial tails, as an exam prints them.

import type { TableDiagram } from '../questions/diagram.ts';
import { binomial } from '../stats/binomial.ts';
import { decimal } from '../text/numbers.ts';
import { sum } from './figures.ts';
import { numbersFrom } from './picker.ts';

export const LEVEL = 0.05;
export const TABLE_DECIMALS = 3;
export const TABLE_ROWS = 5;

/** P(X ≥ k) for each k from 0, rounded as the table prints it. */
export function printedTails(trials: number, chance: number): number[] {
  const { first, chances } = binomial(trials, chance);
  return numbersFrom(0, trials).map((least) =>
    Number(sum(chances.slice(Math.max(0, least - first))).toFixed(TABLE_DECIMALS)),
  );
}

/** The smallest count that is significant. Undefined where rounding leaves a doubt. */
export function criticalValue(tails: readonly number[]): number | undefined {
  return tails.includes(LEVEL) ? undefined : tails.findIndex((tail) => tail < LEVEL);
}

/** A few rows, from the count `first` on. Each column gives a chance for every count from 0. */
export function tailTable(first: number, columns: Record<string, readonly number[]>): TableDiagram {
  const rowOf = (count: number): [string, ...string[]] => [
    String(count),
    ...Object.values(columns).map((column) => decimal(column[count], TABLE_DECIMALS)),
  ];
  const rows = numbersFrom(first, first + TABLE_ROWS - 1).map(rowOf);
  return { kind: 'table', head: ['k', ...Object.keys(columns)], rows };
}
