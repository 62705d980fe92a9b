// Many runs as lines, any one of which can be opened.

import type { Chart } from 'chart.js';
import type { Interval } from '../../../../src/stats/normal.ts';
import { compact } from '../../../../src/text/numbers.ts';
import {
  axis,
  coupsAxis,
  label,
  type Pixel,
  stroke,
  trace,
} from '../../../shared/charts/drawing.ts';
import type { ChartSpec, Plot } from '../../../shared/charts/lab-chart.ts';
import type { Palette } from '../../../kit/charts/palette.ts';
import type { SeriesColour } from '../../../kit/colours.ts';
import type { Picker } from '../lesson.ts';
import { cross, disc } from './marks.ts';
import { nearest } from './picking.ts';

export interface Paths extends Pick<ChartSpec, 'title' | 'subtitle' | 'summary' | 'table'> {
  xs: readonly number[];
  /** The title of an even axis. Without it, the axis is of coups and logarithmic. */
  along?: string;
  /** Each line's value at each of `xs`. It may end early. */
  lines: readonly (readonly number[])[];
  /** What a line is: "Run". */
  lineName: string;
  colour: SeriesColour;
  quantity: string;
  format?: (value: number) => string;
  /** What theory says: a dashed line, and the band around it, each with its label. */
  guide?: { name?: string; bandName: string; at(x: number): Interval & { centre: number } };
  /** Whether a line ends in a cross. */
  crossed?(line: number): boolean;
  /** An index in `xs` to mark on the first line. */
  cursor?: number;
  picker?: Picker;
}

/** A guide is smooth, so this many points draw it. */
const GUIDE_POINTS = 120;

function pixelIn({ scales }: Chart, x: number, y: number): Pixel {
  return { x: scales.x.getPixelForValue(x), y: scales.y.getPixelForValue(y) };
}

function guidePoints({ xs, guide }: Paths): (Interval & { x: number; centre: number })[] {
  const every = Math.ceil(xs.length / GUIDE_POINTS);
  const kept = xs.filter((_, index) => index % every === 0 || index === xs.length - 1);
  return guide ? kept.map((x) => ({ x, ...guide.at(x) })) : [];
}

function paintLines(chart: Chart, palette: Palette, paths: Paths): void {
  const { xs, lines, colour, picker, cursor } = paths;
  const pixelsOf = (line: number): Pixel[] => lines[line].map((y, at) => pixelIn(chart, xs[at], y));
  const alone = lines.length === 1;
  const ink = palette.token('ink');
  lines.forEach((_, line) => {
    const strength = alone || paths.crossed?.(line) ? 1 : 0.5;
    const width = (alone ? 0.9 : 0.55) * palette.lineWidth;
    stroke(chart.ctx, pixelsOf(line), palette.faded(colour, strength), width);
  });
  lines.forEach((values, line) => {
    const end = pixelIn(chart, xs[values.length - 1], values[values.length - 1]);
    if (paths.crossed?.(line)) cross(chart.ctx, end, 2.2 * palette.lineWidth, ink);
  });
  if (cursor !== undefined) disc(chart.ctx, pixelsOf(0)[cursor], 2.5 * palette.lineWidth, ink);
  if (picker?.picked === undefined) return;
  const pixels = pixelsOf(picker.picked);
  stroke(chart.ctx, pixels, ink, 1.2 * palette.lineWidth);
  const { x, y } = pixels[pixels.length - 1];
  const align = x > chart.chartArea.left + chart.chartArea.width / 2 ? 'right' : 'left';
  const name = `${paths.lineName} ${picker.picked + 1}`;
  const at = { x, y: y + 1.2 * palette.textSize };
  label(chart.ctx, palette, name, at, { colour: 'ink', align, bold: true });
}

function pathsPlot(paths: Paths, palette: Palette): Plot {
  const { xs, lines, along, guide, picker } = paths;
  const points = guidePoints(paths);
  const values = [...lines.flat(), ...points.flatMap(({ low, high }) => [low, high])];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const last = xs[xs.length - 1];
  const y = axis(palette, { title: paths.quantity, format: paths.format ?? compact });
  const edge = (chart: Chart, end: 'low' | 'high' | 'centre'): Pixel[] =>
    points.map((point) => pixelIn(chart, point.x, point[end]));
  return {
    scales: {
      x: along
        ? axis(palette, { title: along, min: 0, max: last })
        : coupsAxis(palette, xs[0], last),
      y: { ...y, suggestedMin: low, suggestedMax: high + 0.1 * (high - low) },
    },
    below: (chart) => {
      trace(chart.ctx, [...edge(chart, 'high'), ...edge(chart, 'low').reverse()]);
      chart.ctx.fillStyle = palette.faded('ink', 0.1);
      chart.ctx.fill();
    },
    above: (chart) => {
      paintLines(chart, palette, paths);
      if (!guide) return;
      const centre = edge(chart, 'centre');
      stroke(chart.ctx, centre, palette.token('ink'), palette.lineWidth / 2, [4, 3]);
      const above = ({ x, y }: Pixel): Pixel => ({ x: x - 4, y: y - 0.8 * palette.textSize });
      const style = { colour: 'ink', align: 'right' } as const;
      label(chart.ctx, palette, guide.name ?? '', above(centre[centre.length - 1]), style);
      const { left, top } = chart.chartArea;
      const corner = { x: left + 0.2 * chart.chartArea.width, y: top + 0.7 * palette.textSize };
      label(chart.ctx, palette, `Grey: ${guide.bandName}`, corner, { colour: 'muted' });
    },
    picked: (x, height) => {
      const at = nearest(xs.map((each) => Math.abs(each - x)));
      picker?.pick(nearest(lines.map((line) => Math.abs((line[at] ?? Infinity) - height))));
    },
  };
}

export function pathsChart(paths: Paths): ChartSpec {
  const { title, subtitle, summary, table } = paths;
  return {
    title,
    subtitle,
    summary,
    table,
    height: 23,
    plot: (palette) => pathsPlot(paths, palette),
  };
}
