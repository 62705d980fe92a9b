// Intervals stacked one above another, against the value that each of them tries to catch.

import type { Interval } from '../../../src/stats/normal.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { decimalsFor, percent } from '../../../src/text/numbers.ts';
import { paragraph } from '../../../src/text/punctuation.ts';
import { rangeText } from '../../../src/text/ranges.ts';
import type { SeriesColour } from '../colours.ts';
import { smallButton } from '../controls.ts';
import type { DataTable } from '../data-table.ts';
import { endsOf, estimateMarks, namedAxis } from './marks.ts';
import type { Bars, ChartSpec, Mark, Plot } from './plot.ts';
import { fact } from './wording.ts';

export interface IntervalRow {
  /** Short, for the axis: "7". */
  label: string;
  value: number;
  /** Null where there is too little to go on: the row is then a dot alone. */
  interval: Interval | null;
}

export interface IntervalStack extends Pick<ChartSpec, 'id' | 'title' | 'subtitle'> {
  /** The title of the axis of values, such as "Banker’s share". */
  quantity: string;
  /** What a row is, such as "Seat" or "Run". */
  rowName: string;
  /** From the top down. */
  rows: readonly IntervalRow[];
  /** Without it there is no line, and no miss is marked. */
  exact?: number;
  colour: SeriesColour;
  /** Values are percentages unless this is given. */
  format?: (value: number) => string;
  /** The index of the row that stands out. */
  picked?: number;
  /** What to write beside it, where that is not its name and label. */
  pickedName?: string;
  /** Hears of a row chosen on the chart, or by keyboard in its table. */
  pick?(this: void, index: number): void;
}

/** In lines of chart text. */
const LINES = { row: 0.85, least: 14, most: 34, axis: 6 };

function misses({ interval }: IntervalRow, exact: number | undefined): boolean {
  return exact !== undefined && !!interval && (exact < interval.low || exact > interval.high);
}

function formatOf({ rows, format }: IntervalStack): (value: number) => string {
  const { low = 0, high = 1 } = rows.find(({ interval }) => interval)?.interval ?? {};
  return format ?? ((value) => percent(value, decimalsFor((high - low) / 4)));
}

function readOutOf(stack: IntervalStack, row: IntervalRow): string {
  const { rowName, quantity, exact } = stack;
  const { interval } = row;
  const format = formatOf(stack);
  const verdict = misses(row, exact)
    ? i18n._('It misses the exact value.')
    : i18n._('It covers the exact value.');
  return paragraph(
    fact(rowName, row.label),
    fact(quantity, format(row.value)),
    fact(i18n._('Interval'), interval ? rangeText(interval, format) : i18n._('too few coups')),
    interval && exact !== undefined && verdict,
  );
}

function plotOf(stack: IntervalStack, lines: number): Plot {
  const { rows, exact, picked, pick, rowName } = stack;
  const room = (lines - LINES.axis) / Math.max(1, rows.length);
  const width = Math.max(0.3, Math.min(1, 3 * room));
  const placed = rows.map((row, y) => ({ ...row, x: row.value, y, missed: misses(row, exact) }));
  const marksOf = (missed: boolean): Mark[] => {
    const points = placed.filter((row) => row.missed === missed);
    return estimateMarks('x', points, missed ? 'ink' : stack.colour, {
      intervals: { width: (missed ? 1.5 : 1) * width },
      dots: {
        ...(missed ? { shape: 'cross' } : { width: 0.85 * width }),
        readOut: (index) => readOutOf(stack, points[index]),
      },
    });
  };
  const across = (at: number, half = 0.5): Bars['items'][number] => ({
    x1: -Infinity,
    x2: Infinity,
    y1: at - half,
    y2: at + half,
  });
  const chosen = picked === undefined ? undefined : placed.at(picked);
  return {
    x: { title: stack.quantity, format: stack.format ?? 'percent' },
    y: {
      ...namedAxis(
        rowName,
        rows.map(({ label }) => label),
      ),
      // Above the first row there is a line and a half for the exact value's label.
      min: -0.5 - 1.5 / room,
      max: rows.length - 0.25,
      reverse: true,
    },
    marks: [
      { mark: 'bars', items: placed.map(({ y }) => across(y)), opacity: 0, pick },
      chosen && {
        mark: 'bars',
        items: [across(chosen.y, Math.max(0.5, 0.3 / room))],
        colour: 'lit',
      },
      ...marksOf(false),
      ...marksOf(true),
      exact !== undefined && {
        mark: 'rule',
        x: exact,
        label: i18n._('exact {value}', { value: formatOf(stack)(exact) }),
      },
      chosen && {
        mark: 'label',
        text: stack.pickedName ?? `${rowName} ${chosen.label}`,
        x: 'left',
        y: chosen.y,
        bold: true,
      },
    ],
  };
}

function tableOf(stack: IntervalStack): DataTable {
  const { rowName, quantity, exact, pick } = stack;
  const format = formatOf(stack);
  const rows = stack.rows.map((row, index) => {
    const { label, value, interval } = row;
    const verdict = misses(row, exact) ? i18n._('No') : i18n._('Yes');
    return [
      pick ? smallButton(`${rowName} ${label}`, () => pick(index)) : label,
      format(value),
      interval ? rangeText(interval, format) : i18n._('too few coups'),
      ...(exact === undefined ? [] : [interval ? verdict : '–']),
    ];
  });
  const covers = exact === undefined ? [] : [i18n._('Covers {value}?', { value: format(exact) })];
  return { head: [rowName, quantity, i18n._('Interval'), ...covers], rows };
}

function summaryOf(stack: IntervalStack): string {
  const { rows, exact } = stack;
  const format = formatOf(stack);
  const n = rows.filter(({ interval }) => interval).length;
  if (rows.length === 0) return i18n._('Nothing has been dealt yet.');
  if (n === 0)
    return i18n._('There are too few coups for an interval, so each row is a dot alone.');
  if (exact === undefined) {
    const values = rows.map(({ value }) => value).sort((a, b) => a - b);
    return i18n._(
      '{n, plural, one {# interval} other {# intervals}}, around results from {low} to {high}.',
      { n, low: format(values[0]), high: format(values[values.length - 1]) },
    );
  }
  return i18n._(
    '{missed, plural, one {# interval} other {# intervals}} of {n, number} missed the exact value, {exact}.',
    { missed: rows.filter((row) => misses(row, exact)).length, n, exact: format(exact) },
  );
}

/** An interval that misses the exact value is heavier, in the colour of text, and marked ×. */
export function intervalsChart(stack: IntervalStack): ChartSpec {
  const { id, title, subtitle, rows } = stack;
  const height = Math.max(LINES.least, Math.min(LINES.most, LINES.axis + LINES.row * rows.length));
  return {
    id,
    title,
    subtitle,
    summary: summaryOf(stack),
    height,
    plot: () => plotOf(stack, height),
    table: () => tableOf(stack),
    csv: () => [
      ['row', 'value', 'interval_low', 'interval_high'],
      ...rows.map(({ label, value, interval }) => [label, value, ...endsOf(interval)]),
    ],
  };
}
