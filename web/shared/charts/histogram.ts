// Distributions on one axis: bars for what happened, and lines for what theory says.

import { binned, evenEdges, type Weighted } from '../../../src/stats/bins.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import { normalTail } from '../../../src/stats/tails.ts';
import { count, figure, percent } from '../../../src/text/numbers.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import type { DataTable } from '../../kit/data-table.ts';
import { type Bars, histogramPlot } from './histogram-plot.ts';
import type { ChartSpec } from './lab-chart.ts';
import { type Stretch, stretchOf } from './stretch.ts';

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
}

export interface Marker {
  value: number;
  /** Such as "You: 7". */
  label: string;
}

export interface Histogram extends Pick<ChartSpec, 'title' | 'subtitle' | 'source'> {
  /** The title of the axis of values. */
  quantity: string;
  /** What is counted, in the plural. */
  noun: string;
  /** Each has a row of its own. They share both scales. */
  series: readonly HistogramSeries[];
  /** Upright lines across all the rows. */
  markers?: readonly Marker[];
  /** Makes heights logarithmic, so that one in a million shows. No bar is ever too low to see. */
  magnifyRare?: boolean;
  /** Keeps the axis even this far from 0 and logarithmic beyond, for far-flung values. */
  evenWithin?: number;
  /** The axis covers at least this, which keeps it still while counts come in. */
  range?: Interval;
  /** Raise this to give each of many steps a bar of its own. */
  mostBins?: number;
  /** Writes a value. */
  format?: (value: number) => string;
  /** In lines of chart text. */
  height?: number;
}

const MOST_BINS = 70;
/** The axis reaches as far as an exact chance of this size. */
const LEAST_CHANCE_SHOWN = 1e-5;

function rangeOf({ series, markers = [], range }: Histogram): Interval {
  let { low, high } = range ?? { low: Infinity, high: -Infinity };
  const cover = (value: number): void => {
    [low, high] = [Math.min(low, value), Math.max(high, value)];
  };
  for (const { counts, exact = [] } of series) {
    for (const [value, times] of counts) if (times > 0) cover(value);
    for (const [value, chance] of exact) if (chance >= LEAST_CHANCE_SHOWN) cover(value);
  }
  for (const { value } of markers) cover(value);
  return low <= high ? { low, high } : { low: 0, high: 1 };
}

function edgesOf(
  range: Interval,
  stretch: Stretch,
  { step, counts, exact = [] }: HistogramSeries,
  mostBins = MOST_BINS,
): number[] {
  const [first] = counts;
  const [likely] = exact;
  if (stretch.even) return evenEdges(range, mostBins, step, (first ?? likely)?.[0]);
  const placed = { low: stretch.place(range.low), high: stretch.place(range.high) };
  return evenEdges(placed, mostBins).map(stretch.value);
}

function barsOf(series: HistogramSeries, edges: number[]): Bars {
  const { name, colour, exact, normal } = series;
  const counts = binned(series.counts, edges);
  const total = counts.reduce((a, b) => a + b);
  const above = normal && edges.map((edge) => normalTail((edge - normal.mean) / normal.sd));
  const inside = ([value]: readonly [number, number]): boolean =>
    value > edges[0] && value <= edges[edges.length - 1];
  return {
    name,
    colour,
    edges,
    counts,
    total,
    shares: counts.map((times) => times / (total || 1)),
    exact: exact && binned([...exact].filter(inside), edges),
    normal: above?.slice(1).map((tail, bin) => above[bin] - tail),
  };
}

/** The values that a bin holds, in words. */
function binName({ format = figure }: Histogram, edges: number[], bin: number, step = 0): string {
  const [low, high] = [format(edges[bin] + step / 2), format(edges[bin + 1] - step / 2)];
  if (step === 0) return `over ${low}, up to ${high}`;
  return low === high ? low : `${low} to ${high}`;
}

function histogramTable(histogram: Histogram, all: readonly Bars[]): DataTable {
  const withExact = all.some(({ exact }) => exact);
  const rows = all.flatMap(({ name, edges, counts, shares, exact }, index) => {
    const step = histogram.evenWithin ? 0 : histogram.series[index].step;
    return counts.flatMap((times, bin) => {
      if (times === 0 && (exact?.[bin] ?? 0) < LEAST_CHANCE_SHOWN) return [];
      const cells = [binName(histogram, edges, bin, step), count(times), percent(shares[bin], 3)];
      return [[name, ...cells, ...(withExact ? [exact ? percent(exact[bin], 3) : '–'] : [])]];
    });
  });
  const head = ['Series', histogram.quantity, `Number of ${histogram.noun}`, 'Share'];
  return { head: withExact ? [...head, 'Exact'] : head, rows };
}

function histogramSummary(histogram: Histogram, all: readonly Bars[]): string {
  const { noun, series, markers = [], format = figure } = histogram;
  const parts = all.map(({ name, total }, index) => {
    if (total === 0) return `${name}: no ${noun} yet`;
    const { low, high } = rangeOf({
      ...histogram,
      series: [{ ...series[index], exact: [] }],
      markers: [],
      range: undefined,
    });
    return `${name}: ${count(total)} ${noun}, from ${format(low)} to ${format(high)}`;
  });
  return `${[...parts, ...markers.map(({ label }) => label)].join('. ')}.`;
}

export function histogramChart(histogram: Histogram): ChartSpec {
  const { title, subtitle, source, series, mostBins } = histogram;
  const stretch = stretchOf(histogram.evenWithin);
  const range = rangeOf(histogram);
  const all = series.map((each) => barsOf(each, edgesOf(range, stretch, each, mostBins)));
  return {
    title,
    subtitle,
    source,
    summary: histogramSummary(histogram, all),
    height: histogram.height ?? 12 + 8 * series.length,
    plot: (palette) => histogramPlot(histogram, all, stretch, palette),
    table: () => histogramTable(histogram, all),
  };
}
