// Finds the blocks of a sheet: tables and drawn scorecards that stand beside or below each other.
// A cut is kept only where both sides hold a record of their own, since empty rows and columns are
// also just spacing.

import { ROWS } from '../../roads/layout.ts';
import { headingOf, shoeMarker, tallyOf } from '../headings.ts';
import { LIMITS, PastLimit, within } from '../limits.ts';
import { MOST_IN_A_SHOE } from '../recording.ts';
import { isBetResult, isTick, plain, type Vocabulary } from '../words.ts';
import { markOf } from './apply/scorecard.ts';
import {
  filled,
  type Grid,
  gridOf,
  heldGrid,
  KEYS_ROW,
  mostly,
  type Row,
  SAMPLE_SIZE,
  type Source,
  sourceOf,
  startOf,
} from './grid/grid.ts';
import { counts } from './guess/columns.ts';
import { isPlate, roadEvidence, scorecardOf } from './guess/scorecard.ts';
import { type Answers, isLeftOut } from './reading.ts';

/** A `list` has numbers and results under no known heading, and `lines` is any other grid of results. */
type Kind = 'table' | 'list' | 'bead-plate' | 'big-road' | 'columns' | 'lines' | 'other';

export interface SheetBlock {
  source: Source;
  kind: Kind;
  /** The number in a title such as "Shoe 2". */
  label: string;
}

interface Piece {
  rows: Row[];
  kind: Kind;
  headings?: string[];
}

/** A sheet no longer than this is searched whole. A longer one is, if it starts with blocks. */
const ROWS_SEARCHED = 2000;
const MOST_TITLE_ROWS = 6;
const FEWEST_ACROSS = 3;
/** The rows of a summary: the three results, and perhaps a title, the pairs and the total. */
const MOST_IN_AN_ASIDE = 9;

class Cutter {
  /** Totals, keys and notes that stand beside a block, each with the column where it starts. */
  readonly asides: (Row & { left: number })[] = [];
  /** Whether some blocks stand side by side. */
  isAbreast = false;

  constructor(
    private readonly grid: Grid,
    private readonly answers: Answers,
    private readonly words: Vocabulary,
  ) {}

  /** Whether each cell is one character of a text. */
  private get isText(): boolean {
    return this.grid.separator === 'characters';
  }

  private readonly isMark = (cell: string): boolean => markOf(cell, this.words) !== '';

  textOf(row: Row): string {
    return plain(row.cells.join(this.isText ? '' : ' '));
  }

  private isTotals(row: Row): boolean {
    return tallyOf(this.textOf(row), this.words) !== undefined;
  }

  /** Nothing but results, after any label. */
  private isDrawn(row: Row): boolean {
    const cells = filled(row);
    return mostly(this.isMark(cells[0] ?? '') ? cells : cells.slice(1), this.isMark, 0.7);
  }

  private holdsEntries({ cells }: Row): boolean {
    return cells.some((cell) => /^\s*\d/.test(cell) || this.isMark(cell) || isTick(cell));
  }

