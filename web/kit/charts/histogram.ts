// Distributions on one axis: bars for what happened, and lines for what theory says.

import { i18n } from '../../../src/text/i18n.ts';
import { count, figure, percent } from '../../../src/text/numbers.ts';
import { paragraph } from '../../../src/text/punctuation.ts';
import { fromTo } from '../../../src/text/ranges.ts';
import type { DataTable } from '../data-table.ts';
import {
  type Binned,
  binsOf,
  type Histogram,
  LEAST_CHANCE_SHOWN,
  rangeOf,
  scaleOf,
} from './histogram-bins.ts';
import { dashedKey, nameLabel } from './marks.ts';
import type { Axis, Bars, ChartSpec, Plot, Point } from './plot.ts';
import { fact } from './wording.ts';

export type { Histogram, HistogramSeries } from './histogram-bins.ts';

/** Above the tallest bar there is room for the row's name. */
const HEADROOM = 1.25;
const MOST_DECIMALS = 6;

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
    const results = (marks?.(bars, edges) ?? [bars]).map(
      (mark) => mark && { ...mark, readOut: false as const },
    );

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
      const cells = [
        binText(histogram, series, bin),
        count(times),
        percent(times / (total || 1), 3),
      ];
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
