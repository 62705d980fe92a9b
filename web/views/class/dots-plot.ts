import type { Chart } from 'chart.js';
import type { Interval } from '../../../src/stats/normal.ts';
import { percent } from '../../../src/text/numbers.ts';
import { axis, label, percentAxis, type Pixel, stroke } from '../../shared/charts/drawing.ts';
import type { Plot } from '../../shared/charts/lab-chart.ts';
import type { Palette } from '../../kit/charts/palette.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import { stackDots } from './dot-stacks.ts';

export interface Dots {
  /** The title of the axis. */
  quantity: string;
  colour: SeriesColour;
  /** From seat 1. */
  means: readonly number[];
  /** Left out while exact values are hidden. */
  theory?: { exact: number; band: Interval; outside: readonly boolean[] };
  found: number | null;
  find(seat: number): void;
}

/** In lines of chart text. */
const LARGEST_DOT = 2.1;
const SMALLEST_NUMBERED_DOT = 1.35;
const ROOM_FOR_LABELS = 3.2;

function paintBand(chart: Chart, palette: Palette, { theory, colour }: Dots): void {
  if (!theory) return;
  const { ctx, scales, chartArea } = chart;
  const { top, bottom, height } = chartArea;
  const [low, x, high] = [theory.band.low, theory.exact, theory.band.high].map((value) =>
    scales.x.getPixelForValue(value),
  );
  const line = 1.3 * palette.textSize;
  ctx.fillStyle = palette.faded(colour, palette.bandOpacity);
  ctx.fillRect(low, top + line, high - low, height - line);
  const ends = [top + line, bottom].map((y) => ({ x, y }));
  stroke(ctx, ends, palette.token('ink'), palette.lineWidth / 2, [4, 3]);
  const exact = `exact ${percent(theory.exact)}`;
  label(ctx, palette, exact, { x, y: top + line / 2 }, { colour: 'ink', align: 'center' });
  const corner = { x: high - 4, y: top + 1.6 * line };
  label(ctx, palette, '95% band', corner, { colour: `${colour}-text`, align: 'right' });
}

/** Returns where each dot went. */
function paintDots(chart: Chart, palette: Palette, dots: Dots): Pixel[] {
  const { ctx, scales, chartArea } = chart;
  const { textSize, lineWidth } = palette;
  const { diameter, dots: placed } = stackDots(
    dots.means.map((mean) => scales.x.getPixelForValue(mean)),
    chartArea.height - ROOM_FOR_LABELS * textSize,
    LARGEST_DOT * textSize,
  );
  const pixels = placed.map(({ x, height }) => ({ x, y: chartArea.bottom - height }));
  ctx.font = palette.font(700, (0.46 * diameter) / textSize);
  ctx.textAlign = 'center';
  ctx.textBaseline = 'middle';
  ctx.lineWidth = Math.min(0.75 * lineWidth, diameter / 6);
  pixels.forEach(({ x, y }, index) => {
    const colour = palette.token(index + 1 === dots.found ? 'ink' : `${dots.colour}-text`);
    const hollow = dots.theory?.outside[index];
    ctx.beginPath();
    ctx.arc(x, y, 0.47 * diameter - ctx.lineWidth / 2, 0, 2 * Math.PI);
    ctx.strokeStyle = colour;
    ctx.fillStyle = hollow ? palette.token('surface') : colour;
    ctx.fill();
    ctx.stroke();
    if (diameter < SMALLEST_NUMBERED_DOT * textSize) return;
    ctx.fillStyle = hollow ? colour : palette.token('surface');
    ctx.fillText(String(index + 1), x, y + 0.04 * diameter, 0.8 * diameter);
  });
  if (dots.found !== null && dots.found <= pixels.length)
    pointAt(chart, palette, dots.found, pixels, diameter);
  return pixels;
}

/** Names a seat above the stacks around it, with a line down to its dot. */
function pointAt(chart: Chart, palette: Palette, seat: number, all: Pixel[], size: number): void {
  const { ctx, chartArea } = chart;
  const { x, y } = all[seat - 1];
  const reach = 2.5 * palette.textSize;
  const near = all.filter((other) => Math.abs(other.x - x) < reach + size / 2);
  const top = Math.min(...near.map((other) => other.y)) - size / 2 - 0.6 * palette.textSize;
  const ends = [y - size / 2, top].map((end) => ({ x, y: end }));
  stroke(ctx, ends, palette.token('ink'), 0.75 * palette.lineWidth);
  const at = {
    x: Math.max(chartArea.left + reach, Math.min(chartArea.right - reach, x)),
    y: top - 0.7 * palette.textSize,
  };
  label(ctx, palette, `Seat ${seat}`, at, { colour: 'ink', align: 'center', bold: true });
}

/** A dot for each seat, stacked over its value. A click finds the nearest. */
export function dotsPlot(dots: Dots, palette: Palette): Plot {
  const { means, theory } = dots;
  const values = theory ? [...means, theory.band.low, theory.band.high] : means;
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [0, 1];
  const margin = 0.12 * (high - low || 1);
  let distances: (x: number, y: number) => number[] = () => [];
  return {
    scales: {
      x: percentAxis(palette, dots.quantity, low - margin, high + margin),
      y: axis(palette, { title: 'One dot is one seat', min: 0, max: 1, ticks: () => [] }),
    },
    below: (chart) => paintBand(chart, palette, dots),
    above: (chart) => {
      const pixels = paintDots(chart, palette, dots);
      const { scales } = chart;
      distances = (x, y) =>
        pixels.map((dot) =>
          Math.hypot(dot.x - scales.x.getPixelForValue(x), dot.y - scales.y.getPixelForValue(y)),
        );
    },
    picked: (x, y) => {
      const all = distances(x, y);
      if (all.length > 0) dots.find(1 + all.indexOf(Math.min(...all)));
    },
  };
}
