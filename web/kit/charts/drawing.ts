// Draws a blueprint on a canvas, in the page or in a worker. Chart.js lays out and draws the axes. The
// marks are painted over them, so that a frame whose axes have not moved needs no new layout.

import { BasicPlatform, Chart, LinearScale, type ScaleOptions } from 'chart.js';
import { type Frame, Painter } from './painter.ts';
import { Palette, type Tokens } from './palette.ts';
import { type Axis, type Mark, transformOf } from './plot.ts';

Chart.register(LinearScale);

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

/** A chart as plain data, which can be sent to a worker. */
export interface Blueprint {
  /** `margin` is the room for labels at the right. */
  layout: { paper: Paper; x: Ruler; ys: Ruler[]; margin: number };
  /** Of each plot. */
  marks: Mark[][];
}

type Canvas = HTMLCanvasElement | OffscreenCanvas;

/** A stacked plot leaves this much of its height empty above it. */
const STACK_GAP = 0.1;

const laidOut = new WeakMap<Canvas, { key: string; chart: Chart }>();

function axisOf(ruler: Ruler, palette: Palette, along: 'x' | 'y', gap = 0): ScaleOptions<'linear'> {
  const { low, high, ticks, title, reverse } = ruler;
  const font = { family: palette.token('sans'), size: palette.textSize };
  const color = palette.token('muted');
  return {
    type: 'linear',
    axis: along,
    position: along === 'x' ? 'bottom' : 'left',
    min: low - (reverse ? gap * (high - low) : 0),
    max: high + (reverse ? 0 : gap * (high - low)),
    reverse,
    title: { display: along === 'x' && !!title, text: title, font, color, padding: 0 },
    border: { display: false },
    grid: { drawOnChartArea: ruler.grid, drawTicks: false, color: palette.faded('rule', 0.6) },
    afterBuildTicks: (built) => (built.ticks = ticks.map(({ value }) => ({ value }))),
    afterFit: (fitted) => {
      if (along === 'x') fitted.paddingLeft = fitted.paddingRight = 0;
      else fitted.width = Math.max(fitted.width, ruler.leastWidth);
    },
    ticks: {
      font,
      color: ruler.named ? palette.token('ink') : color,
      padding: 5,
      maxRotation: 0,
      autoSkip: false,
      callback: (_, at) => ticks[at].label,
    },
  };
}

/** Draws the axes as it lays them out. */
function layOut(canvas: Canvas, { paper, x, ys, margin }: Blueprint['layout']): Chart {
  const palette = new Palette(paper.tokens);
  const scales = ys.map((y, index): [string, ScaleOptions<'linear'>] => [
    `y${index}`,
    {
      ...axisOf(y, palette, 'y', index > 0 ? STACK_GAP : 0),
      ...(ys.length > 1 && { stack: 'plots', weight: -index }),
    },
  ]);
  const top = (ys[0].title ? 1.9 : 0.5) * palette.textSize;
  canvas.width = paper.width;
  canvas.height = paper.height;
  return new Chart(canvas as HTMLCanvasElement, {
    type: 'scatter',
    platform: BasicPlatform,
    data: { datasets: [] },
    options: {
      responsive: false,
      devicePixelRatio: paper.ratio,
      events: [],
      layout: { autoPadding: false, padding: { top, right: margin } },
      scales: { x: axisOf(x, palette, 'x'), ...Object.fromEntries(scales) },
    },
  });
}

function frameOf({ scales }: Chart, layout: Blueprint['layout'], index: number): Frame {
  const { x, [`y${index}`]: y } = scales;
  const pixels = (axis: typeof x, { scale }: Ruler): Frame['x'] => {
    const { place } = transformOf(scale);
    // Chart.js's own conversion is far slower, and there may be many thousands of points.
    const from = axis.getPixelForValue(axis.min);
    const to = axis.getPixelForValue(axis.max);
    const slope = (to - from) / (axis.max - axis.min);
    return (value) => Math.max(-1e5, Math.min(1e5, from + slope * (place(value) - axis.min)));
  };
  const top = y.top + (index > 0 ? (y.height * STACK_GAP) / (1 + STACK_GAP) : 0);
  const sides = { left: x.left, right: x.right, top, bottom: y.bottom };
  return { ...sides, x: pixels(x, layout.x), y: pixels(y, layout.ys[index]) };
}

/** Chart.js holds on to a canvas until it is told to let go. */
export function erase(canvas: Canvas): void {
  laidOut.get(canvas)?.chart.destroy();
  laidOut.delete(canvas);
}

/** Returns where each plot lies. */
export function draw(canvas: Canvas, { layout, marks }: Blueprint): Frame[] {
  const key = JSON.stringify(layout);
  if (laidOut.get(canvas)?.key !== key) erase(canvas);
  laidOut.get(canvas)?.chart.draw();
  const chart = laidOut.get(canvas)?.chart ?? layOut(canvas, layout);
  laidOut.set(canvas, { key, chart });

  const pen = chart.ctx;
  const palette = new Palette(layout.paper.tokens);
  const frames = marks.map((_, index) => frameOf(chart, layout, index));
  frames.forEach((frame, index) =>
    new Painter(pen, palette, frame, chart.width).paint(marks[index]),
  );
  // The y axis's title lies level above it, where it is easier to read than on its side.
  pen.font = palette.font();
  pen.fillStyle = palette.token('muted');
  pen.textAlign = 'left';
  pen.textBaseline = 'middle';
  pen.fillText(layout.ys[0].title ?? '', 0, 0.6 * palette.textSize, chart.width);
  return frames;
}
