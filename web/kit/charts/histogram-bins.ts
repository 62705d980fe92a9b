// What a histogram is given, and how its series are put into bins.

import { binned, evenEdges, type Weighted } from '../../../src/stats/bins.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import { normalTail } from '../../../src/stats/tails.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { SeriesColour } from '../colours.ts';
import {
  type Axis,
  type Bars,
  type ChartSpec,
  type Plot,
  type Point,
  transformOf,
} from './plot.ts';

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
export interface Binned extends Pick<HistogramSeries, 'name' | 'colour' | 'step' | 'marks'> {
  edges: number[];
  counts: number[];
  total: number;
  heights: number[];
  exact?: number[];
  smooth?: { name: string; points: Point[] };
}

const MOST_BINS = 70;
const CURVE_STEPS = 160;
/** The axis reaches as far as an exact chance of this size. */
export const LEAST_CHANCE_SHOWN = 1e-5;

export function rangeOf({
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

export function scaleOf({ evenWithin }: Histogram): Axis['scale'] {
  return evenWithin ? { evenWithin } : undefined;
}

/** A curve on the bars' scale, with many points to each bar: a few wide bars must not break it. */
function curveOf(
  { normal, curve }: HistogramSeries,
  edges: readonly number[],
  histogram: Histogram,
): Binned['smooth'] {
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
  return (
    curve && {
      name: curve.name,
      points: pointsOf((edge) => curve.above(Math.max(edge, edges[0])), bar).filter(
        ({ x }) => place(x) >= low + bar / 2,
      ),
    }
  );
}

export function binsOf(series: HistogramSeries, range: Interval, histogram: Histogram): Binned {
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
