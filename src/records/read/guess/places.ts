// The columns that place a coup: its number, its time, its shoe and its table. A heading is enough,
// and so is explaining the order of the rows better than the other columns do.

import { ask } from '../../findings.ts';
import { namesTime } from '../../headings.ts';
import { isShoeLength } from '../../recording.ts';
import { hasClock, secondsBetween, secondsOf } from '../../times.ts';
import { restarts } from '../apply/log.ts';
import { coupNumber } from '../apply/table.ts';
import { mostly, type Row } from '../grid/grid.ts';
import type { Answers, Roles } from '../reading.ts';
import { type Column, counts, headed, indices } from './columns.ts';

const NEARLY_ALL = 0.9;
/** No table deals two coups so close together. */
const FEWEST_SECONDS_A_COUP = 10;
/** A column explains the order if it leaves at most this share of at least so many odd steps. */
const EXPLAINS = { share: 0.2, oddSteps: 3 };
/** And if it leaves no more than this share of all steps odd. */
const SLIPS = 0.05;
const FEWEST_ROWS_A_TABLE = 3;
const SHORTEST_SHOE = 10;
const MOST_COLUMNS_TRIED = 24;
/** These count down, or are lengths of time, so they say nothing about the order. */
const NO_CLOCK = /left|remain|rest|duration|elapsed|length|dur[ée]e|duraci|剩|时长/i;

function timeColumns(columns: readonly Column[]): Column[] {
  const timed = columns.filter(
    ({ name, values, heading }) =>
      /other|coup/.test(heading.role) &&
      !NO_CLOCK.test(name) &&
      mostly(
        values,
        (value) => secondsOf(value) >= 0 && (namesTime(name) || !/^[\d.]+$/.test(value)),
        NEARLY_ALL,
      ),
  );
  const clock = timed.find(({ values }) => hasClock(values[0]));
  const date = timed.find(({ values }) => !hasClock(values[0]));
  const isBareClock = clock && /^\d\d?[:h]/.test(clock.values[0]);
  return [!clock || isBareClock ? date : undefined, clock].filter((each) => each !== undefined);
}

/** How many steps from row to row are odd, among the rows that agree in some columns. */
function oddSteps(
  rows: readonly Row[],
  by: number[],
  column: number,
  isOdd: (from: string, to: string) => boolean,
): number {
  const last = new Map<string, string>();
  let odd = 0;
  for (const { cells } of rows) {
    const group = by.map((index) => cells[index]).join();
    const before = last.get(group);
    if (before !== undefined && isOdd(before, cells[column] ?? '')) odd++;
    last.set(group, cells[column] ?? '');
  }
  return odd;
}

function skipsNumbers(from: string, to: string): boolean {
  const [a, b] = [from, to].map(coupNumber);
  return (
    Math.abs(a - b) !== 1 &&
    !(Math.max(a, b) >= SHORTEST_SHOE && (restarts(a, b) || restarts(b, a)))
  );
}

function isTooSoon(from: string, to: string): boolean {
  return !(Math.abs(secondsBetween(secondsOf(from), secondsOf(to))) >= FEWEST_SECONDS_A_COUP);
}

/** The column within whose values `clock` stops taking odd steps, if there is one. */
function explaining(
  rows: readonly Row[],
  tables: readonly Column[],
  shoe: number[],
  clock: Column,
  isOdd: typeof skipsNumbers,
): Column | undefined {
  const before = oddSteps(rows, shoe, clock.index, isOdd);
  if (before < EXPLAINS.oddSteps) return undefined;
  return tables
    .filter((table) => table !== clock)
    .map((table) => ({ table, odd: oddSteps(rows, [...shoe, table.index], clock.index, isOdd) }))
    .sort((a, b) => a.odd - b.odd)
    .find(({ odd }) => odd <= SLIPS * rows.length && odd <= EXPLAINS.share * before)?.table;
}

