// The columns that place a coup: its number, its time, its shoe and its table. A heading is enough,
// and so is explaining the order of the rows better than the other columns do.

import { ask, roleOptions } from '../../findings.ts';
import { namesTime } from '../../headings.ts';
import { isShoeLength, MOST_IN_A_SHOE } from '../../recording.ts';
import { hasClock, secondsBetween, secondsOf } from '../../times.ts';
import { isBetResult } from '../../words.ts';
import { restarts } from '../apply/log.ts';
import { coupNumber } from '../apply/table.ts';
import { mostly, type Row } from '../grid/grid.ts';
import type { Answers, Role, Roles } from '../reading.ts';
import { type Column, counts, headed, indices, timesOfEach } from './columns.ts';

const NEARLY_ALL = 0.9;
/** No table deals two coups so close together. */
const FEWEST_SECONDS_A_COUP = 10;
/** A column explains the order if it leaves at most this share of at least so many odd steps. */
const EXPLAINS = { share: 0.2, oddSteps: 3 };
/** And if it leaves no more than this share of all steps odd. */
const SLIPS = 0.05;
const FEWEST_ROWS_A_TABLE = 3;
/** Among mixed tables, at least this share of the rows are at another table than the row above. */
const TAKING_TURNS = 0.25;
const SHORTEST_SHOE = 10;
const MOST_COLUMNS_TRIED = 24;
/** Lengths of time, money and what is left of anything rise and fall whatever the order. */
const AMOUNT =
  /left|remain|rest|duration|elapsed|length|dur[ée]e|duraci|剩|时长|balance|bankroll|credit|chips|points|profit|sold[eo]|saldo|[余餘][额額]/i;

function timeColumns(columns: readonly Column[]): Column[] {
  const timed = columns.filter(
    ({ name, values, heading }) =>
      /other|coup/.test(heading.role) &&
      !AMOUNT.test(name) &&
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

/** Whether its values come and go, and each has as many rows as a shoe has coups. */
function sharesOutShoes({ values, heading }: Column): boolean {
  const areStakes = values.every((value) => /^\D?\d*[05]$/.test(value));
  return (
    heading.role === 'other' &&
    values.length > MOST_IN_A_SHOE &&
    !areStakes &&
    !values.some(isBetResult) &&
    mostly(values, (value, row) => value !== values[row - 1], TAKING_TURNS) &&
    [...timesOfEach(values).values()].every(isShoeLength)
  );
}

/** Whether its numbers each last for about a shoe. The first and last may be cut short. */
function numbersShoes({ values, full, name, heading }: Column): boolean {
  const starts = values.flatMap((value, row) => (value === values[row - 1] ? [] : row));
  const lengths = starts.map((start, at) => (starts[at + 1] ?? values.length) - start);
  return (
    full &&
    /other|coup/.test(heading.role) &&
    !namesTime(name) &&
    /\d/.test(values[0]) &&
    lengths.length > 1 &&
    !isShoeLength(values.length) &&
    mostly(lengths.slice(Number(lengths.length > 2), -1), isShoeLength, 1) &&
    lengths.every((length) => length < 2 * lengths[Number(lengths.length > 2)])
  );
}

/** A count of a streak, or of a system's steps, starts again every few rows. */
function startsTooOften({ values }: Column): boolean {
  const starts = values.filter((value) => value === '1').length;
  return starts > FEWEST_ROWS_A_TABLE && starts * SHORTEST_SHOE > values.length;
}

/** Beside a serial number, the coup's is the one that starts again. */
function coupColumn(columns: readonly Column[]): Column | undefined {
  const counting = columns.filter(({ values }) => counts(values));
  const ranked = [...counting.filter(({ values }) => values.lastIndexOf('1') > 0), ...counting];
  return (
    headed([...ranked, ...columns], 'coup') ??
    ranked.find((column) => column.heading.role === 'other' && !startsTooOften(column))
  );
}

function mayNumberCoups({ heading, values }: Column): boolean {
  return (
    /other|coup/.test(heading.role) &&
    new Set(values).size > FEWEST_ROWS_A_TABLE &&
    mostly(values, (value) => coupNumber(value) >= 0, NEARLY_ALL)
  );
}

/** `free` are the columns that have no role yet. Nothing is asked about a reading that is only a trial. */
export function placeRoles(
  free: readonly Column[],
  rows: readonly Row[],
  answers: Answers,
  { mayAsk = true } = {},
): Roles {
  const toldOf = ({ index }: Column): Role | undefined => answers.columns?.[index + 1];
  const time = timeColumns(free);
  const rest = free.filter((column) => !time.includes(column) && !AMOUNT.test(column.name));
  const open = rest.filter((column) => !toldOf(column));
  const shoe = headed(free, 'shoe') ?? open.find(numbersShoes);
  const coup = coupColumn(rest.filter((column) => column !== shoe));
  const table = free.find((column) => toldOf(column) === 'table') ?? headed(free, 'table');
  const seat = coup && headed(free, 'seat');
  const roles = {
    time: indices(...time),
    shoe: indices(shoe),
    coup: indices(coup),
    table: indices(table),
    seat: indices(seat),
  };

  const unheaded = open.filter((column) => column !== shoe && mayNameTables(column));
  const tables = table ? [table] : unheaded.slice(0, MOST_COLUMNS_TRIED);
  if (seat || tables.length === 0) return roles;
  for (const counter of rest.filter(mayNumberCoups).slice(0, MOST_COLUMNS_TRIED)) {
    const found = explaining(rows, tables, table ? [] : roles.shoe, counter, skipsNumbers);
    if (found) return { ...roles, coup: [counter.index], table: [found.index] };
  }
  const numbersStartAgain = coup && coup.values.lastIndexOf('1') > 0;
  if (!mayAsk || table || numbersStartAgain) return roles;
  const clock = time.at(-1);
  const paced = clock && explaining(rows, tables, roles.shoe, clock, isTooSoon);
  if (paced) throw askAboutTables('tables', paced);
  const sharing = !shoe && tables.find(sharesOutShoes);
  if (sharing) throw askAboutTables('table-lengths', sharing);
  return roles;
}

/** Neither sign settles it: a program may write rows at any pace, and people may take turns. */
function askAboutTables(about: 'tables' | 'table-lengths', { index, name }: Column): Error {
  const column = { index, name };
  return ask({ about, column, options: roleOptions(column, 'table', 'unused') });
}
