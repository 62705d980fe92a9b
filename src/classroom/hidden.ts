// Exports while exact values are hidden. A distance gives its exact value away, and so does a
// standard error, which comes from the exact standard deviation.

import type { Cell } from '../text/csv.ts';

const TELLING_NAME = /exact|expected|distance|standard_?error/i;

/** The first row names the columns. */
export function withoutExactColumns(rows: readonly (readonly Cell[])[]): Cell[][] {
  const kept = (column: number): boolean => !TELLING_NAME.test(String(rows[0][column]));
  return rows.map((row) => row.filter((_, column) => kept(column)));
}

export function withoutExactFields(report: unknown): unknown {
  const keep = (name: string, value: unknown): unknown =>
    TELLING_NAME.test(name) ? undefined : value;
  return JSON.parse(JSON.stringify(report, keep));
}
