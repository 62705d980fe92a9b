// The columns of a table, and which of them hold cards, totals or ticks.

import { quote } from '../../text/quote.ts';
import { type Side, SIDES } from '../audit.ts';
import { type CardStyle, cardStyleOf, parseHand } from '../hands.ts';
import type { Letter } from '../recording.ts';
import { isMissing, plainValue } from '../words.ts';
import { type Heading, headingOf } from './headings.ts';
import { mostly, type Row } from './source.ts';

/** A wider table is a scorecard with a result in every cell, which its start is enough to show. */
const MOST_COLUMNS = 256;

export class Column {
  readonly heading: Heading;
  private known?: string[];

  constructor(
    readonly index: number,
    readonly name: string,
    readonly rows: readonly Row[],
  ) {
    this.heading = headingOf(name);
  }

  /** Its cells in the sample, made plain, where they have anything in them. */
  get values(): string[] {
    return (this.known ??= this.rows
      .map(({ cells }) => plainValue(cells[this.index] ?? ''))
      .filter((value) => !isMissing(value)));
  }

  get label(): string {
    return this.name ? quote(this.name) : `column ${this.index + 1}`;
  }
}

export function columnsOf(names: readonly string[], rows: readonly Row[]): Column[] {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), names.length);
  return Array.from(
    { length: Math.min(width, MOST_COLUMNS) },
    (_, index) => new Column(index, names.at(index)?.trim() ?? '', rows),
  );
}

export interface CardColumns extends Record<Side, Column[]> {
  style: CardStyle;
  /** A third card of 0 stands both for a ten and for no card. */
  zeroForNone: boolean;
}

type SideColumn = Column & { heading: Extract<Heading, { role: 'cards' }> };

function ofSide(columns: readonly Column[], side: Side): SideColumn[] {
  return columns.filter(
    (column): column is SideColumn =>
      column.heading.role === 'cards' && column.heading.side === side,
  );
}

const ANY_STYLE: CardStyle = { values: false, numbered: true };

function holds({ values }: Column, least: number, most: number): boolean {
  const fits = (value: string): boolean =>
    [ANY_STYLE, { ...ANY_STYLE, values: true }].some((style) => {
      const cards = parseHand(value, style)?.cards.length ?? 0;
      return cards >= least && cards <= most;
    });
  return mostly(values, fits);
}

/** A hand in one cell, perhaps with its third card in another, or else a column for each card. */
function handColumns(columns: readonly Column[], side: Side): Column[] {
  const named = ofSide(columns, side).filter(({ heading }) => heading.says !== 'total');
  const single = named.filter(
    (column) =>
      holds(column, 1, 1) || (column.heading.place !== undefined && column.values.length === 0),
  );
  const placed = single
    .filter(({ heading }) => heading.place !== undefined)
    .sort((a, b) => (a.heading.place ?? 0) - (b.heading.place ?? 0))
    // Where a card has a column for its rank and one for its value, the first is enough.
    .filter(({ heading }, index, all) => heading.place !== all[index - 1]?.heading.place);
  if (placed.length > 1) return placed;
  const whole = named.find((column) => holds(column, 2, 4) && !single.includes(column));
  if (!whole) return single.length === 2 || single.length === 3 ? single : [];
  const hasThirds = whole.values.some((value) => parseHand(value)?.cards.length === 3);
  return hasThirds ? [whole] : [whole, ...placed];
}

/** So many coups in a row hardly ever all take six cards. */
const ROWS_TO_MISS_A_BLANK = 5;

export function findCards(columns: readonly Column[]): CardColumns | undefined {
  const [player, banker] = SIDES.map((side) => handColumns(columns, side));
  if (player.length === 0 || banker.length === 0) return undefined;
  const cells = [...player, ...banker].flatMap(({ values }) => values);
  const { length } = player[0].values;
  const zeroForNone = [player, banker].every(
    ([, , third]) =>
      length >= ROWS_TO_MISS_A_BLANK &&
      third?.values.includes('0') &&
      third.values.filter((value) => value !== '-1').length >= length,
  );
  return { player, banker, style: cardStyleOf(cells, player.length === 1), zeroForNone };
}

export function findTotals(
  columns: readonly Column[],
  cards: CardColumns | undefined,
): Record<Side, Column> | undefined {
  // Beside a Tie column, bare Player and Banker columns are counts or stakes.
  const bareWillDo = !columns.some(({ heading }) => heading.role === 'tie');
  const [player, banker] = SIDES.map((side) => {
    const digits = ofSide(columns, side).filter(
      (column) =>
        !cards?.[side].includes(column) &&
        mostly(column.values, (value) => /^\d$/.test(value), 0.7),
    );
    const saying = (what: string): Column | undefined =>
      digits.filter(({ heading }) => heading.says === what).at(-1);
    return saying('total') ?? (bareWillDo ? saying('either') : undefined);
  });
  return player && banker && { player, banker };
}

export function isTick(plainText: string): boolean {
  return /^([1x*✓✔√●ov]|y|yes|true|wins?|won)$/.test(plainText);
}

/** A scorecard with a column for each result, and a mark in one of them on every row. */
export function findTicks(columns: readonly Column[]): [Letter, Column][] | undefined {
  const ticked = ({ values }: Column): boolean =>
    values.every((value) => isTick(value) || /^(0|n|no|false)$/.test(value));
  const [player, banker] = SIDES.map((side) =>
    ofSide(columns, side).find((column) => column.heading.says === 'either' && ticked(column)),
  );
  if (!player || !banker || ![...player.values, ...banker.values].some(isTick)) return undefined;
  const tie = columns.find((column) => column.heading.role === 'tie' && ticked(column));
  const ticks: [Letter, Column][] = [
    ['P', player],
    ['B', banker],
  ];
  return tie ? [...ticks, ['T', tie]] : ticks;
}
