import type { Analysis } from '../../../src/records/analysis.ts';
import type { CheckId } from '../../../src/records/measures.ts';
import { UNUSUAL } from '../../../src/records/standing.ts';
import { CHECK_NAMES, rivalsInWords } from '../../../src/records/verdict.ts';
import { systemName } from '../../../src/systems/names.ts';
import { compact, count, counted, figure } from '../../../src/text/numbers.ts';
import { axis, label, stroke } from '../../shared/charts/drawing.ts';
import type { ScaleName } from '../../shared/charts/funnel-scale.ts';
import { funnelChart } from '../../shared/charts/funnel.ts';
import { histogramChart } from '../../shared/charts/histogram.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import { colourOf } from '../../kit/colours.ts';

export function sharesChart(analysis: Analysis, scale: ScaleName, exactHidden: boolean): ChartSpec {
  const { shares, summary, coups } = analysis;
  return funnelChart({
    title: exactHidden
      ? 'Your shares steady as the record grows'
      : 'A fair shoe’s shares mostly stay inside their funnels',
    subtitle: 'Each line is one of your shares so far. The bar at its end is its 95% interval.',
    source: `Your record of ${counted(coups, 'coup')}.`,
    quantity: 'share',
    series: shares.map(({ id, name, exact, interval }) => ({
      ...{ name, exact, interval },
      colour: colourOf(id),
      path: summary.shares[id],
    })),
    // Room on the right for the labels.
    coups: 4 * coups,
    scale,
    exactHidden,
  });
}

export function checkChart(analysis: Analysis, id: CheckId): ChartSpec {
  const { observed, counts, p, asLow, asHigh } = analysis.checks[id];
  const verdict =
    p < UNUSUAL ? `unusually ${asHigh < asLow ? 'high' : 'low'}` : 'in the usual range';
  return histogramChart({
    title: `${CHECK_NAMES[id]}: ${verdict}`,
    source: `${rivalsInWords(analysis)}.`,
    quantity: CHECK_NAMES[id],
    noun: 'fair records',
    series: [{ name: 'Fair records', colour: colourOf(id), counts, step: 1 }],
    markers: [{ value: observed, label: `Yours: ${count(observed)}` }],
    format: count,
    height: 18,
  });
}

/** An axis is even this far from 0 and logarithmic beyond, if a few results lie so much farther. */
const FAR_FLUNG = 10;

export function luckChart(analysis: Analysis): ChartSpec {
  const { counts, observed, usual } = analysis.net;
  const bulk = Math.max(-usual.low, usual.high, analysis.values.unit);
  const reach = Math.max(Math.abs(counts[0][0]), Math.abs(counts[counts.length - 1][0]));
  return histogramChart({
    title: 'Your result is one of many that luck could give',
    subtitle: `${systemName(analysis.values)}, played on each fair record.`,
    source: `${rivalsInWords(analysis)}.`,
    quantity: 'Result, in points',
    noun: 'fair records',
    series: [{ name: 'Fair records', colour: 'other', counts }],
    markers: [{ value: observed, label: `Yours: ${figure(observed)}` }],
    evenWithin: reach > FAR_FLUNG * bulk ? bulk / FAR_FLUNG : undefined,
  });
}

export function pathChart({ summary: { nets }, values, coups }: Analysis): ChartSpec {
  const end = nets[nets.length - 1];
  const name = systemName(values);
  const lowest = Math.min(...nets.map(({ value }) => value));
  return {
    title: 'The final result hides the swings on the way',
    subtitle: `${name}, played through your coups in order.`,
    source: `Your record of ${counted(coups, 'coup')}; a unit of ${figure(values.unit)}.`,
    summary: `${name} falls as low as ${figure(lowest)} points, and ends at ${figure(end.value)}.`,
    height: 20,
    plot: (palette) => ({
      scales: {
        x: axis(palette, {
          ...{ title: 'Coups', min: 0, max: coups, grid: false },
          format: (value) => (Number.isInteger(value) ? compact(value) : ''),
        }),
        y: { ...axis(palette, { title: 'Points won or lost so far' }), grace: '10%' },
      },
      datasets: [
        {
          data: nets.map(({ coups: x, value: y }) => ({ x, y })),
          borderColor: palette.token('other'),
          borderWidth: palette.lineWidth,
        },
      ],
      below: ({ ctx, chartArea: { left, right }, scales }) => {
        const y = scales.y.getPixelForValue(0);
        const level = [left, right].map((x) => ({ x, y }));
        stroke(ctx, level, palette.faded('ink', 0.75), palette.lineWidth / 2, [4, 3]);
      },
      above: ({ ctx, chartArea: { right, top }, scales }) => {
        const y = scales.y.getPixelForValue(end.value) - 1.2 * palette.textSize;
        const at = { x: right - 4, y: Math.max(y, top + palette.textSize / 2) };
        const style = { colour: 'other-text', align: 'right', bold: true } as const;
        label(ctx, palette, `Yours: ${figure(end.value)}`, at, style);
      },
    }),
    table: () => ({
      head: ['After coup', 'Points won or lost'],
      rows: nets.map((point) => [count(point.coups), figure(point.value)]),
    }),
  };
}
