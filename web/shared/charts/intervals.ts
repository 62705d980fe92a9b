// Intervals stacked one above another, against the value that each of them tries to catch.

import type { Chart } from 'chart.js';
import { html } from 'lit';
import type { Interval } from '../../../src/stats/normal.ts';
import { count, counted, decimalsFor, percent } from '../../../src/text/numbers.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import type { DataTable } from '../../kit/data-table.ts';
import { axis, label, percentAxis, type Pixel, stroke, type Tick } from './drawing.ts';
import type { ChartSpec, Plot } from './lab-chart.ts';
import type { Palette } from '../../kit/charts/palette.ts';

export interface IntervalRow {
  /** Short, for the axis: "7". */
  label: string;
  value: number;
  /** Null where there is too little to go on: the row is then a dot alone. */
  interval: Interval | null;
}

export interface Intervals extends Pick<ChartSpec, 'title' | 'subtitle' | 'source'> {
  /** The title of the axis of percentages, such as "Banker’s share". */
  quantity: string;
  /** What a row is, such as "Seat" or "Run". */
  rowName: string;
  /** From the top down. */
  rows: readonly IntervalRow[];
  /** Leave it out while exact values are hidden: there is then no line, and no miss is marked. */
  exact?: number;
  colour: SeriesColour;
  /** The index of the row that stands out. */
  picked?: number;
  /** Hears of a row chosen on the chart, or by keyboard in its table. */
  pick?(index: number): void;
}

/** In lines of chart text. */
const LINES_PER_ROW = 0.85;
const LEAST_HEIGHT = 14;
const MOST_HEIGHT = 34;
const LINES_FOR_AXIS = 6;

function misses({ interval }: IntervalRow, exact: number | undefined): boolean {
  return exact !== undefined && !!interval && (exact < interval.low || exact > interval.high);
}

function rangeOf({ rows, exact }: Intervals): Interval {
  const values = rows.flatMap(({ value, interval }) =>
    interval ? [interval.low, interval.high] : [value],
  );
  if (exact !== undefined) values.push(exact);
  if (values.length === 0) return { low: 0, high: 1 };
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const margin = 0.06 * (high - low || 1);
  return { low: low - margin, high: high + margin };
}

function formatOf(chart: Intervals): (value: number) => string {
  const { low, high } = rangeOf(chart);
  return (value) => percent(value, decimalsFor((high - low) / 8));
}

function paintRow(chart: Chart, palette: Palette, intervals: Intervals, index: number): void {
  const { ctx, scales, chartArea } = chart;
  const row = intervals.rows[index];
  const missed = misses(row, intervals.exact);
  const room = chartArea.height / intervals.rows.length;
  const y = scales.y.getPixelForValue(index);
  const at = (value: number): Pixel => ({ x: scales.x.getPixelForValue(value), y });
  const colour = palette.token(missed ? 'ink' : intervals.colour);
  const width = Math.max(0.6, Math.min(palette.lineWidth, room / 2));
  if (row.interval) {
    stroke(ctx, [at(row.interval.low), at(row.interval.high)], colour, (missed ? 1.5 : 1) * width);
  }
  const { x } = at(row.value);
  if (missed) {
    const arm = (room > 4 ? 2.2 : 1.4) * palette.lineWidth;
    for (const slope of [arm, -arm]) {
      const ends = [-1, 1].map((side) => ({ x: x + side * arm, y: y + side * slope }));
      stroke(ctx, ends, colour, 0.9 * palette.lineWidth);
    }
    return;
  }
  ctx.beginPath();
  ctx.arc(x, y, 1.5 * width, 0, 2 * Math.PI);
  ctx.fillStyle = colour;
  ctx.fill();
}

/** The picked row is lit from end to end. */
function paintBackdrop(chart: Chart, palette: Palette, { rows, picked }: Intervals): void {
  if (picked === undefined || !rows[picked]) return;
  const { left, width, height } = chart.chartArea;
  const tall = Math.max(height / rows.length, 4 * palette.lineWidth);
  chart.ctx.fillStyle = palette.token('lit');
  chart.ctx.fillRect(left, chart.scales.y.getPixelForValue(picked) - tall / 2, width, tall);
}

