// A few named lines against coups, each perhaps with dots that should lie on it.

import type { Chart } from 'chart.js';
import {
  axis,
  label,
  type Pixel,
  spreadOut,
  stroke,
  type Tick,
} from '../../shared/charts/drawing.ts';
import type { Plot } from '../../shared/charts/lab-chart.ts';
import type { Palette } from '../../kit/charts/palette.ts';
import { evenMarks } from '../../shared/charts/stretch.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import { coupsAxis } from './scales.ts';

export interface Lines {
  /** The coups at which every series has its values. All of them start from 0 at coup 0. */
  stops: readonly number[];
  series: readonly {
    name: string;
    colour: SeriesColour;
    line?: readonly number[] | null;
    dots?: readonly number[];
  }[];
  quantity: string;
  format: (value: number) => string;
  /** Names the lines in a key above them, where they wander too much to carry a label. */
  keyed?: boolean;
  /** A range of coups to shade. */
  shaded?: [number, number];
}

const DASHES = [[], [5, 2], [9, 3], [2, 3]];

function paint(chart: Chart, palette: Palette, { stops, series, keyed }: Lines): void {
  const { ctx, scales, chartArea } = chart;
  const pixels = (values: readonly number[]): Pixel[] =>
    [0, ...values].map((value, index) => ({
      x: scales.x.getPixelForValue(stops[index - 1] ?? 0),
      y: scales.y.getPixelForValue(value),
    }));
  series.forEach(({ colour, line, dots = [] }, index) => {
    if (line)
      stroke(ctx, pixels(line), palette.token(colour), 0.85 * palette.lineWidth, DASHES[index]);
    ctx.fillStyle = palette.token(colour);
    for (const { x, y } of pixels(dots).slice(1)) {
      ctx.beginPath();
      ctx.arc(x, y, 1.6 * palette.lineWidth, 0, 2 * Math.PI);
      ctx.fill();
    }
  });
  const gap = 1.3 * palette.textSize;
  if (keyed) {
    return series.forEach(({ name, colour }, index) => {
      const [x, y] = [chartArea.left + 6, chartArea.top + (index + 0.6) * gap];
      const sample = [x, x + 2 * gap].map((end) => ({ x: end, y }));
      stroke(ctx, sample, palette.token(colour), palette.lineWidth, DASHES[index]);
      label(ctx, palette, name, { x: x + 2.4 * gap, y }, { colour: `${colour}-text`, bold: true });
    });
  }
  const ends = series.map(
    ({ line, dots }) => scales.y.getPixelForValue((line ?? dots)?.at(-1) ?? 0) - gap,
  );
  spreadOut(ends, gap, chartArea.top + gap / 2, chartArea.bottom - gap / 2).forEach((y, index) => {
    const { name, colour } = series[index];
    label(
      ctx,
      palette,
      name,
      { x: chartArea.right - 2, y },
      { colour: `${colour}-text`, align: 'right', bold: true },
    );
  });
}

export function linesPlot(lines: Lines, palette: Palette): Plot {
  const { stops, series, quantity, format, shaded } = lines;
  const values = series.flatMap(({ line, dots = [] }) => [...(line ?? []), ...dots]);
  const [low, most] = [Math.min(0, ...values), Math.max(0, ...values)];
  const headroom = lines.keyed ? 0.04 + 0.08 * series.length : 0.16;
  const high = most + (headroom * (most - low) || 1);
  const ticks = (pixels: number): Tick[] =>
    evenMarks({ low, high }, pixels / (2.5 * palette.textSize)).map((value) => ({
      value,
      label: format(value),
    }));
  return {
    scales: {
      x: coupsAxis(palette, stops[stops.length - 1]),
      y: axis(palette, { title: quantity, min: low, max: high, ticks }),
    },
    below: ({ ctx, scales, chartArea }) => {
      if (!shaded) return;
      const [left, right] = shaded.map((coups) => scales.x.getPixelForValue(coups));
      ctx.fillStyle = palette.faded('ink', 0.08);
      ctx.fillRect(left, chartArea.top, Math.max(2, right - left), chartArea.height);
    },
    above: (chart) => paint(chart, palette, lines),
  };
}
