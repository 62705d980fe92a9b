// Distributions on one axis: bars for what happened, and lines for what theory says.

import { binned, evenEdges, type Weighted } from '../../../src/stats/bins.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import { normalTail } from '../../../src/stats/tails.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { count, figure, percent } from '../../../src/text/numbers.ts';
import { paragraph } from '../../../src/text/punctuation.ts';
import { fromTo } from '../../../src/text/ranges.ts';
import type { SeriesColour } from '../colours.ts';
import type { DataTable } from '../data-table.ts';
import { dashedKey, nameLabel } from './marks.ts';
import {
  type Axis,
  type Bars,
  type ChartSpec,
  type Plot,
  type Point,
  transformOf,
} from './plot.ts';
import { fact } from './wording.ts';

export interface HistogramSeries {
  name: string;
  colour: SeriesColour;
  /** `[value, count]` pairs in an array or a `Map`. It may be empty. */
  counts: Weighted;
  /** `[value, chance]` pairs, drawn as a line with a dot for each bar. */
  exact?: Weighted;
  /** Drawn as a dashed curve. */
  normal?: { mean: number; sd: number };
  /** Give this if the values lie in even steps: 1 for counts, 0.1 for shares of ten. */
  step?: number;
  /** Give this if they only cluster at even steps, as a Banker bettor's results do. */
  spacing?: number;
  /** Another curve in the normal one's place, by the chance that lies above each value. */
  curve?: { name: string; above(value: number): number };
  /** Heights are shares of at least so many, so that the first few results stay low. */
  outOf?: number;
  /** Marks to draw in place of the bars. */
  marks?(bars: Bars, edges: readonly number[]): Plot['marks'];
}

export interface Histogram extends Pick<ChartSpec, 'id' | 'title' | 'subtitle'> {
  /** The titles of the axis of values, and of heights: "Share of the bettors". */
  quantity: string;
  heights: string;
  /** Each has a row of its own. They share both scales. */
  series: readonly HistogramSeries[];
  /** Upright lines across all the rows, with labels such as "You: 7". */
  markers?: readonly { value: number; label: string }[];
  /** More marks for a row, drawn under its bars. */
  backdrop?(row: number): Plot['marks'];
  /** Makes heights logarithmic, so that one in a million shows. Offer it; do not start with it. */
  magnifyRare?: boolean;
  /** Keeps the axis even this far from 0 and logarithmic beyond, for far-flung values. */
  evenWithin?: number;
  /** The axis covers at least this, which keeps it still while counts come in. */
  range?: Interval;
  /** Raise this to give each of many steps a bar of its own. */
  mostBins?: number;
  format?: (value: number) => string;
  /** The heights reach this share at least. */
  leastPeak?: number;
  /** Heights are percentages unless this is given. */
  heightFormat?: (share: number) => string;
  /** In lines of chart text. */
  height?: number;
}

/** One series in its bins. Heights and chances are fractions of 1. */
interface Binned extends Pick<HistogramSeries, 'name' | 'colour' | 'step' | 'marks'> {
  edges: number[];
  counts: number[];
  total: number;
  heights: number[];
  exact?: number[];
  smooth?: { name: string; points: Point[] };
}

const MOST_BINS = 70;
const MOST_DECIMALS = 6;
const CURVE_STEPS = 160;
/** The axis reaches as far as an exact chance of this size. */
const LEAST_CHANCE_SHOWN = 1e-5;
/** Above the tallest bar there is room for the row's name. */
const HEADROOM = 1.25;

function rangeOf({
  series,
  markers = [],
  range,
}: Pick<Histogram, 'series' | 'markers' | 'range'>): Interval {
  let { low, high } = range ?? { low: Infinity, high: -Infinity };
  const cover = (value: number): void => {
    low = Math.min(low, value);
    high = Math.max(high, value);
  };
  for (const { counts, exact = [] } of series) {
    for (const [value, times] of counts) if (times > 0) cover(value);
    for (const [value, chance] of exact) if (chance >= LEAST_CHANCE_SHOWN) cover(value);
  }
  for (const { value } of markers) cover(value);
  return low <= high ? { low, high } : { low: 0, high: 1 };
}

function scaleOf({ evenWithin }: Histogram): Axis['scale'] {
  return evenWithin ? { evenWithin } : undefined;
}

