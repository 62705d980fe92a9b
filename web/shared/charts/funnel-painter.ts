import type { Chart } from 'chart.js';
import { checkpointsBetween } from '../../../src/simulation/checkpoints.ts';
import { bandOf } from '../../../src/stats/band.ts';
import type { Distribution } from '../../../src/stats/distribution.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import { decimalsFor, percent } from '../../../src/text/numbers.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import { label, nameToFit, type Pixel, spreadOut, stroke, trace } from './drawing.ts';
import type { FunnelScale } from './funnel-scale.ts';
import type { Palette } from '../../kit/charts/palette.ts';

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
  /** The other runs are the subject: they are drawn boldly, and the path in the colour of text. */
  crowd?: boolean;
}

/** More other runs than this are drawn fainter, so that where they bunch still shows. */
const MOST_BOLD_RUNS = 40;

/** A name in the margin may be squeezed this much, and then it is shortened. */
const MOST_SQUEEZE = 2;

/** Where a series has got to. A crowd may have no path of its own. */
export function endOf({ path, others, crowd }: FunnelSeries): Path[number] | undefined {
  return path.at(-1) ?? (crowd ? others?.at(0)?.at(-1) : undefined);
}

function textColour({ colour, path, crowd }: FunnelSeries): string {
  return crowd && path.length > 0 ? 'ink' : `${colour}-text`;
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
    private readonly exactHidden: boolean,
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

  /** The band's upper and lower edges, which together go once around it. */
  private edges({ exact }: FunnelSeries, index: number): Pixel[][] {
    const stops = checkpointsBetween(Math.floor(this.scale.first / 2), 2 * this.scale.last);
    const edge = (end: keyof Interval): Pixel[] =>
      stops.map((coups) => this.pixel(index, coups, bandAt(exact, coups)[end]));
    return [edge('high'), edge('low').reverse()];
  }

  private otherRuns({ colour, others = [], crowd }: FunnelSeries, index: number): void {
    const { chart, palette } = this;
    const opacity = (crowd ? 0.5 : 0.28) * Math.min(1, Math.sqrt(MOST_BOLD_RUNS / others.length));
    for (const path of others) {
      const pixels = path.map(({ coups, value }) => this.pixel(index, coups, value));
      stroke(chart.ctx, pixels, palette.faded(colour, opacity), palette.lineWidth / 2);
    }
  }

  backdrop(series: FunnelSeries, index: number): void {
    if (this.exactHidden) return this.otherRuns(series, index);
    const { chart, palette, scale } = this;
    const { exact, colour, crowd } = series;
    const edges = this.edges(series, index);
    trace(chart.ctx, edges.flat());
    chart.ctx.fillStyle = palette.faded(colour, palette.bandOpacity);
    chart.ctx.fill();
    this.otherRuns(series, index);
    // Under a crowd of runs the shading alone is lost.
    for (const edge of crowd ? edges : []) {
      stroke(chart.ctx, edge, palette.token(`${colour}-text`), 0.75 * palette.lineWidth);
    }
    const ends = [scale.first, scale.last].map((coups) => this.pixel(index, coups, exact.mean));
    stroke(chart.ctx, ends, palette.faded('ink', 0.75), palette.lineWidth / 2, [4, 3]);
  }

  marker(coups: number): void {
    const { ctx, scales, chartArea } = this.chart;
    const x = scales.x.getPixelForValue(coups);
    const ends = [chartArea.top, chartArea.bottom].map((y) => ({ x, y }));
    stroke(ctx, ends, this.palette.token('muted'), this.palette.lineWidth / 2);
  }

  /** A dot on the latest value, and its interval as a bar with ends. */
  head({ path, interval, colour, crowd }: FunnelSeries, index: number): void {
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
    chart.ctx.fillStyle = palette.token(crowd ? 'ink' : colour);
    chart.ctx.fill();
  }

  /** On one shared scale the lines end close together, so their names go in the margin. */
  marginLabels(all: readonly FunnelSeries[]): void {
    const { chart, palette } = this;
    const { top, bottom, right } = chart.chartArea;
    const line = 1.25 * palette.textSize;
    const wanted = all.map((series, index) => {
      const value = this.exactHidden ? endOf(series)?.value : series.exact.mean;
      return value === undefined ? (top + bottom) / 2 : this.pixel(index, 1, value).y;
    });
    spreadOut(wanted, line, top + line / 2, bottom - line / 2).forEach((y, index) => {
      const at = { x: right + 8, y };
      const width = chart.width - at.x;
      const name = nameToFit(chart.ctx, palette, all[index].name, MOST_SQUEEZE * width);
      label(chart.ctx, palette, name, at, { colour: textColour(all[index]), bold: true, width });
    });
    if (this.exactHidden || all.length !== 1 || !all[0].crowd) return;
    const key = [`dashed line: exact ${percent(all[0].exact.mean)}`, 'funnel: 95% band'];
    key.forEach((text, row) => {
      const at = { x: right - 4, y: top + (row + 0.7) * line };
      label(chart.ctx, palette, text, at, { colour: 'muted', align: 'right' });
    });
  }

  /** Names and figures at the narrow end of each funnel, where there is room. */
  labels(all: readonly FunnelSeries[]): void {
    const { chart, palette, scale } = this;
    const { top, left, right, height } = chart.chartArea;
    const offset = 0.33 * (height / all.length);
    const middles = all.map((_, index) => top + ((index + 0.5) * height) / all.length);

    const x = right - 8;
    all.forEach((series, index) => {
      const latest = series.path.at(-1);
      const figure = latest ? ` ${valueText(series, latest.value, latest.coups)}` : '';
      const style = { colour: textColour(series), align: 'right', bold: true } as const;
      // With no exact line in the middle of its strip, a path may end where its name would go.
      const high =
        this.exactHidden && latest && this.pixel(index, 1, latest.value).y < middles[index];
      const y = middles[index] + (high ? offset : -offset);
      const text = nameToFit(chart.ctx, palette, series.name, x - left, figure);
      label(chart.ctx, palette, text, { x, y }, style);
      if (this.exactHidden) return;

      const exact = `exact ${percent(series.exact.mean, 4)}`;
      label(
        chart.ctx,
        palette,
        exact,
        { x, y: middles[index] + offset },
        { colour: 'muted', align: 'right' },
      );
    });
    if (!this.exactHidden && all.length > 0 && !endOf(all[0])) {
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
