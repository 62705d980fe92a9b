// Finds the blocks of a sheet: tables and drawn scorecards that stand beside or below each other.

import { headingOf, shoeMarker } from '../../headings.ts';
import { LIMITS, PastLimit, within } from '../../limits.ts';
import { MOST_IN_A_SHOE } from '../../recording.ts';
import type { Vocabulary } from '../../words.ts';
import {
  filled,
  type Grid,
  gridOf,
  heldGrid,
  KEYS_ROW,
  type Row,
  SAMPLE_SIZE,
  type Source,
  sourceOf,
  startOf,
} from '../grid/grid.ts';
import { counts } from '../guess/columns.ts';
import { type Answers, isLeftOut } from '../reading.ts';
import { type Aside, clearing, panelsOf } from './panels.ts';
import {
  FEWEST_ACROSS,
  type Kind,
  MOST_TITLE_ROWS,
  type Piece,
  rolesOf,
  Surveyor,
} from './pieces.ts';

export interface SheetBlock {
  source: Source;
  kind: Kind;
  /** The number in a title such as "Shoe 2". */
  label: string;
}

interface Found {
  blocks: SheetBlock[];
  /** Totals, keys and notes that are part of no block. */
  asides: Row[];
}

/** A sheet no longer than this is searched whole. A longer one is, if it starts with blocks. */
const ROWS_SEARCHED = 2000;

function survey(
  sheet: Surveyor,
  rows: readonly Row[],
): { pieces: Piece[]; asides: Aside[]; isAbreast: boolean } {
  const found = { pieces: [] as Piece[], asides: [] as Aside[], isAbreast: false };
  const bands = sheet.bands(rows.filter(({ number }) => !isLeftOut(number, sheet.answers)));
  for (const band of bands) {
    if (band !== bands[0] && sheet.isDerivedRoad(band.rows)) {
      found.asides.push(...band.rows.map((row) => ({ ...row, left: 0 })));
      continue;
    }
    const { panels, asides } = panelsOf(sheet, band);
    found.asides.push(...asides);
    found.isAbreast ||= panels.length > 0;
    if (panels.length > 0) found.pieces.push(...panels.flatMap((panel) => sheet.bands(panel)));
    else if (asides.length === 0) found.pieces.push(band);
    else
      found.pieces.push(
        sheet.pieceOf(band.rows.map(clearing(asides)).filter((row) => filled(row).length > 0)),
      );
  }
  return found;
}

/** Whether pieces below each other are one table or one kind of scorecard, which is read straight down. */
function areOfAPiece(pieces: readonly Piece[], isWhole: boolean): boolean {
  const [first, ...rest] = pieces.filter(({ kind }) => kind !== 'other');
  const isAlike = ({ kind, headings }: Piece): boolean =>
    headings?.join() === first.headings?.join() &&
    kind !== 'columns' &&
    (kind === first.kind || [kind, first.kind].includes('lines'));
  if (!rest.every(isAlike)) return false;
  if (first?.kind !== 'table' || !isWhole || /shoe|table/.test(rolesOf(first) ?? '')) return true;
  // A heading that comes again with no title starts a page, unless it is set apart in a long table.
  const isOneShoe = pieces.flatMap(({ rows }) => rows).length <= MOST_IN_A_SHOE;
  return pieces.slice(1).every(({ rows: [top], headings }, at) => {
    const follows = top.number - 1 === pieces[at].rows.at(-1)?.number;
    return filled(top).length === headings?.length && (follows || isOneShoe);
  });
}

/** A table that runs across, in strips that each start with the coups' numbers, turned to run down. */
function turned(sheet: Surveyor, rows: readonly Row[]): Row[] | undefined {
  const isNumbered = (row: Row): boolean =>
    filled(row).length > FEWEST_ACROSS && counts(filled(row)) && !sheet.isDrawn(row);
  const starts = rows.flatMap((row, at) =>
    /^\d+$/.test(row.cells[1] ?? '') && isNumbered(row) ? at : [],
  );
  const strips = starts.map((start, at) =>
    rows
      .slice(start, starts[at + 1])
      .filter((row) => filled(row).length > 1 && !sheet.isTotals(row)),
  );
  if (
    strips.length === 0 ||
    starts[0] > MOST_TITLE_ROWS ||
    strips.some(({ length }) => length !== strips[0].length)
  )
    return undefined;
  const names = strips[0].map(({ cells }) => cells[0]);
  const isHeaded =
    !/\d/.test(names.join()) && names.slice(1).some((name) => headingOf(name).role === 'winner');
  const isBare =
    names.length === 2 &&
    strips.length > 1 &&
    strips.every(([, { cells }]) => sheet.isMark(cells[0]));
  if (!isHeaded && !isBare) return undefined;
  const coups = strips.flatMap((strip) =>
    [...strip[0].cells.keys()]
      .slice(Number(isHeaded))
      .map((at) => ({ number: strip[1].number, cells: strip.map(({ cells }) => cells[at] ?? '') })),
  );
  return [
    ...(isHeaded ? [{ number: strips[0][0].number, cells: names }] : []),
    ...coups.filter((row) => filled(row).length > 1),
  ];
}

