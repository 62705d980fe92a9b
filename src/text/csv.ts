import { printable } from './quote.ts';

export type Cell = string | number | null;

function csvCell(cell: Cell): string {
  if (typeof cell !== 'string') return cell === null ? '' : String(cell);
  // Control characters would drive the terminal that shows the file.
  const shown = cell.replace(/[^\P{Cc}\t\r\n]/gu, printable);
  // A spreadsheet would run text that starts like a formula, and an apostrophe stops it.
  const text = /^\s*[=+\-@]|^[\t\r]/.test(shown) ? `'${shown}` : shown;
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** Rows as CSV, each ending in a line break. Pass numbers as numbers, so that −1 stays one. */
export function toCsv(rows: readonly (readonly Cell[])[]): string {
  return rows.map((row) => `${row.map(csvCell).join(',')}\n`).join('');
}

/** Pieces of CSV as a file. Excel reads anything beyond ASCII only after a byte order mark. */
export function csvFile(parts: readonly string[]): Blob {
  const mark = parts.some((part) => /\P{ASCII}/u.test(part)) ? '\ufeff' : '';
  return new Blob([mark, ...parts], { type: 'text/csv' });
}
