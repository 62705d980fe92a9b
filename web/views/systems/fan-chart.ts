// Each system's bettors over time: bands of percentiles with a few single paths, a row to a system.

import type { Chart } from 'chart.js';
import type { Interval } from '../../../src/stats/normal.ts';
import { stopsOf } from '../../../src/systems/contest.ts';
import { FAN_SHARES, FAN_STOPS, percentilesAt } from '../../../src/systems/fan.ts';
import { compact, count, counted, figure, percent } from '../../../src/text/numbers.ts';
import {
  axis,
  label,
  type Pixel,
  spreadOut,
  stroke,
  type Tick,
  trace,
} from '../../shared/charts/drawing.ts';
import type { ChartSpec, Plot } from '../../shared/charts/lab-chart.ts';
import type { Palette } from '../../kit/charts/palette.ts';
import { type Stretch, stretchOf } from '../../shared/charts/stretch.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import type { Comparison } from './comparison.ts';
import { chartHeight, coupsAxis, evenWithinFor } from './scales.ts';
import type { Standings } from './standings.ts';

type Line = readonly { coups: number; net: number }[];

interface Row {
  name: string;
  colour: SeriesColour;
  /** A line for each of `FAN_SHARES`, or none before any bettor has finished. */
  percentiles: Line[];
  paths: Line[];
}

interface Layout {
  rows: Row[];
  coups: number;
  /** What a result of 0 is shown as: the bankroll, if there is one to show. */
  start: number;
  stretch: Stretch;
  places: Interval;
}

const MEDIAN = FAN_SHARES.indexOf(0.5);
/** Of its share of the height, a row leaves this much below itself and fills this much. */
const ROW_GAP = 0.04;
const ROW_FILL = 0.8;
const BAND_OPACITY = 0.17;

function lineOf(stops: readonly number[], nets: readonly number[]): Line {
  return [{ coups: 0, net: 0 }, ...stops.map((coups, stop) => ({ coups, net: nets[stop] }))];
}

function layoutOf({ contest, paths, run, values }: Comparison, { each }: Standings): Layout {
  const stops = stopsOf(contest.coups, FAN_STOPS);
  const singles = run.bettors > 0 ? paths.current : undefined;
  const rows = each.map(({ name, colour, fan, plan }, system): Row => {
    const atStops = run.bettors > 0 ? stops.map((_, stop) => percentilesAt(fan, plan, stop)) : [];
    return {
      name,
      colour,
      percentiles: (atStops[0] ?? []).map((_, share) =>
        lineOf(
          stops,
          atStops.map((nets) => nets[share]),
        ),
      ),
      paths: singles?.bettors.map((states) => lineOf(singles.stops, states[system].nets)) ?? [],
    };
  });
  const range = { low: -values.unit, high: values.unit };
  for (const { net } of rows.flatMap((row) => [...row.percentiles, ...row.paths].flat())) {
    [range.low, range.high] = [Math.min(range.low, net), Math.max(range.high, net)];
  }
  const stretch = stretchOf(evenWithinFor(range, each, values.unit));
  const start = stretch.even ? (values.bankroll ?? 0) : 0;
  const places = { low: stretch.place(start + range.low), high: stretch.place(start + range.high) };
  return { rows, coups: contest.coups, start, stretch, places };
}

function heightOf({ rows, stretch, places }: Layout, row: number, value: number): number {
  const position = (stretch.place(value) - places.low) / (places.high - places.low);
  return (rows.length - 1 - row + ROW_GAP + ROW_FILL * position) / rows.length;
}