/** The cutting that makes most cells, or else the ways in which a text may be lined up. */
function sheetsIn({ grids }: Source): Grid[] {
  const size = ({ sample }: Grid): number =>
    sample.reduce((sum, { cells }) => sum + cells.length - 1, 0);
  const isCut = (grid: Grid): boolean => size(grid) >= grid.sample.length / 2;
  const cut = grids.filter(
    (grid) => !/spaces|characters|brackets/.test(grid.separator ?? '') && isCut(grid),
  );
  const spaced = grids.filter((grid) => grid.separator === 'spaces' && isCut(grid)).slice(-1);
  const aligned =
    spaced.length > 0 ? grids.filter(({ separator }) => separator === 'characters') : [];
  const likely =
    cut.length > 0 ? cut.sort((a, b) => size(b) - size(a)).slice(0, 1) : [...aligned, ...spaced];
  return likely.filter(
    (grid) =>
      grid.sample.length > 1 && grid.sample[0].number !== KEYS_ROW && size(grid) < SAMPLE_SIZE / 2,
  );
}

function blockOf(part: Grid, kind: Kind, label = ''): SheetBlock {
  if (part.separator !== 'characters') return { source: sourceOf(part), kind, label };
  const lines = gridOf((visit) =>
    part.each((row, done) => visit({ ...row, cells: [row.cells.join('')] }, done)),
  );
  return { source: { lines, grids: [part] }, kind, label };
}

/** Undefined if the grid is one block, with nothing beside it. */
function blocksIn(sheet: Surveyor): Found | undefined {
  const { grid } = sheet;
  const { separator } = grid;
  const start = startOf(grid, ROWS_SEARCHED, SAMPLE_SIZE);
  const table = start.isWhole && !sheet.answers.layout && turned(sheet, start.rows);
  if (table) return { blocks: [blockOf(heldGrid(table), 'table')], asides: [] };
  let found = survey(sheet, start.rows);
  // Cut at spaces, the words of any line are cells, so only tables side by side are believed.
  if (
    separator === 'spaces' &&
    !(found.isAbreast && found.pieces.every(({ headings }) => headings))
  )
    return undefined;
  if (!found.isAbreast && areOfAPiece(found.pieces, start.isWhole)) {
    if (found.asides.length === 0) return undefined;
    const cleared = clearing(found.asides);
    const rest = gridOf((visit) => grid.each((row, done) => visit(cleared(row), done)));
    return { blocks: [blockOf({ separator, ...rest }, 'other')], asides: found.asides };
  }
  if (!start.isWhole) {
    const all = startOf(grid, Infinity, LIMITS.blockCells);
    if (!all.isWhole) throw new PastLimit('blockCells');
    found = survey(sheet, all.rows);
  }
  within('blocks', found.pieces.length);
  const blocks = found.pieces.map(({ rows, kind }) => {
    const titles = rows.slice(0, MOST_TITLE_ROWS).map((row) => shoeMarker(sheet.textOf(row)));
    return blockOf(heldGrid(rows, separator), kind, titles.find(Boolean));
  });
  const numbers = new Set(
    blocks.map(({ label }) => parseInt(label)).filter((number) => number >= 0),
  );
  if (numbers.size === blocks.length) blocks.sort((a, b) => parseInt(a.label) - parseInt(b.label));
  return { blocks, asides: found.asides };
}

/** A sheet with one record is one block, and so is one whose header the user has named. */
export function blocksOf(source: Source, answers: Answers, words: Vocabulary): Found {
  for (const grid of typeof answers.header === 'number' ? [] : sheetsIn(source)) {
    const found = blocksIn(new Surveyor(grid, answers, words));
    if (found) return found;
  }
  return { blocks: [{ source, kind: 'other', label: '' }], asides: [] };
}
