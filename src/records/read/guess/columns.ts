// The columns of a table, and which of them hold cards, totals, ticks or counts.

import { type Side, SIDES } from '../../letters.ts';
import { parseHand } from '../../hands.ts';
import { type HandHeading, type Heading, headingOf, tallyOf } from '../../headings.ts';
import { isMissing, isTick, plain, plainValue, type Vocabulary } from '../../words.ts';
import { filled, mostly, type Row } from '../grid/grid.ts';
import type { Roles } from '../reading.ts';

export interface Column<H = Heading> {
  index: number;
  name: string;
  heading: H;
  /** Its cells in the sample, made plain, where they have anything in them. */
  values: string[];
  /** Whether at least half of the rows have something in it. */
  full: boolean;
  words: Vocabulary;
}

/** Past these, a column is looked at only if its heading is known. */
const COLUMNS_SEARCHED = 256;

export function columnsOf(
  names: readonly string[],
  rows: readonly Row[],
  words: Vocabulary,
): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), names.length);
  return Array.from({ length: width }, (_, index) => names.at(index)?.trim() ?? '').flatMap(
    (name, index) => {
      const heading = headingOf(name);
      if (index >= COLUMNS_SEARCHED && heading.role !== 'winner') return [];
      const values = rows
        .map(({ cells }) => plainValue(cells[index] ?? ''))
        .filter((value) => !isMissing(value));
      return { index, name, heading, values, full: 2 * values.length >= rows.length, words };
    },
  );
}

export function indices(...columns: (Column | undefined)[]): number[] {
  return columns.flatMap((column) => column?.index ?? []);
}

export function headed(columns: readonly Column[], role: Heading['role']): Column | undefined {
  return columns.find(({ heading }) => heading.role === role);
}

export function timesOfEach(values: readonly string[]): Map<string, number> {
  const times = new Map<string, number>();
  for (const value of values) times.set(value, (times.get(value) ?? 0) + 1);
  return times;
}

