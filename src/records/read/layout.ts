// Finds a table's header, and what each column under it is for.

import { quote } from '../../text/quote.ts';
import type { Side } from '../audit.ts';
import type { Letter } from '../recording.ts';
import { plain, USUAL_WORDS, type Vocabulary } from '../words.ts';
import {
  type CardColumns,
  type Column,
  columnsOf,
  findCards,
  findTicks,
  findTotals,
} from './columns.ts';
import { headingOf, shoeMarker } from './headings.ts';
import { type Answers, EVERY_COLUMN, type Grid, mostly, type Row } from './source.ts';
import {
  askBetween,
  askForColumn,
  claimOf,
  CLAIMS,
  columnNamed,
  findWinners,
  holdsResults,
  requireReadable,
} from './winner.ts';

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

export interface Layout extends Shape {
  /** The first is read. Any others must agree with it. */
  winners: Column[];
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
  const score = evidence > 0 || (helpers.length > 0 && hasResults()) ? evidence + helpers.length : 0;
  return { header, columns, cards, totals, ticks, score };
}

/** A merged cell is saved in its first column alone, so its name is carried to the right. */
function carried(names: readonly string[]): string[] {
  let last = '';
  return names.map((name) => (last = name.trim() || (headingOf(last).role === 'cards' ? last : '')));
}

/** A row's cells as headings: alone, as merged cells, and under groups named in the row above. */
function namings(row: Row, above: Row | undefined): (readonly string[])[] {
  const groups = carried(above?.cells ?? []);
  const grouped = row.cells.map((name, index) => {
    const group = groups.at(index) ?? '';
    const ofHand = headingOf(`${group} ${name}`).role === 'cards' && name.trim() !== '';
    return ofHand ? `${group} ${name}` : name.trim() || (above?.cells.at(index) ?? '');
  });
  const all = [row.cells, carried(row.cells), grouped];
  return all.filter((names, index) => index === 0 || names.join() !== row.cells.join());
}

function filled({ cells }: Row): number {
  return cells.filter((cell) => cell.trim() !== '').length;
}

function isNumber(cell = ''): boolean {
  return /^\d[\d\s.:/-]*$/.test(plain(cell));
}

/** A row of data has a result or a number in a column where the rows below have them too. */
function isData({ cells }: Row, columns: readonly Column[]): boolean {
  return columns.some((column) => {
    const cell = cells.at(column.index) ?? '';
    if (USUAL_WORDS.isResult(cell)) return holdsResults(column);
    return column.index === 0 && isNumber(cell) && mostly(column.values, isNumber);
  });
}

/** The row whose headings explain most. Of equals, it is the last before the data starts. */
function byHeadings(sample: readonly Row[]): Shape | undefined {
  let best: Shape | undefined;
  for (const [index, row] of sample.slice(0, MOST_ROWS_ABOVE).entries()) {
    if (best && isData(row, best.columns) && isData(sample[index - 1], best.columns)) break;
    if (filled(row) < 2 || row.cells.every((cell) => USUAL_WORDS.isResult(cell) && cell.length < 2 && row.cells.length > 3)) continue;
    for (const names of namings(row, sample[index - 1])) {
      if (names.every((name) => headingOf(name).role === 'other')) continue;
      const shape = shapeOf(row, names, sample.slice(index + 1));
      const follows = best?.header === sample[index - 1] && shape.score === best?.score;
      const better = shape.score > (best?.score ?? 0) || follows;
      if (better && !isData(row, shape.columns)) best = shape;
    }
  }
  return best;
}

