// A lesson's figures as the kit's charts.

import type { Chart, Columns, Crowd, Estimates, Lines } from '../../../../src/lessons/figures.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, percent } from '../../../../src/text/numbers.ts';
import { commaList } from '../../../../src/text/punctuation.ts';
import { rangeText } from '../../../../src/text/ranges.ts';
import {
  dashedKey,
  endsOf,
  estimateMarks,
  nameLabel,
  namedAxis,
} from '../../../kit/charts/marks.ts';
import type { Axis, ChartSpec, Mark, Plot } from '../../../kit/charts/plot.ts';

import { type Drawing, HEIGHT, type Picker, spotMarks } from './drawing.ts';
import { pilesChart } from './piles.ts';

const SHAPES = ['disc', 'square'] as const;
/** In columns: how far apart two series stand. */
const SERIES_APART = 0.2;
/** A crowd has about so many times as many columns as rows. */
const CROWD_SHAPE = 1.6;
/** In columns: the width of all the series' bars together. */
const BARS_WIDTH = 0.76;
/** With more bars than this, their figures would not fit above them on a phone. */
const MOST_FIGURES = 8;

function columnsPlot(figure: Columns): Plot {
  const { columns, series, worked, rule, marker, range, format } = figure;
  const values = [...series, ...(worked ? [worked] : [])].flatMap((each) => each.values);
  const ends = [range.low, range.high, ...values.filter((value) => value !== undefined)];
  const low = Math.min(...ends);
  const high = Math.max(...ends);
  const margin = 0.12 * (high - low);
  const x = namedAxis(figure.along, columns);
  const y: Axis = {
    title: figure.quantity,
    format: figure.shares ? 'percent' : undefined,
    min: low < 0 ? low - margin : low,
    max: high + margin * series.length,
    ...(figure.shares && { lastTick: 1 }),
  };
  const width = BARS_WIDTH / series.length;
  const bars = series.flatMap(({ name, colour, colours, values }, which) =>
    values.flatMap((value, column): Mark[] => {
      if (value === undefined) return [];
      const x1 = column - BARS_WIDTH / 2 + which * width;
      const bar: Mark = {
        mark: 'bars',
        name,
        colour: colours?.[column] ?? colour,
        opacity: 0.85,
        items: [{ x1, x2: x1 + width, y1: 0, y2: value }],
        readOut: () =>
          i18n._('{label}: {text}', {
            label: commaList([columns[column], name]),
            text: format(value),
          }),
      };
      if (columns.length * series.length > MOST_FIGURES) return [bar];
      const place = { x: x1 + width / 2, y: value, dy: value < 0 ? 0.8 : -0.8 };
      return [
        bar,
        { mark: 'label', text: format(value), align: 'center', bold: true, fixed: true, ...place },
      ];
    }),
  );
  const across = worked?.values.flatMap((at, column) =>
    at === undefined ? [] : { at, low: column - 0.46, high: column + 0.46 },
  );
  return {
    x: { ...x, grid: false },
    y,
    marks: [
      ...spotMarks(figure.spots, x, y),
      ...bars,
      { mark: 'rule', y: 0, colour: 'outline', dash: 0 },
      marker && { mark: 'rule', x: marker.value, label: marker.label, dash: 0 },
      across && { mark: 'intervals', along: 'x', items: across, caps: false, width: 1.3 },
      worked && { mark: 'label', text: `━ ${worked.name}`, x: 'right', y: 'top' },
      rule && { mark: 'rule', y: rule.value },
      rule && dashedKey(rule.label),
      ...series.map(({ name, colour }) => series.length > 1 && nameLabel(name, colour, 'square')),
    ],
  };
}

