import type { Chart } from 'chart.js';
import { checkpointsBetween } from '../../../src/simulation/checkpoints.ts';
import { bandOf } from '../../../src/stats/band.ts';
import type { Distribution } from '../../../src/stats/distribution.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import { decimalsFor, percent } from '../../../src/text/numbers.ts';
import type { SeriesColour } from '../colours.ts';
import { label, type Pixel, spreadOut, stroke, trace } from './drawing.ts';
import type { FunnelScale } from './funnel-scale.ts';
import type { Palette } from './palette.ts';

export type Path = readonly { coups: number; value: number }[];

export interface FunnelSeries {
  name: string;
  colour: SeriesColour;
  /** What one coup can give. Keep the same object from frame to frame: its band is remembered. */
  exact: Distribution;
  path: Path;
  /** The 95% interval around the path's last value. */
  interval?: Interval | null;
  /** Other runs, drawn faintly. */
  others?: readonly Path[];
}

const bands = new WeakMap<Distribution, Map<number, Interval>>();

function bandAt(exact: Distribution, coups: number): Interval {
  const known = bands.get(exact) ?? new Map<number, Interval>();
  const band = known.get(coups) ?? bandOf(exact, coups);
  bands.set(exact, known.set(coups, band));
  return band;
}

export function valueText({ exact }: FunnelSeries, value: number, coups: number): string {
  return percent(value, decimalsFor(exact.sd / Math.sqrt(coups)));
}

/** Draws all of a funnel chart but its axes and its paths. */
export class FunnelPainter {
  constructor(
    private readonly chart: Chart,
    private readonly palette: Palette,
    private readonly scale: FunnelScale,
  ) {}

  private pixel(series: number, coups: number, value: number): Pixel {
    const { x, y } = this.chart.scales;
    return {
      x: x.getPixelForValue(coups),
      y: y.getPixelForValue(this.scale.heightOf(series, value)),
    };
  }

  clip(): void {
    const { left, top, width, height } = this.chart.chartArea;
    this.chart.ctx.beginPath();
    this.chart.ctx.rect(left, top, width, height);
    this.chart.ctx.clip();
  }

  backdrop({ exact, colour, others = [] }: FunnelSeries, index: number): void {
    const { chart, palette, scale } = this;
    const stops = checkpointsBetween(Math.floor(scale.first / 2), 2 * scale.last);
    const edge = (end: keyof Interval): Pixel[] =>
      stops.map((coups) => this.pixel(index, coups, bandAt(exact, coups)[end]));
    trace(chart.ctx, [...edge('high'), ...edge('low').reverse()]);
    chart.ctx.fillStyle = palette.faded(colour, 0.16);
    chart.ctx.fill();
    for (const path of others) {
      const pixels = path.map(({ coups, value }) => this.pixel(index, coups, value));
      stroke(chart.ctx, pixels, palette.faded(colour, 0.28), palette.lineWidth / 2);
    }
    const ends = [scale.first, scale.last].map((coups) => this.pixel(index, coups, exact.mean));
    stroke(chart.ctx, ends, palette.faded('ink', 0.75), palette.lineWidth / 2, [4, 3]);
  }

  /** A dot on the latest value, and its interval as a bar with ends. */
  head({ path, interval, colour }: FunnelSeries, index: number): void {
    const { chart, palette } = this;
    const latest = path.at(-1);
    if (!latest) return;
    const at = (value: number): Pixel => this.pixel(index, latest.coups, value);
    const { top, bottom } = chart.chartArea;
    const { x, y } = at(latest.value);
    if (y < top || y > bottom) return;
    if (interval) {
      const ends = [interval.low, interval.high].map((value) =>
        Math.max(top, Math.min(bottom, at(value).y)),
      );
      const bar = ends.flatMap((end) => [0, -4, 4, 0].map((side) => ({ x: x + side, y: end })));
      stroke(chart.ctx, bar, palette.token('ink'), 0.7 * palette.lineWidth);
    }
    chart.ctx.beginPath();
    chart.ctx.arc(x, y, 1.9 * palette.lineWidth, 0, 2 * Math.PI);
    chart.ctx.fillStyle = palette.token(colour);
    chart.ctx.fill();
  }

  /** On one shared scale the lines end close together, so their names go in the margin. */
  marginLabels(all: readonly FunnelSeries[]): void {
    const { chart, palette } = this;
    const { top, bottom, right } = chart.chartArea;
    const line = 1.25 * palette.textSize;
    const wanted = all.map(({ exact }, index) => this.pixel(index, 1, exact.mean).y);
    spreadOut(wanted, line, top + line / 2, bottom - line / 2).forEach((y, index) => {
      const { name, colour } = all[index];
      const at = { x: right + 8, y };
      label(chart.ctx, palette, name, at, {
        colour: `${colour}-text`,
        bold: true,
        width: chart.width - at.x,
      });
    });
  }

  /** Names and figures at the narrow end of each funnel, where there is room. */
  labels(all: readonly FunnelSeries[]): void {
    const { chart, palette, scale } = this;
    const { right, height } = chart.chartArea;
    const offset = 0.33 * (height / all.length);
    const exactAt = all.map(({ exact }, index) => this.pixel(index, 1, exact.mean).y);

    const x = right - 8;
    all.forEach((series, index) => {
      const latest = series.path.at(-1);
      const figure = latest ? ` ${valueText(series, latest.value, latest.coups)}` : '';
      const style = { colour: `${series.colour}-text`, align: 'right', bold: true } as const;
      label(chart.ctx, palette, series.name + figure, { x, y: exactAt[index] - offset }, style);

      const exact = `exact ${percent(series.exact.mean, 4)}`;
      label(
        chart.ctx,
        palette,
        exact,
        { x, y: exactAt[index] + offset },
        { colour: 'muted', align: 'right' },
      );
    });
    if (all.length > 0 && all[0].path.length === 0) {
      const { exact, colour } = all[0];
      const coups = Math.round(4 * scale.first);
      const [middle, edge] = [exact.mean, bandAt(exact, coups).high].map((value) =>
        this.pixel(0, coups, value),
      );
      const at = { x: middle.x, y: (middle.y + edge.y) / 2 };
      label(chart.ctx, palette, '95% band', at, { colour: `${colour}-text` });
    }
  }
}
