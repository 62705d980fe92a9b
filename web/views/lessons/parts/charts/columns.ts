import type { Columns } from '../../../../../src/lessons/figures.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { commaList } from '../../../../../src/text/punctuation.ts';
import { dashedKey, nameLabel, namedAxis } from '../../../../kit/charts/marks.ts';
import type { Axis, Mark, Plot } from '../../../../kit/charts/plot.ts';
import { type Drawing, spotMarks } from './drawing.ts';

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

export function columnsChart(figure: Columns): Drawing {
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
