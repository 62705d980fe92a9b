// Which reading of a block to try. The first rule that speaks decides, and `checks.ts` then tests
// what the reading gives.

import { ask, askBetween, layoutOptions } from '../findings.ts';
import { parseHand } from '../hands.ts';
import { Vocabulary } from '../words.ts';
import { trial } from './apply/apply.ts';
import { filled, type Grid, inCells, mostly, type Row, type Source } from './grid/grid.ts';
import { askAboutWords, proposeLines } from './guess/lines.ts';
import { placeRoles } from './guess/places.ts';
import { layoutsOf, roadEvidence, type Scorecard, scorecardOf } from './guess/scorecard.ts';
import { isScorecard, likeliestShape, resultColumns, type Shape, shapeOf } from './guess/shape.ts';
import { proposeTable } from './guess/table.ts';
import { ALL, type Answers, type Layout, type Proposal } from './reading.ts';

function once<T>(make: () => T): () => T {
  let made: { value: T } | undefined;
  return () => (made ??= { value: make() }).value;
}

/** The first rows of a block, seen in each way that a rule may ask for. */
class Look {
  readonly words: Vocabulary;
  /** Digits number shoes and coups too, so they are no guide to where the results are. */
  readonly named: Vocabulary;
  /** As a grid of results: in each cutting, in the one that finds most, and as a Big Road. */
  readonly cards: Scorecard[];
  readonly card?: Scorecard;
  readonly road?: Scorecard;

  constructor(
    readonly source: Source,
    readonly answers: Answers,
  ) {
    const codes = answers.codes ?? {};
    this.words = new Vocabulary(codes);
    this.named = new Vocabulary(
      Object.fromEntries(Object.entries(codes).filter(([code]) => !/\d/.test(code))),
    );
    this.cards = source.grids.flatMap((grid) => scorecardOf(grid, answers, this.words) ?? []);
    this.card = [...this.cards].sort((a, b) => b.size - a.size).at(0);
    // Only the cutting into characters, which is the last, keeps the gaps in a road drawn with spaces.
    const roads = this.cards.filter(roadEvidence).reverse();
    this.road = roads.find((each) => roadEvidence(each) !== 'likely') ?? roads.at(-1);
  }

  /** As columns under a header, or with none. */
  readonly shape = once(() => likeliestShape(this.source, this.answers, this.named));

  /** Whether the rows of that shape are lines of results. */
  readonly isScorecard = once(() => {
    const shape = this.shape();
    return !!shape && isScorecard(shape);
  });

  readonly table = once(() => {
    const shape = this.shape();
    return shape && proposeTable(shape, this.answers);
  });

  readonly lines = once((): Proposal => {
    const { card, source, answers, words } = this;
    const { grid, reading } = card?.extras.length
      ? proposeLines(card.as('rows').grid, answers, words, card.extras)
      : proposeLines(source.lines, answers, words);
    return {
      grid,
      reading: { ...reading, namesShoes: reading.namesShoes || card?.says === 'rows' },
    };
  });

  readonly linesTried = once(() => trial(this.lines()).account);

  /** As columns that start at the first row of cards. */
  asCards(grid = inCells(this.source).find(isCut) ?? this.source.lines): Proposal | undefined {
    const first = Math.max(0, grid.sample.findIndex(holdsCards));
    const above = grid.sample[first - 1] as Row | undefined;
    const header =
      above && filled(above).length >= filled(grid.sample[first]).length ? above : undefined;
    return proposeTable(shapeOf(grid, this.named, first, header), this.answers);
  }

  laidOut(layout: Layout): Proposal {
    const { card, cards, road } = this;
    const isSpaced = card?.as('rows').grid.separator === 'spaces';
    const aligned = isSpaced ? cards.filter(({ size }) => size === card.size).at(-1) : card;
    const drawn: Partial<Record<Layout, Scorecard>> = {
      'big-road': road ?? card,
      'bead-plate': card,
      columns: aligned,
    };
    return drawn[layout]?.as(layout) ?? this.lines();
  }
}

function isCut({ sample }: Grid): boolean {
  return mostly(sample, ({ cells }) => cells.length > 1);
}

/** The headings "c1, c2, c3" are not three clubs. */
function holdsCards(row: Row): boolean {
  const isHand = (cell: string): unknown => parseHand(cell, { values: false, numbered: true });
  return !/c1,c2,c3/i.test(row.cells.join()) && mostly(filled(row), isHand, 0.6);
}

/** How many of the first rows a reading finds fault with. Infinity if it explains too little. */
function faultsOf(proposal: Proposal | undefined): number {
  const account = proposal && trial(proposal).account;
  const explains = account && account.coups > 0 && account.unexplained <= 2 * account.coups;
  return explains ? account.problemCounts.rows : Infinity;
}

/** Cut at spaces, any title has "headings", so the rows must fill them too. */
function fillsItsHeadings({ grid, score, rows, columns }: Shape): boolean {
  const headings = columns.filter(({ name }) => name).length;
  return (
    grid.separator !== 'spaces' ||
    (score > 0 && mostly(rows, ({ cells }) => cells.length >= headings - 1))
  );
}