/** With no heading that is known, the header is whatever row stands above the first result. */
function byCells(sample: readonly Row[]): Shape | undefined {
  const all = columnsOf([], sample).filter((column) => claimOf(column) > CLAIMS.none);
  const numbers = columnsOf([], sample).slice(0, 1);
  const isCoded = ({ cells }: Row): boolean => all.some(({ index }) => isNumber(cells[index]));
  const first = sample.findIndex((row) => isData(row, [...all, ...numbers]) || isCoded(row));
  if (all.length === 0 || first < 0) return undefined;
  const above = first > 0 ? sample[first - 1] : undefined;
  const named = all.every(({ index }) => above?.cells.at(index)?.trim());
  const header = above && named && filled(above) > 1 ? above : undefined;
  const rows = sample.slice(first);
  return mostly(rows, (row) => filled(row) > 1 || !!header)
    ? shapeOf(header, header?.cells ?? [], rows)
    : undefined;
}

export function findShape({ sample }: Grid): Shape | undefined {
  return byHeadings(sample) ?? byCells(sample);
}

function resultColumns({ columns }: Shape, words: Vocabulary): Column[] {
  return columns.filter(
    (column) =>
      holdsResults(column, words) ||
      (column.heading.role !== 'shoe' && column.name === '' && mostly(column.values, (value) => words.isResult(value), 0.9)),
  );
}

/** Whether the rows are lines of results, under a title or a row that numbers the coups. */
export function isScorecard(shape: Shape): boolean {
  if (shape.cards ?? shape.totals ?? shape.ticks) return false;
  const digits = shape.columns.filter((column) => claimOf(column) === CLAIMS.digits);
  const found = resultColumns(shape, USUAL_WORDS);
  const results = found.length > 0 ? found : digits;
  const numbersACoup = ({ name }: Column): boolean =>
    /^((coup|round|hand|[crh#])[ _#]*)?\d+$/.test(plain(name));
  const unnamed = results.filter(({ name }) => name === '').length;
  const beyondHeader = unnamed > 0 && (results.length > 2 || unnamed < results.length || !shape.header);
  return results.length > 1 && (beyondHeader || results.every(numbersACoup));
}

/** Columns headed "Shoe 1", "Shoe 2" and so on. */
export function shoeColumns({ columns }: Shape): Column[] {
  const shoes = columns.filter(({ name }) => shoeMarker(plain(name)) !== undefined);
  return shoes.length > 1 ? shoes : [];
}

/** So many lines of exactly two results are likelier to be a bet and a winner than tiny shoes. */
const LEAST_PAIRS = 4;

export function questionPairs(shape: Shape): void {
  const pair = resultColumns(shape, USUAL_WORDS);
  const isPair = pair.length === 2 && pair.every(({ values }) => values.length >= LEAST_PAIRS);
  if (!isPair || pair.some(({ name }) => name !== '')) return;
  throw askBetween(pair, { answer: EVERY_COLUMN, label: 'Both: each row is a shoe of two coups' });
}

/** Settles the winner's column. Undefined if nothing in the table tells the winner. */
export function layoutOf(shape: Shape, answers: Answers, words: Vocabulary): Layout | undefined {
  const { columns, cards, totals, ticks } = shape;
  const otherwiseTold = !!(cards ?? totals ?? ticks);
  let winners: Column[];
  if (answers.winnerColumn) {
    const named = columnNamed(columns, answers.winnerColumn);
    const readable = named?.values.some((value) => words.cell(value).letters !== '');
    if (!named || !(readable || claimOf(named) > CLAIMS.none || Object.keys(words.codes).length === 0 && new Set(named.values).size <= 3 && named.values.length > 0)) {
      const likely = columns.filter((column) => claimOf(column) > CLAIMS.none);
      const fault = named ? `${named.label} holds no results` : `No column is headed ${quote(answers.winnerColumn)}`;
      throw askForColumn(`${fault}. Which has the winner?`, likely.length > 0 ? likely : columns);
    }
    winners = [named];
  } else winners = findWinners(columns, otherwiseTold);
  if (winners.length > 0) requireReadable(winners[0], words);
  return winners.length > 0 || otherwiseTold ? { ...shape, winners } : undefined;
}
