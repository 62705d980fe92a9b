import type { Chart } from 'chart.js';
import { compact, figure } from '../../../src/text/numbers.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import { axis, label, type Pixel, stroke, type Tick } from './drawing.ts';
import type { Histogram, Marker } from './histogram.ts';
import type { Plot } from './lab-chart.ts';
import type { Palette } from '../../kit/charts/palette.ts';
import { evenMarks, type Stretch } from './stretch.ts';

/** One series in its bins. Shares and chances are fractions of 1. */
export interface Bars {
  name: string;
  colour: SeriesColour;
  edges: number[];
  counts: number[];
  total: number;
  shares: number[];
  exact?: number[];
  normal?: number[];
}

/** How high a share stands in its row, from 0 to 1, and which shares to mark in so many lines. */
interface Heights {
  of(share: number): number;
  marks(lines: number): number[];
}

/** The top of a marker's line, and where its label lies. */
interface Flag extends Pixel {
  text: string;
  left: number;
  width: number;
}

/** The height of a marker's label, in lines of chart text. */
const FLAG_LINES = 1.4;
/** The rest of a row is left for its name. */
const ROW_FILL = 0.8;
/** A bar too low to see is raised to this, but faintly, so that it is not read as that high. */
const LEAST_BAR_PIXELS = 3;
const RAISED_BAR_OPACITY = 0.4;

function heightsOf(all: readonly Bars[], magnifyRare: boolean): Heights {
  const peak =
    Math.max(0, ...all.flatMap(({ shares, exact = [] }) => [...shares, ...exact])) || 0.1;
  if (!magnifyRare) {
    return {
      of: (share) => share / peak,
      marks: (lines) => evenMarks({ low: 0, high: peak }, lines / 1.6),
    };
  }
  // The floor is below a single count, and an empty chart is ready for ten thousand.
  const floor = 0.3 / (Math.max(...all.map(({ total }) => total)) || 1e4);
  const tenfolds = Math.log10(Math.max(peak, 10 * floor) / floor);
  return {
    of: (share) => Math.max(0, Math.log10(share / floor)) / tenfolds,
    marks: (lines) => {
      const marks: number[] = [];
      const every = Math.ceil(tenfolds / Math.max(1, lines));
      for (let power = Math.floor(Math.log10(peak)); 10 ** power > floor; power -= every) {
        marks.unshift(10 ** power);
      }
      return marks;
    },
  };
}

class HistogramPainter {
  constructor(
    private readonly chart: Chart,
    private readonly palette: Palette,
    private readonly stretch: Stretch,
    private readonly heightOf: (row: number, share: number) => number,
  ) {}

  private x(value: number): number {
    return this.chart.scales.x.getPixelForValue(this.stretch.place(value));
  }

  private y(row: number, share: number): number {
    return this.chart.scales.y.getPixelForValue(this.heightOf(row, share));
  }

  bars({ edges, shares, colour }: Bars, row: number): void {
    const { ctx, chartArea } = this.chart;
    const base = this.y(row, 0);
    ctx.fillStyle = this.palette.faded(colour, 0.8);
    shares.forEach((share, bin) => {
      if (share === 0) return;
      const [left, right] = [this.x(edges[bin]), this.x(edges[bin + 1])];
      const gap = Math.min(1, (right - left) / 8);
      const fill = (height: number): void =>
        ctx.fillRect(left + gap, base - height, right - left - 2 * gap, height);
      const height = base - this.y(row, share);
      fill(height);
      if (height >= LEAST_BAR_PIXELS) return;
      ctx.save();
      ctx.globalAlpha *= RAISED_BAR_OPACITY;
      fill(LEAST_BAR_PIXELS);
      ctx.restore();
    });
    const ends = [chartArea.left, chartArea.right].map((x) => ({ x, y: base }));
    stroke(ctx, ends, this.palette.token('outline'), 1);
  }

