// Cuts a band of a sheet into the pieces that stand side by side. A cut is kept only where both sides
// hold a record of their own, since empty columns are also just spacing.

import { shoeMarker } from '../../headings.ts';
import { LIMITS } from '../../limits.ts';
import { FEWEST_IN_A_SHOE, isShoeLength, MOST_IN_A_SHOE } from '../../recording.ts';
import { plain } from '../../words.ts';
import { filled, type Row } from '../grid/grid.ts';
import { counts } from '../guess/columns.ts';
import {
  FEWEST_ACROSS,
  type Kind,
  MOST_TITLE_ROWS,
  type Piece,
  rolesOf,
  type Surveyor,
} from './pieces.ts';

/** Part of a row that holds totals, a key or notes. `left` is the column where it starts. */
export type Aside = Row & { left: number };

/** The rows of a summary: the three results, and perhaps a title, the pairs and the total. */
const MOST_IN_AN_ASIDE = 9;

/** The columns that come after empty ones. Text that is lined up has an empty one between any two. */
function afterGaps(sheet: Surveyor, used: readonly number[]): number[] {
  const gaps = used.slice(1).map((at, index) => at - used[index]);
  const usual = sheet.isText ? gaps.reduce((a, b) => Math.min(a, b), Infinity) : 1;
  return used.slice(1).filter((_, index) => gaps[index] > usual);
}

/** The ways to cut a band into panels, each as the columns where they start. */
function cuts(sheet: Surveyor, rows: Row[]): number[][] {
  const body = sheet.isText ? rows.filter((row) => sheet.isDrawn(row)) : rows;
  const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const columns = Array.from({ length: width }, (_, at) =>
    body.map(({ cells }) => cells[at]?.trim() ?? '').filter(Boolean),
  );
  const used = [...columns.keys()].filter((at) => columns[at].length > 0);
  if (sheet.isText) return [afterGaps(sheet, used)];
  const top = rows.slice(0, MOST_TITLE_ROWS);
  const names = top.find((row, at) => sheet.isHeading(row, rows[at + 1]))?.cells.map(plain) ?? [];
  const first = used.slice(0, 2).find((at) => names[at] && names.lastIndexOf(names[at]) > at + 1);
  const atHeadings = used.filter((at) => first !== undefined && names[at] === names[first]);
  const titles = top.map(({ cells }) => used.filter((at) => shoeMarker(plain(cells[at] ?? ''))));
  const numbers = columns.map((cells) =>
    cells.filter((cell) => /^\d+[.:)]?$/.test(cell)).map((cell) => parseInt(cell)),
  );
  // Totals that touch the results are told by their numbers and their other spelling.
  const namesTotals = (at: number): boolean =>
    numbers[at + 1]?.some((number) => !sheet.isMark(String(number))) &&
    columns[at].some(sheet.isMark) &&
    !columns[at].some(
      (cell) =>
        cell.length === 1 && used.some((other) => other < at && columns[other].includes(cell)),
    );
  const counted = used.filter(
    (at) =>
      numbers[at].length > FEWEST_ACROSS &&
      counts(numbers[at].map(String)) &&
      !columns[at].every(sheet.isMark),
  );
  const carriesOn = (at: number): boolean =>
    counted.some((other) => other < at && numbers[other].at(-1) === numbers[at][0] - 1);
  return [
    [...afterGaps(sheet, used), ...atHeadings],
    used.slice(-3, -1).filter(namesTotals).slice(0, 1),
    titles.find(({ length }) => length > 1) ?? [],
    used.filter((at) => counted.includes(at) || carriesOn(at)),
  ];
}

/** Totals or a key, in a few rows at a time. Beside a drawing, so is anything with no results. */
function isAside(
  sheet: Surveyor,
  { rows, kind }: Piece,
  band: Piece,
  besideDrawing: boolean,
): boolean {
  const lettersOf = (row: Row): string => sheet.words.phrase(sheet.textOf(row)).letters;
  const named = rows.filter(lettersOf);
  if (named.length === 0) return besideDrawing && kind === 'other';
  const isKey = (row: Row): boolean =>
    /^(.)\1$/.test(lettersOf(row)) && new Set(filled(row).map(plain)).size === 2;
  const isCounted = rows.some((row) => /\d/.test(sheet.textOf(row)));
  const isShort = rows.every(
    (row, at) => rows[at + MOST_IN_AN_ASIDE]?.number !== row.number + MOST_IN_AN_ASIDE,
  );
  return (
    isShort &&
    (besideDrawing || rows.length < band.rows.length) &&
    rows.length - named.length <= named.length + 2 &&
    (besideDrawing || new Set(named.map(lettersOf).join('')).size > 1) &&
    named.every((row) => (isCounted && sheet.isTotals(row)) || isKey(row))
  );
}

