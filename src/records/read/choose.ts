// A reading is taken without asking only when it explains the grid, and no rival does.

import { ask, askBetween, type Option, refuse } from '../findings.ts';
import { parseHand } from '../hands.ts';
import { tallyOf } from '../headings.ts';
import { within } from '../limits.ts';
import { ALL_LETTERS } from '../letters.ts';
import { isBetResult, Vocabulary } from '../words.ts';
import { type Applied, trial } from './apply/apply.ts';
import { textOf } from './apply/lines.ts';
import {
  filled,
  type Grid,
  inCells,
  KEYS_ROW,
  mostly,
  type Row,
  type Source,
} from './grid/grid.ts';
import type { Column } from './guess/columns.ts';
import { askAboutWords, proposeLines } from './guess/lines.ts';
import { layoutsOf, roadEvidence, type Scorecard, scorecardOf } from './guess/scorecard.ts';
import { findShape, type Shape, shapeOf } from './guess/shape.ts';
import { proposeTable, refuseCounts } from './guess/table.ts';
import { claimOf, holdsResults, holdsShoes } from './guess/winner.ts';
import { ALL, type Answers, isLeftOut, type Layout, type Proposal } from './reading.ts';

/** Lines of totals under the results, and rows that the user left out, are no guide to the layout. */
export function withoutAsides({ lines, grids }: Source, answers: Answers): Source {
  const words = new Vocabulary(answers.codes ?? {});
  const texts = lines.sample.map((row) => textOf(row));
  const totals = lines.sample.filter((_, at) => /\d/.test(texts[at]) && tallyOf(texts[at], words));
  const results = texts.reduce((sum, text) => sum + words.cell(text).letters.length, 0);
  const few =
    totals.length > 0 &&
    4 * totals.length < Math.max(results, texts.length) &&
    (results > texts.length || totals[0].number > (lines.sample[1]?.number ?? 0));
  const asides = new Set(few ? totals.map(({ number }) => number) : []);
  const kept = (grid: Grid): Grid => ({
    ...grid,
    sample: grid.sample.filter(({ number }) => !asides.has(number) && !isLeftOut(number, answers)),
  });
  return { lines: kept(lines), grids: grids.map(kept) };
}

/** The cutting that explains most. Spaces cut through cells, so they come last. */
function likeliestShape(source: Source, answers: Answers, words: Vocabulary): Shape | undefined {
  let best: Shape | undefined;
  for (const grid of inCells(source)) {
    if (best && best.grid.separator !== 'spaces' && grid.separator === 'spaces') break;
    const shape = findShape(grid, words, answers.header);
    if (shape && shape.score > (best?.score ?? -1)) best = shape;
  }
  return best;
}

/** Lines differ in length, so a column with no heading counts if it carries on from a full one. */
function resultColumns({ columns }: Shape): Column[] {
  const found: Column[] = [];
  for (const column of columns) {
    const follows = column.name === '' && found.at(-1)?.index === column.index - 1;
    if (
      holdsResults(column) ||
      (follows && mostly(column.values, (value) => column.words.isResult(value)))
    )
      found.push(column);
  }
  return found;
}

