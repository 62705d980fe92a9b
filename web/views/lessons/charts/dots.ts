// A few estimates side by side, each with its 95% interval.

import type { Chart } from 'chart.js';
import type { Interval } from '../../../../src/stats/normal.ts';
import { wilson } from '../../../../src/stats/wilson.ts';
import { percent } from '../../../../src/text/numbers.ts';
import { axis, label, type Pixel, stroke } from '../../../shared/charts/drawing.ts';
import type { ChartSpec, Plot } from '../../../shared/charts/lab-chart.ts';
import type { Palette } from '../../../kit/charts/palette.ts';
import type { SeriesColour } from '../../../kit/colours.ts';
import type { DataTable } from '../../../kit/data-table.ts';
import type { Picker } from '../lesson.ts';
import { disc } from './marks.ts';

interface Dot {
  mean: number;
  interval: Interval | null;
  /** Listed in the table. */
  exact?: number;
}

interface DotSeries {
  name: string;
  colour: SeriesColour;
  /** One for each column, where it has one. */
  dots: readonly (Dot | undefined)[];
}

export interface Dots extends Pick<ChartSpec, 'title' | 'subtitle'> {
  columns: readonly string[];
  along: string;
  quantity: string;
  /** The first is drawn as discs, and the second as squares. */
  series: readonly DotSeries[];
  /** Of the percentages in the table. */
  decimals: number;
  line?: { value: number; label: string };
  /** The axis covers at least this. */
  range?: Interval;
  /** Opens a column. */
  picker: Picker;
}

export function shareDot(successes: number, trials: number, exact?: number): Dot {
  return { mean: successes / trials, interval: wilson(successes, trials), exact };
}

/** In columns. Where the columns are few and wide, a pair still sits close together. */
const SERIES_APART = 0.3;
const MOST_PIXELS_APART = 26;

const radiusIn = (palette: Palette): number => 2.3 * palette.lineWidth;

/** A frame for the key, so that its marks are not taken for results. */
function paintKeyFrame({ ctx, chartArea }: Chart, palette: Palette, { series }: Dots): void {
  ctx.font = palette.font(700, 1.1);
  const names = Math.max(...series.map(({ name }) => ctx.measureText(name).width));
  const size = [
    7 * radiusIn(palette) + names,
    (0.3 + 1.5 * series.length) * palette.textSize,
  ] as const;
  ctx.fillStyle = palette.token('surface');
  ctx.strokeStyle = palette.token('outline');
  ctx.lineWidth = 1;
  ctx.fillRect(chartArea.left, chartArea.top, ...size);
  ctx.strokeRect(chartArea.left, chartArea.top, ...size);
}

function paintSeries(chart: Chart, palette: Palette, { series }: Dots, which: number): void {
  const { ctx, scales, chartArea } = chart;
  const { name, colour, dots } = series[which];
  const ink = palette.token(colour);
  const radius = radiusIn(palette);
  const mark = (at: Pixel): void => {
    ctx.fillStyle = ink;
    if (which === 0) disc(ctx, at, radius, ink);
    else ctx.fillRect(at.x - radius, at.y - radius, 2 * radius, 2 * radius);
  };
  dots.forEach((dot, column) => {
    if (!dot) return;
    const apart = Math.min(MOST_PIXELS_APART, (SERIES_APART * chartArea.width) / dots.length);
    const x = scales.x.getPixelForValue(column) + apart * (which - (series.length - 1) / 2);
    const at = (value: number): Pixel => ({ x, y: scales.y.getPixelForValue(value) });
    if (dot.interval)
      stroke(ctx, [at(dot.interval.low), at(dot.interval.high)], ink, palette.lineWidth);
    mark(at(dot.mean));
  });
  if (series.length === 1) return;
  const y = chartArea.top + (0.9 + 1.5 * which) * palette.textSize;
  mark({ x: chartArea.left + 3 * radius, y });
  const style = { colour: `${colour}-text`, bold: true };
  label(ctx, palette, name, { x: chartArea.left + 5.5 * radius, y }, style);
}

