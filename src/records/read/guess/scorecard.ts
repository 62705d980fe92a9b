// Proposes the ways in which a grid of results might run, from its shape and the lengths of shoes.

import { ROWS } from '../../../roads/layout.ts';
import { headingOf, SHOE_IN_FRONT, shoeMarker } from '../../headings.ts';
import { isMissing, plain, plainValue, type Vocabulary } from '../../words.ts';
import { trial } from '../apply/apply.ts';
import { MOST_IN_A_SHOE, SCORED, sideOf } from '../apply/scorecard.ts';
import { filled, type Grid, mostly, type Row, SAMPLE_SIZE } from '../grid/grid.ts';
import { type Answers, type Layout, type Proposal, proposal } from '../reading.ts';
import { countsUp, isTotal } from './columns.ts';

export interface Scorecard {
  as(layout: Layout): Proposal;
  /** The results in each row, in the columns that have any. */
  marks: string[][];
  header?: Row;
  /** What the headings, or the labels of the rows, call a shoe. */
  says?: 'rows' | 'columns';
  /** Headed columns with something other than results, such as totals. */
  extras: number[];
}

/** A shorter column or row is more likely a part of a shoe than a whole one. */
const USUAL_SHOE = 40;

export function scorecardOf(
  grid: Grid,
  answers: Answers,
  words: Vocabulary,
): Scorecard | undefined {
  const markOf = (cell = ''): string => {
    const { letters, strays } = words.cell(cell);
    return (strays.length === 0 || SCORED.test(cell)) && /^T*[BP]?T*$/.test(letters) ? letters : '';
  };
  const isBody = (row: Row): boolean => {
    const cells = filled(row).filter((cell) => !isMissing(plainValue(cell)));
    const numbers =
      cells.length > 2 &&
      countsUp(cells) &&
      cells.every((cell, at) => at === 0 || Number(cell) === Number(cells[at - 1]) + 1 || at === 1);
    return (
      mostly(cells, (cell) => markOf(cell)) &&
      !numbers &&
      row.number !== answers.header &&
      (cells.length > 9 || cells.every((cell) => markOf(cell)) || !isTotal(row, words))
    );
  };
  const body = grid.sample.filter(isBody);
  if (body.length === 0) return undefined;
  const width = Math.max(...body.map(({ cells }) => cells.length));
  const cellsAt = (at: number): string[] =>
    body.map(({ cells }) => cells[at] ?? '').filter((cell) => !isMissing(plainValue(cell)));
  const isResults = (at: number): boolean => {
    const cells = cellsAt(at);
    const numbers =
      at === 0 &&
      cells.length > 3 &&
      mostly(cells.slice(1), (cell, row) => Number(cell) === Number(cells[row]) + 1, 0.8);
    // Totals may stand apart, beside the grid.
    const counted =
      cells.length <= 3 &&
      at > 3 &&
      cellsAt(at - 1).length === 0 &&
      mostly(cellsAt(at + 1), (cell) => Number(cell) > 2);
    return (
      answers.columns?.[at + 1] !== 'unused' &&
      mostly(cells, (cell) => markOf(cell), 0.3) &&
      !numbers &&
      !counted
    );
  };
  const all = Array.from({ length: width }, (_, at) => isResults(at));
  const [used, unused] = [true, false].map((wanted) =>
    [...all.keys()].filter((at) => all[at] === wanted),
  );
  const above = grid.sample[grid.sample.indexOf(body[0]) - 1] as Row | undefined;
  const header =
    above &&
    grid.separator !== 'characters' &&
    used.length > 1 &&
    mostly(used, (at) => above.cells[at]?.trim(), 0.9)
      ? above
      : undefined;
  const names = header?.cells.map((name) => name.trim()) ?? [];
  const corner = unused[0] === 0 ? headingOf(names[0] ?? '').role : 'other';
  const line = plain(body[0].cells.join(grid.separator === 'characters' ? '' : ' '));
  let says: Scorecard['says'];
  if (
    corner === 'shoe' ||
    SHOE_IN_FRONT.test(line) ||
    mostly(used, (at) => /^(coup|round|hand|[crh#])[ _#]*\d+$/.test(plain(names[at] ?? '')))
  )
    says = 'rows';
  if (
    mostly(used, (at) => shoeMarker(plain(names[at] ?? '')) !== undefined) ||
    (corner === 'coup' && /\p{L}{4}/u.test(names[0]) && countsUp(used.map((at) => names[at])))
  )
    says = 'columns';
  const parts = {
    names,
    header: header?.number,
    firstRow: body[0].number,
    roles: { unused },
    rowHolds: 'shoe' as const,
  };
  return {
    as: (layout) => proposal(grid, answers, { ...parts, layout }),
    marks: body.map(({ cells }) => used.map((at) => markOf(cells[at]))),
    extras: unused.filter((at) => at > used[0] && names[at]),
    ...{ header, says },
  };
}

function lengthOf(marks: readonly string[]): number {
  return marks.filter(Boolean).length;
}

function isSolid(marks: readonly string[]): boolean {
  return marks.slice(0, lengthOf(marks)).every(Boolean);
}

/** `sure` where every mark has its place on a road; `likely` where only the top row looks like one. */
export function roadEvidence(card: Scorecard): 'sure' | 'tails' | 'likely' | undefined {
  const [top, second] = card.marks;
  const sides = top.map(sideOf).filter(Boolean);
  // Some give ties a column of their own, so the same hand may stand on both sides of one.
  const tops = top.filter(Boolean).map(sideOf);
  const alternates = mostly(tops.slice(1), (side, at) => side !== tops[at], 0.95);
  if (!second || !alternates || sides.length < (card.says ? 12 : 4)) return undefined;
  const { problems, shoes } = trial(card.as('big-road')).recording;
  const whole =
    problems.every(({ counted }) => counted) &&
    (shoes.length === 1 || shoes.every(({ results }) => results.length >= 10));
  if (whole && card.marks.flat().filter(sideOf).length >= 16)
    return problems.some(({ faults }) => faults[0].code === 'either-streak') ? 'tails' : 'sure';
  return (whole && !card.marks.every(isSolid)) ||
    (sides.length >= 12 && lengthOf(second) < 0.9 * sides.length)
    ? 'likely'
    : undefined;
}

/** The layouts that the shape of the grid leaves open. */
export function layoutsOf(card: Scorecard): Layout[] {
  const { marks, says, header } = card;
  const height = marks.length;
  const width = marks[0].length;
  if (says ?? (height < 2 || width < 2)) return [says ?? 'rows'];
  const downwards = (rows: string[][], share = rows.length > 8 ? 0.8 : 1): boolean =>
    mostly(rows[0], (_, at) => isSolid(rows.map((row) => row[at])), share);
  const isFull = (row: string[]): boolean => lengthOf(row) === width;
  const isPlate = (rows: string[][]): boolean =>
    rows.every(isSolid) &&
    downwards(rows) &&
    lengthOf(rows[0]) - lengthOf(rows[rows.length - 1]) <= 1 &&
    (lengthOf(rows.flat()) <= MOST_IN_A_SHOE || (width < USUAL_SHOE && !rows.every(isFull)));
  const plates = Array.from({ length: height / ROWS }, (_, at) =>
    marks.slice(ROWS * at, ROWS * (at + 1)),
  );
  const { separator } = card.as('rows').reading;
  const cut = height * width > SAMPLE_SIZE / 16;
  const plate =
    (height % ROWS === 0 || height > 390) &&
    width > (height > ROWS ? 7 : 2) &&
    plates.every(isPlate);
  const inCells =
    separator !== 'characters' &&
    (separator !== 'spaces' || header) &&
    downwards(cut ? marks.slice(0, -1) : marks);
  const tall =
    width < USUAL_SHOE / 2
      ? height > Math.max(ROWS, width) || (header && height > width)
      : height >= USUAL_SHOE && height <= MOST_IN_A_SHOE;
  const columns =
    inCells && (tall || (width > MOST_IN_A_SHOE && (header ?? (cut || height >= USUAL_SHOE / 2))));
  // Rows with gaps in them are no shoes, where the columns have none.
  const broken = marks.filter((row) => !isSolid(row)).length > 1;
  if (inCells && height > ROWS && broken && downwards(marks, 1)) return ['columns'];
  const gaps =
    !/characters|spaces/.test(separator ?? '') &&
    marks.filter((row) => row.slice(lengthOf(row) + 2).some(Boolean)).length > 1;
  const open = { rows: true, columns, 'big-road': gaps, 'bead-plate': plate };
  return (Object.keys(open) as (keyof typeof open)[]).filter((layout) => open[layout]);
}
