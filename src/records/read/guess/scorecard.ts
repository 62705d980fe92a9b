// Proposes the ways in which a grid of results might run, from its shape and the lengths of shoes.

import { ROWS } from '../../../roads/layout.ts';
import { headingOf, SHOE_IN_FRONT, shoeMarker } from '../../headings.ts';
import { FEWEST_IN_A_SHOE, isShoeLength, MOST_IN_A_SHOE } from '../../recording.ts';
import { isMissing, plain, plainValue, type Vocabulary } from '../../words.ts';
import { trial } from '../apply/apply.ts';
import { markOf as markIn, SCORED, sideOf } from '../apply/scorecard.ts';
import { filled, type Grid, mostly, type Row, SAMPLE_ROWS, SAMPLE_SIZE } from '../grid/grid.ts';
import { type Answers, type Layout, type Proposal, proposal } from '../reading.ts';
import { countsUp, isTotal } from './columns.ts';

export interface Scorecard {
  as(layout: Layout): Proposal;
  /** The results in each row, in the columns that have any. */
  marks: string[][];
  /** How many of its cells hold a result. */
  size: number;
  header?: Row;
  /** What the headings, or the labels of the rows, say about the layout. */
  says?: 'rows' | 'columns' | 'bead-plate';
  /** Headed columns with something other than results, such as totals. */
  extras: number[];
}

/** Few marks have ties, and hardly any more than this. Nearly all have a score, if any does. */
const TIE_COUNTS = { share: 1 / 3, most: 5 };

/** Whether headings such as "1-20" and "21-40" number one shoe down columns of this height. */
function areRanges(names: readonly string[], height: number): boolean {
  const firsts = names.map((name) => Number(/(\d+) ?(?:[-–~]|to|a|à) ?\d/.exec(name)?.[1]));
  return firsts.length > 1 && firsts.every((first, at) => first === firsts[0] + at * height);
}

export function scorecardOf(
  grid: Grid,
  answers: Answers,
  words: Vocabulary,
): Scorecard | undefined {
  const markOf = (cell = ''): string => markIn(cell, words);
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
    return (
      answers.columns?.[at + 1] !== 'unused' &&
      mostly(cells, (cell) => markOf(cell), 0.3) &&
      !numbers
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
  if (
    areRanges(
      used.map((at) => names[at] ?? ''),
      body.length,
    )
  )
    says = 'bead-plate';
  const marks = body.map(({ cells }) => used.map((at) => markOf(cells[at])));
  const size = lengthOf(marks.flat());
  const scored = body.flatMap(({ cells }) =>
    cells.filter((cell) => SCORED.test(cell) && markOf(cell)),
  );
  const digits = scored.map((cell) => Number(/\d/.exec(plain(cell))?.[0]));
  const parts = {
    tieCounts:
      digits.length <= TIE_COUNTS.share * size &&
      digits.every((ties) => ties > 0 && ties <= TIE_COUNTS.most),
    names,
    header: header?.number,
    firstRow: body[0].number,
    roles: { unused },
    rowHolds: 'shoe' as const,
  };
  return {
    as: (layout) => proposal(grid, answers, { ...parts, layout }),
    marks,
    size,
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

/** The streaks that show a top row to alternate, for `some` or `good` reason, and the marks that make it sure. */
const ROAD = { some: 4, good: 12, marks: 16, shortestShoe: 10 };

/** `sure` where every mark has its place on a road; `likely` where only the top row looks like one. */
export function roadEvidence(card: Scorecard): 'sure' | 'tails' | 'likely' | undefined {
  const [top, second] = card.marks;
  const sides = top.map(sideOf).filter(Boolean);
  // Some give ties a column of their own, so the same hand may stand on both sides of one.
  const tops = top.filter(Boolean).map(sideOf);
  const alternates = mostly(tops.slice(1), (side, at) => side !== tops[at], 0.95);
  if (!second || !alternates || sides.length < (card.says ? ROAD.good : ROAD.some))
    return undefined;
  const { problems, shoes } = trial(card.as('big-road')).recording;
  const whole =
    problems.every(({ counted }) => counted) &&
    (shoes.length === 1 || shoes.every(({ results }) => results.length >= ROAD.shortestShoe));
  if (whole && card.marks.flat().filter(sideOf).length >= ROAD.marks)
    return problems.some(({ faults }) => faults[0].code === 'either-streak') ? 'tails' : 'sure';
  return (whole && !card.marks.every(isSolid)) ||
    (sides.length >= ROAD.good && lengthOf(second) < 0.9 * sides.length)
    ? 'likely'
    : undefined;
}

/** Whether the columns have no gaps. In a tall grid, a few may. */
function runsDown(rows: string[][], share = rows.length > ROWS + 2 ? 0.8 : 1): boolean {
  return mostly(rows[0], (_, at) => isSolid(rows.map((row) => row[at])), share);
}

/** Rows that are filled a column at a time, with one shoe or with the last column part filled. */
export function isPlate(rows: string[][]): boolean {
  const width = rows[0].length;
  const isPartFilled = width < FEWEST_IN_A_SHOE && rows.some((row) => lengthOf(row) < width);
  return (
    rows.length === ROWS &&
    rows.every(isSolid) &&
    runsDown(rows) &&
    lengthOf(rows[0]) - lengthOf(rows[ROWS - 1]) <= 1 &&
    (lengthOf(rows.flat()) <= MOST_IN_A_SHOE || isPartFilled)
  );
}

/** Whether it is one bead plate, or several below each other. The sample may end inside one. */
function holdsPlates(marks: string[][]): boolean {
  const plates = Array.from({ length: marks.length / ROWS }, (_, at) =>
    marks.slice(ROWS * at, ROWS * (at + 1)),
  );
  const isWhole = marks.length % ROWS === 0 || marks.length > SAMPLE_ROWS - 2 * ROWS;
  return isWhole && marks[0].length > (plates.length > 1 ? ROWS + 1 : 2) && plates.every(isPlate);
}

/** Whether the columns are at least as likely to be shoes as the rows are. */
function hasShoeColumns({ marks, header }: Scorecard, isCut: boolean): boolean {
  const height = marks.length;
  const width = marks[0].length;
  const short = FEWEST_IN_A_SHOE / 2;
  if (width < short) return height > width && (height > ROWS || !!header);
  return isShoeLength(height) || (width > MOST_IN_A_SHOE && (!!header || isCut || height >= short));
}

/** The layouts that the shape of the grid leaves open. */
export function layoutsOf(card: Scorecard): Layout[] {
  const { marks, says, header } = card;
  if (says ?? (marks.length < 2 || marks[0].length < 2)) return [says ?? 'rows'];
  const { separator } = card.as('rows').reading;
  const keepsGaps = separator !== 'characters' && separator !== 'spaces';
  const isCut = marks.length * marks[0].length > SAMPLE_SIZE / 16;
  const down =
    (keepsGaps || (separator === 'spaces' && !!header)) &&
    runsDown(isCut ? marks.slice(0, -1) : marks);
  const rowsHaveGaps = marks.filter((row) => !isSolid(row)).length > 1;
  if (down && marks.length > ROWS && rowsHaveGaps && runsDown(marks, 1)) return ['columns'];
  const hasWideGaps = marks.filter((row) => row.slice(lengthOf(row) + 2).some(Boolean)).length > 1;
  const open = {
    rows: true,
    columns: down && hasShoeColumns(card, isCut),
    'big-road': keepsGaps && hasWideGaps,
    'bead-plate': holdsPlates(marks),
  };
  return (Object.keys(open) as (keyof typeof open)[]).filter((layout) => open[layout]);
}
