// What this view's line charts share.

import type { Chart, ChartDataset } from 'chart.js';
import { percent } from '../../../src/text/numbers.ts';
import { axis, label, nameToFit, type Pixel, spreadOut } from '../../shared/charts/drawing.ts';
import type { Palette } from '../../kit/charts/palette.ts';
import { colourOf } from '../../kit/colours.ts';

export interface Line {
  id: string;
  name: string;
  points: Pixel[];
}

export function pixelOf({ scales }: Chart, { x, y }: Pixel): Pixel {
  return { x: scales.x.getPixelForValue(x), y: scales.y.getPixelForValue(y) };
}

/** The second line is dashed, so that colour is not all that tells them apart. */
export function datasetsOf(lines: readonly Line[], palette: Palette): ChartDataset<'line'>[] {
  return lines.map(({ id, name, points }, index) => ({
    label: name,
    data: points,
    borderColor: palette.token(colourOf(id)),
    backgroundColor: palette.token(colourOf(id)),
    borderWidth: palette.lineWidth,
    borderDash: index > 0 ? [6, 3] : [],
  }));
}

/** The decimals that a percentage needs on an axis of this span, which has ten steps at most. */
export function tickDecimals(span: number): number {
  return Math.max(0, -Math.floor(Math.log10(10 * span)));
}

/** An axis of edges that holds these, with room for labels, and decimals to suit its range. */
export function edgeAxis(palette: Palette, edges: readonly number[]): ReturnType<typeof axis> {
  const [low, high] = [Math.min(...edges), Math.max(...edges)];
  const room = Math.max(0.15 * (high - low), 1e-5);
  const decimals = tickDecimals(high - low + 2 * room);
  const format = (edge: number): string => percent(edge, decimals);
  return {
    ...axis(palette, { title: 'Exact edge', format }),
    suggestedMin: low - room,
    suggestedMax: high + room,
  };
}

/** A label may be as wide as this share of a chart, and still miss one at the other end. */
const LONGEST_LABEL = 0.7;

/** Each line's name, just above the stretch at one of its ends. */
export function labelLines(
  chart: Chart,
  palette: Palette,
  lines: readonly Line[],
  align: 'left' | 'right',
): void {
  const gap = 1.3 * palette.textSize;
  const { top, bottom, width } = chart.chartArea;
  const texts = lines.map(({ name }) => nameToFit(chart.ctx, palette, name, LONGEST_LABEL * width));
  const anchors = lines.map(({ points }, index) => {
    const reach = chart.ctx.measureText(texts[index]).width / width;
    const fromEnd = align === 'left' ? points : [...points].reverse();
    const under = fromEnd.slice(0, 1 + Math.ceil(reach * points.length));
    return pixelOf(chart, { x: under[0].x, y: Math.max(...under.map(({ y }) => y)) });
  });
  const heights = spreadOut(
    anchors.map(({ y }) => y - gap),
    gap,
    top + gap / 2,
    bottom - gap / 2,
  );
  lines.forEach(({ id }, index) => {
    const style = { colour: `${colourOf(id)}-text`, align, bold: true };
    label(chart.ctx, palette, texts[index], { x: anchors[index].x, y: heights[index] }, style);
  });
}
