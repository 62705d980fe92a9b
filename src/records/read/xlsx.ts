import { strFromU8, unzipSync, type Unzipped, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { count } from '../../text/numbers.ts';
import { MOST_BYTES, tooLarge, Unreadable } from '../recording.ts';
import { type Grid, gridOf } from './source.ts';

/** The library fills in every empty cell, so one stray cell far away could use all the memory. */
const MOST_CELLS = 30_000_000;

function isXml({ name }: { name: string }): boolean {
  return /\.(xml|rels)$/.test(name);
}

/** The sizes are read from the archive's directory, and no part is unpacked beyond its size. */
function unpack(bytes: Uint8Array): Unzipped {
  let size = 0;
  unzipSync(bytes, {
    filter: (file) => {
      if (isXml(file)) size += Math.max(file.originalSize, file.size);
      return false;
    },
  });
  if (size > MOST_BYTES) throw new Unreadable(tooLarge('Unpacked, the workbook'));
  return unzipSync(bytes, { filter: isXml });
}

/** Rows times columns, up to the farthest cell with anything in it. */
function extentOf(xml: string): number {
  let [rows, last] = [0, 'A'];
  for (const [, column, row] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]*(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row));
    if (column.length > last.length || (column.length === last.length && column > last)) {
      last = column;
    }
  }
  return rows * [...last].reduce((sum, letter) => 26 * sum + parseInt(letter, 36) - 9, 0);
}

function cellText(value: unknown): string {
  if (typeof value === 'string') return value;
  return value === null ? '' : JSON.stringify(value).replaceAll('"', '');
}

export async function sheetsOf(bytes: Uint8Array): Promise<{ name: string; grid: Grid }[]> {
  try {
    const parts = unpack(bytes);
    const cells = Object.values(parts).reduce((sum, part) => sum + extentOf(strFromU8(part)), 0);
    if (cells > MOST_CELLS) {
      throw new Unreadable(`Its sheets span more than ${count(MOST_CELLS)} cells, the limit.`);
    }
    // Given parts that are still compressed, the library would start workers of its own.
    const sheets = await readXlsxFile(zipSync(parts, { level: 0 }).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      grid: gridOf(data.length, (index) => ({
        number: index + 1,
        cells: data[index].map(cellText),
      })),
    }));
  } catch (error) {
    if (error instanceof Unreadable) throw error;
    throw new Unreadable('It is damaged, or is not an xlsx workbook. Save it as xlsx or as CSV.');
  }
}
