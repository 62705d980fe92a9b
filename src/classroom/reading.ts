// Reads what the teacher pastes or drops, in a worker. Each member of a zip is read alone.

import { type Flaw, Flawed } from '../files/flaws.ts';
import { openFile, type Opening, type Part, type Source } from '../files/open.ts';
import type { Row, Sheet } from '../files/rows.ts';
import { findIn, type Found } from './find.ts';
import { READING_LIMITS } from './reading-limits.ts';
import { MOST_LINES, readTallyRows, readTallyTable, type TableReading } from './tally-table.ts';

/** What one text or workbook holds. */
export interface Reading extends Source {
  /** In the order in which they stand. */
  found: Found[];
  tables: TableReading[];
  encoding?: string;
  /** Why it was not read. */
  flaw?: Flaw | { code: 'too-many-hand-ins' };
}

/** What one file may still bring. */
type Allowance = typeof READING_LIMITS;

/** Undefined once the allowance is spent. */
function findWithin(text: string, code: string, left: Allowance): Found[] | undefined {
  const all: Found[] = [];
  for (const found of findIn(text, code)) {
    const { reading } = found;
    left.handIns--;
    if (typeof reading !== 'string' && reading.form === 'sheet')
      left.bytes -= JSON.stringify(reading).length;
    if (left.handIns < 0 || left.bytes < 0) return undefined;
    all.push(found);
  }
  return all.sort((a, b) => a.at - b.at);
}

/** Its first rows, for a table, and the text of those that could hold a code or a sheet. */
function contentOf(sheets: readonly Sheet[]): { text: string; tables: TableReading[] } {
  const lines: string[] = [];
  let length = 0;
  const tables = sheets.flatMap((sheet) => {
    const rows: Row[] = [];
    sheet.each(({ number, cells }) => {
      if (rows.length < MOST_LINES) rows.push({ number, cells: [...cells] });
      const line = cells.filter((cell) => /\p{L}/u.test(cell)).join('\t');
      if (line) lines.push(line);
      length += line.length;
      if (length > READING_LIMITS.bytes)
        throw new Flawed({ code: 'too-large-unpacked', most: READING_LIMITS.bytes });
    });
    return readTallyRows(rows) ?? [];
  });
  return { text: lines.join('\n'), tables };
}

function readPart(part: Part, code: string, left: Allowance): Reading {
  const nothing = { name: part.name, modified: part.modified, found: [], tables: [] };
  if (part.kind === 'skipped') return { ...nothing, flaw: part.flaw };
  try {
    const { text, tables } =
      part.kind === 'text'
        ? { text: part.text, tables: [readTallyTable(part.text) ?? []].flat() }
        : contentOf(part.sheets);
    if (tables.some(({ tooLong }) => tooLong)) return { ...nothing, tables };
    const found = findWithin(text, code, left);
    if (!found) return { ...nothing, flaw: { code: 'too-many-hand-ins' } };
    return { ...nothing, found, tables, encoding: 'encoding' in part ? part.encoding : undefined };
  } catch (error) {
    if (error instanceof Flawed) return { ...nothing, flaw: error.flaw };
    throw error;
  }
}

async function partsOf(input: File | string, progressed: Opening['progressed']): Promise<Part[]> {
  const opening = { mostBytes: READING_LIMITS.bytes, progressed };
  if (typeof input === 'string') return openFile(input, { name: '' }, opening);
  const source = { name: input.name, modified: input.lastModified };
  if (input.size > READING_LIMITS.bytes)
    return [{ ...source, kind: 'skipped', flaw: { code: 'too-large', most: opening.mostBytes } }];
  // A folder, or a file that has gone since it was chosen.
  const bytes = await input.arrayBuffer().catch(() => undefined);
  if (!bytes) return [{ ...source, kind: 'skipped', flaw: { code: 'damaged' } }];
  return openFile(new Uint8Array(bytes), source, opening);
}

/**
 * `input` is a file or a paste, and `code` the class's. `progressed` hears how far it has got, from
 * 0 to 1. Unpacking a zip counts as the first half, and reading its members as the second.
 */
export async function readHandIns(
  input: File | string,
  code: string,
  progressed?: (share: number) => void,
): Promise<Reading[]> {
  const left = { ...READING_LIMITS };
  const parts = await partsOf(input, (share) => progressed?.(share / 2));
  return parts.map((part, index) => {
    if (parts.length > 1) progressed?.((1 + index / parts.length) / 2);
    return readPart(part, code, left);
  });
}