/** Whether the rows are lines of results, under a title or a row that numbers the coups. */
function isScorecard(shape: Shape): boolean {
  const { header, columns, roles, counts, grid } = shape;
  if (counts ?? (Object.keys(roles).length > 0 || header?.number === KEYS_ROW)) return false;
  const worded = resultColumns(shape);
  // A summary beside a table is a short column of results, set apart from the winner's.
  const [first, second] = worded;
  const headed = second && first.heading.role === 'winner';
  if (
    headed &&
    second.index > first.index + 1 &&
    second.values.length <= 3 &&
    grid.separator !== 'spaces'
  )
    return false;
  // A title such as "Results, week 3" is no header for columns that are all results.
  if (headed && worded.some(({ name }) => /\p{L} \d/u.test(name))) return true;
  const results = worded.length > 0 ? worded : columns.filter(claimOf);
  // Cut at spaces, any title has as many "headings" as it has words.
  if (grid.separator === 'spaces' && (results.length > 2 || columns.some(holdsShoes))) return true;
  const numbered = results.every(({ name }) =>
    /^((coup|round|hand|[crh#])[ _#]*)?\d+$/i.test(name),
  );
  return results.length > 1 && (numbered || results.some(({ name }) => name === ''));
}

function gives(proposal: Proposal | undefined): proposal is Proposal {
  const account = proposal && trial(proposal).account;
  return !!account && account.coups > 0 && account.unexplained <= 2 * account.coups;
}

export function choose(source: Source, answers: Answers): Proposal {
  const words = new Vocabulary(answers.codes ?? {});
  // Digits number shoes and coups too, so they are no guide to where the results are.
  const named = new Vocabulary(
    Object.fromEntries(Object.entries(words.codes).filter(([code]) => !/\d/.test(code))),
  );
  const cards = source.grids.flatMap((grid) => scorecardOf(grid, answers, words) ?? []);
  const size = ({ marks }: Scorecard): number => marks.flat().filter(Boolean).length;
  const card = [...cards].sort((a, b) => size(b) - size(a)).at(0);
  // Only the cutting into characters keeps the gaps in a road that was drawn with spaces.
  const roads = cards.filter(roadEvidence).reverse();
  const road = roads.find((each) => roadEvidence(each) !== 'likely') ?? roads.at(-1);
  const lines = (): Proposal =>
    card?.extras.length
      ? proposeLines(card.as('rows').grid, answers, words, card.extras)
      : proposeLines(source.lines, answers, words);
  const aligned =
    card?.as('rows').reading.separator === 'spaces'
      ? cards.filter((each) => size(each) === size(card)).at(-1)
      : card;
  const drawn: Partial<Record<Layout, Scorecard>> = {
    'big-road': road ?? card,
    'bead-plate': card,
    columns: aligned,
  };
  const laid = (layout: Layout): Proposal => drawn[layout]?.as(layout) ?? lines();
  const option = (layout: Layout): Option => ({
    answers: { layout },
    starts: trial(laid(layout)).recording.shoes[0]?.results.slice(0, 12),
  });

  const layout = answers.winnerColumn === ALL ? 'rows' : answers.layout;
  if (layout && layout !== 'table' && layout !== 'cards') return laid(layout);
  const shape = likeliestShape(source, answers, named);
  const loose = (): Proposal | undefined => {
    const isCut = ({ sample }: Grid): boolean => mostly(sample, ({ cells }) => cells.length > 1);
    const grid = inCells(source).find(isCut) ?? source.lines;
    const first = grid.sample.findIndex(
      (row) =>
        !/c1,c2,c3/i.test(row.cells.join()) &&
        mostly(filled(row), (cell) => parseHand(cell, { values: false, numbered: true }), 0.6),
    );
    const above = grid.sample[first - 1] as Row | undefined;
    const row = grid.sample[first];
    const header = above && filled(above).length >= filled(row).length ? above : undefined;
    return proposeTable(shapeOf(grid, named, Math.max(0, first), header), answers);
  };
  if (layout ?? answers.columns ?? (shape && answers.winnerColumn))
    return (shape && proposeTable(shape, answers)) ?? loose() ?? lines();

  const evidence = road && roadEvidence(road);
  if (road && evidence === 'sure') return road.as('big-road');
  if (evidence === 'tails') throw ask({ about: 'tails', options: [option('big-road')] });
  if (evidence) throw ask({ about: 'layout', options: [option('big-road'), option('rows')] });
  if (card?.says === 'columns') return laid('columns');

  const scorecard = shape && isScorecard(shape);
  const spaced = shape?.grid.separator === 'spaces';
  if (
    shape?.header &&
    !scorecard &&
    (!spaced ||
      (shape.score > 0 &&
        mostly(
          shape.rows,
          ({ cells }) => cells.length >= shape.columns.filter(({ name }) => name).length - 1,
        )))
  ) {
    const table = proposeTable(shape, answers);
    if (!table) askAboutWords(source, words);
    return table ?? lines();
  }
  const pair = scorecard && !spaced && card?.says !== 'rows' ? resultColumns(shape) : [];
  const layouts = card ? layoutsOf(card) : [];
  if (layouts.length === 1 && layouts[0] !== 'rows') return laid(layouts[0]);
  // So many lines of exactly two results are likelier to be a bet and a winner than tiny shoes.
  if (pair.length === 2 && pair.every(({ values }) => values.length >= 4))
    throw askBetween(pair, option('columns'), { answers: { winnerColumn: ALL } });
  const asLines = lines();
  if (layouts.length > 1 && asLines.reading.rowHolds === 'shoe')
    throw ask({ about: 'layout', options: layouts.map(option) });
  const { account } = trial(asLines);
  const problems = gives(asLines) ? account.problemCounts.rows : Infinity;
  if (account.coups === 0 && account.totals) return asLines;
  if ((scorecard && gives(asLines)) || 10 * problems < source.lines.sample.length) return asLines;
  // With no header to go by, columns are believed only where they leave less unexplained.
  const table = shape && !scorecard ? proposeTable(shape, answers) : undefined;
  if (gives(table) && 2 * trial(table).account.problemCounts.rows < problems) return table;
  if (account.unexplained < account.coups) return asLines;
  const dealt = table ? undefined : loose();
  if (!dealt) askAboutWords(source, words);
  return dealt ?? asLines;
}

/** Words for a coup that never was, which nobody need be asked about. */
const VOID = /^(void|misdeal|cancel|error|burn|dead|skip|miss|unknown|oops)/;

/** Where much is unexplained there is no verdict, and a word that keeps coming is asked about. */
export function requireExplained({ account, recording }: Applied, first: Row): void {
  const { coups, unexplained, totals } = account;
  if (coups === 0 && totals) throw refuseCounts((letter) => totals[letter]);
  const absent = ALL_LETTERS.filter(
    (letter) => !recording.shoes.some(({ results }) => results.includes(letter)),
  );
  // Where a hand never wins, even one unknown word may be its name.
  const least = coups > 4 && absent.some((letter) => letter !== 'T') ? 1 : 2;
  const often = Math.max(least, coups / 50, absent.length > 0 ? 0 : Math.min(4, coups / 20));
  const words = [...account.strangers]
    .filter(
      ([word, times]) =>
        times >= often &&
        ((absent.length > 0 && times > 1) || word.length > 1) &&
        /^\p{L}\D{0,23}$/u.test(word) &&
        !VOID.test(word),
    )
    .map(([word]) => word);
  if (coups > 0 && words.some((word) => word.length > 2 && isBetResult(word)))
    throw refuse({ code: 'bets' });
  if (coups > 0 && words.length > 0 && words.length <= 3 && unexplained <= 9 * coups) {
    throw ask({
      about: 'codes',
      words,
      meanings: absent.length >= words.length ? absent : [...ALL_LETTERS],
    });
  }
  within('unexplained', unexplained);
  if ((unexplained + account.problemCounts.unread > 2 * coups && coups < 10) || coups === 0)
    throw refuse({
      code: 'nothing',
      row: first.number,
      text: filled(first).join(' ').trim().slice(0, 200),
    });
  if (unexplained >= 5 && 3 * unexplained > coups)
    throw refuse({ code: 'unexplained', coups, unexplained, row: recording.problems[0].row });
}