function paintRow(chart: Chart, palette: Palette, layout: Layout, index: number): void {
  const { ctx, scales, chartArea } = chart;
  const { name, colour, percentiles, paths } = layout.rows[index];
  const pixels = (line: Line): Pixel[] =>
    line.map(({ coups, net }) => ({
      x: scales.x.getPixelForValue(coups),
      y: scales.y.getPixelForValue(heightOf(layout, index, layout.start + net)),
    }));
  const lines = percentiles.map(pixels);
  ctx.fillStyle = palette.faded(colour, BAND_OPACITY);
  lines.slice(0, MEDIAN).forEach((low, band) => {
    trace(ctx, [...low, ...[...lines[lines.length - 1 - band]].reverse()]);
    ctx.fill();
  });
  const level = pixels([0, layout.coups].map((coups) => ({ coups, net: 0 })));
  stroke(ctx, level, palette.token('ink'), palette.lineWidth / 2, [4, 3]);
  for (const path of paths)
    stroke(ctx, pixels(path), palette.faded('ink', 0.55), palette.lineWidth / 2);

  const height = chartArea.height / layout.rows.length;
  const top = chartArea.top + index * height;
  const style = { colour: `${colour}-text` };
  label(
    ctx,
    palette,
    name,
    { x: chartArea.left + 4, y: top + 0.9 * palette.textSize },
    { ...style, bold: true },
  );
  if (lines.length === 0) return;
  stroke(ctx, lines[MEDIAN], palette.token(colour), 1.25 * palette.lineWidth);
  const named = [lines.length - 1, MEDIAN, 0];
  const ends = named.map((share) => lines[share][lines[share].length - 1].y);
  spreadOut(
    ends,
    1.1 * palette.textSize,
    top + palette.textSize,
    top + height - palette.textSize / 2,
  ).forEach((y, at) => {
    const text = named[at] === MEDIAN ? 'median' : percent(FAN_SHARES[named[at]], 0);
    label(ctx, palette, text, { x: level[1].x + 4, y }, style);
  });
}

function fanPlot(layout: Layout, palette: Palette): Plot {
  const { rows, stretch, places, start } = layout;
  const ticks = (pixels: number): Tick[] => {
    const marks = stretch.marks(
      places,
      (ROW_FILL * pixels) / rows.length / (1.4 * palette.textSize),
    );
    const text = (mark: number): string =>
      stretch.even && Math.abs(mark) < 1e7 ? figure(mark) : compact(mark);
    return rows
      .flatMap((_, row) =>
        marks.map((mark) => ({ value: heightOf(layout, row, mark), label: text(mark) })),
      )
      .sort((a, b) => a.value - b.value);
  };
  const title = `${start > 0 ? 'Bankroll' : 'Result'} in points${stretch.even ? '' : ' (tenfold steps)'}`;
  return {
    scales: {
      x: coupsAxis(palette, layout.coups, 0.16),
      y: axis(palette, { title, min: 0, max: 1, ticks }),
    },
    above: (chart) => rows.forEach((_, index) => paintRow(chart, palette, layout, index)),
  };
}

export function fanChart(comparison: Comparison, standings: Standings): ChartSpec {
  const layout = layoutOf(comparison, standings);
  const { rows, start, coups } = layout;
  const ends = rows.flatMap(({ name, percentiles }) => {
    const [low, median, high] = [1, MEDIAN, FAN_SHARES.length - 2].map((share) =>
      figure(start + (percentiles[share]?.at(-1)?.net ?? 0)),
    );
    return `${name}: median ${median}, with nine in ten from ${low} to ${high}`;
  });
  return {
    title: 'The longer they play, the wider they spread',
    subtitle:
      'The bands hold the middle 50%, 90% and 98% of bettors. Thin lines are bettors 1 to 3, and the dashed line is breaking even.',
    source: comparison.source,
    summary:
      comparison.run.bettors > 0
        ? `After ${counted(coups, 'coup')}. ${ends.join('. ')}.`
        : 'Nobody has played yet.',
    height: chartHeight(rows.length),
    plot: (palette) => fanPlot(layout, palette),
    table: () => ({
      head: ['System', 'Coups', ...FAN_SHARES.map((share) => percent(share, 0))],
      rows: rows.flatMap(({ name, percentiles }) =>
        (percentiles[0] ?? []).map((point, stop) => [
          name,
          count(point.coups),
          ...percentiles.map((line) => figure(start + line[stop].net)),
        ]),
      ),
    }),
  };
}
