// Where the bettors stand along the way, and where they finish.

import { latticeOf, quantilesOf } from '../../../../src/stats/bins.ts';
import { stopsOf } from '../../../../src/systems/contest.ts';
import { FAN_SHARES, FAN_STOPS, percentilesAt } from '../../../../src/systems/fan.ts';
import { fanRows } from '../../../../src/systems/rows.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, percent, signed } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { histogramChart } from '../../../kit/charts/histogram.ts';
import { nameLabel } from '../../../kit/charts/marks.ts';
import type { Axis, ChartSpec, Mark, Plot, Point } from '../../../kit/charts/plot.ts';
import { fact } from '../../../kit/charts/wording.ts';
import type { Contestant, SystemsModel } from '../model.ts';

const MEDIAN = FAN_SHARES.indexOf(0.5);
/** Beyond this many times the spread of most bettors, an even axis would squash them to a line. */
const WIDEST_EVEN = 25;
const LEAST_SPREAD_UNITS = 20;
const LEAST_FOR_LATTICE = 8;

export function coupsAxis(max: number): Axis {
  return { title: i18n._('Coups'), min: 0, max, leastStep: 1, grid: false };
}

/** A line that starts from nothing, before the first coup. */
export function fromStart(stops: readonly number[], values: readonly number[]): Point[] {
  return [{ x: 0, y: 0 }, ...stops.map((x, stop) => ({ x, y: values[stop] }))];
}

/** In lines of chart text. */
function heightOf(rows: readonly unknown[]): number {
  return 12 + 8 * rows.length;
}

/** Where an axis that must reach these results should turn logarithmic, if it has to. */
function evenWithinFor(
  results: number[],
  all: readonly Contestant[],
  unit: number,
): number | undefined {
  const spreads = all.map(({ crowd }) => {
    const [least, most] = quantilesOf(crowd.finals, [0.05, 0.95]);
    return Math.max(most - least || 0, LEAST_SPREAD_UNITS * unit);
  });
  const spread = Math.min(...spreads);
  return Math.max(0, ...results) - Math.min(0, ...results) > WIDEST_EVEN * spread
    ? spread / 2
    : undefined;
}

function quantity(evenWithin?: number): string {
  return evenWithin ? i18n._('Result in points (tenfold steps)') : i18n._('Result in points');
}

export function spreadChart(model: SystemsModel, all: readonly Contestant[]): ChartSpec {
  const { contest, values } = model;
  const paths = model.paths.following;
  const stops = model.bettors > 0 ? stopsOf(contest.coups, FAN_STOPS) : [];
  const rows = all.map(({ fan, plan }) => stops.map((_, stop) => percentilesAt(fan, plan, stop)));
  const singles = all.map((_, system) =>
    (paths.value?.bettors ?? []).map((stays) =>
      fromStart(paths.value?.stops ?? [], stays[system].nets),
    ),
  );
  const reach = [-values.unit, values.unit, ...rows.flat(2), ...singles.flat(2).map(({ y }) => y)];
  const evenWithin = evenWithinFor(reach, all, values.unit);
  const low = Math.min(...reach);
  const high = Math.max(...reach);
  // Above the highest line there is room for the row's name.
  const max = evenWithin ? 10 * high : high + 0.2 * (high - low);
  const y: Axis = {
    title: quantity(evenWithin),
    min: low,
    max,
    scale: evenWithin ? { evenWithin } : undefined,
  };
  const plot = ({ name, colour }: Contestant, system: number): Plot => {
    const line = (share: number): Point[] =>
      fromStart(
        stops,
        rows[system].map((nets) => nets[share]),
      );
    const readOut = (index: number): string => {
      // The line starts at no coups, where everybody has 0.
      const [, low, , median, , high] = (rows[system][index - 1] ?? FAN_SHARES.map(() => 0)).map(
        write,
      );
      return paragraph(
        fact(i18n._('Coups'), count(stops[index - 1] ?? 0)),
        i18n._('{name}: median {median}, with nine in ten from {low} to {high}.', {
          name,
          low,
          median,
          high,
        }),
      );
    };
    const shading = FAN_SHARES.slice(0, MEDIAN).map((_, share): Mark => {
      const upper = line(FAN_SHARES.length - 1 - share);
      const points = line(share).map(({ x, y }, stop) => ({ x, low: y, high: upper[stop].y }));
      return { mark: 'band', colour, opacity: 0.17, points };
    });
    return {
      x: coupsAxis(contest.coups),
      y,
      marks: [
        ...shading,
        { mark: 'rule', y: 0 },
        ...singles[system].map((points): Mark => ({
          mark: 'line',
          points,
          opacity: 0.5,
          width: 0.4,
        })),
        {
          mark: 'line',
          colour,
          width: 1.25,
          points: line(MEDIAN),
          label: i18n._('median'),
          readOut,
        },
        nameLabel(name, colour),
      ],
    };
  };
  const write = (net: number): string => signed(net, values.unit < 1 ? 2 : 1);
  const ends = rows.flatMap((nets, system) => {
    const [, low, , median, , high] = nets.at(-1)?.map(write) ?? [];
    const figures = { name: all[system].name, low, median, high };
    return median
      ? i18n._('{name}: median {median}, with nine in ten from {low} to {high}.', figures)
      : [];
  });
  const rowsOf = <T>(cells: (coups: number, nets: number[]) => T[]): (string | T)[][] =>
    rows.flatMap((nets, system) =>
      stops.map((coups, stop) => [all[system].name, ...cells(coups, nets[stop])]),
    );
  return {
    id: 'spread',
    title: i18n._('The longer they play, the wider they spread'),
    subtitle: i18n._(
      'The shades hold the middle 50%, 90% and 98% of bettors. Each thin line is one bettor.',
    ),
    summary: paragraph(...ends) || i18n._('Nobody has played yet.'),
    height: heightOf(all),
    plot: () => all.map(plot),
    table: () => ({
      head: [i18n._('System'), i18n._('Coups'), ...FAN_SHARES.map((share) => percent(share, 0))],
      rows: rowsOf((coups, nets) => [count(coups), ...nets.map(write)]),
    }),
    csv: () =>
      fanRows(
        contest,
        all.map(({ fan }) => fan),
      ),
  };
}

export function finalsChart({ values }: SystemsModel, all: readonly Contestant[]): ChartSpec {
  const { unit, heights } = values;
  const extremes = all.flatMap(({ report }) => (report ? [report.worstNet, report.bestNet] : []));
  const evenWithin = evenWithinFor(extremes, all, unit);
  return histogramChart({
    id: 'finals',
    title: i18n._('A system shapes the results: look at the tails'),
    subtitle:
      heights === 'magnified'
        ? i18n._(
            'Where every bettor finished. Each step up is ten times as many, so rare losses show.',
          )
        : i18n._(
            'Where every bettor finished. Even the rarest result gets a bar that can be seen.',
          ),
    quantity: quantity(evenWithin),
    heights: i18n._('Share of the bettors'),
    series: all.map(({ name, colour, crowd, theory }) => {
      const exact = theory?.flat?.finals;
      const results = [...(exact ?? crowd.finals).keys()];
      // A few results far apart, such as +1 and ruin, are no reason for bars as wide as the gap.
      const step = latticeOf(results.length < LEAST_FOR_LATTICE ? [0, unit, ...results] : results);
      return { name, colour, counts: crowd.finals, exact, step };
    }),
    markers: [{ value: 0, label: i18n._('Break even') }],
    magnifyRare: heights === 'magnified',
    evenWithin,
    height: heightOf(all),
  });
}
