// Running means against a logarithmic axis of coups, each inside its 95% band.

import { checkpointsBetween } from '../../../src/simulation/checkpoints.ts';
import { bandOf } from '../../../src/stats/band.ts';
import type { Distribution } from '../../../src/stats/distribution.ts';
import type { Interval } from '../../../src/stats/normal.ts';
import { smoothBandOf } from '../../../src/stats/smooth-band.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { count, decimalsFor, percent } from '../../../src/text/numbers.ts';
import { paragraph } from '../../../src/text/punctuation.ts';
import type { SeriesColour } from '../colours.ts';
import type { DataTable } from '../data-table.ts';
import { rowsOf } from './numbers.ts';
import type { Axis, Band, ChartSpec, Mark, Plot, Point, Shape } from './plot.ts';

/** A value after each of some numbers of coups. */
export type Path = readonly Point[];

export interface Converging {
  name: string;
  colour: SeriesColour;
  path: Path;
  /** What one coup can give; absent while hidden. */
  exact?: Distribution;
  /** The 95% interval around the path's last value. */
  interval?: Interval | null;
  /** Other runs, drawn faintly. */
  others?: readonly Path[];
  /** The other runs are the subject: they are drawn boldly, and the path in the colour of text. */
  crowd?: boolean;
  /** The name of one of a crowd. */
  otherName?(this: void, index: number): string;
  /** Says what a point of the path is, in place of the usual words. The band's sentence follows. */
  readOut?(this: void, point: Point): string;
}

export interface Convergence extends Pick<ChartSpec, 'id' | 'title' | 'subtitle'> {
  /** The title of the axis of percentages. */
  quantity: string;
  series: readonly Converging[];
  /** The values are shares of coups won, so a read-out gives the count too: "had won 471". */
  wins?: boolean;
  /** Where the axis of coups ends. */
  coups: number;
  /** Gives each series a strip of its own, which follows the last hundredfold of the coups. */
  closeUp?: boolean;
  /** The view shows each latest and exact value beside the chart, so a strip only names its series. */
  namesOnly?: boolean;
  /** Without it, the axis has room for everything from the tenth coup on. */
  range?: Interval;
  /** Where the axis of coups starts, if not at the first coup. */
  from?: number;
  /** More marks for the whole run, drawn under the paths. */
  guides?: Plot['marks'];
  /** A number of coups to mark with an upright line. */
  marker?: number;
  /** Hears which of the other runs was clicked. */
  pickOther?(this: void, index: number): void;
  height?: number;
}

const SHAPES: Partial<Record<SeriesColour, Shape>> = { player: 'square', tie: 'diamond' };
const CLOSE_UP_SPAN = 100;
/** Points are kept this many times past the ends of the axis, so that lines reach its edges. */
const OVERHANG = 1.2;
const STEPS_PER_TENFOLD = 12;
/** So many first coups each get a dot, to be seen landing. */
const DOTTED_COUPS = 12;
/** More other runs than this are drawn fainter, so that where they bunch still shows. */
const MOST_BOLD_RUNS = 40;

/** Enough for the edge of a band to look like a curve. */
const BAND_STEPS = 60;

/** A band's points, from one number of coups to another. */
type BandPoints = (exact: Distribution, first: number, last: number) => Band['points'];

const smoothBand: BandPoints = (exact, first, last) =>
  Array.from({ length: BAND_STEPS + 1 }, (_, step) => {
    // A band bends most at its start, so the steps are closer there.
    const x = first * (last / first) ** ((step / BAND_STEPS) ** 1.5);
    return { x, ...smoothBandOf(exact, x) };
  });

const bandAtCheckpoints: BandPoints = (exact, first, last) =>
  checkpointsBetween(Math.floor(first / OVERHANG), Math.ceil(OVERHANG * last)).map((x) => ({
    x,
    ...bandOf(exact, x),
  }));

function endOf({ path, others, crowd }: Converging): Point | undefined {
  return path.at(-1) ?? (crowd ? others?.at(0)?.at(-1) : undefined);
}

/** As many decimals as so many coups can settle. */
export function valueText({ x: coups, y: value }: Point): string {
  return percent(value, coups < 100 ? 0 : decimalsFor(0.5 / Math.sqrt(coups)) - 1);
}

