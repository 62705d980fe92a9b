// Running means on a logarithmic axis of coups, each inside the funnel of its 95% band.

import type { ChartDataset } from 'chart.js';
import { bandOf } from '../../../src/stats/band.ts';
import { count, counted, percent } from '../../../src/text/numbers.ts';
import type { DataTable } from '../../kit/data-table.ts';
import { axis, coupsAxis } from './drawing.ts';
import { endOf, FunnelPainter, type FunnelSeries, type Path, valueText } from './funnel-painter.ts';
import { type FunnelScale, funnelScale, type ScaleName } from './funnel-scale.ts';
import type { ChartSpec, Plot } from './lab-chart.ts';
import { observedScale } from './observed-scale.ts';
import type { Palette } from '../../kit/charts/palette.ts';

export interface Funnel extends Pick<ChartSpec, 'title' | 'subtitle' | 'source'> {
  /** What the values are, such as "share" or "edge". They are shown as percentages. */
  quantity: string;
  series: readonly FunnelSeries[];
  /** Where the axis of coups ends. */
  coups: number;
  scale: ScaleName;
  /** Leaves out the bands and exact lines, and scales the chart by its paths alone. */
  exactHidden?: boolean;
  /** A number of coups to mark with an upright line. */
  marker?: number;
  /** Hears which of the first series' other runs was clicked. */
  pickOther?(index: number): void;
}

const LINES_PER_STRIP = 8.6;
const LINES_FOR_AXIS = 4;
const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3]];

function scaleOf({ series, scale, coups, exactHidden }: Funnel): FunnelScale {
  const dealt = Math.max(0, ...series.map((each) => endOf(each)?.coups ?? 0));
  const last = Math.max(10, coups);
  if (exactHidden) return observedScale(scale, series, last, dealt);
  const known = series.map((each) => ({ exact: each.exact, latest: endOf(each)?.value }));
  return funnelScale(scale, known, last, dealt);
}

/** The index of the path that passes closest to a height, at about so many coups. */
function nearest(
  paths: readonly Path[],
  scale: FunnelScale,
  coups: number,
  height: number,
): number {
  const gaps = paths.map((path) => {
    const point = path.find((each) => each.coups >= coups) ?? path.at(-1);
    return point ? Math.abs(scale.heightOf(0, point.value) - height) : Infinity;
  });
  return gaps.indexOf(Math.min(...gaps));
}

function funnelPlot(funnel: Funnel, palette: Palette): Plot {
  const { series, quantity, marker, exactHidden = false } = funnel;
  const scale = scaleOf(funnel);
  const datasets = series.map(({ name, colour, path, crowd }, index): ChartDataset<'line'> => ({
    label: name,
    data: path.map(({ coups, value }) => ({ x: coups, y: scale.heightOf(index, value) })),
    borderColor: palette.token(crowd ? 'ink' : colour),
    borderWidth: 0.85 * palette.lineWidth,
    borderDash: scale.strips ? [] : DASHES[index % DASHES.length],
  }));
  const title =
    funnel.scale === 'magnified' && !exactHidden
      ? `Percentage points from the exact ${quantity}`
      : `Observed ${quantity}`;
  const ticks = (pixels: number): ReturnType<FunnelScale['ticks']> =>
    scale.ticks(pixels / (1.15 * palette.textSize)).sort((a, b) => a.value - b.value);
  const y = axis(palette, { title, min: 0, max: 1, ticks });
  // A fixed width, so that the plot stays put while the labels gain digits.
  y.afterFit = (fitted) =>
    (fitted.width = (funnel.scale === 'close-up' ? 7 : 5.6) * palette.textSize);
  const x = coupsAxis(palette, scale.first, scale.last);
  const longestName = Math.max(0, ...series.map(({ name }) => name.length));
  x.afterFit = (fitted) => {
    const margin = Math.min(0.62 * palette.textSize * longestName + 4, fitted.chart.width / 4);
    if (!scale.strips) fitted.paddingRight = margin;
  };
  return {
    datasets,
    scales: { x, y },
    below: (chart) => {
      const painter = new FunnelPainter(chart, palette, scale, exactHidden);
      painter.clip();
      series.forEach((each, index) => painter.backdrop(each, index));
      if (marker !== undefined) painter.marker(marker);
    },
    above: (chart) => {
      const painter = new FunnelPainter(chart, palette, scale, exactHidden);
      series.forEach((each, index) => painter.head(each, index));
      if (scale.strips) painter.labels(series);
      else painter.marginLabels(series);
    },
    picked: (coups, height) => {
      const others = series.at(0)?.others ?? [];
      if (others.length > 0) funnel.pickOther?.(nearest(others, scale, coups, height));
    },
  };
}

/** Each series at the powers of ten, and at its end. */
function funnelTable({ series, exactHidden }: Funnel): DataTable {
  const rows = series.flatMap((each) =>
    each.path
      .filter(({ coups }, index) => /^10*$/.test(String(coups)) || index === each.path.length - 1)
      .map(({ coups, value }) => {
        const text = (figure: number): string => valueText(each, figure, coups);
        const observed = [each.name, count(coups), text(value)];
        if (exactHidden) return observed;
        const { low, high } = bandOf(each.exact, coups);
        return [...observed, percent(each.exact.mean, 4), `${text(low)} to ${text(high)}`];
      }),
  );
  return {
    head: ['Line', 'Coups', 'Observed', ...(exactHidden ? [] : ['Exact', '95% band'])],
    rows,
  };
}

function funnelSummary({ series, quantity, exactHidden }: Funnel): string {
  const parts = series.map((each) => {
    const latest = each.path.at(-1);
    const exact = percent(each.exact.mean, 4);
    if (!latest) return exactHidden ? each.name : `${each.name} ${exact}`;
    const observed = `${each.name} ${valueText(each, latest.value, latest.coups)}`;
    return exactHidden ? observed : `${observed} against an exact ${exact}`;
  });
  const coups = series.at(0)?.path.at(-1)?.coups;
  const start = coups
    ? `The ${quantity} after ${counted(coups, 'coup')}`
    : `Nothing has been dealt yet; ${exactHidden ? 'the lines to come' : `the exact ${quantity}`}`;
  return series.length > 0 ? `${start}: ${parts.join('; ')}.` : 'Nothing is chosen for this chart.';
}

export function funnelChart(funnel: Funnel): ChartSpec {
  const strips = funnel.scale === 'plain' ? 3 : Math.max(3, funnel.series.length);
  return {
    title: funnel.title,
    subtitle: funnel.subtitle,
    source: funnel.source,
    summary: funnelSummary(funnel),
    height: strips * LINES_PER_STRIP + LINES_FOR_AXIS,
    plot: (palette) => funnelPlot(funnel, palette),
    table: () => funnelTable(funnel),
  };
}