function paintLabels(chart: Chart, palette: Palette, intervals: Intervals): void {
  const { ctx, scales, chartArea } = chart;
  const { rows, exact, picked, rowName } = intervals;
  if (exact !== undefined) {
    const x = scales.x.getPixelForValue(exact);
    const below = chartArea.top + 1.3 * palette.textSize;
    const ends = [below, chartArea.bottom].map((y) => ({ x, y }));
    stroke(ctx, ends, palette.token('ink'), palette.lineWidth / 2, [4, 3]);
    const at = { x, y: chartArea.top + 0.6 * palette.textSize };
    const text = `exact ${formatOf(intervals)(exact)}`;
    label(ctx, palette, text, at, { colour: 'ink', align: 'center' });
  }
  if (picked === undefined || !rows[picked]) return;
  const onLeft =
    scales.x.getPixelForValue(rows[picked].value) > chartArea.left + chartArea.width / 2;
  const at = {
    x: onLeft ? chartArea.left + 4 : chartArea.right - 4,
    y: scales.y.getPixelForValue(picked),
  };
  const style = { colour: 'ink', align: onLeft ? 'left' : 'right', bold: true } as const;
  label(ctx, palette, `${rowName} ${rows[picked].label}`, at, style);
}

function intervalsPlot(intervals: Intervals, palette: Palette, lines: number): Plot {
  const { rows } = intervals;
  const { low, high } = rangeOf(intervals);
  const ticks = (pixels: number): Tick[] => {
    const least = (1.3 * palette.textSize * rows.length) / pixels;
    const every = [1, 2, 5, 10, 20, 50, 100, 200].find((step) => step >= least) ?? Math.ceil(least);
    return rows.flatMap(({ label }, value) =>
      (value + 1) % every === 0 ? [{ value, label }] : [],
    );
  };
  // Above the first row there is a line and a half for the exact value's label.
  const headroom = (1.5 * Math.max(1, rows.length)) / (lines - LINES_FOR_AXIS);
  const [min, max] = [-0.5 - headroom, rows.length - 0.25];
  const y = axis(palette, { title: intervals.rowName, min, max, ticks, grid: false });
  const x = percentAxis(palette, intervals.quantity, low, high);
  return {
    scales: { x, y: { ...y, reverse: true } },
    below: (chart) => paintBackdrop(chart, palette, intervals),
    above: (chart) => {
      rows.forEach((_, index) => paintRow(chart, palette, intervals, index));
      paintLabels(chart, palette, intervals);
    },
    picked: (_, height) => {
      const index = Math.max(0, Math.round(height));
      if (index < rows.length) intervals.pick?.(index);
    },
  };
}

function intervalsTable(intervals: Intervals): DataTable {
  const { rowName, quantity, exact } = intervals;
  const format = formatOf(intervals);
  const rows = intervals.rows.map((row, index) => {
    const { label, value, interval } = row;
    const pick = (): void => intervals.pick?.(index);
    const verdict = misses(row, exact) ? 'No' : 'Yes';
    return [
      intervals.pick
        ? html`<button class="small" @click=${pick}>${rowName} ${label}</button>`
        : label,
      format(value),
      interval ? `${format(interval.low)} to ${format(interval.high)}` : 'too few coups',
      ...(exact === undefined ? [] : [interval ? verdict : '–']),
    ];
  });
  const covers = exact === undefined ? [] : [`Covers ${format(exact)}?`];
  return { head: [rowName, quantity, '95% interval', ...covers], rows };
}

function intervalsSummary(intervals: Intervals): string {
  const { rows, exact } = intervals;
  const format = formatOf(intervals);
  const drawn = rows.filter(({ interval }) => interval).length;
  if (rows.length === 0) return 'There are no intervals yet.';
  if (drawn === 0) return 'There are too few coups for an interval, so each row is a dot alone.';
  if (exact === undefined) {
    const values = rows.map(({ value }) => value).sort((a, b) => a - b);
    const range = `${format(values[0])} to ${format(values[values.length - 1])}`;
    return `${counted(drawn, 'interval')}, around estimates from ${range}.`;
  }
  const missed = rows.filter((row) => misses(row, exact)).length;
  const verb = missed === 1 ? 'misses' : 'miss';
  return `${count(missed)} of ${counted(drawn, 'interval')} ${verb} the exact value, ${format(exact)}.`;
}

/** An interval that misses the exact value is heavier, in the colour of text, and marked ×. */
export function intervalsChart(intervals: Intervals): ChartSpec {
  const wanted = LINES_FOR_AXIS + LINES_PER_ROW * intervals.rows.length;
  const height = Math.max(LEAST_HEIGHT, Math.min(MOST_HEIGHT, wanted));
  return {
    title: intervals.title,
    subtitle: intervals.subtitle,
    source: intervals.source,
    summary: intervalsSummary(intervals),
    height,
    plot: (palette) => intervalsPlot(intervals, palette, height),
    table: () => intervalsTable(intervals),
  };
}
