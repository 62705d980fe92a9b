// Sampling distributions: a dot for each sample while they are few, and then a histogram.

import type { Samples } from '../../../../src/samples/blocks.ts';
import type { Exact } from '../../../../src/samples/exact.ts';
import type { Tails } from '../../../../src/samples/shape.ts';
import { binned } from '../../../../src/stats/bins.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { figure } from '../../../../src/text/numbers.ts';
import {
  type Histogram,
  histogramChart,
  type HistogramSeries,
} from '../../../kit/charts/histogram.ts';
import type { Bars, ChartSpec, Plot, Point, Rule } from '../../../kit/charts/plot.ts';

export interface SamplingRow extends Pick<HistogramSeries, 'name' | 'colour' | 'step' | 'spacing'> {
  /** Without them, the row is theory alone. */
  samples?: Samples;
  exact?: Exact['chances'];
  /** An `Exact` will do. */
  normal?: Pick<Exact, 'mean' | 'sd'>;
  /** The number of the sample that stands out. */
  picked?: number;
  /** Hears the number of a dot's sample, or of the first sample in a bar. */
  pick?(this: void, sample: number): void;
}

interface SamplingChart extends Omit<Histogram, 'series' | 'heights' | 'backdrop'> {
  rows: readonly SamplingRow[];
  /** Shaded in every row. */
  tails?: Tails;
}

/** Up to so many samples are dots. */
export const MOST_DOTS = 300;
/** Fewer dots than this fill in the outline that so many would have. */
const DOTS_TO_FILL = 100;
/** There is room for a pile of so many, so that the first dot lies low and the ticks are whole. */
const LEAST_PILE = 8;

function dotsOf(
  row: SamplingRow,
  values: readonly number[],
  edges: readonly number[],
): Plot['marks'] {
  const { name, colour, picked = 0, pick } = row;
  const outOf = Math.max(values.length, DOTS_TO_FILL);
  const stacks = edges.map(() => 0);
  const points = values.map((value): Point => {
    const bin = binned([[value, 1]], edges).indexOf(1);
    return { x: (edges[bin] + edges[bin + 1]) / 2, y: (stacks[bin]++ + 0.5) / outOf };
  });
  // The dots shrink to fit the tallest pile that there is, or that the curve has room for.
  const tallest = Math.max(
    ...stacks,
    ...binned(row.exact ?? [], edges).map((chance) => chance * outOf),
  );
  const width = Math.max(0.65, Math.min(1.5, 24 / tallest));
  const chosen = points.slice(picked - 1, picked);
  return [
    { mark: 'dots', name, colour, points, width, pick: pick && ((index) => pick(index + 1)) },
    { mark: 'dots', points: chosen, shape: 'ring', width: width + 0.7 },
  ];
}

function pickableBars({ samples, pick }: SamplingRow, bars: Bars): Bars {
  const pickFrom = (bin: number): void => {
    const { x1, x2 } = bars.items[bin];
    const inside = [...(samples?.examples ?? [])].find(([value]) => value > x1 && value <= x2);
    if (inside) pick?.(inside[1]);
  };
  return pick ? { ...bars, pick: pickFrom } : bars;
}

export function shading(
  { atLeast = Infinity, atMost = -Infinity }: Tails,
  { step, samples, exact }: Partial<SamplingRow> = {},
): Plot['marks'] {
  const [origin] = samples?.values.length ? samples.values : (exact?.keys() ?? []);
  /** Halfway to the next value outside the tail, so that a bar is shaded whole or not at all. */
  const edge = (boundary: number, side: 1 | -1): number =>
    step && origin !== undefined
      ? origin + side * step * (Math.ceil((side * (boundary - origin)) / step - 1e-6) - 0.5)
      : boundary;
  const low = edge(atMost, -1);
  const high = edge(atLeast, 1);
  const spans = [
    { x1: -Infinity, x2: Math.min(low, high) },
    { x1: high, x2: Infinity },
  ];
  const items = spans.map((span) => ({ ...span, y1: 0, y2: 2 }));
  return [
    { mark: 'bars', colour: 'lit', opacity: 0.55, items },
    ...[low, high].filter(Number.isFinite).map((x): Rule => ({ mark: 'rule', x, dash: 0 })),
  ];
}

export function samplingChart({ rows, tails, ...chart }: SamplingChart): ChartSpec {
  const most = Math.max(...rows.map(({ samples }) => samples?.count ?? 0));
  const asDots = most <= MOST_DOTS;
  const filling = most < DOTS_TO_FILL;
  const series = rows.map((row): HistogramSeries => {
    const { samples, exact, normal } = row;
    const { mean = null, sd = null } = normal ?? {};
    return {
      ...row,
      counts: samples?.counts ?? [],
      exact: exact ?? undefined,
      normal: mean !== null && sd ? { mean, sd } : undefined,
      outOf: DOTS_TO_FILL,
      marks: (bars, edges) =>
        asDots ? dotsOf(row, samples?.values ?? [], edges) : [pickableBars(row, bars)],
    };
  });
  const counted = series.some(({ exact, normal }) => exact ?? normal)
    ? i18n._('Samples (the curve is what to expect in {n, number})', { n: DOTS_TO_FILL })
    : i18n._('Samples');
  return histogramChart({
    ...chart,
    series,
    heights: filling ? counted : i18n._('Share of the samples'),
    leastPeak: filling ? LEAST_PILE / DOTS_TO_FILL : 0,
    heightFormat: filling ? (share) => figure(share * DOTS_TO_FILL) : undefined,
    backdrop: (row) => (tails ? shading(tails, rows[row]) : []),
  });
}
