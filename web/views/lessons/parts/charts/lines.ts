import type { Lines } from '../../../../../src/lessons/figures.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { count } from '../../../../../src/text/numbers.ts';
import { dashedKey } from '../../../../kit/charts/marks.ts';
import type { Axis, Mark, Plot } from '../../../../kit/charts/plot.ts';
import { type Drawing, type Picker, spotMarks } from './drawing.ts';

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

export function linesChart(figure: Lines, picker: Picker): Drawing {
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