/** The label goes under the line, and under any result that it would otherwise cover. */
function paintLine(chart: Chart, palette: Palette, { line, series }: Dots): void {
  if (!line) return;
  const { ctx, scales, chartArea } = chart;
  const { left, right, bottom } = chartArea;
  const height = scales.y.getPixelForValue(line.value);
  const across = [left, right].map((x) => ({ x, y: height }));
  stroke(ctx, across, palette.token('ink'), palette.lineWidth / 2, [4, 3]);

  ctx.font = palette.font();
  const start = right - ctx.measureText(line.label).width - radiusIn(palette);
  const feet = series.flatMap(({ dots }) =>
    dots.flatMap((dot, column) =>
      dot && scales.x.getPixelForValue(column) > start
        ? scales.y.getPixelForValue(dot.interval?.low ?? dot.mean)
        : [],
    ),
  );
  const clear = Math.max(height, ...feet.filter((foot) => foot < height + 4 * palette.textSize));
  const y = Math.min(bottom - palette.textSize / 2, clear + 1.2 * palette.textSize);
  label(ctx, palette, line.label, { x: right, y }, { colour: 'ink', align: 'right' });
}

function dotsPlot(dots: Dots, palette: Palette): Plot {
  const { columns, series, line, range, picker } = dots;
  const ends = series.flatMap((each) =>
    each.dots.flatMap((dot) =>
      dot ? [dot.interval?.low ?? dot.mean, dot.interval?.high ?? dot.mean] : [],
    ),
  );
  const values = [
    ...ends,
    ...(line ? [line.value] : []),
    ...(range ? [range.low, range.high] : []),
  ];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const decimals = Math.max(0, Math.ceil(-Math.log10(20 * (high - low))));
  const y = axis(palette, { title: dots.quantity, format: (value) => percent(value, decimals) });
  const ticks = (): { value: number; label: string }[] =>
    columns.map((name, value) => ({ value, label: name }));
  const [min, max] = [-0.5, columns.length - 0.5];
  return {
    scales: {
      x: axis(palette, { title: dots.along, min, max, ticks, grid: false }),
      y: { ...y, suggestedMin: low, suggestedMax: high, ticks: { ...y.ticks, maxTicksLimit: 6 } },
    },
    below: ({ ctx, scales, chartArea }) => {
      if (picker.picked === undefined) return;
      const width = Math.min(chartArea.width / columns.length, 7 * palette.textSize);
      const left = scales.x.getPixelForValue(picker.picked) - width / 2;
      ctx.fillStyle = palette.faded('lit', 0.45);
      ctx.fillRect(left, chartArea.top, width, chartArea.height);
    },
    above: (chart) => {
      if (series.length > 1) paintKeyFrame(chart, palette, dots);
      series.forEach((_, which) => paintSeries(chart, palette, dots, which));
      paintLine(chart, palette, dots);
    },
    picked: (x) => picker.pick(Math.max(0, Math.min(columns.length - 1, Math.round(x)))),
  };
}

function dotsTable({ columns, along, quantity, series, decimals }: Dots): DataTable {
  const text = (value: number): string => percent(value, decimals);
  const withExact = series.some(({ dots }) => dots.some((dot) => dot?.exact !== undefined));
  const rows = series.flatMap(({ name, dots }) =>
    dots.flatMap((dot, column) => {
      if (!dot) return [];
      const interval = dot.interval
        ? `${text(dot.interval.low)} to ${text(dot.interval.high)}`
        : '–';
      const exact = dot.exact === undefined ? [] : [text(dot.exact)];
      return [[columns[column], name, text(dot.mean), interval, ...exact]];
    }),
  );
  return {
    head: [along, 'Series', quantity, '95% interval', ...(withExact ? ['Exact'] : [])],
    rows,
  };
}

export function dotsChart(dots: Dots): ChartSpec {
  const { title, subtitle, columns, series, decimals } = dots;
  const parts = series.map(({ name, dots: each }) => {
    const values = each.flatMap((dot, column) =>
      dot ? `${percent(dot.mean, decimals)} at ${columns[column]}` : [],
    );
    return `${name}: ${values.join(', ') || 'nothing dealt yet'}`;
  });
  return {
    title,
    subtitle,
    summary: `${parts.join('; ')}.`,
    height: 23,
    plot: (palette) => dotsPlot(dots, palette),
    table: () => dotsTable(dots),
  };
}
