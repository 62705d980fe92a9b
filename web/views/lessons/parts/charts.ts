// A lesson's figures as the kit's charts.

import type { Chart, Estimates, Grid, Histogram, Lines } from '../../../../src/lessons/figures.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, percent } from '../../../../src/text/numbers.ts';
import { rangeText } from '../../../../src/text/ranges.ts';
import { histogramChart } from '../../../kit/charts/histogram.ts';
import {
  dashedKey,
  endsOf,
  estimateMarks,
  nameLabel,
  namedAxis,
} from '../../../kit/charts/marks.ts';
import type { ChartSpec, Mark, Plot } from '../../../kit/charts/plot.ts';

/** The items of a chart: what one is called, which is open, and the way to open another. */
export interface Picker {
  name: string;
  picked?: number;
  pick(this: void, index: number): void;
}

type Drawing = Pick<ChartSpec, 'plot' | 'table' | 'csv'> & Partial<ChartSpec>;

const HEIGHT = 24;
const SHAPES = ['disc', 'square'] as const;
/** In columns: how far apart two series stand. */
const SERIES_APART = 0.2;
const GRID_COLUMNS = 125;

function estimatesPlot(figure: Estimates, { picked, pick }: Picker): Plot {
  const { columns, series, rule, range } = figure;
  const placed = series.map(({ estimates }, which) => {
    const shift = SERIES_APART * (which - (series.length - 1) / 2);
    return estimates.flatMap((each, x) => (each ? { ...each, x: x + shift, y: each.mean } : []));
  });
  const spans = placed.flat().map(({ interval, y }) => interval ?? { low: y, high: y });
  const ends = spans.concat(range ?? []).flatMap(({ low, high }) => [low, high]);
  const [low, high] = [Math.min, Math.max].map((end) => end(...ends, rule?.value ?? ends[0]));
  const margin = 0.06 * (high - low);
  const min = low === 0 ? 0 : low - margin;
  const max = high + margin * (1 + series.length);
  const strips = columns.map((_, x) => ({
    x1: x - 0.5,
    x2: x + 0.5,
    y1: min,
    y2: max,
    opacity: x === picked ? 0.45 : 0,
  }));
  return {
    x: namedAxis(figure.along, columns),
    y: { title: figure.quantity, format: 'percent', min, max },
    marks: [
      { mark: 'bars', colour: 'lit', items: strips, pick },
      rule && { mark: 'rule', y: rule.value },
      rule && dashedKey(rule.label),
      ...series.flatMap(({ name, colour }, which): Plot['marks'] => {
        const all = placed[which];
        const shape = SHAPES[which];
        const dots = { width: 1.2, shape, points: all.filter(({ missed }) => !missed) };
        return [
          ...estimateMarks('y', all, colour, { dots }),
          { mark: 'dots', width: 1.6, shape: 'cross', points: all.filter(({ missed }) => missed) },
          series.length > 1 && nameLabel(name, colour, shape),
        ];
      }),
    ],
  };
}

function estimatesChart(figure: Estimates, picker: Picker): Drawing {
  const all = figure.series.flatMap(({ name, estimates }) =>
    estimates.flatMap((each, column) =>
      each ? { ...each, name, column: figure.columns[column] } : [],
    ),
  );
  const withExact = all.some(({ exact }) => exact !== undefined);
  const text = (value?: number): string =>
    value === undefined ? '–' : percent(value, figure.decimals);
  const cut = <T>(cells: T[]): T[] => (withExact ? cells : cells.slice(0, -1));
  return {
    plot: () => estimatesPlot(figure, picker),
    table: () => ({
      head: cut([
        figure.along,
        i18n._('Series'),
        figure.quantity,
        i18n._('95% interval'),
        i18n._('Exact'),
      ]),
      rows: all.map(({ column, name, mean, interval, exact }) =>
        cut([column, name, text(mean), interval ? rangeText(interval, text) : '–', text(exact)]),
      ),
    }),
    csv: () => [
      cut(['column', 'series', 'estimate', 'low', 'high', 'exact']),
      ...all.map(({ column, name, mean, interval, exact }) =>
        cut([column, name, mean, ...endsOf(interval), exact ?? null]),
      ),
    ],
  };
}

function linesPlot(figure: Lines, { picked, pick }: Picker): Plot {
  const { xs, colour, band, crossed } = figure;
  const lines = figure.lines.map((line) => line.map((y, at) => ({ x: xs[at], y })));
  const lone = lines.length === 1;
  const every = Math.ceil(xs.length / 200);
  const bounds =
    band &&
    xs.filter((_, at) => (xs.length - 1 - at) % every === 0).map((x) => ({ x, ...band.at(x) }));
  return {
    x: {
      title: figure.along,
      scale: figure.logarithmic ? 'log' : undefined,
      min: xs[0],
      max: xs[xs.length - 1],
    },
    y: { title: figure.quantity, format: figure.shares ? 'percent' : undefined },
    marks: [
      bounds && { mark: 'band', points: bounds },
      ...lines.map((points, line): Mark => ({
        mark: 'line',
        points,
        colour,
        width: lone ? 1 : 0.55,
        opacity: lone ? 1 : 0.65,
        pick: (at) => pick(lone ? at : line),
      })),
      bounds && {
        mark: 'line',
        points: bounds.map(({ x, centre: y }) => ({ x, y })),
        dash: 1,
        width: 0.6,
      },
      band?.centreLabel ? dashedKey(band.centreLabel) : undefined,
      {
        mark: 'dots',
        shape: 'cross',
        width: 1.3,
        points: lines.flatMap((points, line) => (crossed?.[line] ? points.slice(-1) : [])),
      },
      picked !== undefined &&
        (lone
          ? { mark: 'rule', x: xs[picked], dash: 0 }
          : { mark: 'line', points: lines[picked], width: 1.3 }),
      band && {
        mark: 'label',
        text: i18n._('Grey band: {meaning}', { meaning: band.label }),
        colour: 'muted',
        x: 'right',
        y: 'bottom',
      },
    ],
  };
}

