import { Chart, LinearScale, type ScaleOptions } from 'chart.js';
import { type Frame, marginLabels, nearestItem, Painter, shortened } from './painter.ts';
import type { Palette } from './palette.ts';
import { marksOf, type Plot, type Point, type Tick } from './plot.ts';
import { type Scale, scaleOf, ticksOf } from './scales.ts';

Chart.register(LinearScale);

/** In lines of chart text: the room that one tick needs, and a character's width. */
const ROOM = { x: 4.6, y: 2.4, row: 1.15, character: 0.6 };
/** A stacked plot leaves this much of its height empty above it. */
const STACK_GAP = 0.1;
/** The part of the width that the names of rows may take. Chart.js cuts off what passes a half. */
const MOST_FOR_NAMES = 0.42;
/** Roughly the part of the width that is left for the plot. */
const PLOT_WIDTH = 0.78;

/** Whether labels along the bottom would run together, as 100万 and 1000万 do where 1M and 10M fit. */
function touch(
  canvas: CanvasRenderingContext2D,
  ticks: readonly Tick[],
  { low, high }: Scale,
  width: number,
): boolean {
  if (ticks.length < 2) return false;
  const apart = (PLOT_WIDTH * width * (ticks[1].value - ticks[0].value)) / (high - low);
  return ticks.some(({ label }) => canvas.measureText(label).width > apart);
}

const wordsOf = (label: string): string[] => label.split(' ');
const PICK_PIXELS = 40;

/**
 * Plots on a canvas. Chart.js lays out and draws the axes, and follows the canvas's size. The marks
 * are painted over them, so that a frame whose axes have not moved needs no new layout.
 */
export class CanvasChart {
  readonly chart: Chart;
  private plots: readonly Plot[] = [];
  private x!: Scale;
  private ys: Scale[] = [];
  private layout?: string;

  constructor(
    canvas: HTMLCanvasElement,
    readonly palette: Palette,
  ) {
    this.chart = new Chart(canvas, {
      type: 'scatter',
      data: { datasets: [] },
      options: { animation: false, events: [], maintainAspectRatio: false, scales: {} },
      plugins: [{ id: 'marks', afterDraw: () => this.paint() }],
    });
  }

  draw(plots: readonly Plot[]): void {
    const { chart, palette } = this;
    this.plots = plots;
    this.x = scaleOf(plots, 'x');
    this.ys = plots.map((plot) => scaleOf([plot], 'y'));
    const longest = Math.max(
      0,
      ...marginLabels(plots.flatMap(marksOf)).map(({ text }) => this.widthOf(text, 700)),
    );
    // In whole lines, so that a running figure does not shake the plot. The last tick's label needs
    // room there too.
    const line = palette.textSize;
    const right = Math.min(chart.width / 3, line * Math.max(2, Math.ceil(longest / line + 1)));
    const layout = JSON.stringify([this.x, this.ys, right]);
    if (layout === this.layout) return chart.draw();
    this.layout = layout;
    const top = plots[0].y.title ? 1.9 * line : line / 2;
    chart.options.layout = { autoPadding: false, padding: { top, right } };
    chart.options.scales = Object.fromEntries([
      ['x', this.axisOf(this.x, 'x')],
      ...this.ys.map((scale, index) => [`y${index}`, this.axisOf(scale, 'y', index)]),
    ]) as Record<string, ScaleOptions<'linear'>>;
    chart.update('none');
  }

  /** The values at a pixel of the first plot. */
  valuesAt({ x, y }: Point): Point {
    const { scales } = this.chart;
    const within = ({ low, high, value }: Scale, place = 0): number =>
      value(Math.max(low, Math.min(high, place)));
    return {
      x: within(this.x, scales.x.getValueForPixel(x)),
      y: within(this.ys[0], scales.y0.getValueForPixel(y)),
    };
  }

  /** Picks the item at a pixel, if one is near. */
  pick(at: Point): void {
    const [nearest] = this.plots
      .map((plot, index) => nearestItem(marksOf(plot), this.frameOf(index), at))
      .sort((a, b) => a.gap - b.gap);
    if (nearest.gap < PICK_PIXELS) nearest.pick?.();
  }

  private widthOf(text: string, weight: 400 | 700 = 400): number {
    this.chart.ctx.font = this.palette.font(weight);
    return this.chart.ctx.measureText(text).width;
  }