/** Room for the bands and paths from so many coups on. */
export function rangeOf(series: readonly Converging[], from: number, withPaths = true): Interval {
  const values = series.flatMap(({ exact, path, others = [] }) => {
    const band = exact && smoothBandOf(exact, from);
    const seen = withPaths || !exact ? [path, ...others].flat() : path.slice(-1);
    const ends = seen.filter(({ x }) => x >= from).map(({ y }) => y);
    return band ? [band.low, band.high, ...ends] : ends;
  });
  if (values.length === 0) return { low: 0, high: 1 };
  const low = values.reduce((a, b) => Math.min(a, b));
  const high = values.reduce((a, b) => Math.max(a, b));
  const margin = 0.08 * (high - low) || 0.1;
  return { low: low - margin, high: high + margin };
}

/** Bands that overlap share one plain fill, and keep their colours in their edges. */
function bandMarks(
  all: readonly Converging[],
  first: number,
  last: number,
  bandPoints: BandPoints,
): Mark[] {
  const known = all.flatMap(({ exact, colour, name }) =>
    exact ? [{ exact, colour, name, points: bandPoints(exact, first, last) }] : [],
  );
  return [
    ...known.map(({ points, colour, name }): Mark => {
      const fill = known.length > 1 ? { colour: 'wash' as const, opacity: 0.7 } : { colour };
      return { mark: 'band', name: i18n._('{name}: 95% band', { name }), points, ...fill };
    }),
    ...known.flatMap(({ points, colour, exact, name }): Mark[] => [
      { mark: 'band', points, colour, width: 0.4, opacity: 0.3 },
      { mark: 'rule', name: i18n._('{name}: exact', { name }), y: exact.mean, opacity: 0.55 },
    ]),
  ];
}

function readOutOf(chart: Convergence, series: Converging, point: Point): string {
  const { name, exact } = series;
  const { x: n, y } = point;
  // One decimal from a hundred coups on, and one more for each hundredfold.
  const write = (value: number): string => percent(value, Math.floor(Math.log10(n) / 2));
  const value = write(y);
  const usual = chart.wins
    ? i18n._('After {n, plural, one {# coup} other {# coups}} {name} had won {wins}, or {value}.', {
        n,
        name,
        wins: count(Math.round(n * y)),
        value,
      })
    : i18n._('After {n, plural, one {# coup} other {# coups}}, {name} was at {value}.', {
        n,
        name,
        value,
      });
  const band = exact && bandOf(exact, n);
  return paragraph(
    series.readOut?.(point) ?? usual,
    band &&
      i18n._('95% of runs are between {low} and {high}.', {
        low: write(band.low),
        high: write(band.high),
      }),
  );
}

function pathMarks(series: Converging, first: number, chart: Convergence): Plot['marks'] {
  const { name, path, others = [], crowd, interval } = series;
  const colour = crowd ? 'ink' : series.colour;
  const shape = SHAPES[series.colour];
  const opacity = (crowd ? 0.5 : 0.28) * Math.min(1, Math.sqrt(MOST_BOLD_RUNS / others.length));
  const shown = (points: Path): Path => points.filter(({ x }) => x >= first / OVERHANG);
  const end = path.at(-1);
  const own = shown(path);
  const otherLine = (whole: Path, index: number): Mark => {
    const points = shown(whole);
    const readOut = (at: number): string =>
      readOutOf(chart, { ...series, name: series.otherName?.(index) ?? name }, points[at]);
    return {
      mark: 'line',
      name: series.otherName?.(index),
      points,
      colour: series.colour,
      opacity,
      width: 0.5,
      pick: chart.pickOther && (() => chart.pickOther?.(index)),
      readOut: crowd ? readOut : false,
    };
  };
  return [
    ...others.map(otherLine),
    {
      mark: 'line',
      name,
      points: own,
      colour,
      width: 1.3,
      readOut: (at) => readOutOf(chart, series, own[at]),
    },
    end && end.x <= DOTTED_COUPS && { mark: 'dots', points: path, colour, shape, width: 0.8 },
    end &&
      interval && {
        mark: 'intervals',
        along: 'y',
        items: [{ at: end.x, ...interval }],
        width: 0.6,
        caps: true,
      },
    end && { mark: 'dots', points: [end], colour, shape, width: 1.2 },
  ];
}

function coupsAxis(min: number, max: number): Axis {
  return { title: i18n._('Coups dealt'), scale: 'log', min, max };
}

