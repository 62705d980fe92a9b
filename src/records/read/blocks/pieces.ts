// What a piece of a sheet is, and where one piece ends and the next begins below it.

import { ROWS } from '../../../roads/layout.ts';
import { headingOf, shoeMarker, tallyOf } from '../../headings.ts';
import { isBetResult, isTick, plain, type Vocabulary } from '../../words.ts';
import { markOf } from '../apply/scorecard.ts';
import { filled, type Grid, heldGrid, mostly, type Row } from '../grid/grid.ts';
import { isPlate, roadEvidence, scorecardOf } from '../guess/scorecard.ts';
import type { Answers } from '../reading.ts';

/**
 * A `list` has numbers and results under no known heading, `columns` are headed as shoes, and `lines`
 * is any other grid of results.
 */
export type Kind = 'table' | 'list' | 'bead-plate' | 'big-road' | 'columns' | 'lines' | 'other';

export interface Piece {
  rows: Row[];
  kind: Kind;
  /** Those of a table. A list has none. */
  headings?: string[];
}

export const MOST_TITLE_ROWS = 6;
export const FEWEST_ACROSS = 3;

/** What a table's headings mean, so that tables can be compared whatever their words. */
export function rolesOf({ headings }: Piece): string | undefined {
  return headings
    ?.map((name) => headingOf(name).role)
    .filter((role) => role !== 'other')
    .join();
}

/** Tells the rows and the pieces of one grid apart. */
export class Surveyor {
  constructor(
    readonly grid: Grid,
    readonly answers: Answers,
    readonly words: Vocabulary,
  ) {}

  /** Whether each cell is one character of a text. */
  get isText(): boolean {
    return this.grid.separator === 'characters';
  }

  readonly isMark = (cell: string): boolean => markOf(cell, this.words) !== '';

  textOf(row: Row): string {
    return plain(row.cells.join(this.isText ? '' : ' '));
  }

  isTotals(row: Row): boolean {
    return tallyOf(this.textOf(row), this.words) !== undefined;
  }

  /** Nothing but results, after any label. */
  isDrawn(row: Row): boolean {
    const cells = filled(row);
    return mostly(this.isMark(cells[0] ?? '') ? cells : cells.slice(1), this.isMark, 0.7);
  }

  private holdsEntries({ cells }: Row): boolean {
    return cells.some((cell) => /^\s*\d/.test(cell) || this.isMark(cell) || isTick(cell));
  }

  /** It names the winner, or both hands over numbered rows or over something other than results. */
  isHeading(row: Row, below?: Row): boolean {
    const cells = filled(row);
    if (this.isText || !below || cells.length < 2 || cells.some((cell) => /^\s*\d/.test(cell)))
      return false;
    const others = cells.filter((cell) => !this.isMark(cell) && !isBetResult(plain(cell)));
    const roles = others.map((cell) => headingOf(cell).role);
    const under = filled(below);
    if (under.length > cells.length + 1 || !this.holdsEntries(below)) return false;
    if (roles.includes('winner')) return true;
    const hands = new Set(cells.map(headingOf).map((each) => 'side' in each && each.side));
    if (!hands.has('player') || !hands.has('banker')) return false;
    const isEntry =
      !under.some((cell) => this.words.isResult(cell)) &&
      under.some((cell) => /\d/.test(cell) || isTick(plain(cell)));
    return (
      roles.includes('coup') ||
      (isEntry && !this.isTotals(below) && !under.some((cell) => shoeMarker(plain(cell))))
    );
  }

  pieceOf(rows: Row[]): Piece {
    const at = rows
      .slice(0, MOST_TITLE_ROWS)
      .findIndex((row, index) => this.isHeading(row, rows[index + 1]));
    if (at >= 0 && at < rows.length - 1)
      return { rows, kind: 'table', headings: filled(rows[at]).map(plain) };
    const drawn = rows.filter((row) => this.isDrawn(row));
    const across = drawn[0]?.cells.filter(this.isMark).length ?? 0;
    const numbers = drawn.map((row) => filled(row)[0]);
    if (
      across === 1 &&
      drawn.every((row) => filled(row).length > 1) &&
      numbers.every((number) => /^\s*\d+\W*$/.test(number))
    )
      return { rows, kind: 'list', headings: [] };
    const card =
      drawn.length > 1 &&
      across > 1 &&
      scorecardOf(heldGrid(rows, this.grid.separator), this.answers, this.words);
    if (!card || card.says === 'rows') return { rows, kind: 'other' };
    if (card.says) return { rows, kind: card.says };
    if (across < FEWEST_ACROSS) return { rows, kind: isPlate(card.marks) ? 'bead-plate' : 'other' };
    if (roadEvidence(card)) return { rows, kind: 'big-road' };
    return { rows, kind: isPlate(card.marks) ? 'bead-plate' : 'lines' };
  }

  /** A Big Road may start straight under a bead plate, and is far wider. */
  private outgrowsPlate(row: Row, band: readonly Row[]): boolean {
    if (band.length < ROWS || band.length > ROWS + MOST_TITLE_ROWS) return false;
    const drawn = band.filter((each) => this.isDrawn(each));
    return (
      drawn.length === ROWS &&
      filled(row).length > 1.5 * filled(drawn[0]).length &&
      this.isDrawn(row)
    );
  }

  /** Cuts before an empty row, a title or a heading. Totals stay with the results above them. */
  private cutAcross(rows: readonly Row[]): Row[][] {
    const bands: Row[][] = [[]];
    let hasBody = false;
    rows.forEach((row, at) => {
      const isHeading = this.isHeading(row, rows[at + 1]);
      const isBody = this.isText ? this.isDrawn(row) : !isHeading && this.holdsEntries(row);
      const startsAnew = (): boolean =>
        !isBody ||
        row.number > rows[at - 1].number + 1 ||
        this.outgrowsPlate(row, bands[bands.length - 1]);
      if (hasBody && startsAnew() && (isHeading || !this.isTotals(row))) {
        bands.push([]);
        hasBody = false;
      }
      bands[bands.length - 1].push(row);
      hasBody ||= isBody;
    });
    return bands;
  }

  /** Whether rows with no title or heading of their own carry on the columns above them. */
  private carriesOn(above: Piece, { rows: [top], headings }: Piece): boolean {
    if (headings?.length || !this.isDrawn(top)) return false;
    return above.kind === 'columns' || filled(top).length === above.headings?.length;
  }

  /** The pieces that stand below each other. What cannot stand alone stays with the piece above. */
  bands(rows: readonly Row[]): Piece[] {
    const pieces: Piece[] = [];
    for (const band of this.cutAcross(rows)) {
      const above = pieces.at(-1);
      const piece: Piece = this.pieceOf(band);
      const standsAlone = band.length > 1 && piece.kind !== 'other' && piece.kind !== 'list';
      if (!above || this.isDerivedRoad(band) || (standsAlone && !this.carriesOn(above, piece)))
        pieces.push(piece);
      else for (const row of band) above.rows.push(row);
    }
    return pieces;
  }

  /** The small roads under a Big Road are in red and blue, and hold no results of their own. */
  isDerivedRoad(rows: readonly Row[]): boolean {
    if (this.isText || rows.length < 2 || this.isMark('r')) return false;
    const cells = rows.slice(0, ROWS).flatMap(filled).map(plain);
    const isRed = (cell: string): boolean => /^(r|red|[红紅])$/.test(cell);
    return (
      mostly(cells, isRed, 0.2) &&
      mostly(cells, (cell) => isRed(cell) || /^(b|blue|[蓝藍])$/.test(cell), 0.9)
    );
  }
}
