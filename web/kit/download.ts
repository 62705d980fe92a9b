import { csvFile, keptAsText, type Rows, toCsv } from '../../src/text/csv.ts';
import type { Worksheet } from './workbook.ts';

export { withRecipe } from '../../src/settings/recipe.ts';
export type { Rows };

const KEEP_URL_MS = 60_000;

/** Saves a file, whose name is made safe: it may hold a seed, which is any text. */
export function download(name: string, extension: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 80)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** Saves an Excel workbook. It rejects if the code that writes one cannot be loaded. */
export async function downloadWorkbook(name: string, sheets: readonly Worksheet[]): Promise<void> {
  const { workbookFile } = await import('./workbook.ts');
  download(name, 'xlsx', await workbookFile(sheets));
}

export function downloadCsv(name: string, rows: Rows): void {
  download(name, 'csv', csvFile([toCsv(rows.map((row) => row.map(keptAsText)))]));
}

export function downloadJson(name: string, value: unknown): void {
  const text = `${JSON.stringify(value, null, 2)}\n`;
  download(name, 'json', new Blob([text], { type: 'application/json' }));
}
