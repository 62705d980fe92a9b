import type { Estimates } from '../../../../../src/lessons/figures.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { percent } from '../../../../../src/text/numbers.ts';
import { rangeText } from '../../../../../src/text/ranges.ts';
import {
  dashedKey,
  endsOf,
  estimateMarks,
  nameLabel,
  namedAxis,
} from '../../../../kit/charts/marks.ts';
import type { Axis, Plot } from '../../../../kit/charts/plot.ts';
import { type Drawing, type Picker, spotMarks } from './drawing.ts';

const SHAPES = ['disc', 'square'] as const;
/** In columns: how far apart two series stand. */
const SERIES_APART = 0.2;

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

export function estimatesChart(figure: Estimates, picker: Picker): Drawing {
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