/** A curve on the bars' scale, with many points to each bar: a few wide bars must not break it. */
function curveOf({ normal, curve }: HistogramSeries, edges: readonly number[], histogram: Histogram): Binned['smooth'] {
  const { place, value } = transformOf(scaleOf(histogram));
  const low = place(edges[0]);
  const high = place(edges[edges.length - 1]);
  const bar = (high - low) / (edges.length - 1);
  /** The height at each point is the chance within `width` around it, scaled to a bar's width. */
  const pointsOf = (above: (edge: number) => number, width: number): Point[] =>
    Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
      const at = low + ((high - low) * step) / CURVE_STEPS;
      const chance = above(value(at - width / 2)) - above(value(at + width / 2));
      return { x: value(at), y: (chance * bar) / width };
    });
  if (normal) {
    const above = (edge: number): number => normalTail((edge - normal.mean) / normal.sd);
    return { name: i18n._('normal curve'), points: pointsOf(above, (high - low) / CURVE_STEPS) };
  }
  // Another curve may have no top, as chi-square with one degree has none, so it is averaged over a bar.
  return curve && { name: curve.name, points: pointsOf((edge) => curve.above(Math.max(edge, edges[0])), bar).filter(({x}) => place(x) >= low + bar / 2) };
}

function binsOf(series: HistogramSeries, range: Interval, histogram: Histogram): Binned {
  const { mostBins = MOST_BINS, evenWithin } = histogram;
  const { exact, outOf = 1 } = series;
  const { place, value } = transformOf(scaleOf(histogram));
  const step = evenWithin ? undefined : series.step;
  const [first] = series.counts;
  const [likely] = exact ?? [];
  const placed = { low: place(range.low), high: place(range.high) };
  const edges = evenEdges(placed, mostBins, series.spacing ?? step, (first ?? likely)?.[0]).map(
    (at) => value(at),
  );
  const counts = binned(series.counts, edges);
  const total = counts.reduce((a, b) => a + b);
  const inside = ([each]: readonly [number, number]): boolean =>
    each > edges[0] && each <= edges[edges.length - 1];
  return {
    ...series,
    step,
    edges,
    counts,
    total,
    heights: counts.map((times) => times / Math.max(total, outOf)),
    exact: exact && binned([...exact].filter(inside), edges),
    smooth: curveOf(series, edges, histogram),
  };
}

/** The values that a bin holds. */
function binText({ format = figure }: Histogram, { edges, step = 0 }: Binned, bin: number): string {
  const low = format(edges[bin] + step / 2);
  const high = format(edges[bin + 1] - step / 2);
  if (low === high) return low;
  return step ? fromTo(low, high) : i18n._('over {low}, up to {high}', { low, high });
}

/** Three figures, so that a rare result is not read as 0%. */
function shareText(share: number): string {
  const decimals = share > 0 ? 2 - Math.floor(Math.log10(100 * share)) : 0;
  return percent(share, Math.min(MOST_DECIMALS, decimals));
}

function readOutOf(histogram: Histogram, series: Binned, bin: number): string {
  const { name, counts, total, exact } = series;
  const times = counts[bin];
  return paragraph(
    fact(histogram.quantity, binText(histogram, series, bin)),
    total > 0 &&
      i18n._('{name}: {times} of {total}, or {share}.', {
        name,
        times: count(times),
        total: count(total),
        share: shareText(times / total),
      }),
    exact && i18n._('The exact chance is {chance}.', { chance: shareText(exact[bin]) }),
  );
}

