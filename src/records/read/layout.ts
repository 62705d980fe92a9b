// Whether rows are a table or a scorecard, and in a table, where the winner is.

import { plain, USUAL_WORDS, type Vocabulary } from '../words.ts';
import type { Column } from './columns.ts';
import { shoeMarker } from './headings.ts';
import type { Shape } from './shape.ts';
import { type Answers, EVERY_COLUMN, KEYS_ROW, mostly } from './source.ts';
import {
  askBetween,
  claimOf,
  CLAIMS,
  findWinners,
  holdsResults,
  holdsShoes,
  namedWinner,
  requireReadable,
} from './winner.ts';

export interface Layout extends Shape {
  /** The first is read. Any others must agree with it. */
  winners: Column[];
}

/** Lines differ in length, so a column with no heading counts however few of them reach it. */
function resultColumns({ columns }: Shape): Column[] {
  return columns.filter(
    (column) =>
      holdsResults(column) ||
      (column.name === '' && mostly(column.values, (value) => USUAL_WORDS.isResult(value))),
  );
}

function numbersACoup({ name }: Column): boolean {
  return /^((coup|round|hand|[crh#])[ _#]*)?\d+$/.test(plain(name));
}

/**
 * Whether the rows are lines of results, under a title or a row that numbers the coups. `spaced`
 * says that only spaces divide them, in which case any title has as many "headings" as words.
 */
export function isScorecard(shape: Shape, spaced: boolean): boolean {
  const { header, columns, cards, totals, ticks } = shape;
  if ((cards ?? totals ?? ticks) || header?.number === KEYS_ROW) return false;
  const worded = resultColumns(shape);
  const results =
    worded.length > 0 ? worded : columns.filter((column) => claimOf(column) > CLAIMS.none);
  if (spaced && (results.length > 2 || columns.some((column) => holdsShoes(column)))) return true;
  return (
    results.length > 1 && (results.some(({ name }) => name === '') || results.every(numbersACoup))
  );
}

/** Whether the rows have a cell for each heading, a last one for notes apart. */
export function fillsHeader({ header, columns: [{ rows }] }: Shape): boolean {
  return mostly(rows, ({ cells }) => cells.length >= (header?.cells.length ?? 0) - 1);
}

/** Columns headed "Shoe 1", "Shoe 2" and so on. */
export function shoeColumns({ columns }: Shape): Column[] {
  const shoes = columns.filter(({ name }) => shoeMarker(plain(name)) !== undefined);
  return shoes.length > 1 ? shoes : [];
}

/** So many lines of exactly two results are likelier to be a bet and a winner than tiny shoes. */
const LEAST_PAIRS = 4;

export function questionPairs(shape: Shape): void {
  const pair = resultColumns(shape);
  if (pair.length !== 2 || pair.some(({ values }) => values.length < LEAST_PAIRS)) return;
  throw askBetween(pair, { answer: EVERY_COLUMN, label: 'Both: each row is a shoe of two coups' });
}

/** Settles the winner's column. Undefined if nothing in the table tells the winner. */
export function layoutOf(shape: Shape, answers: Answers, words: Vocabulary): Layout | undefined {
  const { columns, cards, totals, ticks } = shape;
  const otherwiseTold = !!(cards ?? totals ?? ticks);
  const winners = answers.winnerColumn
    ? [namedWinner(columns, answers.winnerColumn, words)]
    : findWinners(columns, otherwiseTold);
  if (winners.length > 0) requireReadable(winners[0], words);
  return winners.length > 0 || otherwiseTold ? { ...shape, winners } : undefined;
}