  /** It names the winner, or both hands over numbered rows or over something other than results. */
  private isHeading(row: Row, below?: Row): boolean {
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

  private pieceOf(rows: Row[]): Piece {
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
    if (card.says || across < FEWEST_ACROSS) return { rows, kind: card.says ?? 'other' };
    return {
      rows,
      kind: roadEvidence(card) ? 'big-road' : isPlate(card.marks) ? 'bead-plate' : 'lines',
    };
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

  /** Cuts before an empty row, a title or a heading. What cannot stand alone stays with the piece above. */
  bands(rows: Row[]): Piece[] {
    const bands: Row[][] = [[]];
    let hasBody = false;
    rows.forEach((row, at) => {
      const isHeading = this.isHeading(row, rows[at + 1]);
      const isBody = this.isText ? this.isDrawn(row) : !isHeading && this.holdsEntries(row);
      if (
        hasBody &&
        (!isBody ||
          row.number > rows[at - 1].number + 1 ||
          this.outgrowsPlate(row, bands[bands.length - 1])) &&
        (isHeading || !this.isTotals(row))
      ) {
        bands.push([]);
        hasBody = false;
      }
      bands[bands.length - 1].push(row);
      hasBody ||= isBody;
    });
    const pieces: Piece[] = [];
    for (const band of bands) {
      const above = pieces.at(-1);
      const piece: Piece =
        band.length > 1 || !above ? this.pieceOf(band) : { rows: band, kind: 'other' };
      const hasNoTop = !piece.headings?.length && this.isDrawn(band[0]);
      const carriesOn =
        above &&
        hasNoTop &&
        /table|columns/.test(above.kind) &&
        (above.kind === 'columns' || filled(band[0]).length === above.headings?.length);
      if (!above || (!/other|list/.test(piece.kind) && !carriesOn)) pieces.push(piece);
      else above.rows = above.rows.concat(band);
    }
    return pieces;
  }

  /** The columns that come after empty ones. Text that is lined up has an empty one between any two. */
  private afterGaps(used: readonly number[]): number[] {
    const gaps = used.slice(1).map((at, index) => at - used[index]);
    const usual = this.isText ? gaps.reduce((a, b) => Math.min(a, b), Infinity) : 1;
    return used.slice(1).filter((_, index) => gaps[index] > usual);
  }

  /** The ways to cut a band into panels, each as the columns where they start. */
  private cuts(rows: Row[]): number[][] {
    const body = this.isText ? rows.filter((row) => this.isDrawn(row)) : rows;
    const width = body.reduce((most, { cells }) => Math.max(most, cells.length), 0);
    const columns = Array.from({ length: width }, (_, at) =>
      body.map(({ cells }) => cells[at]?.trim() ?? '').filter(Boolean),
    );
    const used = [...columns.keys()].filter((at) => columns[at].length > 0);
    if (this.isText) return [this.afterGaps(used)];
    const top = rows.slice(0, MOST_TITLE_ROWS);
    const names = top.find((row, at) => this.isHeading(row, rows[at + 1]))?.cells.map(plain) ?? [];
    const first = used.slice(0, 2).find((at) => names[at] && names.lastIndexOf(names[at]) > at + 1);
    const atHeadings = used.filter((at) => first !== undefined && names[at] === names[first]);
    const titles = top.map(({ cells }) => used.filter((at) => shoeMarker(plain(cells[at] ?? ''))));
    const numbers = columns.map((cells) => cells.filter((cell) => /^\d+$/.test(cell)));
    // Totals that touch the results are told by their numbers and their other spelling.
    const namesTotals = (at: number): boolean =>
      numbers[at + 1]?.some((cell) => !this.isMark(cell)) &&
      columns[at].some(this.isMark) &&
      !columns[at].some(
        (cell) =>
          cell.length === 1 && used.some((other) => other < at && columns[other].includes(cell)),
      );
    const isCounted = (at: number): boolean =>
      numbers[at].length > FEWEST_ACROSS && counts(numbers[at]) && !numbers[at].every(this.isMark);
    const carriesOn = (at: number): boolean =>
      used.some(
        (other) =>
          other < at &&
          isCounted(other) &&
          Number(numbers[other].at(-1)) + 1 === Number(numbers[at][0]),
      );
    return [
      [...this.afterGaps(used), ...atHeadings],
      used.slice(-3, -1).filter(namesTotals).slice(0, 1),
      titles.find(({ length }) => length > 1) ?? [],
      used.filter((at) => isCounted(at) || carriesOn(at)),
    ];
  }

  /** Totals or a key, in a few rows at a time. Beside a drawing, so is anything with no results. */
  private isAside({ rows, kind }: Piece, band: Piece, besideDrawing: boolean): boolean {
    const lettersOf = (row: Row): string => this.words.phrase(this.textOf(row)).letters;
    const named = rows.filter(lettersOf);
    if (named.length === 0) return besideDrawing && kind === 'other';
    const isKey = (row: Row): boolean =>
      /^(.)\1$/.test(lettersOf(row)) && new Set(filled(row).map(plain)).size === 2;
    const isCounted = rows.some((row) => /\d/.test(this.textOf(row)));
    const isShort = rows.every(
      (row, at) => rows[at + MOST_IN_AN_ASIDE]?.number !== row.number + MOST_IN_AN_ASIDE,
    );
    return (
      isShort &&
      (besideDrawing || rows.length < band.rows.length) &&
      rows.length - named.length <= named.length + 2 &&
      (besideDrawing || new Set(named.map(lettersOf).join('')).size > 1) &&
      named.every((row) => (isCounted && this.isTotals(row)) || isKey(row))
    );
  }

  /** A full rectangle with no title of its own is the start of longer rows, unless a layout says otherwise. */
  private isSpacing(panels: readonly Piece[]): boolean {
    const [first, ...others] = panels.map(({ rows }) => rows.filter((row) => this.isDrawn(row)));
    const isTitled = panels[0].rows.some((row) => shoeMarker(this.textOf(row)));
    const isFull =
      first.every((row) => filled(row).length === filled(first[0]).length) &&
      others.every(({ length }) => length <= first.length);
    const coups = panels.reduce((sum, { rows }) => sum + rows.flatMap(filled).length, 0);
    return (
      panels[0].kind === 'lines' &&
      !isTitled &&
      isFull &&
      !(this.answers.layout && coups > MOST_IN_A_SHOE)
    );
  }

  /** Whether panels are records of their own: like tables, drawings, or a table and its drawing. */
  private standApart(panels: readonly Piece[]): boolean {
    const whole = panels.filter(({ kind }) => kind !== 'other');
    const has = (kind: Kind): boolean => whole.some((each) => each.kind === kind);
    if (whole.length < 2 || has('columns') || /^(rows|columns)$/.test(this.answers.layout ?? ''))
      return false;
    const tables = new Set(whole.filter(({ headings }) => headings).map(rolesOf));
    if (!has('lines')) return tables.size < 2 && (!this.isText || whole.length === panels.length);
    const runsOn = panels
      .slice(1)
      .some(({ kind, rows }) => kind === 'other' && rows.some((row) => this.isDrawn(row)));
    return (
      tables.size === 0 &&
      !runsOn &&
      !this.isSpacing(whole) &&
      whole[0].rows.length > FEWEST_ACROSS &&
      (!this.isText || whole[0].kind !== 'lines')
    );
  }

  panels(band: Piece): Piece[] {
    const slice = (left: number, right?: number): Row[] =>
      band.rows
        .map((row) => ({ ...row, cells: row.cells.slice(left, right) }))
        .filter((row) => filled(row).length > 0);
    for (const cuts of band.rows.length > 1 ? this.cuts(band.rows) : []) {
      const lefts = [...new Set([0, ...cuts])].sort((a, b) => a - b);
      if (lefts.length < 2 || lefts.length > LIMITS.blocks) continue;
      const all = lefts.map((left, at) => ({
        left,
        right: lefts[at + 1],
        ...this.pieceOf(slice(left, lefts[at + 1])),
      }));
      const hasDrawing = all.some(({ kind }) => /plate|road/.test(kind));
      const isRepeated = (piece: Piece): boolean =>
        piece.kind === 'table' &&
        all.some((other) => other !== piece && rolesOf(other) === rolesOf(piece));
      const asides = all.filter(
        (piece) => !isRepeated(piece) && this.isAside(piece, band, hasDrawing),
      );
      const kept = all.filter((piece) => !asides.includes(piece));
      const whole = kept.filter(({ kind }) => kind !== 'other');
      const isCut = this.standApart(kept);
      const holdsMore =
        kept.some(({ rows }) => rows.some(({ cells }) => cells.some(this.isMark))) ||
        whole.length > 0;
      if (!holdsMore || (!isCut && asides.length === 0)) continue;
      for (const { rows, left } of asides)
        this.asides.push(...rows.map((row) => ({ ...row, left })));
      if (!isCut) return [band];
      this.isAbreast = true;
      return whole.map((piece, at) => {
        const next = all.find(
          (other) => other.left > piece.left && (other === whole[at + 1] || asides.includes(other)),
        );
        return { ...piece, rows: slice(piece.left, next?.left) };
      });
    }
    return [band];
  }

  /** The same row, with its asides emptied. */
  without(): (row: Row) => Row {
    const byRow = new Map<number, Cutter['asides']>();
    for (const aside of this.asides)
      byRow.set(aside.number, [...(byRow.get(aside.number) ?? []), aside]);
    return (row) => {
      const asides = byRow.get(row.number);
      if (!asides) return row;
      const isAside = (at: number): boolean =>
        asides.some(({ left, cells }) => at >= left && at < left + cells.length);
      return { ...row, cells: row.cells.map((cell, at) => (isAside(at) ? '' : cell)) };
    };
  }

  pieces(rows: Row[]): Piece[] {
    return this.bands(rows.filter(({ number }) => !isLeftOut(number, this.answers))).flatMap(
      (band) => {
        const panels = this.panels(band);
        if (panels.length > 1) return panels.flatMap((panel) => this.bands(panel.rows));
        const cleared = band.rows.map(this.without()).filter((row) => filled(row).length > 0);
        return this.asides.length > 0 ? this.pieceOf(cleared) : band;
      },
    );
  }
}

function rolesOf({ headings }: Piece): string | undefined {
  return headings
    ?.map((name) => headingOf(name).role)
    .filter((role) => role !== 'other')
    .join();
}

/** Whether pieces below each other are one table or one kind of scorecard, which is read straight down. */
function areOfAPiece(pieces: readonly Piece[], isWhole: boolean): boolean {
  const [first, ...rest] = pieces.filter(({ kind }) => kind !== 'other');
  if (!first) return true;
  if (
    rest.some(
      ({ kind, headings }) =>
        headings?.join() !== first.headings?.join() ||
        (kind !== first.kind && ![kind, first.kind].includes('lines')) ||
        kind === 'columns',
    )
  )
    return false;
  if (first.kind !== 'table' || !isWhole || /shoe|table/.test(rolesOf(first) ?? '')) return true;
  // A heading that comes again with no title and no empty row above it starts a page.
  return pieces
    .slice(1)
    .every(
      ({ rows, headings }, at) =>
        rows[0].number === (pieces[at].rows.at(-1)?.number ?? 0) + 1 &&
        filled(rows[0]).length === headings?.length,
    );
}

/** The cutting that makes most cells, or else the text's own columns. */
function sheetIn({ grids }: Source): Grid | undefined {
  const size = ({ sample }: Grid): number =>
    sample.reduce((sum, { cells }) => sum + cells.length - 1, 0);
  const cut = grids.filter(
    (grid) =>
      !/spaces|characters|brackets/.test(grid.separator ?? '') &&
      size(grid) >= grid.sample.length / 2,
  );
  const isAligned = (grid: Grid): boolean =>
    grid.separator === 'characters' && grid.sample.some(({ cells }) => cells.includes(' '));
  const grid = cut.sort((a, b) => size(b) - size(a)).at(0) ?? grids.find(isAligned);
  return grid &&
    grid.sample.length > 1 &&
    grid.sample[0].number !== KEYS_ROW &&
    size(grid) < SAMPLE_SIZE / 2
    ? grid
    : undefined;
}

/** A sheet with one record is one block. */
export function blocksOf(
  source: Source,
  answers: Answers,
  words: Vocabulary,
): { blocks: SheetBlock[]; asides: Row[] } {
  const grid = typeof answers.header === 'number' ? undefined : sheetIn(source);
  const whole = { blocks: [{ source, kind: 'other' as const, label: '' }], asides: [] };
  if (!grid) return whole;
  const blockSource = (part: Grid): Source => {
    if (grid.separator !== 'characters') return sourceOf(part);
    const lines = gridOf((visit) =>
      part.each((row, done) => visit({ ...row, cells: [row.cells.join('')] }, done)),
    );
    return { lines, grids: [part] };
  };

  let cutter = new Cutter(grid, answers, words);
  const start = startOf(grid, ROWS_SEARCHED, SAMPLE_SIZE);
  let pieces = cutter.pieces(start.rows);
  if (!cutter.isAbreast && areOfAPiece(pieces, start.isWhole)) {
    if (cutter.asides.length === 0) return whole;
    const cleared = cutter.without();
    const rest = {
      separator: grid.separator,
      ...gridOf((visit) => grid.each((row, done) => visit(cleared(row), done))),
    };
    return {
      blocks: [{ source: blockSource(rest), kind: 'other', label: '' }],
      asides: cutter.asides,
    };
  }
  if (!start.isWhole) {
    const all = startOf(grid, Infinity, LIMITS.blockCells);
    if (!all.isWhole) throw new PastLimit('blockCells');
    cutter = new Cutter(grid, answers, words);
    pieces = cutter.pieces(all.rows);
  }
  within('blocks', pieces.length);
  const blocks = pieces.map(({ rows, kind }) => ({
    source: blockSource(heldGrid(rows, grid.separator)),
    kind,
    label:
      rows
        .slice(0, MOST_TITLE_ROWS)
        .map((row) => shoeMarker(cutter.textOf(row)))
        .find(Boolean) ?? '',
  }));
  if (
    blocks.every(({ label }) => /^\d+$/.test(label)) &&
    new Set(blocks.map(({ label }) => label)).size === blocks.length
  )
    blocks.sort((a, b) => Number(a.label) - Number(b.label));
  return { blocks, asides: cutter.asides };
}