function linesChart(figure: Lines, picker: Picker): Drawing {
  const { xs, lines, milestones, format } = figure;
  const cell = (line: readonly number[], x: number): string =>
    xs.indexOf(x) < line.length ? format(line[xs.indexOf(x)]) : '–';
  return {
    plot: () => linesPlot(figure, picker),
    table: () =>
      lines.length === 1
        ? {
            head: [figure.along, figure.quantity],
            rows: milestones.map((x) => [count(x), cell(lines[0], x)]),
          }
        : {
            head: [picker.name, ...milestones.map((x) => count(x))],
            rows: lines.map((line, index) => [
              count(index + 1),
              ...milestones.map((x) => cell(line, x)),
            ]),
          },
    csv: () => [
      ['line', 'x', 'y'],
      ...lines.flatMap((line, index) => line.map((y, at) => [index + 1, xs[at], y])),
    ],
  };
}

function gridChart({ crossed, colour, along }: Grid, { name, picked, pick }: Picker): Drawing {
  const points = crossed.map((_, index) => ({
    x: index % GRID_COLUMNS,
    y: index - (index % GRID_COLUMNS),
  }));
  const [crosses, dots] = [true, false].map((which) =>
    [...crossed.keys()].filter((index) => crossed[index] === which),
  );
  const at = (indices: number[]): typeof points => indices.map((index) => points[index]);
  return {
    height: HEIGHT + 3,
    plot: () => ({
      x: { title: i18n._('In order, row by row'), min: -1, max: GRID_COLUMNS, ticks: [] },
      y: { title: along, min: -GRID_COLUMNS, max: crossed.length, reverse: true, grid: false },
      marks: [
        {
          mark: 'dots',
          points: at(dots),
          colour,
          width: 0.3,
          opacity: 0.7,
          pick: (index) => pick(dots[index]),
        },
        picked !== undefined && { mark: 'dots', points: at([picked]), shape: 'ring', width: 2.4 },
        { mark: 'dots', points: at(crosses), shape: 'cross', width: 0.85 },
        // A finger is wider than a dot, so a cross takes the taps around it.
        {
          mark: 'bars',
          opacity: 0,
          items: at(crosses).map(({ x, y }) => ({
            x1: x - 1,
            x2: x + 1,
            y1: y - GRID_COLUMNS,
            y2: y + GRID_COLUMNS,
          })),
          pick: (index) => pick(crosses[index]),
        },
      ],
    }),
    table: () => ({
      head: [name, i18n._('Crosses so far')],
      rows: crosses.map((index, sofar) => [count(index + 1), count(sofar + 1)]),
    }),
    csv: () => [
      ['number', 'crossed'],
      ...crossed.map((cross, index) => [index + 1, Number(cross)]),
    ],
  };
}

/** A click on a bar opens one of the items in it, and the next click another. */
function pilesChart(figure: Histogram, { name, picked, pick }: Picker): ChartSpec {
  const { piles, rules = [] } = figure;
  const lone = piles.filter(({ values }) => values.length > 0).length === 1;
  const open =
    picked !== undefined && lone
      ? [{ value: piles[0].values[picked], label: `${name} ${count(picked + 1)}` }]
      : [];
  return histogramChart({
    ...figure,
    id: '',
    heights: i18n._('Share'),
    series: piles.map((pile) => ({
      ...pile,
      counts: pile.counts ?? pile.values.map((value) => [value, 1] as const),
    })),
    markers: [...rules, ...open],
    mostBins: figure.mostBars,
    height: HEIGHT + 3 * (piles.length - 1),
    backdrop: (row) => {
      const { values } = piles[row];
      const distinct = [...new Set(values)];
      const next = (value: number): number =>
        [(picked ?? -1) + 1, 0]
          .map((from) => values.indexOf(value, from))
          .filter((index) => index >= 0)[0];
      const items = distinct.map((x) => ({ x1: x, x2: x, y1: 0, y2: 1 }));
      return [{ mark: 'bars', opacity: 0, items, pick: (index) => pick(next(distinct[index])) }];
    },
  });
}

function drawingOf(figure: Chart, picker: Picker): Drawing {
  switch (figure.kind) {
    case 'estimates':
      return estimatesChart(figure, picker);
    case 'lines':
      return linesChart(figure, picker);
    case 'grid':
      return gridChart(figure, picker);
    case 'histogram':
      return pilesChart(figure, picker);
  }
}

export function chartOf(id: string, figure: Chart, picker: Picker): ChartSpec {
  const { title, note: subtitle } = figure;
  return { summary: title, height: HEIGHT, ...drawingOf(figure, picker), id, title, subtitle };
}
