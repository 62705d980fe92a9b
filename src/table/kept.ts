// The tables that were left for another, and can be gone back to. One is kept for each set-up.

import { sameTable } from './settings.ts';
import type { Table } from './state.ts';
import { readTable, TABLE_VERSION } from './stored.ts';

export const MOST_KEPT = 8;
/** One seat's part in one coup takes some 130 characters, and a browser stores five million. */
const MOST_KEPT_PLAYS = 10_000;

export function hasBeenPlayed({ history, step }: Table): boolean {
  return history.length > 0 || step > 0;
}

/** Those worth going back to from `current`. Of two with the same settings, the first is the later. */
export function otherTables(current: Table, all: readonly Table[]): Table[] {
  return all.filter(
    (table, index) =>
      hasBeenPlayed(table) &&
      ![current, ...all.slice(0, index)].some(({ values }) => sameTable(values, table.values)),
  );
}

/** As many of the first as there is room to store. */
export function tablesThatFit(tables: readonly Table[]): Table[] {
  let plays = 0;
  return tables.slice(0, MOST_KEPT).filter(({ history }) => {
    plays += history.reduce((sum, round) => sum + 1 + round.plays.length, 0);
    return plays <= MOST_KEPT_PLAYS;
  });
}

/** Version 1 kept one table, and version 2 keeps a list. */
export function readKeptTables(data: unknown, version = TABLE_VERSION): Table[] | undefined {
  const list: unknown = version === 1 ? [data] : data;
  if (!Array.isArray(list)) return undefined;
  const tables = list.flatMap((each) => readTable(each, version) ?? []);
  return tables.length === list.length ? tables : undefined;
}