/** Lines read cleanly if fewer than this share of them have a problem. */
const FEW_PROBLEMS = 0.1;
/** From this many on, lines of exactly two results are not taken for tiny shoes. */
const MANY_PAIRS = 4;

const RULES: Record<string, (look: Look) => Proposal | undefined> = {
  'the layout that the user gave'(look) {
    const layout = look.answers.winnerColumn === ALL ? 'rows' : look.answers.layout;
    const isTable =
      layout === 'one-shoe' && look.shape()?.header && !look.isScorecard() && !look.card?.header;
    return layout && layout !== 'table' && layout !== 'cards' && !isTable
      ? look.laidOut(layout)
      : undefined;
  },

  'two totals on each line, each with its cards in brackets, are the hands'(look) {
    const grid = look.source.grids.find(({ separator }) => separator === 'brackets');
    if (!grid || look.shape()?.roles['player-cards']) return undefined;
    const first = grid.sample.findIndex(({ cells }) => cells.length > 1);
    return proposeTable(shapeOf(grid, look.named, first), look.answers);
  },

  'the columns that the user gave'(look) {
    const { layout, columns, winnerColumn } = look.answers;
    const isTold = layout ?? columns ?? (look.shape() && winnerColumn);
    if (!isTold) return undefined;
    const table = look.table() ?? look.asCards();
    if (!table && look.linesTried().unexplained >= look.linesTried().coups)
      askAboutWords(look.source, look.words);
    return table ?? look.lines();
  },

  'a top row that alternates, over streaks, is a Big Road'({ road }) {
    const evidence = road && roadEvidence(road);
    if (evidence === 'tails') throw ask({ about: 'tails', options: layoutOptions('big-road') });
    if (evidence === 'likely')
      throw ask({ about: 'layout', options: layoutOptions('big-road', 'rows') });
    return road?.as('big-road');
  },

  'columns that are headed as shoes, or as the parts of one, run downwards'(look) {
    const layout = look.card?.says;
    return layout && layout !== 'rows' ? look.laidOut(layout) : undefined;
  },

  'rows under a header are a table'(look) {
    const shape = look.shape();
    if (!shape?.header || look.isScorecard() || !fillsItsHeadings(shape)) return undefined;
    if (!look.table()) askAboutWords(look.source, look.words);
    return look.table() ?? look.lines();
  },

  'a grid with gaps in its rows, and none in its columns, runs downwards'(look) {
    const layouts = look.card ? layoutsOf(look.card) : [];
    return layouts.length === 1 && layouts[0] !== 'rows' ? look.laidOut(layouts[0]) : undefined;
  },

  'two columns of results may be a bet and a winner'(look) {
    const shape = look.shape();
    if (
      !shape ||
      !look.isScorecard() ||
      shape.grid.separator === 'spaces' ||
      look.card?.says === 'rows'
    )
      return undefined;
    const pair = resultColumns(shape);
    if (pair.length !== 2 || pair.some(({ values }) => values.length < MANY_PAIRS))
      return undefined;
    throw askBetween(pair, ...layoutOptions('columns'), { answers: { winnerColumn: ALL } });
  },

  'a grid that has the shape of two layouts is asked about'(look) {
    const [rows, ...others] = look.card ? layoutsOf(look.card) : [];
    if (others.length === 0 || look.lines().reading.rowHolds !== 'shoe') return undefined;
    // With no gaps, it may also be one shoe that runs down or across.
    const wrapped: Layout[] = others.includes('big-road') ? [] : ['bead-plate', 'one-shoe'];
    throw ask({
      about: 'layout',
      options: layoutOptions(...new Set([...others, ...wrapped, rows])),
    });
  },

  'numbers in front of a result are columns, if one of them names the table or the shoe'(look) {
    const shape = look.shape();
    if (!shape || look.isScorecard() || look.lines().reading.rowHolds !== 'coup') return undefined;
    const { names } = look.linesTried().log.finish();
    if (names.some(({ table }) => table !== '')) return undefined;
    const { table, shoe } = placeRoles(shape.columns, shape.rows, look.answers);
    return table?.length || shoe?.length ? look.table() : undefined;
  },

  'lines that read cleanly are results, or totals'(look) {
    const { coups, totals } = look.linesTried();
    const most = look.isScorecard() ? Infinity : FEW_PROBLEMS * look.source.lines.sample.length;
    return (coups === 0 && totals) || faultsOf(look.lines()) < most ? look.lines() : undefined;
  },

  'columns with no header are believed if they halve the problems'(look) {
    const table = look.isScorecard() ? undefined : look.table();
    return 2 * faultsOf(table) < faultsOf(look.lines()) ? table : undefined;
  },

  'lines that are mostly results are results'(look) {
    const { coups, unexplained } = look.linesTried();
    return unexplained < coups ? look.lines() : undefined;
  },

  'what is left may be cards, or unknown words for the results'(look) {
    const dealt = !look.isScorecard() && look.table() ? undefined : look.asCards();
    if (!dealt) askAboutWords(look.source, look.words);
    return dealt;
  },
};

export function propose(source: Source, answers: Answers): Proposal {
  const look = new Look(source, answers);
  for (const rule of Object.values(RULES)) {
    const proposal = rule(look);
    if (proposal) return proposal;
  }
  return look.lines();
}
