// Finds a table's header, under any title, and the columns that its headings and cells make plain.

import { parseHand } from '../../hands.ts';
import { headingOf, shoeMarker } from '../../headings.ts';
import { plain, type Vocabulary } from '../../words.ts';
import { SCORED } from '../apply/scorecard.ts';
import {
  filled,
  type Grid,
  inCells,
  KEYS_ROW,
  mostly,
  type Row,
  type Source,
} from '../grid/grid.ts';
import type { Answers, Roles } from '../reading.ts';
import { type Column, columnsOf, handRoles } from './columns.ts';
import { claimOf, CLAIMS, holdsResults, holdsShoes } from './winner.ts';

/** One guess at a table: a header, and what the headings and cells below it make plain. */
export interface Shape {
  grid: Grid;
  header?: Row;
  rows: readonly Row[];
  columns: Column[];
  roles: Roles;
  /** Player's, Banker's and perhaps Tie's, where they hold nothing but numbers. */
  counts?: Column[];
  /** How much of it was recognised. */
  score: number;
}

const MOST_ROWS_ABOVE = 40;
/** Fewer rows than this, with no header, are not enough to show that they form columns. */
const LEAST_BARE_ROWS = 3;

export function shapeOf(
  grid: Grid,
  words: Vocabulary,
  first: number,
  header?: Row,
  names = header?.cells ?? [],
): Shape {
  const rows = grid.sample.slice(first);
  const columns = columnsOf(names, rows, words);
  const { roles, counts } = handRoles(columns);
  const claiming = columns.filter((column) => claimOf(column) > CLAIMS.none);
  const named = claiming.some(({ heading }) => heading.role === 'winner');
  const told = roles['player-total'] ?? roles['player-mark'] ?? counts;
  const evidence = 4 * Number('player-cards' in roles) + 2 * Number(!!told) + 3 * Number(named);
  const helpers = columns.filter(({ heading }) => /shoe|coup|bet/.test(heading.role)).length;
  const score = evidence > 0 || claiming.length > 0 ? evidence + helpers : 0;
  return { grid, header, rows, columns, roles, counts, score };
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
      !/\d/.test(group) &&
      name.trim() !== '' &&
      [group, `${group} ${name}`].every((each) => headingOf(each).role === 'cards');
    return ofHand ? `${group} ${name}` : name.trim() || (above?.cells.at(index) ?? '');
  });
  const all = [row.cells, carried(row.cells), grouped];
  return all.filter((names, index) => index === 0 || names.join() !== row.cells.join());
}

function isNumber(cell = ''): boolean {
  return /^-?\d[\d\s.:/-]*$/.test(plain(cell));
}

/** A row of data has results, numbers or cards in the columns where the rows below have them. */
function isData({ cells }: Row, { columns, roles }: Shape): boolean {
  const at = (index: number): string => cells.at(index)?.trim() ?? '';
  const given = [...(roles['player-cards'] ?? []), ...(roles['banker-cards'] ?? [])].map(at);
  // Under "Player" and "Banker", these number the cards.
  if (given.join('') === '123123') return false;
  const marks = [roles['player-mark'], roles['banker-mark']].map((each) =>
    at(each?.[0] ?? cells.length),
  );
  if (marks.every((mark) => headingOf(mark).role === 'cards')) return false;
  if (
    given.filter((cell) => parseHand(cell, { values: false, numbered: true })?.cards.length)
      .length > 1
  )
    return true;
  const results = columns.filter(
    (column) => at(column.index) && (holdsResults(column) || holdsShoes(column)),
  );
  const isResults = ({ index, words }: Column): boolean =>
    words.cell(at(index)).letters.length > words.cell(at(index)).strays.length;
  const isNumbered = (column: Column): boolean =>
    isNumber(at(column.index)) &&
    (column.index === 0 || claimOf(column) > CLAIMS.none) &&
    mostly(column.values, (value) => isNumber(value));
  return mostly(results, isResults, 0.51) || columns.some(isNumbered);
}

function mayBeHeader(row: Row, words: Vocabulary): boolean {
  const cells = filled(row);
  const isMarker = shoeMarker(plain(cells.join(' '))) !== undefined;
  return (
    cells.length > 1 &&
    !isMarker &&
    (cells.length <= 6 || !cells.every((cell) => words.isResult(cell) || SCORED.test(cell)))
  );
}

