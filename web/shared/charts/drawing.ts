// What the charts share: the look of an axis, and marks drawn straight on the canvas.

import type { ScaleOptions } from 'chart.js';
import { roundStep } from '../../../src/stats/bins.ts';
import { compact, percent } from '../../../src/text/numbers.ts';
import type { Palette } from '../../kit/charts/palette.ts';

export type Canvas = CanvasRenderingContext2D;
export interface Pixel {
  x: number;
  y: number;
}

export interface Tick {
  value: number;
  label: string;
}

export interface AxisOptions {
  title: string;
  min?: number;
  max?: number;
  /** The ticks for an axis of so many pixels. Without this, Chart.js chooses them. */
  ticks?: (pixels: number) => readonly Tick[];
  /** Labels the ticks that Chart.js chooses. */
  format?: (value: number) => string;
  grid?: boolean;
  logarithmic?: boolean;
}

export function axis(
  palette: Palette,
  options: AxisOptions,
): ScaleOptions<'linear' | 'logarithmic'> {
  const { title, min, max, ticks, format = compact, grid = true } = options;
  const font = { family: palette.family, size: palette.textSize };
  const color = palette.token('muted');
  let chosen: readonly Tick[] = [];
  return {
    type: options.logarithmic ? 'logarithmic' : 'linear',
    min,
    max,
    title: { display: true, text: title, font, color, padding: 2 },
    border: { display: false },
    grid: { drawOnChartArea: grid, drawTicks: false, color: palette.faded('rule', 0.6) },
    afterBuildTicks: (scale) => {
      if (!ticks) return;
      chosen = ticks(scale.isHorizontal() ? scale.width : scale.height);
      scale.ticks = chosen.map(({ value }) => ({ value }));
    },
    ticks: {
      font,
      color,
      padding: 6,
      maxRotation: 0,
      autoSkip: !ticks,
      callback: (value, index) => (ticks ? chosen[index].label : format(Number(value))),
    },
  };
}

/** A logarithmic axis of coups, marked 1, 10, 100, 1k…, and more sparsely where it is narrow. */
export function coupsAxis(
  palette: Palette,
  min: number,
  max: number,
  title = 'Coups dealt (each step is ten times more)',
): ScaleOptions<'linear' | 'logarithmic'> {
  const ticks = (pixels: number): Tick[] => {
    const every =
      pixels / Math.log10(max / min) < 3.6 * palette.textSize && max / min > 1e5 ? 3 : 1;
    const all: Tick[] = [];
    for (let power = Math.ceil(Math.log10(min)); 10 ** power <= max; power++) {
      all.push({ value: 10 ** power, label: power % every === 0 ? compact(10 ** power) : '' });
    }
    return all;
  };
  return axis(palette, { title, min, max, ticks, logarithmic: true });
}

/** Round percentages between two values. */
export function percentTicks(low: number, high: number, most: number): Tick[] {
  const step = roundStep((high - low) / Math.max(2, most));
  const decimals = Math.max(0, -Math.floor(Math.log10(100 * step) + 1e-9));
  const ticks: Tick[] = [];
  for (let n = Math.ceil(low / step); n * step <= high; n++) {
    ticks.push({ value: n * step, label: percent(n * step, decimals) });
  }
  return ticks;
}

/** An even axis of percentages, marked at round values only. */
export function percentAxis(
  palette: Palette,
  title: string,
  min: number,
  max: number,
): ScaleOptions<'linear' | 'logarithmic'> {
  const ticks = (pixels: number): Tick[] => percentTicks(min, max, pixels / (5 * palette.textSize));
  return axis(palette, { title, min, max, ticks });
}

export function trace(canvas: Canvas, pixels: readonly Pixel[]): void {
  canvas.beginPath();
  for (const { x, y } of pixels) canvas.lineTo(x, y);
}

export function stroke(
  canvas: Canvas,
  pixels: readonly Pixel[],
  colour: string,
  width: number,
  dash: number[] = [],
): void {
  trace(canvas, pixels);
  canvas.strokeStyle = colour;
  canvas.lineWidth = width;
  canvas.setLineDash(dash);
  canvas.stroke();
  canvas.setLineDash([]);
}

export interface LabelStyle {
  /** A token's name. */
  colour: string;
  align?: CanvasTextAlign;
  bold?: boolean;
  /** Longer text is squeezed into this many pixels. */
  width?: number;
}

function labelFont(palette: Palette, bold: boolean): string {
  return bold ? palette.font(700, 1.1) : palette.font();
}

/** A line's name, less as much of its middle as lets it and `ending` fit a bold label this wide. */
export function nameToFit(
  canvas: Canvas,
  palette: Palette,
  name: string,
  width: number,
  ending = '',
): string {
  canvas.font = labelFont(palette, true);
  const letters = Array.from(name);
  let text = name + ending;
  for (let kept = (letters.length - 1) >> 1; kept > 0; kept--) {
    if (canvas.measureText(text).width <= width) break;
    text = [...letters.slice(0, kept), '…', ...letters.slice(-kept), ending].join('');
  }
  return text;
}

/** Text with a halo, so that it can be read on top of lines. */
export function label(
  canvas: Canvas,
  palette: Palette,
  text: string,
  { x, y }: Pixel,
  { colour, align = 'left', bold = false, width }: LabelStyle,
): void {
  canvas.font = labelFont(palette, bold);
  canvas.textAlign = align;
  canvas.textBaseline = 'middle';
  canvas.lineJoin = 'round';
  canvas.lineWidth = 3;
  canvas.strokeStyle = palette.faded('surface', 0.85);
  canvas.strokeText(text, x, y, width);
  canvas.fillStyle = palette.token(colour);
  canvas.fillText(text, x, y, width);
}

/** Moves labels apart until they are `gap` from each other, keeping their order and the limits. */
export function spreadOut(
  wanted: readonly number[],
  gap: number,
  low: number,
  high: number,
): number[] {
  const order = wanted.map((_, index) => index).sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  for (const index of order) low = (placed[index] = Math.max(placed[index], low)) + gap;
  for (const index of order.reverse()) high = (placed[index] = Math.min(placed[index], high)) - gap;
  return placed;
}