/** A full rectangle with no title of its own is the start of longer rows, unless a layout says otherwise. */
function isSpacing(sheet: Surveyor, panels: readonly Piece[]): boolean {
  const [first, ...others] = panels.map(({ rows }) => rows.filter((row) => sheet.isDrawn(row)));
  const isTitled = panels[0].rows.some((row) => shoeMarker(sheet.textOf(row)));
  const isFull =
    first.every((row) => filled(row).length === filled(first[0]).length) &&
    others.every(({ length }) => length <= first.length);
  const coups = panels.reduce((sum, { rows }) => sum + rows.flatMap(filled).length, 0);
  return (
    panels[0].kind === 'lines' &&
    !isTitled &&
    isFull &&
    !(sheet.answers.layout && coups > MOST_IN_A_SHOE)
  );
}

/** Whether each panel holds a shoe, in lines of one width with only the last left short. */
function areWrappedShoes(sheet: Surveyor, panels: readonly Piece[]): boolean {
  const lineLengths = panels.map(({ rows }) =>
    rows
      .filter((row) => !sheet.isTotals(row))
      .map(({ cells }) => cells.filter(sheet.isMark).length)
      .filter(Boolean),
  );
  const [[width]] = lineLengths;
  const isWrappedShoe = (lengths: number[]): boolean =>
    lengths.slice(0, -1).every((length) => length === width) &&
    isShoeLength(lengths.reduce((a, b) => a + b, 0));
  return width < FEWEST_IN_A_SHOE && lineLengths.every(isWrappedShoe);
}

/** Whether panels are records of their own: like tables, drawings, or a table and its drawing. */
function standApart(sheet: Surveyor, panels: readonly Piece[]): boolean {
  const whole = panels.filter(({ kind }) => kind !== 'other');
  const has = (kind: Kind): boolean => whole.some((each) => each.kind === kind);
  if (whole.length < 2 || has('columns') || /^(rows|columns)$/.test(sheet.answers.layout ?? ''))
    return false;
  const tables = new Set(whole.filter(({ headings }) => headings).map(rolesOf));
  if (!has('lines')) return tables.size < 2 && (!sheet.isText || whole.length === panels.length);
  const runsOn = panels
    .slice(1)
    .some(({ kind, rows }) => kind === 'other' && rows.some((row) => sheet.isDrawn(row)));
  if (tables.size > 0 || runsOn || (sheet.isText && whole[0].kind === 'lines')) return false;
  const isTall = whole[0].rows.length > FEWEST_ACROSS;
  return areWrappedShoes(sheet, whole) || (isTall && !isSpacing(sheet, whole));
}

/** There are no `panels` if the band is one record. */
export function panelsOf(sheet: Surveyor, band: Piece): { panels: Row[][]; asides: Aside[] } {
  const slice = (left: number, right?: number): Row[] =>
    band.rows
      .map((row) => ({ ...row, cells: row.cells.slice(left, right) }))
      .filter((row) => filled(row).length > 0);
  for (const starts of band.rows.length > 1 ? cuts(sheet, band.rows) : []) {
    const lefts = [...new Set([0, ...starts])].sort((a, b) => a - b);
    if (lefts.length < 2 || lefts.length > LIMITS.blocks) continue;
    const all = lefts.map((left, at) => ({ left, ...sheet.pieceOf(slice(left, lefts[at + 1])) }));
    const hasDrawing = all.some(({ kind }) => kind === 'bead-plate' || kind === 'big-road');
    const roles = all.map(rolesOf);
    const isRepeated = (at: number): boolean =>
      !!roles[at] && roles.indexOf(roles[at]) !== roles.lastIndexOf(roles[at]);
    const apart = all.filter(
      (piece, at) => !isRepeated(at) && isAside(sheet, piece, band, hasDrawing),
    );
    const kept = all.filter((piece) => !apart.includes(piece));
    const asides = apart.flatMap(({ rows, left }) => rows.map((row) => ({ ...row, left })));
    if (standApart(sheet, kept)) {
      // A piece that is no record, such as a column of notes, stays with the one on its left.
      const edges = all.filter((piece) => piece.kind !== 'other' || apart.includes(piece));
      const panels = edges.flatMap((piece, at) =>
        apart.includes(piece) ? [] : [slice(piece.left, edges[at + 1]?.left)],
      );
      return { panels, asides };
    }
    const holdsResults = ({ kind, rows }: Piece): boolean =>
      kind !== 'other' || rows.some(({ cells }) => cells.some(sheet.isMark));
    if (asides.length > 0 && kept.some(holdsResults)) return { panels: [], asides };
  }
  return { panels: [], asides: [] };
}

/** A function that empties these asides in a row. */
export function clearing(asides: readonly Aside[]): (row: Row) => Row {
  const byRow = new Map<number, Aside[]>();
  for (const aside of asides) byRow.set(aside.number, [...(byRow.get(aside.number) ?? []), aside]);
  return (row) => {
    const own = byRow.get(row.number);
    if (!own) return row;
    const isCleared = (at: number): boolean =>
      own.some(({ left, cells }) => at >= left && at < left + cells.length);
    return { ...row, cells: row.cells.map((cell, at) => (isCleared(at) ? '' : cell)) };
  };
}
