// Thousands of trials at once, in reading order, with a cross on each that went wrong.

import type { Chart } from 'chart.js';
import { count } from '../../../src/text/numbers.ts';
import { axis, type Pixel } from '../../shared/charts/drawing.ts';
import type { ChartSpec, Plot } from '../../shared/charts/lab-chart.ts';
import type { Palette } from '../../shared/charts/palette.ts';
import type { SeriesColour } from '../../shared/colours.ts';
import type { Picker } from '../lesson.ts';
import { cross, disc } from './marks.ts';
import { nearest } from './picking.ts';

export interface Grid extends Pick<ChartSpec, 'title' | 'subtitle' | 'summary' | 'table'> {
  /** In the plural. */
  noun: string;
  crossed: readonly boolean[];
  colour: SeriesColour;
  picker: Picker;
}

const COLUMNS = 100;
/** A finger is wider than a dot, so a cross this many dots away takes the tap. */
const PULL_OF_A_CROSS = 1.5;

const placeOf = (index: number): Pixel => ({
  x: 1 + (index % COLUMNS),
  y: index - (index % COLUMNS),
});

function paint({ ctx, scales, chartArea }: Chart, palette: Palette, grid: Grid): void {
  const at = (index: number): Pixel => {
    const { x, y } = placeOf(index);
    return { x: scales.x.getPixelForValue(x), y: scales.y.getPixelForValue(y) };
  };
  const rows = grid.crossed.length / COLUMNS;
  const size = 0.7 * Math.min(chartArea.width / COLUMNS, chartArea.height / rows);
  ctx.fillStyle = palette.faded(grid.colour, 0.55);
  grid.crossed.forEach((crossed, index) => {
    const { x, y } = at(index);
    if (!crossed) ctx.fillRect(x - size / 2, y - size / 2, size, size);
  });
  const { picked } = grid.picker;
  if (picked !== undefined) {
    disc(ctx, at(picked), 4.5 * palette.lineWidth, palette.token('ink'));
    disc(ctx, at(picked), 3.7 * palette.lineWidth, palette.token('lit'));
  }
  grid.crossed.forEach((crossed, index) => {
    if (crossed) cross(ctx, at(index), 1.6 * palette.lineWidth, palette.token('ink'));
  });
}

function gridPlot(grid: Grid, palette: Palette): Plot {
  const { crossed, noun, picker } = grid;
  const marks = (last: number, step: number) => () =>
    Array.from({ length: Math.floor(last / step) + 1 }, (_, n) => ({
      value: n * step,
      label: count(n * step),
    }));
  const x = axis(palette, {
    title: 'Place in the row',
    min: 0,
    max: COLUMNS + 1,
    ticks: marks(COLUMNS, COLUMNS / 5),
    grid: false,
  });
  const y = axis(palette, {
    title: `${noun} in the rows above`,
    min: -COLUMNS,
    max: crossed.length,
    ticks: marks(crossed.length, crossed.length / 5),
    grid: false,
  });
  return {
    scales: { x, y: { ...y, reverse: true } } as Plot['scales'],
    above: (chart) => paint(chart, palette, grid),
    picked: (column, height) => {
      const distances = crossed.map((isCrossed, index) => {
        const place = placeOf(index);
        const apart = Math.hypot(place.x - column, (place.y - height) / COLUMNS);
        return isCrossed ? apart - PULL_OF_A_CROSS : apart;
      });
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
    height: 28,
    plot: (palette) => gridPlot(grid, palette),
  };
}
