import { type Cell, toCsv } from '../../src/text/csv.ts';

const KEEP_URL_MS = 60_000;

/** Saves a file, whose name is made safe: it may hold a seed, which is any text. */
export function download(name: string, extension: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export function downloadCsv(name: string, rows: readonly (readonly Cell[])[]): void {
  const text = toCsv(rows);
  // Excel reads anything beyond ASCII correctly only after a byte order mark.
  const mark = /\P{ASCII}/u.test(text) ? '\ufeff' : '';
  download(name, 'csv', new Blob([mark, text], { type: 'text/csv' }));
}

export function downloadJson(name: string, value: unknown): void {
  const text = `${JSON.stringify(value, null, 2)}\n`;
  download(name, 'json', new Blob([text], { type: 'application/json' }));
}
