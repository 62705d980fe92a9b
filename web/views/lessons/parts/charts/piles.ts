// A lesson's piles: a dot for each item while they are few, and then bars.

import type { Histogram, Pile } from '../../../../../src/lessons/figures.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { figure as inFull } from '../../../../../src/text/numbers.ts';
import { histogramChart } from '../../../../kit/charts/histogram.ts';
import { nameLabel } from '../../../../kit/charts/marks.ts';
import type { Axis, ChartSpec, Mark, Plot, Point } from '../../../../kit/charts/plot.ts';
import { HEIGHT, type Picker, spotMarks } from './drawing.ts';

const MOST_DOTS = 100;
/** So many stacks side by side still fit a phone. */
const MOST_STACKS = 50;
/** The axis has room for a stack so tall, so that the first dots stay low. */
const LEAST_HEIGHT = 10;
/** In line widths: one dot alone, and the whole of the tallest stack. */
const SIZE = { most: 1.7, least: 0.6, stack: 24 };

function isFew({ values, counts, exact, normal, curve }: Pile): boolean {
  return values.length <= MOST_DOTS && !(counts ?? exact ?? normal ?? curve);
}

/** Each value goes on the nearest stack, on top of those that came before it. */
function stacked({ values, step }: Pile, span: number, most = MOST_STACKS): Point[] {
  const least = span / most;
  const heights = new Map<number, number>();
  return values.map((value) => {
    const width = step ? step * Math.ceil(least / step) : least;
    const x = width === step ? value : width * Math.round(value / width);
    heights.set(x, (heights.get(x) ?? 0) + 1);
    return { x, y: heights.get(x) ?? 1 };
  });
}

function dotPlots(figure: Histogram, x: Axis, { picked, pick }: Picker): Plot[] {
  const { piles, rules = [], format = inFull } = figure;
  const stacks = piles.map((pile) => stacked(pile, (x.max ?? 1) - (x.min ?? 0), figure.mostBars));
  const tallest = Math.max(LEAST_HEIGHT, ...stacks.flat().map(({ y }) => y));
  const y: Axis = { title: i18n._('How many'), min: 0, max: 1.25 * tallest, leastStep: 1 };
  const width = Math.max(SIZE.least, Math.min(SIZE.most, SIZE.stack / tallest / piles.length));
  return piles.map(({ name, colour, values }, row): Plot => {
    const open = picked === undefined ? [] : stacks[row].slice(picked, picked + 1);
    const readOut = (index: number): string =>
      i18n._('{label}: {text}', { label: `${name} · ${index + 1}`, text: format(values[index]) });
    return {
      x,
      y,
      marks: [
        ...spotMarks(figure.spots, x, y),
        { mark: 'rule', y: 0, colour: 'outline', dash: 0 },
        ...rules.map(({ value, label }): Mark => ({
          mark: 'rule',
          x: value,
          dash: 0,
          width: 0.75,
          ...(row === 0 && { label }),
        })),
        { mark: 'dots', name, points: stacks[row], colour, width, pick, readOut },
        { mark: 'dots', points: open, shape: 'ring', width: width + 1.3 },
        nameLabel(name, colour),
      ],
    };
  });
}

/** A press on a bar opens one of the items in it, and the next press another. */
function pickingBars({ values }: Pile, { picked = -1, pick }: Picker): Mark {
  const distinct = [...new Set(values)];
  const next = (value: number): number => {
    const later = values.indexOf(value, picked + 1);
    return later < 0 ? values.indexOf(value) : later;
  };
  const items = distinct.map((x) => ({ x1: x, x2: x, y1: 0, y2: 1 }));
  return { mark: 'bars', opacity: 0, items, pick: (index) => pick(next(distinct[index])) };
}

export function pilesChart(figure: Histogram, picker: Picker): ChartSpec {
  const { piles, rules = [] } = figure;
  const few = piles.every(isFew);
  const filled = piles.filter(({ values }) => values.length > 0);
  const open = filled.length === 1 && !few ? filled[0].values[picker.picked ?? -1] : undefined;
  const bars = histogramChart({
    ...figure,
    id: '',
    heights: i18n._('Share'),
    series: piles.map((pile) => ({
      ...pile,
      counts: pile.counts ?? pile.values.map((value) => [value, 1] as const),
    })),
    markers: [
      ...rules,
      ...(open === undefined ? [] : [{ value: open, label: i18n._('This one') }]),
    ],
    mostBins: figure.mostBars,
    height: HEIGHT + 3 * (piles.length - 1),
    backdrop: (row) => [pickingBars(piles[row], picker)],
  });
  const plot = (): Plot[] => {
    const plots = [bars.plot()].flat();
    if (few) return dotPlots(figure, plots[0].x, picker);
    return plots.map(({ x, y, marks }) => ({
      x,
      y,
      marks: [...spotMarks(figure.spots, x, y), ...marks],
    }));
  };
  return { ...bars, plot };
}