function plotsOf(histogram: Histogram, all: readonly Binned[]): Plot[] {
  const { quantity, heights: title, markers = [], magnifyRare, format } = histogram;
  const tops = all.flatMap(({ heights, exact, smooth }) => [
    heights,
    exact ?? [],
    // A narrow curve may rise past 100%, which no bar can.
    smooth?.points.map(({ y }) => Math.min(1, y)) ?? [],
  ]);
  const peak = Math.max(histogram.leastPeak ?? 0, ...tops.flat()) || 0.1;
  // The floor is below a single count, and an empty chart is ready for ten thousand.
  const floor = 0.3 / (Math.max(...all.map(({ total }) => total)) || 1e4);
  const reach: Axis = magnifyRare
    ? { scale: 'log', min: floor, max: floor * (peak / floor) ** HEADROOM }
    : { min: 0, max: HEADROOM * peak };
  const y: Axis = { title, format: histogram.heightFormat ?? 'percent', lastTick: 1, ...reach };
  const ends = all.flatMap(({ edges }) => [edges[0], edges[edges.length - 1]]);
  const x: Axis = {
    title: quantity,
    format,
    scale: scaleOf(histogram),
    min: Math.min(...ends),
    max: Math.max(...ends),
    leastStep: Math.min(...all.map(({ step = 0 }) => step)),
    grid: false,
  };
  return all.map((series, row): Plot => {
    const { name, colour, edges, heights, exact, smooth, marks, total } = series;
    const curve = (chances: number[]): Point[] =>
      chances.map((chance, bin) => ({ x: (edges[bin] + edges[bin + 1]) / 2, y: chance }));
    const likely = exact && curve(exact).filter(({ y }) => y > (magnifyRare ? floor : peak / 200));
    const items = heights.map((y2, bin) => ({ x1: edges[bin], x2: edges[bin + 1], y1: 0, y2 }));
    const bars: Bars = { mark: 'bars', name, colour, opacity: 0.8, items };
    // Whatever stands for the bars, and even before there are any, the chart is read by its bins.
    const bins: Bars = {
      mark: 'bars',
      colour,
      opacity: 0,
      items: total === 0 && exact ? items.map((item, bin) => ({ ...item, y2: exact[bin] })) : items,
      readOut: (total > 0 || !!exact) && ((bin) => readOutOf(histogram, series, bin)),
    };
    const results = (marks?.(bars, edges) ?? [bars]).map((mark) => mark && { ...mark, readOut: false as const });

    return {
      x,
      y,
      marks: [
        ...(histogram.backdrop?.(row) ?? []),
        ...results,
        bins,
        { mark: 'rule', y: y.min, colour: 'outline', dash: 0 },
        smooth && {
          mark: 'line',
          name: smooth.name,
          points: smooth.points,
          readOut: false,
          dash: 1,
          width: 0.7,
        },
        likely && { mark: 'line', points: likely, width: 0.5, readOut: false },
        likely && {
          mark: 'dots',
          name: i18n._('{name}: exact', { name }),
          points: likely,
          readOut: false,
          width: 0.55,
        },
        nameLabel(name, colour),
        exact && { mark: 'label', text: i18n._('exact'), shape: 'disc', x: 'right', y: 'top' },
        smooth && dashedKey(smooth.name),
        ...markers.map(({ value, label }) => ({
          mark: 'rule' as const,
          x: value,
          dash: 0,
          width: 0.75,
          ...(row === 0 && { label, name: label }),
        })),
      ],
    };
  });
}

function tableOf(histogram: Histogram, all: readonly Binned[]): DataTable {
  const { quantity } = histogram;
  const withExact = all.some(({ exact }) => exact);
  const rows = all.flatMap((series) =>
    series.counts.flatMap((times, bin) => {
      const { name, total, exact } = series;
      if (times === 0 && (exact?.[bin] ?? 0) < LEAST_CHANCE_SHOWN) return [];
      const cells = [binText(histogram, series, bin), count(times), percent(times / (total || 1), 3)];
      return [[name, ...cells, ...(withExact ? [exact ? percent(exact[bin], 3) : '–'] : [])]];
    }),
  );
  const head = [i18n._('Series'), quantity, i18n._('How many'), i18n._('Share')];
  return { head: withExact ? [...head, i18n._('Exact')] : head, rows };
}

function summaryOf(
  { series, markers = [], format = figure }: Histogram,
  all: readonly Binned[],
): string {
  const parts = all.map(({ name, total: n }, index) => {
    if (n === 0) return i18n._('{name}: nothing yet.', { name });
    const { low, high } = rangeOf({ series: [{ ...series[index], exact: [] }] });
    return i18n._('{name}: {n, plural, one {# result} other {# results}}, from {low} to {high}.', {
      name,
      n,
      low: format(low),
      high: format(high),
    });
  });
  return paragraph(...parts, ...markers.map(({ label }) => `${label}.`));
}

export function histogramChart(histogram: Histogram): ChartSpec {
  const { id, title, subtitle, series } = histogram;
  const range = rangeOf(histogram);
  const all = series.map((each) => binsOf(each, range, histogram));
  return {
    id,
    title,
    subtitle,
    summary: summaryOf(histogram, all),
    height: histogram.height ?? 12 + 8 * series.length,
    plot: () => plotsOf(histogram, all),
    table: () => tableOf(histogram, all),
  };
}
