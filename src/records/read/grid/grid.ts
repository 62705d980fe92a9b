import type { Row, Visit } from '../../../files/rows.ts';

export type { Row, Visit };
export type Separator =
  'tabs' | 'semicolons' | 'commas' | 'bars' | 'brackets' | 'spaces' | 'characters';

/** Rows that can be gone through more than once, without all being held. Blank ones are left out. */
export interface Grid {
  /** None where the format has cells of its own, or each line is one cell. */
  separator?: Separator;
  /** The format itself says that each row is a shoe. */
  namesShoes?: boolean;
  /** The first rows, from which readings are proposed. */
  sample: readonly Row[];
  each(visit: Visit): void;
}

/** A text or a sheet: its whole lines, and every way of cutting it into cells, the likelier first. */
export interface Source {
  lines: Grid;
  grids: Grid[];
}

/** The keys of JSON records make a header that is no row of the file. */
export const KEYS_ROW = 0;
export const SAMPLE_ROWS = 400;
export const SAMPLE_SIZE = 2 ** 18;

/** Nothing but spaces, separators, rules drawn in text and code fences. */
function isBlank(cell: string): boolean {
  const code = cell.charCodeAt(0) | 0x20;
  if ((code >= 0x61 && code <= 0x7a) || (code >= 0x30 && code <= 0x39)) return false;
  return cell === '' || !/[^\s\p{Cf}\p{Pd}_=+:;,|"'`~*]/u.test(cell) || /^```\w*\s*$/.test(cell);
}

export function gridOf(walk: (visit: Visit, start: boolean) => void, keepBlank = false): Grid {
  const each = (visit: Visit, start = false): void =>
    walk(
      (row, done) =>
        (keepBlank || !isBlank(row.cells[0] ?? '') || !row.cells.every(isBlank)) &&
        visit(row, done),
      start,
    );
  const sample: Row[] = [];
  let cells = 0;
  each((row) => {
    sample.push(row);
    cells += row.cells.length;
    return sample.length >= SAMPLE_ROWS || cells > SAMPLE_SIZE;
  }, true);
  return { sample, each };
}

/** A grid of rows that are held. */
export function heldGrid(rows: readonly Row[], separator?: Separator): Grid {
  return {
    separator,
    ...gridOf((visit) => rows.some((row, at) => visit(row, at / rows.length)), true),
  };
}

/** The first rows of a grid, as many as fit both limits, and whether they are all that it has. */
export function startOf(
  grid: Grid,
  mostRows: number,
  mostCells: number,
): { rows: Row[]; isWhole: boolean } {
  const rows: Row[] = [];
  let cells = 0;
  let isWhole = true;
  grid.each((row) => {
    cells += row.cells.length;
    isWhole = rows.length < mostRows && cells <= mostCells;
    if (isWhole) rows.push(row);
    return !isWhole;
  });
  return { rows, isWhole };
}

/** Cells of their own, which need no cutting. */
export function sourceOf(grid: Grid): Source {
  return { lines: grid, grids: [grid] };
}

export function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell.trim() !== '');
}

/** The cuttings that make cells, and not single characters. */
export function inCells({ grids }: Source): Grid[] {
  return grids.filter(({ separator }) => separator !== 'characters' && separator !== 'brackets');
}

/** Whether at least this share of the items, and at least one, pass a test. */
export function mostly<T>(
  items: readonly T[],
  test: (item: T, index: number) => unknown,
  share = 0.5,
): boolean {
  return items.length > 0 && items.filter(test).length >= share * items.length;
}
