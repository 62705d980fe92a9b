import { type Cell, csvFile, toCsv } from '../../src/text/csv.ts';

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
  download(name, 'csv', csvFile([toCsv(rows)]));
}

export function downloadJson(name: string, value: unknown): void {
  const text = `${JSON.stringify(value, null, 2)}\n`;
  download(name, 'json', new Blob([text], { type: 'application/json' }));
}
