// Running means on a logarithmic axis of coups, each inside the funnel of its 95% band.

import type { ChartDataset } from 'chart.js';
import { bandOf } from '../../../src/stats/band.ts';
import { count, counted, percent } from '../../../src/text/numbers.ts';
import type { DataTable } from '../data-table.ts';
import { axis, coupsAxis } from './drawing.ts';
import { FunnelPainter, type FunnelSeries, valueText } from './funnel-painter.ts';
import { type FunnelScale, funnelScale, type ScaleName } from './funnel-scale.ts';
import type { ChartSpec, Plot } from './lab-chart.ts';
import type { Palette } from './palette.ts';

export interface Funnel extends Pick<ChartSpec, 'title' | 'subtitle' | 'source'> {
  /** What the values are, such as "share" or "edge". They are shown as percentages. */
  quantity: string;
  series: readonly FunnelSeries[];
  /** Where the axis of coups ends. */
  coups: number;
  scale: ScaleName;
}

const LINES_PER_STRIP = 8.6;
const LINES_FOR_AXIS = 4;
const DASHES = [[], [7, 3], [2, 3], [9, 3, 2, 3]];

function funnelPlot(funnel: Funnel, palette: Palette): Plot {
  const { series, quantity } = funnel;
  const dealt = Math.max(0, ...series.map(({ path }) => path.at(-1)?.coups ?? 0));
  const scale = funnelScale(
    funnel.scale,
    series.map(({ exact, path }) => ({ exact, latest: path.at(-1)?.value })),
    Math.max(10, funnel.coups),
    dealt,
  );
  const datasets = series.map(({ name, colour, path }, index): ChartDataset<'line'> => ({
    label: name,
    data: path.map(({ coups, value }) => ({ x: coups, y: scale.heightOf(index, value) })),
    borderColor: palette.token(colour),
    borderWidth: 0.85 * palette.lineWidth,
    borderDash: scale.strips ? [] : DASHES[index % DASHES.length],
  }));
  const title =
    funnel.scale === 'magnified'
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
      const painter = new FunnelPainter(chart, palette, scale);
      painter.clip();
      series.forEach((each, index) => painter.backdrop(each, index));
    },
    above: (chart) => {
      const painter = new FunnelPainter(chart, palette, scale);
      series.forEach((each, index) => painter.head(each, index));
      if (scale.strips) painter.labels(series);
      else painter.marginLabels(series);
    },
  };
}

/** Each series at the powers of ten, and at its end. */
function funnelTable({ series }: Funnel): DataTable {
  const rows = series.flatMap((each) =>
    each.path
      .filter(({ coups }, index) => /^10*$/.test(String(coups)) || index === each.path.length - 1)
      .map(({ coups, value }) => {
        const { low, high } = bandOf(each.exact, coups);
        const text = (figure: number): string => valueText(each, figure, coups);
        const exact = percent(each.exact.mean, 4);
        return [each.name, count(coups), text(value), exact, `${text(low)} to ${text(high)}`];
      }),
  );
  return { head: ['Line', 'Coups', 'Observed', 'Exact', '95% band'], rows };
}

function funnelSummary({ series, quantity }: Funnel): string {
  const parts = series.map((each) => {
    const latest = each.path.at(-1);
    const exact = percent(each.exact.mean, 4);
    return latest
      ? `${each.name} ${valueText(each, latest.value, latest.coups)} against an exact ${exact}`
      : `${each.name} ${exact}`;
  });
  const coups = series.at(0)?.path.at(-1)?.coups;
  const start = coups
    ? `The ${quantity} after ${counted(coups, 'coup')}`
    : `Nothing has been dealt yet; the exact ${quantity}`;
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
