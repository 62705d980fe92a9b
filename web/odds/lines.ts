// What this view's line charts share.

import type { Chart, ChartDataset } from 'chart.js';
import { decimalsFor, percent } from '../../src/text/numbers.ts';
import { axis, label, type Pixel, spreadOut } from '../shared/charts/drawing.ts';
import type { Palette } from '../shared/charts/palette.ts';
import { colourOf } from '../shared/colours.ts';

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

/** An axis of edges that holds these, with room for labels, and decimals to suit its range. */
export function edgeAxis(palette: Palette, edges: readonly number[]): ReturnType<typeof axis> {
  const [low, high] = [Math.min(...edges), Math.max(...edges)];
  const room = Math.max(0.15 * (high - low), 1e-5);
  const decimals = high - low > 0.08 ? 0 : decimalsFor(room) - (high - low > 0.008 ? 1 : 0);
  const format = (edge: number): string => percent(edge, decimals);
  return {
    ...axis(palette, { title: 'Exact edge', format }),
    suggestedMin: low - room,
    suggestedMax: high + room,
  };
}

/** Each line's name, just above its point at this place. */
export function labelLines(
  chart: Chart,
  palette: Palette,
  lines: readonly Line[],
  place: number,
  align: CanvasTextAlign,
): void {
  const gap = 1.3 * palette.textSize;
  const anchors = lines.map(({ points }) => pixelOf(chart, points.at(place) ?? points[0]));
  const { top, bottom } = chart.chartArea;
  const heights = spreadOut(
    anchors.map(({ y }) => y - gap),
    gap,
    top + gap / 2,
    bottom - gap / 2,
  );
  lines.forEach(({ id, name }, index) => {
    const style = { colour: `${colourOf(id)}-text`, align, bold: true };
    label(chart.ctx, palette, name, { x: anchors[index].x, y: heights[index] }, style);
  });
}
