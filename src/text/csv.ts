import { printable } from './quote.ts';

export type Cell = string | number | null;

/** The first row is the headings. */
export type Rows = readonly (readonly Cell[])[];

/**
 * A spreadsheet that splits at semicolons or tabs does not see a cell's quotes. To it, each of
 * these pieces of the cell is a cell of its own.
 */
const PIECES = /[^;\t\r\n]+/g;
const FORMULA = /^[\s"]*[=+\-@]/;

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return cell === null ? '' : String(cell);
  // Most cells are a plain word or a hand of cards, and a file may have ten million.
  if (/^\w[\w ]*$/.test(cell)) return cell;
  // Control characters would drive the terminal that shows the file.
  const shown = cell.replace(/[^\P{Cc}\t\r\n]/gu, printable);
  // A spreadsheet would run text that starts like a formula, and an apostrophe stops it.
  const inert = shown.replace(PIECES, (piece) => (FORMULA.test(piece) ? `'${piece}` : piece));
  const text = /^[\t\r]/.test(inert) ? `'${inert}` : inert;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as CSV, each ending in a line break. Pass numbers as numbers, so that −1 stays one. */
export function toCsv(rows: Rows): string {
  return rows.map((row) => `${row.map(csvCell).join(',')}\n`).join('');
}

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}';

/** Text that a spreadsheet would turn into something that nobody wrote. */
const MISREAD = [
  /\d+(?:\/\d+){1,2}/, // 7/1
  /(?!\d{4}-\d\d-\d\d)\d+(?:-\d+){1,2}/, // 3-5, but not a real date
  /\d+\.\d+\.\d+/, // 1.2.3
  /\d+(?::\d+){1,2}/, // 3:2
  /\d+(?:\.\d+)?e[+-]?\d+/, // 3e2
  /0\d+/, // 007
  new RegExp(`${MONTH}[ /-]?\\d+|\\d+[ /-]?${MONTH}`), // mar5
];

/** The start of each piece of a cell that is one of those, and nothing more. */
const BEFORE_MISREAD = new RegExp(
  `(^|[;\\t\\r\\n])(?= *(?:${MISREAD.map(({ source }) => source).join('|')}) *(?:$|[;\\t\\r\\n]))`,
  'gi',
);

/** For the page's files, which are opened in spreadsheets: an apostrophe keeps such text as it is. */
export function keptAsText(cell: Cell): Cell {
  return typeof cell === 'string' ? cell.replace(BEFORE_MISREAD, "$1'") : cell;
}

/** Pieces of CSV as a file. Excel reads anything beyond ASCII only after a byte order mark. */
export function csvFile(parts: readonly string[]): Blob {
  const mark = parts.some((part) => /\P{ASCII}/u.test(part)) ? '\ufeff' : '';
  return new Blob([mark, ...parts], { type: 'text/csv' });
}
