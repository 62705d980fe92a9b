import { bandOf } from '../../../../src/stats/band.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, decimalsFor, percent } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { rangeText } from '../../../../src/text/ranges.ts';
import { convergenceChart } from '../../../kit/charts/convergence.ts';
import { intervalsChart } from '../../../kit/charts/intervals.ts';
import type { ChartSpec, Mark } from '../../../kit/charts/plot.ts';
import { fact } from '../../../kit/charts/wording.ts';
import { smallButton } from '../../../kit/controls.ts';
import type { ClassModel } from '../model.ts';
import { FIGURE_NAMES } from '../settings.ts';
import { dotPlot } from '../../../course/dots.ts';

const HEIGHT = 24;

/** A value of the chosen figure, with the decimals that so many coups deserve. */
export function valueText({ seats }: ClassModel, value: number, coups = seats.at): string {
  return percent(value, decimalsFor(seats.figure.quantity.exact.sd / Math.sqrt(coups)));
}

/** From the lowest of them to the highest. */
export function spanText(model: ClassModel, values: readonly number[], coups?: number): string {
  const ends = { low: Math.min(...values), high: Math.max(...values) };
  return rangeText(ends, (end) => valueText(model, end, coups));
}

const seatName = (n: number): string => i18n._('Seat {n}', { n });

function quantityOf({ seats }: ClassModel): string {
  const name = FIGURE_NAMES[seats.figure.id];
  return i18n._('{name} after {n, plural, one {# coup} other {# coups}}', { name, n: seats.at });
}

/** A student opens no seat but their own. */
function picker({ page, settings }: ClassModel): ((index: number) => void) | undefined {
  return page === 'teacher' ? (index) => settings.set({ find: index + 1 }) : undefined;
}

export function summaryOf(model: ClassModel): string {
  const { results, theory } = model.seats;
  if (results.length === 0) return i18n._('The seats are still being dealt.');
  const range = spanText(
    model,
    results.map(({ mean }) => mean),
  );
  const spread = i18n._('{quantity}: from {range}.', { quantity: quantityOf(model), range });
  if (!theory) return spread;
  const values = { outside: theory.outside.filter(Boolean).length, n: results.length };
  return paragraph(spread, i18n._('Seats outside the 95% band: {outside} of {n}.', values));
}

export function dotsChart(model: ClassModel): ChartSpec {
  const { results, theory, figure, found } = model.seats;
  const means = results.map(({ mean }) => mean);
  const ends = theory ? [theory.band.low, theory.band.high] : [];
  const { points, range, y, dots } = dotPlot(means, ends);
  const colour = figure.outcome;
  const pick = picker(model);
  const chosen = found ? points.at(found - 1) : undefined;
  const marks = points.map((point, index): Mark => ({
    ...dots,
    points: [point],
    colour: point === chosen ? 'ink' : colour,
    shape: theory?.outside[index] ? 'ring' : 'disc',
    pick: pick && (() => pick(index)),
    readOut: () => fact(seatName(index + 1), valueText(model, means[index])),
  }));
  const top = Math.max(0, ...points.filter(({ x }) => x === chosen?.x).map((point) => point.y));
  const band = { x1: ends[0], x2: ends[1], y1: 0, y2: Infinity };
  return {
    id: 'seats',
    title: i18n._('The same game gives every seat its own answer'),
    subtitle: theory
      ? i18n._(
          'One dot is one seat. A hollow dot is outside the shaded 95% <dfn-band>band</dfn-band>, as about 1 in 20 should be.',
        )
      : i18n._('One dot is one seat.'),
    summary: summaryOf(model),
    height: HEIGHT,
    plot: () => ({
      x: { ...range, title: quantityOf(model), format: 'percent' },
      y,
      marks: [
        theory && { mark: 'bars', items: [band], colour, opacity: 0.12 },
        theory && {
          mark: 'rule',
          x: theory.exact.mean,
          label: i18n._('exact {value}', { value: percent(theory.exact.mean) }),
        },
        chosen && {
          mark: 'line',
          points: [chosen, { x: chosen.x, y: top + 0.06 * (y.max ?? 0) }],
          width: 0.6,
        },
        ...marks,
        chosen && {
          mark: 'label',
          text: seatName(found ?? 0),
          x: chosen.x,
          y: top + 0.1 * (y.max ?? 0),
          align: 'center',
          bold: true,
        },
      ],
    }),
    table: () => ({
      head: [i18n._('Seat'), FIGURE_NAMES[figure.id]],
      rows: means.map((mean, index) => [
        pick ? smallButton(seatName(index + 1), () => pick(index)) : seatName(index + 1),
        valueText(model, mean),
      ]),
    }),
    csv: () => [
      ['seat', figure.id.replace('-', '_')],
      ...means.map((mean, index) => [index + 1, mean]),
    ],
  };
}

export function pathsChart(model: ClassModel): ChartSpec {
  const { figure, paths, theory, deal, found } = model.seats;
  const { coups } = model.setUp;
  const { at } = model.values;
  const path = found ? paths.at(found - 1) : undefined;
  const name = FIGURE_NAMES[figure.id];
  const rows = deal.plan.stops.flatMap((n, stop) => {
    if (paths.length === 0 || (n !== coups && !/^10*$/.test(String(n)))) return [];
    const band = theory && bandOf(theory.exact, n);
    const ranges = [paths.map((each) => each[stop].y), ...(band ? [[band.low, band.high]] : [])];
    return [[count(n), ...ranges.map((values) => spanText(model, values, n))]];
  });
  const spec = convergenceChart({
    id: 'paths',
    title: i18n._('The seats’ paths draw together'),
    subtitle: theory
      ? i18n._(
          'One line is one seat. At each point about 95 in 100 are inside the band, and many stray from it for a while.',
        )
      : i18n._('One line is one seat. Where do they seem to be heading?'),
    quantity: name,
    coups,
    marker: at ?? undefined,
    height: HEIGHT,
    series: [
      {
        name: path ? seatName(found ?? 0) : figure.quantity.name,
        colour: figure.outcome,
        exact: theory?.exact,
        path: path ?? [],
        others: paths,
        crowd: true,
        otherName: (index) => seatName(index + 1),
      },
    ],
    pickOther: picker(model),
  });
  const head = [
    i18n._('Coups'),
    i18n._('Lowest to highest'),
    ...(theory ? [i18n._('95% band')] : []),
  ];
  return {
    ...spec,
    summary: summaryOf(model),
    table: () => ({ head, rows }),
    csv: () => [
      ['seat', 'coups', figure.id.replace('-', '_')],
      ...paths.flatMap((each, index) => each.map(({ x, y }) => [index + 1, x, y])),
    ],
  };
}

export function seatIntervalsChart(model: ClassModel): ChartSpec {
  const { results, theory, figure, found } = model.seats;
  return intervalsChart({
    id: 'intervals',
    title: theory
      ? i18n._('About 19 intervals in 20 catch the exact value')
      : i18n._('Which value do nearly all the intervals share?'),
    subtitle: i18n._(
      'Each line is one seat’s 95% <dfn-interval>interval</dfn-interval>: what that seat’s coups alone can tell.',
    ),
    quantity: quantityOf(model),
    rowName: i18n._('Seat'),
    rows: results.map(({ mean: value, interval }, index) => ({
      label: String(index + 1),
      value,
      interval,
    })),
    exact: theory?.exact.mean,
    colour: figure.outcome,
    picked: found && found - 1,
    pick: picker(model),
  });
}