function columnsChart(figure: Columns): Drawing {
  const { along, columns, worked, format } = figure;
  const all = [...figure.series, ...(worked ? [worked] : [])];
  const names = all.map(({ name }) => name);
  const rowsWith = <T>(cell: (value?: number) => T): (string | T)[][] =>
    columns.map((column, at) => [column, ...all.map(({ values }) => cell(values[at]))]);
  return {
    plot: () => columnsPlot(figure),
    table: () => ({
      head: [along, ...names],
      rows: rowsWith((value) => (value === undefined ? '–' : format(value))),
    }),
    csv: () => [['column', ...names], ...rowsWith((value) => value ?? null)],
  };
}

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
  const strips = columns.map((_, column) => ({
    x1: column - 0.5,
    x2: column + 0.5,
    y1: min,
    y2: max,
    opacity: column === picked ? 0.45 : 0,
  }));
  const x = namedAxis(figure.along, columns);
  const y: Axis = { title: figure.quantity, format: 'percent', min, max };
  return {
    x,
    y,
    marks: [
      ...spotMarks(figure.spots, x, y),
      { mark: 'bars', colour: 'lit', items: strips, pick },
      rule && { mark: 'rule', y: rule.value },
      rule && dashedKey(rule.label),
      ...series.flatMap(({ name, colour }, which): Plot['marks'] => {
        const all = placed[which];
        const shape = SHAPES[which];
        const dots = { name, width: 1.2, shape, points: all.filter(({ missed }) => !missed) };
        return [
          ...estimateMarks('y', all, colour, { dots }),
          {
            mark: 'dots',
            name,
            width: 1.6,
            shape: 'cross',
            points: all.filter(({ missed }) => missed),
          },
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
        i18n._('{level} interval', { level: percent(figure.level ?? 0.95, 0) }),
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
  const { xs, colour, band, crossed, names, range, rules = [] } = figure;
  const lines = figure.lines.map((line) => line.map((y, at) => ({ x: xs[at], y })));
  const lone = lines.length === 1 && !figure.several;
  const every = Math.ceil(xs.length / 200);
  const bounds =
    band &&
    xs.filter((_, at) => (xs.length - 1 - at) % every === 0).map((x) => ({ x, ...band.at(x) }));
  const heights = [
    ...figure.lines.flat(),
    ...rules.map(({ value }) => value),
    ...(range ? [range.low, range.high] : []),
    // A band that starts wider than the range that was asked for is cut off.
    ...(range ? [] : (bounds ?? []).flatMap(({ low, high }) => [low, high])),
  ];
  const x: Axis = {
    title: figure.along,
    scale: figure.logarithmic ? 'log' : undefined,
    min: xs[0],
    max: xs[xs.length - 1],
  };
  const y: Axis = {
    title: figure.quantity,
    format: figure.shares ? 'percent' : undefined,
    min: heights.reduce((a, b) => Math.min(a, b), heights[0] ?? 0),
    max: heights.reduce((a, b) => Math.max(a, b), heights[0] ?? 1),
  };
  const open =
    picked === undefined || names
      ? undefined
      : lone
        ? lines[0].slice(picked, picked + 1)
        : lines[picked];
  const bold = lone || names !== undefined;
  return {
    x,
    y,
    marks: [
      ...spotMarks(figure.spots, x, y),
      bounds && { mark: 'band', points: bounds },
      ...rules.map(({ value, label }): Mark => ({ mark: 'rule', y: value, label })),
      ...lines.map((points, line): Mark => ({
        mark: 'line',
        name: names?.[line].name ?? figure.quantity,
        points,
        colour: names?.[line].colour ?? colour,
        dash: names ? line : 0,
        label: names?.[line].name,
        width: bold ? 1 : 0.55,
        opacity: bold ? 1 : 0.65,
        pick: (at) => pick(lone ? at : line),
      })),
      // A line of one point would not show.
      {
        mark: 'dots',
        colour,
        points: lines.flatMap((points) => (points.length === 1 ? points : [])),
      },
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
      open && lone && { mark: 'dots', points: open, shape: 'ring', width: 2 },
      open && !lone && { mark: 'line', points: open, width: 1.3 },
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
            head: [figure.along, ...milestones.map((x) => count(x))],
            rows: lines.map((line, index) => [
              figure.names?.[index].name ?? count(index + 1),
              ...milestones.map((x) => cell(line, x)),
            ]),
          },
    csv: () => [
      ['line', 'x', 'y'],
      ...lines.flatMap((line, index) => line.map((y, at) => [index + 1, xs[at], y])),
    ],
  };
}

function crowdChart(crowd: Crowd, { picked, pick }: Picker): Drawing {
  const { crossed, colour, along, room = crossed.length } = crowd;
  // Rows of a round number are easy to count in.
  const wanted = Math.sqrt(CROWD_SHAPE * room);
  const across = [10, 20, 40, 50, 100].find((round) => round > 0.75 * wanted) ?? 125;
  const size = Math.min(2.4, 40 / across);
  const points = crossed.map((_, index) => ({
    x: index % across,
    y: index - (index % across),
  }));
  const [crosses, dots] = [true, false].map((which) =>
    [...crossed.keys()].filter((index) => crossed[index] === which),
  );
  const at = (indices: number[]): typeof points => indices.map((index) => points[index]);
  return {
    plot: () => ({
      x: { title: i18n._('In order, row by row'), min: -1, max: across, ticks: [] },
      y: { title: along, min: -across, max: room, reverse: true, grid: false },
      marks: [
        {
          mark: 'dots',
          points: at(dots),
          colour,
          width: size,
          opacity: 0.7,
          pick: (index) => pick(dots[index]),
          readOut: (index) =>
            i18n._('Number {number} is a dot.', { number: count(dots[index] + 1) }),
        },
        picked !== undefined && {
          mark: 'dots',
          points: at([picked]),
          shape: 'ring',
          width: size + 2,
        },
        {
          mark: 'dots',
          points: at(crosses),
          shape: 'cross',
          width: size + 0.5,
          readOut: (index) =>
            i18n._('Number {number} is a cross.', { number: count(crosses[index] + 1) }),
        },
        // A finger is wider than a dot, so a cross takes the taps around it.
        {
          mark: 'bars',
          opacity: 0,
          items: at(crosses).map(({ x, y }) => ({
            x1: x - 1,
            x2: x + 1,
            y1: y - across,
            y2: y + across,
          })),
          pick: (index) => pick(crosses[index]),
        },
      ],
    }),
    table: () => ({
      head: [along, i18n._('Crosses so far')],
      rows: crosses.map((index, sofar) => [count(index + 1), count(sofar + 1)]),
    }),
    csv: () => [
      ['number', 'crossed'],
      ...crossed.map((cross, index) => [index + 1, Number(cross)]),
    ],
  };
}

function drawingOf(figure: Chart, picker: Picker): Drawing {
  switch (figure.kind) {
    case 'estimates':
      return estimatesChart(figure, picker);
    case 'lines':
      return linesChart(figure, picker);
    case 'columns':
      return columnsChart(figure);
    case 'crowd':
      return crowdChart(figure, picker);
    case 'histogram':
      return pilesChart(figure, picker);
  }
}

export function chartOf(id: string, figure: Chart, picker: Picker): ChartSpec {
  const { title, note: subtitle } = figure;
  return { height: HEIGHT, ...drawingOf(figure, picker), id, title, subtitle };
}