function wholeRun(chart: Convergence, bandPoints: BandPoints): Plot {
  const { series, marker, quantity: title, from = 1, guides = [] } = chart;
  const last = Math.max(10, chart.coups);
  const { low, high } = chart.range ?? rangeOf(series, last < 1000 ? 1 : 10, false);
  const names = series.map((each): Mark => {
    // Once a path is near the margin, a name by its exact line could be taken for another path's.
    const end = each.path.at(-1);
    const arrived = end && end.x >= last / 2 ? end.y : undefined;
    const y = arrived ?? each.exact?.mean ?? endOf(each)?.y ?? (low + high) / 2;
    return { mark: 'label', text: each.name, x: 'margin', y, colour: each.colour, bold: true };
  });
  return {
    x: coupsAxis(from, last),
    y: { title, format: 'percent', min: low, max: high },
    marks: [
      ...bandMarks(series, from, last, bandPoints),
      ...guides,
      marker !== undefined && { mark: 'rule', x: marker, colour: 'muted', dash: 0 },
      ...series.flatMap((each) => pathMarks(each, from, chart)),
      ...names,
    ],
  };
}

function closeUps(chart: Convergence, bandPoints: BandPoints): Plot[] {
  // Before any coup, the strips are those on which the run will end.
  const latest = Math.max(0, ...chart.series.map((each) => endOf(each)?.x ?? 0)) || chart.coups;
  // The axes move a step at a time, since each move costs a new layout.
  const dealt = 10 ** (Math.ceil(STEPS_PER_TENFOLD * Math.log10(latest)) / STEPS_PER_TENFOLD);
  const first = Math.max(1, dealt / CLOSE_UP_SPAN);
  const last = Math.max(DOTTED_COUPS, 1.1 * dealt);
  return chart.series.map((series) => {
    const { name, colour, exact } = series;
    const { low, high } = rangeOf([series], first);
    const end = series.path.at(-1);
    const text = end && !chart.namesOnly ? `${name} ${valueText(end)}` : name;
    const truth =
      exact && !chart.namesOnly && i18n._('exact {value}', { value: percent(exact.mean, 4) });
    return {
      x: coupsAxis(first, last),
      y: { title: chart.quantity, format: 'percent', min: low, max: high, room: 7 },
      marks: [
        ...bandMarks([series], first, last, bandPoints),
        ...pathMarks({ ...series, others: [] }, first, chart),
        { mark: 'label', text, x: 'right', y: 'top', dx: -0.8, colour, bold: true, size: 1.25 },
        !!truth && {
          mark: 'label',
          text: truth,
          x: 'right',
          y: 'bottom',
          dx: -0.8,
          colour: 'muted',
        },
      ],
    };
  });
}

/** Each series at the powers of ten, and at its end. */
function tableOf({ series, quantity }: Convergence): DataTable {
  const rows = series.flatMap(({ name, path, exact }) =>
    path
      .filter(({ x }, index) => /^10*$/.test(String(x)) || index === path.length - 1)
      .map(({ x, y }) => {
        const text = (value: number): string => percent(value, 4);
        if (!exact) return [name, count(x), text(y)];
        const { low, high } = bandOf(exact, x);
        const band = i18n._('{low} to {high}', { low: text(low), high: text(high) });
        return [name, count(x), text(y), text(exact.mean), band];
      }),
  );
  const known = series.some(({ exact }) => exact) ? [i18n._('Exact'), i18n._('95% band')] : [];
  return { head: [i18n._('Series'), i18n._('Coups'), quantity, ...known], rows };
}

function summaryOf({ series }: Convergence): string {
  const n = series.at(0)?.path.at(-1)?.x;
  if (!n) return i18n._('Nothing has been dealt yet.');
  const results = series.map(({ name, path, exact }) => {
    const value = valueText(path[path.length - 1]);
    if (!exact) return `${name} ${value}`;
    return i18n._('{name} {value} (exact {exact})', { name, value, exact: percent(exact.mean, 4) });
  });
  return i18n._('After {n, plural, one {# coup} other {# coups}}: {results}.', {
    n,
    results: results.join('; '),
  });
}

export function convergenceChart(chart: Convergence): ChartSpec {
  const { id, title, subtitle, closeUp, series } = chart;
  const plots = (bandPoints: BandPoints): Plot[] =>
    closeUp ? closeUps(chart, bandPoints) : [wholeRun(chart, bandPoints)];
  return {
    id,
    title,
    subtitle,
    summary: summaryOf(chart),
    height: chart.height ?? (closeUp ? Math.max(26, 4 + 8 * series.length) : 26),
    plot: () => (closeUp ? closeUps(chart, smoothBand) : wholeRun(chart, smoothBand)),
    csv: () => rowsOf(plots(bandAtCheckpoints)),
    table: () => tableOf(chart),
  };
}