  private axisOf(scale: Scale, along: 'x' | 'y', index = 0): ScaleOptions<'linear'> {
    const { palette, ys } = this;
    const { title, ticks: named, reverse, room = 0, grid = !named } = scale.axis;
    const font = { family: palette.family, size: palette.textSize };
    const color = palette.token('muted');
    const gap = along === 'y' && index > 0 ? STACK_GAP * (scale.high - scale.low) : 0;
    const names = (named ?? []).map(({ label }) => label);
    const widest = (texts: string[]): number =>
      Math.max(0, ...texts.map((text) => this.widthOf(text) + 6));
    const [longest, longestWord] = [widest(names), widest(names.flatMap(wordsOf))];
    let ticks: Tick[] = [];
    let wrapped = false;
    return {
      type: 'linear',
      axis: along,
      position: along === 'x' ? 'bottom' : 'left',
      min: scale.low - (reverse ? gap : 0),
      max: scale.high + (reverse ? 0 : gap),
      reverse,
      ...(along === 'y' && ys.length > 1 && { stack: 'plots', weight: -index }),
      title: { display: along === 'x' && !!title, text: title, font, color, padding: 0 },
      border: { display: false },
      grid: { drawOnChartArea: grid, drawTicks: false, color: palette.faded('rule', 0.6) },
      afterBuildTicks: (built) => {
        const { width, height } = built.chart;
        const pixels =
          along === 'x'
            ? (scale.axis.scale === 'log' ? 1.3 : 0.75) * width
            : (height - 5 * palette.textSize) / ys.length;
        // A column's name is set a word to a line before any name is left out.
        wrapped = along === 'x' && longest * names.length > pixels;
        const each = named
          ? { x: wrapped ? longestWord : longest, y: ROOM.row * palette.textSize }[along]
          : ROOM[along] * palette.textSize;
        ticks = ticksOf(scale, pixels / each);
        built.ctx.font = palette.font();
        if (along === 'x' && scale.axis.scale === 'log' && touch(built.ctx, ticks, scale, width))
          ticks = ticksOf(scale, ticks.length / 2);
        const fitting = (label: string): string =>
          shortened(built.ctx, label, MOST_FOR_NAMES * width);
        if (along === 'y')
          ticks = ticks.map(({ value, label }) => ({ value, label: fitting(label) }));
        built.ticks = ticks.map(({ value }) => ({ value }));
      },
      afterFit: (fitted) => {
        if (along === 'x') fitted.paddingLeft = fitted.paddingRight = 0;
        else fitted.width = Math.max(fitted.width, ROOM.character * room * palette.textSize + 12);
      },
      ticks: {
        font,
        color: named ? palette.token('ink') : color,
        padding: 5,
        maxRotation: 0,
        autoSkip: false,
        callback: (_, at) => (wrapped ? wordsOf(ticks[at].label) : ticks[at].label),
      },
    };
  }

  private frameOf(index: number): Frame {
    const { x, [`y${index}`]: y } = this.chart.scales;
    const pixels = (axis: typeof x, { place }: Scale): Frame['x'] => {
      // Chart.js's own conversion is far slower, and there may be many thousands of points.
      const [from, to] = [axis.getPixelForValue(axis.min), axis.getPixelForValue(axis.max)];
      const slope = (to - from) / (axis.max - axis.min);
      return (value) => Math.max(-1e5, Math.min(1e5, from + slope * (place(value) - axis.min)));
    };
    const top = y.top + (index > 0 ? (y.height * STACK_GAP) / (1 + STACK_GAP) : 0);
    const sides = { left: x.left, right: x.right, top, bottom: y.bottom };
    return { ...sides, x: pixels(x, this.x), y: pixels(y, this.ys[index]) };
  }

  private paint(): void {
    // Chart.js draws once while it is being made.
    if (!this.layout) return;
    const { palette } = this;
    const { ctx, width } = this.chart;
    this.plots.forEach((plot, index) =>
      new Painter(ctx, palette, this.frameOf(index), width).paint(marksOf(plot)),
    );
    // The y axis's title lies level above it, where it is easier to read than on its side.
    ctx.font = palette.font();
    ctx.fillStyle = palette.token('muted');
    ctx.textAlign = 'left';
    ctx.textBaseline = 'middle';
    ctx.fillText(this.plots[0].y.title ?? '', 0, 0.6 * palette.textSize, width);
  }
}