  /** The lines of theory, and the row's name with a key to them. */
  theory({ name, colour, edges, exact, normal }: Bars, row: number, top: number): void {
    const { palette } = this;
    const { ctx, chartArea } = this.chart;
    const pixels = (chances: number[]): Pixel[] =>
      chances.map((chance, bin) => ({
        x: (this.x(edges[bin]) + this.x(edges[bin + 1])) / 2,
        y: this.y(row, chance),
      }));
    const ink = palette.token('ink');
    if (normal) stroke(ctx, pixels(normal), ink, 0.7 * palette.lineWidth, [5, 4]);
    if (exact) {
      const dots = pixels(exact).filter(({ y }) => y < this.y(row, 0) - 0.5);
      const reach = this.x(edges[1]) - this.x(edges[0]) + 1;
      const near = ({ x }: Pixel): boolean =>
        x > (dots.at(0)?.x ?? Infinity) - reach && x < (dots.at(-1)?.x ?? -Infinity) + reach;
      stroke(ctx, pixels(exact).filter(near), ink, 0.5 * palette.lineWidth);
      ctx.fillStyle = ink;
      for (const { x, y } of dots) {
        ctx.beginPath();
        ctx.arc(x, y, Math.min(palette.lineWidth, reach / 3), 0, 2 * Math.PI);
        ctx.fill();
      }
    }
    const y = top + 0.9 * palette.textSize;
    label(
      ctx,
      palette,
      name,
      { x: chartArea.left + 4, y },
      { colour: `${colour}-text`, bold: true },
    );
    const key = [exact && '–•– exact', normal && '- - normal curve'].filter(Boolean).join('   ');
    label(ctx, palette, key, { x: chartArea.right - 2, y }, { colour: 'ink', align: 'right' });
  }

  /** A marker's label stands to the right of its line, if there is room. */
  private flagOf({ value, label: text }: Marker, level: number): Flag {
    const { ctx, chartArea } = this.chart;
    const x = this.x(value);
    const y = chartArea.top + (2.3 + FLAG_LINES * level) * this.palette.textSize;
    ctx.font = this.palette.font(700, 1.1);
    const { width } = ctx.measureText(text);
    return { text, x, y, width, left: x + 5 + width < chartArea.right ? x + 5 : x - 5 - width };
  }

  /** Labels step down from left to right, above the lines that follow. Other lines break for them. */
  markers(markers: readonly Marker[]): void {
    const { palette } = this;
    const { ctx, chartArea, width, height } = this.chart;
    const flags = [...markers]
      .sort((a, b) => a.value - b.value)
      .map((marker, level) => this.flagOf(marker, level));
    const tall = FLAG_LINES * palette.textSize;
    ctx.save();
    ctx.beginPath();
    ctx.rect(0, 0, width, height);
    for (const flag of flags) ctx.rect(flag.left - 2, flag.y - tall / 2, flag.width + 4, tall);
    ctx.clip('evenodd');
    for (const { x, y } of flags) {
      const line = [y - palette.textSize / 2, chartArea.bottom].map((end) => ({ x, y: end }));
      stroke(ctx, line, palette.token('ink'), 0.75 * palette.lineWidth);
    }
    ctx.restore();
    for (const { text, left, y } of flags) {
      label(ctx, palette, text, { x: left, y }, { colour: 'ink', bold: true });
    }
  }
}

export function histogramPlot(
  { quantity, noun, series, markers = [], magnifyRare = false, format }: Histogram,
  all: readonly Bars[],
  stretch: Stretch,
  palette: Palette,
): Plot {
  const heights = heightsOf(all, magnifyRare);
  const heightOf = (row: number, share: number): number =>
    (all.length - 1 - row + ROW_FILL * Math.min(1.1, heights.of(share))) / all.length;
  const places = all.flatMap(({ edges }) => [edges[0], edges[edges.length - 1]].map(stretch.place));
  const [low, high] = [Math.min(...places), Math.max(...places)];
  const leastStep = Math.min(...series.map(({ step = 0 }) => step));

  const valueTicks = (pixels: number): Tick[] => {
    const most = pixels / (4.5 * palette.textSize);
    const marks = stretch.even
      ? evenMarks({ low, high }, most, leastStep)
      : stretch.marks({ low, high }, most);
    return marks.map((mark) => ({ value: stretch.place(mark), label: (format ?? compact)(mark) }));
  };
  const shareTicks = (pixels: number): Tick[] => {
    const marks = heights.marks((ROW_FILL * pixels) / all.length / (1.3 * palette.textSize));
    return all
      .flatMap((_, row) =>
        marks.map((mark) => ({ value: heightOf(row, mark), label: `${figure(100 * mark)}%` })),
      )
      .sort((a, b) => a.value - b.value);
  };
  const title = `Share of ${noun}${magnifyRare ? ' (tenfold steps)' : ''}`;
  return {
    scales: {
      x: axis(palette, { title: quantity, min: low, max: high, ticks: valueTicks, grid: false }),
      y: axis(palette, { title, min: 0, max: 1, ticks: shareTicks }),
    },
    above: (chart) => {
      const painter = new HistogramPainter(chart, palette, stretch, heightOf);
      const { top, height } = chart.chartArea;
      all.forEach((bars, row) => painter.bars(bars, row));
      painter.markers(markers);
      all.forEach((bars, row) => painter.theory(bars, row, top + (row * height) / all.length));
    },
  };
}
