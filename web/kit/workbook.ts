// An Excel workbook, whose cells have types: no spreadsheet splits, runs or converts its text.
// `downloadWorkbook` loads this on demand.

import writeXlsxFile, { type CellObject } from 'write-excel-file/universal';
import type { Cell, Rows } from '../../src/text/csv.ts';

export interface Worksheet {
  /** On its tab. It is cut and tidied to what Excel allows. */
  name: string;
  /** A heading meant for programs, such as `interval_low`, is written "Interval low". */
  rows: Rows;
  /** Excel's number formats, such as `0.0%`, by heading. */
  formats?: Readonly<Record<string, string>>;
}

/** Excel's limits, in characters. */
const LONGEST_NAME = 31;
const LONGEST_TEXT = 32_767;
/** In the widths of a digit. Longer text is wrapped, and Excel shows no more of a number. */
const WIDEST = { heading: 24, text: 60, number: 12 };
const PADDING = 2;

function sheetNames(sheets: readonly Worksheet[]): string[] {
  const taken = new Set<string>();
  return sheets.map(({ name }, index) => {
    const tidy = name.replace(/[[\]/\\:*?'\p{Cc}]/gu, ' ').trim();
    const cut = (text: string): string => text.slice(0, LONGEST_NAME).trim();
    const isFree = tidy !== '' && !taken.has(cut(tidy).toLowerCase());
    const chosen = cut(isFree ? tidy : `${index + 1} ${tidy}`);
    taken.add(chosen.toLowerCase());
    return chosen;
  });
}

function readableHeading(heading: Cell): string {
  const text = String(heading ?? '');
  if (!/^[a-z][a-z\d_]+$/.test(text)) return text;
  return text[0].toUpperCase() + text.slice(1).replaceAll('_', ' ');
}

/** A Chinese character is as wide as two digits. */
function widthOf(cell: Cell | undefined): number {
  const text = String(cell ?? '');
  if (typeof cell === 'number') return Math.min(text.length, WIDEST.number);
  return text.length + (text.match(/\p{Script=Han}/gu)?.length ?? 0);
}

function typedCell(cell: Cell, format: string | undefined): CellObject | null {
  if (cell === null || cell === '' || Number.isNaN(cell)) return null;
  if (Number.isFinite(cell)) return { type: Number, value: cell, format, alignVertical: 'top' };
  const value = String(cell).slice(0, LONGEST_TEXT);
  const wrap = value.includes('\n') || widthOf(value) > WIDEST.text;
  // The text format keeps it text even after somebody edits the cell.
  return { type: String, value, format: '@', wrap, alignVertical: 'top' };
}

function columnWidth(heading: string, cells: readonly Cell[]): number {
  const least = Math.min(widthOf(heading), WIDEST.heading);
  const widest = cells.reduce<number>((most, cell) => Math.max(most, widthOf(cell)), least);
  return Math.min(widest, WIDEST.text) + PADDING;
}

export function workbookFile(sheets: readonly Worksheet[]): Promise<Blob> {
  const names = sheetNames(sheets);
  const written = sheets.map(({ rows: [head = [], ...body], formats = {} }, index) => {
    const headings = head.map(readableHeading);
    const columns = headings.map((_, column) => body.map((row) => row[column]));
    const formatOf = new Map(Object.entries(formats));
    const headingCells = headings.map((value, column): CellObject => {
      const align = columns[column].some((cell) => typeof cell === 'number') ? 'right' : 'left';
      return { type: String, value, align, fontWeight: 'bold', wrap: true };
    });
    const bodyCells = body.map((row) =>
      row.map((cell, column) => typedCell(cell, formatOf.get(String(head[column])))),
    );
    return {
      sheet: names[index],
      data: [headingCells, ...bodyCells],
      columns: headings.map((heading, at) => ({ width: columnWidth(heading, columns[at]) })),
      stickyRowsCount: 1,
    };
  });
  return writeXlsxFile(written).toBlob();
}
