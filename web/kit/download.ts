import { type Cell, csvFile, toCsv } from '../../src/text/csv.ts';
import type { Recipe } from './model.ts';

const KEEP_URL_MS = 60_000;

export type Rows = readonly (readonly Cell[])[];

/** Saves a file, whose name is made safe: it may hold a seed, which is any text. */
export function download(name: string, extension: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** Adds a column for each setting that the rows do not name already. The first row is headings. */
export function withRecipe([head, ...rows]: Rows, recipe: Recipe): Rows {
  const added = Object.entries(recipe)
    .map(([name, cell]) => [name.replaceAll('-', '_'), cell] as const)
    .filter(([name]) => !head.includes(name));
  const cells = added.map(([, cell]) => cell);
  return [[...head, ...added.map(([name]) => name)], ...rows.map((row) => [...row, ...cells])];
}

/** A spreadsheet takes a seat's seed, such as 7/1, for a date. An apostrophe stops it. */
export function notADate(cell: Cell): Cell {
  return typeof cell === 'string' && /^\d+(\/\d+){1,2}$/.test(cell) ? `'${cell}` : cell;
}

export function downloadCsv(name: string, rows: Rows): void {
  download(name, 'csv', csvFile([toCsv(rows.map((row) => row.map(notADate)))]));
}

export function downloadJson(name: string, value: unknown): void {
  const text = `${JSON.stringify(value, null, 2)}\n`;
  download(name, 'json', new Blob([text], { type: 'application/json' }));
}
