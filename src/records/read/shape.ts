// Finds a table's header, under any title, and the columns that its headings and cells make plain.

import { type Side, SIDES } from '../audit.ts';
import { parseHand } from '../hands.ts';
import type { Letter } from '../recording.ts';
import { plain, USUAL_WORDS } from '../words.ts';
import {
  type CardColumns,
  type Column,
  columnsOf,
  findCards,
  findTicks,
  findTotals,
} from './columns.ts';
import { headingOf, shoeMarker } from './headings.ts';
import { type Grid, KEYS_ROW, mostly, type Row } from './source.ts';
import { claimOf, CLAIMS, holdsResults, holdsShoes } from './winner.ts';

/** One guess at a table: a header, and what the headings and cells below it make plain. */
export interface Shape {
  header?: Row;
  columns: Column[];
  cards?: CardColumns;
  totals?: Record<Side, Column>;
  ticks?: [Letter, Column][];
  /** How much of it was recognised. */
  score: number;
}

const MOST_ROWS_ABOVE = 40;

function shapeOf(header: Row | undefined, names: readonly string[], rows: readonly Row[]): Shape {
  const columns = columnsOf(names, rows);
  const cards = findCards(columns);
  const ticks = cards ? undefined : findTicks(columns);
  const totals = ticks ? undefined : findTotals(columns, cards);
  const headed = columns.some(
    (column) => column.heading.role === 'winner' && claimOf(column) > CLAIMS.none,
  );
  const evidence = 4 * Number(!!cards) + 2 * Number(!!(totals ?? ticks)) + 3 * Number(headed);
  const helpers = columns.filter(({ heading }) => ['shoe', 'coup', 'bet'].includes(heading.role));
  const hasResults = (): boolean => columns.some((column) => claimOf(column) > CLAIMS.none);
  const score =
    evidence > 0 || (helpers.length > 0 && hasResults()) ? evidence + helpers.length : 0;
  return { header, columns, cards, totals, ticks, score };
}

/** A merged cell is saved in its first column alone, so its name is carried to the right. */
function carried(names: readonly string[]): string[] {
  let last = '';
  return names.map(
    (name) => (last = name.trim() || (headingOf(last).role === 'cards' ? last : '')),
  );
}

/** A row's cells as headings: alone, as merged cells, and under groups named in the row above. */
function namings(row: Row, above: Row | undefined): (readonly string[])[] {
  const groups = carried(above?.cells ?? []);
  const grouped = row.cells.map((name, index) => {
    const group = groups.at(index) ?? '';
    const ofHand =
      !/\d/.test(group) && name.trim() !== '' && headingOf(`${group} ${name}`).role === 'cards';
    return ofHand ? `${group} ${name}` : name.trim() || (above?.cells.at(index) ?? '');
  });
  const all = [row.cells, carried(row.cells), grouped];
  return all.filter((names, index) => index === 0 || names.join() !== row.cells.join());
}

function filled({ cells }: Row): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

function isNumber(cell = ''): boolean {
  return /^-?\d[\d\s.:/-]*$/.test(plain(cell));
}

/** A row of data has results, numbers or cards in the columns where the rows below have them. */
function isData({ cells }: Row, { columns, cards }: Pick<Shape, 'columns' | 'cards'>): boolean {
  const at = ({ index }: Column): string => cells.at(index)?.trim() ?? '';
  if (cards) {
    const given = SIDES.flatMap((side) => cards[side].map(at));
    // Under "Player" and "Banker", these number the cards.
    if (given.join('') === '123123') return false;
    if (given.filter((cell) => parseHand(cell, cards.style)?.cards.length).length > 1) return true;
  }
  const results = columns.filter((column) => holdsResults(column) || holdsShoes(column)).map(at);
  const isResults = (cell: string): boolean => {
    const { letters, strays } = USUAL_WORDS.cell(cell);
    return letters.length > strays.length;
  };
  const numbers = columns.filter(
    (column, index) =>
      (index === 0 || claimOf(column) > CLAIMS.none) && mostly(column.values, isNumber),
  );
  return mostly(results.filter(Boolean), isResults, 0.51) || numbers.map(at).some(isNumber);
}

function mayBeHeader(row: Row): boolean {
  const results = row.cells.filter((cell) => USUAL_WORDS.isResult(cell)).length;
  const isMarker = shoeMarker(plain(row.cells.join(' '))) !== undefined;
  return filled(row) > 1 && !isMarker && (results < filled(row) || results <= 6);
}

/** The row whose headings explain most. Of equals, it is the last before the data starts. */
function byHeadings(sample: readonly Row[]): Shape | undefined {
  let best: Shape | undefined;
  for (const [index, row] of sample.slice(0, MOST_ROWS_ABOVE).entries()) {
    const above = index > 0 ? sample[index - 1] : undefined;
    if (best && above && isData(row, best) && isData(above, best)) break;
    if (!mayBeHeader(row)) continue;
    for (const names of namings(row, above)) {
      if (names.every((name) => headingOf(name).role === 'other')) continue;
      const shape = shapeOf(row, names, sample.slice(index + 1));
      const follows = best && best.header === above && shape.score === best.score;
      if (!(shape.score > (best?.score ?? 0) || follows) || isData(row, shape)) continue;
      // A line of a title, such as "Game,baccarat", has the real header between it and the data.
      const strong = shape.cards ?? shape.columns.some(({ heading }) => heading.role === 'winner');
      if (strong || isData(sample[index + 1], shape) || (shape.totals ?? shape.ticks)) best = shape;
    }
  }
  return best;
}

/** Fewer rows than this, with no header, are not enough to show that they form columns. */
const LEAST_BARE_ROWS = 3;

/** With no heading that is known, the header is whatever row stands above the first result. */
function byCells(sample: readonly Row[]): Shape | undefined {
  const columns = columnsOf([], sample);
  const claiming = columns.filter((column) => claimOf(column) > CLAIMS.none);
  if (claiming.length === 0) return undefined;
  const first = sample.slice(0, MOST_ROWS_ABOVE).findIndex((row) => isData(row, { columns }));
  if (first < 0) return undefined;
  const above = first > 0 ? sample[first - 1] : undefined;
  const named = claiming.every(({ index }) => above?.cells.at(index)?.trim());
  const rows = sample.slice(first);
  if (above && named && mayBeHeader(above)) return shapeOf(above, above.cells, rows);
  const inColumns = rows.length >= LEAST_BARE_ROWS && mostly(rows, (row) => filled(row) > 1);
  return inColumns ? shapeOf(undefined, [], rows) : undefined;
}

export function findShape({ sample }: Grid): Shape | undefined {
  const [first, ...rest] = sample;
  if (sample.length > 0 && first.number === KEYS_ROW) return shapeOf(first, first.cells, rest);
  const shape = byHeadings(sample) ?? byCells(sample);
  // A comma in a title does not make a table of the plain lines below it.
  return shape?.columns[0].rows.some(({ cells }) => cells.length > 1) ? shape : undefined;
}