/** Whether numbers go up in ones, as a coup's does, apart from where they start again. */
export function countsUp(values: readonly string[]): boolean {
  const numbers = values.map((value) => Number(value.replace(/^#n?|[.:)]$/g, '')));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  return (
    mostly(
      steps.filter((step) => step !== 0),
      (step) => step === 1,
      0.65,
    ) && new Set(values).size > 2
  );
}

/** Whether numbers go up in ones, or down, as they do where the newest coup comes first. */
export function counts(values: readonly string[]): boolean {
  return countsUp(values) || countsUp([...values].reverse());
}

export function isTotal(row: Row, words: Vocabulary): boolean {
  return tallyOf(plain(filled(row).join(' ')), words)?.certain === true;
}

function ofSide(columns: readonly Column[], side: Side): Column<HandHeading>[] {
  return columns.filter(
    (column): column is Column<HandHeading> =>
      column.heading.role === 'cards' && column.heading.side === side,
  );
}

/** Whether most cells hold about so many cards, in any style. A mark for no card is no evidence. */
export function holds({ values }: Column, least: number, most: number): boolean {
  const sizes = (value: string): number[] =>
    [false, true].map((values) => parseHand(value, { values, numbered: true })?.cards.length ?? -1);
  const given = values.map(sizes).filter(([size]) => size !== 0);
  return given.length === 0
    ? least === 0
    : mostly(given, (each) => each.some((size) => size >= least && size <= most));
}

/** A hand in one cell, perhaps with its third card in another, or else a column for each card. */
function handColumns(columns: readonly Column[], side: Side): Column[] {
  const named = ofSide(columns, side).filter(
    ({ heading: { says, loose }, values }) =>
      says !== 'total' &&
      says !== 'count' &&
      (!loose || values.some((value) => /[a-z]|\d \d/.test(value))),
  );
  const single = named.filter((column) =>
    holds(column, column.heading.place === undefined ? 1 : 0, 1),
  );
  const placed = single
    .filter(({ heading }) => heading.place !== undefined)
    .sort((a, b) => (a.heading.place ?? 0) - (b.heading.place ?? 0))
    // Where a card has a column for its rank and one for its value, the first is enough.
    .filter(({ heading }, index, all) => heading.place !== all[index - 1]?.heading.place);
  if (placed.length > 1) return placed;
  const whole = named.find((column) => holds(column, 2, 4) && !single.includes(column));
  if (!whole) return single.length === 2 || single.length === 3 ? single : [];
  return whole.values.some((value) => parseHand(value)?.cards.length === 3)
    ? [whole]
    : [whole, ...placed];
}

/** In at least so many rows, sums of wins differ by no more than this, and by less in few rows. */
const ALIKE_SUMS = { rows: 8, spread: 5, spreadPerRow: 0.4 };

/** Two hands' totals add up to anything, but wins add up to nearly the same number of coups. */
function addUpAlike([player, banker]: readonly Column[]): boolean {
  const sums = player.values.map((value, row) => Number(value) + Number(banker.values[row]));
  const widest = Math.min(ALIKE_SUMS.spread, ALIKE_SUMS.spreadPerRow * sums.length);
  return sums.length >= ALIKE_SUMS.rows && Math.max(...sums) - Math.min(...sums) <= widest;
}

/** The columns that name the hands, as cards, ticks or totals. `counts` may only look like those. */
export function handRoles(columns: readonly Column[]): { roles: Roles; counts?: Column[] } {
  const both = (test: (column: Column<HandHeading>) => boolean): Column[] | undefined => {
    const found = SIDES.flatMap((side) =>
      ofSide(columns, side)
        .filter((column) => !column.heading.loose && test(column))
        .slice(-1),
    );
    return found.length === 2 ? found : undefined;
  };
  const [player, banker] = SIDES.map((side) => handColumns(columns, side));
  const cards = player.length > 0 && banker.length > 0 ? [...player, ...banker] : [];
  const roles: Roles =
    cards.length > 0
      ? { 'player-cards': indices(...player), 'banker-cards': indices(...banker) }
      : {};
  const tie = headed(columns, 'tie');
  const ticked = ({ values, name }: Column): boolean =>
    mostly(
      ['x', ...values],
      (value) => isTick(value, name) || /^(0|n|no|false)$/.test(value),
      0.7,
    ) && values.filter((value) => /^[2-9]$/.test(value)).length < 2;
  const ticks =
    cards.length === 0 &&
    both((column) => /either|count/.test(column.heading.says) && ticked(column));
  if (
    ticks &&
    ticks.some(({ values, name, full }) => values.some((value) => isTick(value, full ? '' : name)))
  ) {
    const ties = tie && ticked(tie) ? { 'tie-mark': [tie.index] } : {};
    return { roles: { 'player-mark': [ticks[0].index], 'banker-mark': [ticks[1].index], ...ties } };
  }
  const digits = (says: string) => (column: Column<HandHeading>) =>
    column.heading.says === says &&
    !cards.includes(column) &&
    mostly(column.values, (value) => /^\d$/.test(value), 0.7);
  // Beside ties or the lengths of streaks, bare Player and Banker columns are counts or stakes.
  const counted = tie ?? /length/i.test(columns[0]?.name ?? '');
  const totals = both(digits('total')) ?? (counted ? undefined : both(digits('either')));
  if (totals && (both(digits('total')) || !addUpAlike(totals))) {
    const [{ index: player }, { index: banker }] = totals;
    return { roles: { ...roles, 'player-total': [player], 'banker-total': [banker] } };
  }
  const wins = both(
    ({ heading, values }) =>
      heading.says !== 'cards' &&
      mostly(values, (value) => /^(0|[1-9]\d*(,\d{3})*)(\.\d+)?( ?%)?$/.test(value), 1),
  );
  return {
    roles,
    counts:
      wins && cards.every((column) => wins.includes(column))
        ? [...wins, ...(tie ? [tie] : [])]
        : undefined,
  };
}
