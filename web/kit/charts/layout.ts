// A chart as plain data, which the page makes and Chart.js draws, and the pixels of its values.

import type { Tokens } from './palette.ts';
import { type Axis, type Label, type Mark, type Point, transformOf } from './plot.ts';

/** What is drawn on. The size is in CSS pixels, each of `ratio` pixels of the canvas. */
export interface Paper {
  width: number;
  height: number;
  ratio: number;
  tokens: Tokens;
}

/** An axis with its ticks chosen and worded. Its ends and its ticks are places, not values. */
export interface Ruler extends Pick<Axis, 'scale' | 'title' | 'reverse' | 'grid'> {
  low: number;
  high: number;
  ticks: readonly { value: number; label: string | string[] }[];
  /** Whether its ticks are names, and not numbers. */
  named: boolean;
  leastWidth: number;
}

export interface Layout {
  paper: Paper;
  x: Ruler;
  /** One for each plot, from the top down. */
  ys: Ruler[];
  /** The room for labels at the right. */
  margin: number;
}

/** All of a chart. It holds no functions, so it can be sent to a worker. */
export interface Blueprint {
  layout: Layout;
  /** Of each plot. */
  marks: Mark[][];
}

/** A rectangle of pixels. */
export interface Area {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Where a plot lies on the canvas, and the pixels of its values. */
export interface Frame extends Area {
  x(this: void, value: number): number;
  y(this: void, value: number): number;
  /** The values at a pixel, or at the nearest pixel inside the plot. */
  valuesAt(this: void, pixel: Point): Point;
}

/** Infinite values are given a pixel this far out, so that distances to them are numbers. */
const FAR_PIXELS = 1e5;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

interface Conversion {
  pixelOf(this: void, value: number): number;
  valueAt(this: void, pixel: number): number;
}

/** `start` and `end` are the pixels of an axis's low and high ends, unless it is reversed. */
function conversionOf(
  { scale, low, high, reverse }: Ruler,
  start: number,
  end: number,
): Conversion {
  const { place, value } = transformOf(scale);
  const from = reverse ? end : start;
  const slope = ((reverse ? start : end) - from) / (high - low);
  return {
    pixelOf: (each) => clamp(from + slope * (place(each) - low), -FAR_PIXELS, FAR_PIXELS),
    valueAt: (pixel) => value(clamp(low + (pixel - from) / slope, low, high)),
  };
}

/** `areas` are where Chart.js put the plots. */
export function framesOf({ x, ys }: Layout, areas: readonly Area[]): Frame[] {
  return areas.map((area, plot) => {
    const across = conversionOf(x, area.left, area.right);
    const up = conversionOf(ys[plot], area.bottom, area.top);
    return {
      ...area,
      x: across.pixelOf,
      y: up.pixelOf,
      valuesAt: (pixel) => ({ x: across.valueAt(pixel.x), y: up.valueAt(pixel.y) }),
    };
  });
}

/** Text that fits so many pixels. Names that are alike differ at their ends, so the middle goes. */
export function shortened(pen: CanvasRenderingContext2D, whole: string, pixels: number): string {
  const letters = Array.from(whole);
  let text = whole;
  for (let kept = Math.floor(letters.length / 2); kept > 1; kept--) {
    if (pen.measureText(text).width <= pixels) break;
    text = [...letters.slice(0, kept - 1), '…', ...letters.slice(-kept)].join('');
  }
  return text;
}

/** What is written in the margin, at the right. */
export function marginLabels(marks: readonly Mark[]): Label[] {
  return marks.flatMap((mark): Label[] => {
    if (mark.mark === 'label') return mark.x === 'margin' ? [mark] : [];
    if (mark.mark !== 'line') return [];
    const { label: text, colour } = mark;
    const end = mark.points.at(-1);
    return text && end ? [{ mark: 'label', text, x: 'margin', y: end.y, colour, bold: true }] : [];
  });
}
