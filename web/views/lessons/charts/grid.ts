// Thousands of trials at once, in reading order, with a cross on each that went wrong.

import type { Chart } from 'chart.js';
import { count } from '../../../../src/text/numbers.ts';
import { axis, type Pixel, type Tick } from '../../../shared/charts/drawing.ts';
import type { ChartSpec, Plot } from '../../../shared/charts/lab-chart.ts';
import type { Palette } from '../../../kit/charts/palette.ts';
import type { SeriesColour } from '../../../kit/colours.ts';
import type { Picker } from '../lesson.ts';
import { cross, disc } from './marks.ts';
import { nearest } from './picking.ts';

export interface Grid extends Pick<ChartSpec, 'title' | 'subtitle' | 'summary' | 'table'> {
  /** The title of the axis that counts the trials. */
  quantity: string;
  crossed: readonly boolean[];
  colour: SeriesColour;
  picker: Picker;
}

/** A finger is wider than a dot, so a cross this many pixels away takes the tap. */
const PULL_OF_A_CROSS = 8;
const MARKS = 5;

/** Where each dot goes. There are as many columns as keep the dots evenly spaced both ways. */
function layOut({ chartArea }: Chart, dots: number): { pixels: Pixel[]; pitch: number } {
  const { left, top, width, height } = chartArea;
  const columns = Math.ceil(Math.sqrt((dots * width) / height));
  const pitch = width / columns;
  const pixels = Array.from({ length: dots }, (_, index) => ({
    x: left + pitch * ((index % columns) + 0.5),
    y: top + (height * (Math.floor(index / columns) + 0.5)) / Math.ceil(dots / columns),
  }));
  return { pixels, pitch };
}

function paint(chart: Chart, palette: Palette, { crossed, colour, picker }: Grid): void {
  const { ctx } = chart;
  const { pixels, pitch } = layOut(chart, crossed.length);
  const size = 0.55 * pitch;
  ctx.fillStyle = palette.faded(colour, 0.6);
  pixels.forEach(({ x, y }, index) => {
    if (!crossed[index]) ctx.fillRect(x - size / 2, y - size / 2, size, size);
  });
  if (picker.picked !== undefined) {
    disc(ctx, pixels[picker.picked], 4.5 * palette.lineWidth, palette.token('ink'));
    disc(ctx, pixels[picker.picked], 3.7 * palette.lineWidth, palette.token('lit'));
  }
  pixels.forEach((pixel, index) => {
    if (crossed[index]) cross(ctx, pixel, Math.max(2, 0.7 * pitch), palette.token('ink'));
  });
}

function gridPlot(grid: Grid, palette: Palette): Plot {
  const { crossed, quantity, picker } = grid;
  const ticks = (): Tick[] =>
    Array.from({ length: MARKS + 1 }, (_, mark) => {
      const value = (mark * crossed.length) / MARKS;
      return { value, label: count(value) };
    });
  const across = { title: 'In order, row by row', min: 0, max: 1, ticks: () => [], grid: false };
  const y = axis(palette, { title: quantity, min: 0, max: crossed.length, ticks, grid: false });
  let drawn: Chart | undefined;
  return {
    scales: { x: axis(palette, across), y: { ...y, reverse: true } },
    above: (chart) => paint((drawn = chart), palette, grid),
    picked: (along, down) => {
      if (!drawn) return;
      const [x, y] = [
        drawn.scales.x.getPixelForValue(along),
        drawn.scales.y.getPixelForValue(down),
      ];
      const distances = layOut(drawn, crossed.length).pixels.map(
        (pixel, index) =>
          Math.hypot(pixel.x - x, pixel.y - y) - (crossed[index] ? PULL_OF_A_CROSS : 0),
      );
      picker.pick(nearest(distances));
    },
  };
}

export function gridChart(grid: Grid): ChartSpec {
  const { title, subtitle, summary, table } = grid;
  return {
    title,
    subtitle,
    summary,
    table,
    height: 26,
    plot: (palette) => gridPlot(grid, palette),
  };
}
