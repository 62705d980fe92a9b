// A table of groups' tallies, from a form, a spreadsheet or a chat.

import Papa from 'papaparse';
import type { Row } from '../files/rows.ts';
import { OUTCOMES } from '../rules/coup.ts';
import { readNumber } from '../text/typed-numbers.ts';
import { type Counts, MOST_ROWS, pooled, readCounts, type TableRow } from './tallies.ts';

/** In the site's languages. A form's heading may be a whole question. */
const HEADINGS = [
  /^b$|\b(bank|banc[ao]|banqu)|[庄莊]/i,
  /^[pj]$|\b(player|punto|ponte|jugador|joueur)|[闲閒]/i,
  /^[te]$|\b(ties?|draws?|empates?)\b|[eé]galit|和/i,
];
const NAME_HEADING = /\b(name|group|team|nom|grupo|equipo)|équipe|[名组組]/i;
const TOTAL_NAME =
  /^(all|class|pooled|overall)$|\b(totals?|totales|totaux|sum|somme|suma)\b|[合总總][计計]/i;
/** A title or two may stand above the headings. */
const LATEST_HEADINGS = 10;
/** A table is read no further than this, blank rows included. */
export const MOST_LINES = 10 * MOST_ROWS;
/** A row of headings is shorter than this, and a paste of one endless line is not split. */
const TOP_CHARACTERS = 100_000;
/** Room for a full table whose every row also holds a sheet. */
const MOST_CHARACTERS = 2_000_000;

/** Rows are counted from 1, as a spreadsheet does. */
export interface TableReading {
  rows: TableRow[];
  badRows: number[];
  totals: number[];
  tooLong: boolean;
}

function countColumns(headings: readonly string[]): number[] | undefined {
  const columns = HEADINGS.map((pattern) => {
    const fitting = headings.flatMap((heading, column) =>
      pattern.test(heading.trim()) ? [column] : [],
    );
    // "Player name" is not Player's count, though "Player wins in your group" is.
    return fitting.find((column) => !NAME_HEADING.test(headings[column])) ?? fitting.at(-1) ?? -1;
  });
  return !columns.includes(-1) && new Set(columns).size === columns.length ? columns : undefined;
}

/** A form adds a Name column of its own, and leaves it empty unless people sign in. */
function nameColumn(headings: readonly string[], counts: number[], body: readonly Row[]): number {
  const others = [...headings.keys()].filter((column) => !counts.includes(column));
  const named = others.filter((column) => NAME_HEADING.test(headings[column]));
  const filled = (column: number): number => body.filter(({ cells }) => cells[column]).length;
  return named.sort((a, b) => filled(b) - filled(a)).at(0) ?? others.at(-1) ?? -1;
}

function plainCount(cell = ''): string {
  const number = readNumber(cell, { marks: 'page', fewDecimals: true });
  return 'problem' in number ? '' : String(number.value);
}

/** Two groups may well count the same, so a sum is of two rows at least. */
function isSumOf(above: readonly Counts[], counts: Counts): boolean {
  const sum = pooled(above);
  return above.length > 1 && OUTCOMES.every((outcome) => sum[outcome] === counts[outcome]);
}

/** Undefined unless one of the first rows names all three results. */
export function readTallyRows(all: readonly Row[]): TableReading | undefined {
  const rows = all
    .map(({ number, cells }) => ({ number, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => !/^[-:]*$/.test(cells.join('')));
  const head = rows.slice(0, LATEST_HEADINGS).findIndex(({ cells }) => countColumns(cells));
  const columns = head < 0 ? undefined : countColumns(rows[head].cells);
  if (!columns) return undefined;
  const body = rows.slice(head + 1);
  const named = nameColumn(rows[head].cells, columns, body);
  const reading: TableReading = { rows: [], badRows: [], totals: [], tooLong: false };
  for (const { number, cells } of body) {
    if (reading.rows.length > MOST_ROWS) break;
    const name = cells[named] ?? '';
    const counts = readCounts(columns.map((column) => plainCount(cells[column])));
    const maybeSum = name === '' || number === body.at(-1)?.number;
    if (TOTAL_NAME.test(name) || (counts && maybeSum && isSumOf(reading.rows, counts)))
      reading.totals.push(number);
    else if (counts) reading.rows.push({ name, cells: cells.join('\t'), ...counts });
    else reading.badRows.push(number);
  }
  const cutShort = all.length >= MOST_LINES && reading.rows.length > 0;
  return { ...reading, tooLong: cutShort || reading.rows.length > MOST_ROWS };
}

function rowsOf(text: string, delimiter: string, preview: number): Row[] {
  // The fast mode splits all of the text before it looks at `preview`.
  const { data } = Papa.parse<string[]>(text, {
    delimiter,
    preview,
    newline: '\n',
    fastMode: false,
  });
  return data.map((cells, index) => ({
    number: index + 1,
    cells: delimiter === ' ' ? cells.filter(Boolean) : cells,
  }));
}

export function readTallyTable(given: string): TableReading | undefined {
  const text = given.trimEnd();
  for (const delimiter of ['\t', ',', ';', '|', ' ']) {
    const top = rowsOf(text.slice(0, TOP_CHARACTERS), delimiter, 2 * LATEST_HEADINGS);
    if (!readTallyRows(top)) continue;
    const reading = readTallyRows(rowsOf(text.slice(0, MOST_CHARACTERS), delimiter, MOST_LINES));
    const hasRows = reading !== undefined && reading.rows.length > 0;
    if (hasRows && text.length > MOST_CHARACTERS) return { ...reading, tooLong: true };
    // Any sentence about the game has those three words with spaces between.
    if (hasRows || delimiter !== ' ') return reading;
  }
  return undefined;
}