/** The row whose headings explain most. Of equals, it is the last before the data starts. */
function byHeadings(grid: Grid, words: Vocabulary): Shape | undefined {
  const { sample } = grid;
  let best: Shape | undefined;
  for (const [index, row] of sample.slice(0, MOST_ROWS_ABOVE).entries()) {
    const above = index > 0 ? sample[index - 1] : undefined;
    if (best && above && isData(row, best) && isData(above, best)) break;
    if (
      !mayBeHeader(row, words) ||
      mostly(row.cells.slice(12), (cell) => words.isResult(cell), 0.9)
    )
      continue;
    for (const names of namings(row, above)) {
      if (names.every((name) => headingOf(name).role === 'other')) continue;
      const shape = shapeOf(grid, words, index + 1, row, names);
      const follows = best && best.header === above && shape.score === best.score;
      if (!(shape.score > (best?.score ?? 0) || follows) || isData(row, shape)) continue;
      // A line of a title, such as "Game,baccarat", has the real header between it and the data.
      const strong =
        shape.counts ??
        (Object.keys(shape.roles).length > 0 ||
          shape.columns.some(({ heading }) => heading.role === 'winner'));
      if (strong || isData(sample[index + 1], shape)) best = shape;
    }
  }
  return best;
}

/** With no heading that is known, the header is whatever row stands above the first result. */
function byCells(grid: Grid, words: Vocabulary): Shape | undefined {
  const bare = shapeOf(grid, words, 0);
  const claiming = bare.columns.filter((column) => claimOf(column) > CLAIMS.none);
  const first =
    claiming.length > 0
      ? bare.rows.slice(0, MOST_ROWS_ABOVE).findIndex((row) => isData(row, bare))
      : -1;
  if (first < 0) return undefined;
  const above = first > 0 ? bare.rows[first - 1] : undefined;
  const rows = bare.rows.slice(first);
  const named = claiming.every(({ index }) => above?.cells.at(index)?.trim());
  if (above && named && mayBeHeader(above, words)) return shapeOf(grid, words, first, above);
  const inColumns = rows.length >= LEAST_BARE_ROWS && mostly(rows, (row) => filled(row).length > 1);
  return inColumns ? shapeOf(grid, words, first) : undefined;
}

/** `header` is the row that the user named, or 0 for none. */
function findShape(grid: Grid, words: Vocabulary, header?: number | null): Shape | undefined {
  const named = grid.sample.findIndex(({ number }) => number === KEYS_ROW || number === header);
  const found =
    named >= 0 || header === 0 ? shapeOf(grid, words, named + 1, grid.sample[named]) : undefined;
  const shape = found ?? byHeadings(grid, words) ?? byCells(grid, words);
  // A comma in a title does not make a table of the plain lines below it.
  return shape?.header?.number === KEYS_ROW || shape?.rows.some(({ cells }) => cells.length > 1)
    ? shape
    : undefined;
}

/** The cutting that explains most. Spaces cut through cells, so they come last. */
export function likeliestShape(
  source: Source,
  answers: Answers,
  words: Vocabulary,
): Shape | undefined {
  let best: Shape | undefined;
  for (const grid of inCells(source)) {
    if (best && best.grid.separator !== 'spaces' && grid.separator === 'spaces') break;
    const shape = findShape(grid, words, answers.header);
    if (shape && shape.score > (best?.score ?? -1)) best = shape;
  }
  return best;
}

/** Lines differ in length, so a column with no heading counts if it carries on from a full one. */
export function resultColumns({ columns }: Shape): Column[] {
  const found: Column[] = [];
  for (const column of columns) {
    const follows = column.name === '' && found.at(-1)?.index === column.index - 1;
    if (
      holdsResults(column) ||
      (follows && mostly(column.values, (value) => column.words.isResult(value)))
    )
      found.push(column);
  }
  return found;
}

/** Whether the rows are lines of results, under a title or a row that numbers the coups. */
export function isScorecard(shape: Shape): boolean {
  const { header, columns, roles, counts, grid } = shape;
  if (counts ?? (Object.keys(roles).length > 0 || header?.number === KEYS_ROW)) return false;
  const worded = resultColumns(shape);
  // A title such as "Results, week 3" is no header for columns that are all results.
  const startsAsWinner = worded.length > 1 && worded[0].heading.role === 'winner';
  if (startsAsWinner && worded.some(({ name }) => /\p{L} \d/u.test(name))) return true;
  const results = worded.length > 0 ? worded : columns.filter(claimOf);
  // Cut at spaces, any title has as many "headings" as it has words.
  if (grid.separator === 'spaces' && (results.length > 2 || columns.some(holdsShoes))) return true;
  const numbered = results.every(({ name }) =>
    /^((coup|round|hand|[crh#])[ _#]*)?\d+$/i.test(name),
  );
  return results.length > 1 && (numbered || results.some(({ name }) => name === ''));
}
