// A result to a cell, read downwards: a shoe to a column, a bead plate, or a Big Road.

import { ROWS } from '../../../roads/layout.ts';
import { shoeMarker } from '../../headings.ts';
import { MOST_IN_A_SHOE } from '../../recording.ts';
import { isMissing, plain, plainValue, type Vocabulary } from '../../words.ts';
import { filled, type Row } from '../grid/grid.ts';
import type { Account, RowReader } from './account.ts';

/** "B8" and "B(2)" have a score beside them, or on a road perhaps a count of ties. */
export const SCORED = /^ *(\p{L}T?[\d¹²³]|\p{L} ?T\d|\p{L}+ ?(\+\d|\(T?\dT?\))) *$/u;
/** On a road, a stroke through a mark is a tie. */
const STROKES = /\p{L} ?([/\\]+) *$/u;
const SIGN = /\p{L} ?([^\p{L}\p{N}\s)\]}"/\\])\1* *$/u;

/** The result in a cell of a scorecard, with any ties. Empty if it holds anything else. */
export function markOf(cell: string, words: Vocabulary): string {
  const { letters, strays } = words.cell(cell);
  return (strays.length === 0 || SCORED.test(cell)) && /^T*[BP]?T*$/.test(letters) ? letters : '';
}

/** A mark on a road, with the ties that its strokes or its count stand for. */
function withTies(account: Account, cell: string, mark: string): string {
  const count = account.reading.tieCounts && SCORED.test(cell) && /\d/.exec(plain(cell))?.[0];
  const ties = count
    ? Number(count)
    : mark.includes('T')
      ? 0
      : (STROKES.exec(cell)?.[1].length ?? 0);
  const sign = SIGN.exec(cell)?.[1];
  if (sign && !(sign in account.words.codes)) account.sign(sign);
  account.seen.strokes += ties;
  return ties > 0 ? mark.replaceAll('T', '') + 'T'.repeat(ties) : mark;
}

/** A row's results, with a string for each column that is read. */
export interface Marks {
  number: number;
  marks: string[];
}

/** Who won, in a cell that may hold ties too. Empty for ties alone, and undefined for no mark. */
export function sideOf(mark: string | undefined): string | undefined {
  return mark ? mark.replaceAll('T', '') : undefined;
}

/** Follows each streak down its column, and along its dragon tail. */
function readRoad(account: Account, rows: Marks[]): void {
  const left = rows.map(({ marks }) => [...marks]);
  const at = (row: number, column: number): string | undefined => sideOf(left[row]?.[column]);
  const report = (code: 'off-the-road' | 'either-streak', row: number, column: number): void =>
    account.report(rows[row].number, [{ code, column: column + 1 }], code === 'either-streak');
  const take = (row: number, column: number): void => {
    account.add(left[row][column]);
    left[row][column] = '';
  };
  left[0].forEach((_, column) => {
    let row = 0;
    let side = '';
    for (
      let next;
      (next = at(row, column)) !== undefined && (!side || !next || next === side);
      row++
    ) {
      side ||= next;
      take(row, column);
    }
    for (
      let next = column + 1;
      row > 1 && (at(row - 1, next) === side || (row >= ROWS && at(row - 1, next) === ''));
      next++
    ) {
      // A later streak of the same hand may come down to the very cell that this tail reaches.
      if (left.slice(0, row - 1).every((_, above) => at(above, next) === side)) {
        if (at(row, next) === side) break;
        if (at(row - 2, next + 1) !== side) report('either-streak', row - 1, next);
      }
      take(row - 1, next);
    }
  });
  left.forEach((marks, row) =>
    marks.forEach((mark, column) => {
      if (!mark) return;
      account.unexplained++;
      report('off-the-road', row, column);
    }),
  );
}

/** The top of a road starts at the left with no gap, and does not carry on the row above. */
function startsRoad({ marks }: Marks, above: Marks): boolean {
  const top = marks.slice(0, marks.filter(Boolean).length);
  const fresh = top.filter(
    (mark, at) =>
      sideOf(mark) && sideOf(above.marks[at]) !== '' && sideOf(mark) !== sideOf(above.marks[at]),
  );
  return (
    top.length > 2 &&
    top.every(Boolean) &&
    sideOf(top[0]) !== sideOf(top[1]) &&
    3 * fresh.length > top.length
  );
}

export function scorecardReader(account: Account): RowReader {
  const { words, reading } = account;
  const { layout, names } = reading;
  const unused = new Set(reading.roles.unused);
  let block: Marks[] = [];
  const down = (rows: Marks[], start?: (column: number) => void): void => {
    const columns: string[] = [];
    for (const { marks } of rows)
      marks.forEach((mark, at) => (columns[at] = (columns[at] ?? '') + mark));
    columns.forEach((letters, column) => {
      start?.(column);
      if (letters) account.add(letters);
    });
  };
  const end = (label = ''): void => {
    const labels = names.filter((_, at) => !unused.has(at));
    const coups = block.reduce((sum, { marks }) => sum + marks.join('').length, 0);
    if (layout === 'columns') down(block, (column) => account.startShoe(labels[column]));
    else if (layout === 'big-road' && block.length > 0) readRoad(account, block);
    else if (coups <= MOST_IN_A_SHOE || block.length % ROWS > 0) down(block);
    else
      for (let top = 0; top < block.length; top += ROWS) {
        down(block.slice(top, top + ROWS));
        account.startShoe();
      }
    if (block.length > 0 || label) account.startShoe(label);
    block = [];
  };
  const read = (row: Row): void => {
    const cells = row.cells.filter((_, at) => !unused.has(at));
    const scored = cells.filter((cell) => SCORED.test(cell) && words.cell(cell).letters);
    const phrases = cells.map((cell) =>
      scored.includes(cell) ? { letters: words.cell(cell).letters, strays: [] } : words.cell(cell),
    );
    if (layout === 'big-road' && scored.length > 0 && !reading.tieCounts)
      account.report(row.number, [{ code: 'more-than-result', text: scored[0] }], true);
    const marks = phrases.map(({ letters, strays }, at) => {
      if (strays.length > 0 && letters.length > 1) return '';
      return layout === 'big-road' && letters ? withTies(account, cells[at], letters) : letters;
    });
    const strays = phrases.flatMap((each) =>
      isMissing(plainValue(each.strays.join('/'))) ? [] : each.strays,
    );
    if (strays.length > 0 || !marks.some(Boolean)) {
      const text = plain(row.cells.join(reading.separator === 'characters' ? '' : ' '));
      if (account.skipsTotal(row, text, true)) return;
      const marker = shoeMarker(text);
      const titled =
        layout !== 'columns' &&
        (filled(row).length === 1 || reading.separator === 'characters') &&
        strays.length > marks.join('').length;
      if (marker !== undefined || titled || (!/\p{L}/u.test(text) && !marks.some(Boolean))) {
        if (layout !== 'columns' && strays.length > 0) end(marker);
        return account.skip('title', row);
      }
      account.phrase(row.number, { letters: '', strays });
    }
    const here = { number: row.number, marks };
    const above = block.at(-1);
    if (layout === 'big-road' && above && startsRoad(here, above)) end();
    if (layout === 'bead-plate' && block.length >= ROWS && row.number > (above?.number ?? 0) + 1)
      end();
    block.push(here);
  };
  return { read, end };
}