/** Whether its values name a few tables, each again and again. */
function mayNameTables({ values, heading, words, full }: Column): boolean {
  const kinds = new Set(values).size;
  return (
    full &&
    /other|coup|cards/.test(heading.role) &&
    kinds > 1 &&
    kinds * FEWEST_ROWS_A_TABLE <= values.length &&
    !mostly(values, (value) => words.isResult(value), NEARLY_ALL)
  );
}

/** Whether its numbers each last for about a shoe. The first and last may be cut short. */
function numbersShoes({ values, full }: Column): boolean {
  const starts = values.flatMap((value, row) => (value === values[row - 1] ? [] : row));
  const lengths = starts.map((start, at) => (starts[at + 1] ?? values.length) - start);
  return (
    full &&
    /\d/.test(values[0]) &&
    lengths.length > 1 &&
    !isShoeLength(values.length) &&
    mostly(lengths.slice(Number(lengths.length > 2), -1), isShoeLength, 1) &&
    lengths.every((length) => length < 2 * lengths[Number(lengths.length > 2)])
  );
}

/** `free` are the columns that have no role yet. */
export function placeRoles(free: readonly Column[], rows: readonly Row[], answers: Answers): Roles {
  const open = free.filter(({ index }) => !answers.columns?.[index + 1]);
  const time = timeColumns(free);
  const rest = free.filter((column) => !time.includes(column) && !NO_CLOCK.test(column.name));
  // Beside a serial number, the coup's is the one that starts again.
  const again = rest.filter(({ values }) => values.lastIndexOf('1') > 0 && counts(values));
  const numbered = rest.filter(({ heading }) => heading.role === 'coup');
  let coup =
    headed(again, 'coup') ??
    numbered.find(({ values }) => counts(values)) ??
    numbered.at(0) ??
    [...again, ...rest].find(({ heading, values }) => heading.role === 'other' && counts(values));
  const shoe =
    headed(free, 'shoe') ??
    rest.find(
      (column) =>
        open.includes(column) && /other|coup/.test(column.heading.role) && numbersShoes(column),
    );
  if (shoe === coup) coup = numbered.find((column) => column !== shoe);
  let table =
    headed(free, 'table') ?? free.find(({ index }) => answers.columns?.[index + 1] === 'table');

  const tables = table
    ? [table]
    : rest
        .filter((column) => open.includes(column) && column !== shoe && mayNameTables(column))
        .slice(0, MOST_COLUMNS_TRIED);
  const counters = rest.filter(
    ({ heading, values }) =>
      /other|coup/.test(heading.role) &&
      new Set(values).size > FEWEST_ROWS_A_TABLE &&
      mostly(values, (value) => coupNumber(value) >= 0, NEARLY_ALL),
  );
  for (const counter of tables.length > 0 && !headed(free, 'seat')
    ? counters.slice(0, MOST_COLUMNS_TRIED)
    : []) {
    const found = explaining(rows, tables, table ? [] : indices(shoe), counter, skipsNumbers);
    if (found)
      return {
        time: indices(...time),
        shoe: indices(shoe),
        coup: [counter.index],
        table: [found.index],
      };
  }
  const clock = time.at(-1);
  if (!table && clock && hasClock(clock.values[0]) && !(coup && again.includes(coup))) {
    table = explaining(rows, tables, indices(shoe), clock, isTooSoon);
    if (table) throw askAboutTables(table);
  }
  return {
    time: indices(...time),
    shoe: indices(shoe),
    coup: indices(coup),
    table: indices(table),
    seat: indices(coup && headed(free, 'seat')),
  };
}

/** Times alone do not settle it: a program may write rows at any pace. */
function askAboutTables({ index, name }: Column): Error {
  const column = { index, name };
  const options = (['table', 'unused'] as const).map((role) => ({
    answers: { columns: { [index + 1]: role } },
    column,
  }));
  return ask({ about: 'tables', column, options });
}
