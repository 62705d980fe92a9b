import { html, type TemplateResult } from 'lit';
import { estimateFrom, outsideBand } from '../../../src/classroom/figures.ts';
import { shoeInWords } from '../../../src/settings/shoe.ts';
import { bandOf } from '../../../src/stats/band.ts';
import type { Estimate } from '../../../src/stats/estimate.ts';
import { count, counted, decimalsFor, percent } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';
import { funnelChart } from '../../shared/charts/funnel.ts';
import { intervalsChart } from '../../shared/charts/intervals.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import type { Classroom } from './classroom.ts';
import { dotsPlot } from './dots-plot.ts';
import { FIGURE_NAMES } from './settings.ts';

const HEIGHT = 27;
const WAITING = 'The seats are still being dealt.';

/** The chosen figure for every seat, at the chosen number of coups. */
export function estimatesOf({ snapshot, figure }: Classroom): Estimate[] {
  return snapshot?.seats.map((outcomes) => estimateFrom(figure, outcomes)) ?? [];
}

/** A value of the chosen figure, with the decimals that so many coups deserve. */
export function valueText({ figure, at }: Classroom, value: number, coups = at): string {
  return percent(value, decimalsFor(figure.quantity.exact.sd / Math.sqrt(coups)));
}

function sourceOf({ code, values }: Classroom, coups: number): string {
  const size = `${counted(values.seats, 'seat')} of ${counted(coups, 'coup')}`;
  return `Class ${quote(code)}; ${size}; ${shoeInWords(values)}.`;
}

/** The lowest and highest of some seats' values. */
function spreadOf(classroom: Classroom, means: number[], coups: number): string {
  const ends = [Math.min(...means), Math.max(...means)];
  return ends.map((value) => valueText(classroom, value, coups)).join(' to ');
}

function countOutside({ figure }: Classroom, means: number[], coups: number): string {
  return count(outsideBand(figure, coups, means).filter(Boolean).length);
}

function summaryOf(classroom: Classroom, means: number[], coups: number): string {
  if (means.length === 0) return WAITING;
  const name = FIGURE_NAMES[classroom.figure.id];
  const spread = `After ${counted(coups, 'coup')}, ${name} runs from ${spreadOf(classroom, means, coups)}`;
  if (classroom.exactHidden) return `${spread} over ${counted(means.length, 'seat')}.`;
  const outside = `${countOutside(classroom, means, coups)} of ${counted(means.length, 'seat')}`;
  return `${spread}, with ${outside} outside the 95% band.`;
}

export function pathsChart(classroom: Classroom): ChartSpec {
  const { figure, paths, values, exactHidden, deal, settings } = classroom;
  const { stops } = deal.plan;
  const meansAt = (stop: number): number[] => paths.map((path) => path[stop].value);
  const found = values.find === null ? undefined : paths[values.find - 1];
  const funnel = funnelChart({
    title: exactHidden ? 'The seats’ paths draw together' : 'Every path closes in on one value',
    subtitle: exactHidden
      ? 'One line is one seat. Where do they seem to be heading?'
      : 'One line is one seat. At each point about 95 in 100 are inside the shaded band, and many stray from it for a while.',
    source: sourceOf(classroom, values.coups),
    quantity: figure.kind,
    coups: values.coups,
    scale: values.scale,
    exactHidden,
    marker: values.at ?? undefined,
    series: [
      {
        name: found ? `Seat ${values.find}` : figure.quantity.name,
        colour: figure.outcome,
        exact: figure.quantity.exact,
        path: found ?? [],
        others: paths,
        crowd: true,
      },
    ],
    pickOther: (index) => settings.set({ find: index + 1 }),
  });
  const row = (coups: number, stop: number): string[] => {
    const cells = [count(coups), spreadOf(classroom, meansAt(stop), coups)];
    if (exactHidden) return cells;
    const { low, high } = bandOf(figure.quantity.exact, coups);
    const band = spreadOf(classroom, [low, high], coups);
    return [...cells, band, countOutside(classroom, meansAt(stop), coups)];
  };
  const listed = (coups: number): boolean => coups === values.coups || /^10*$/.test(String(coups));
  return {
    ...funnel,
    height: HEIGHT,
    summary: summaryOf(classroom, meansAt(stops.length - 1), values.coups),
    table: () => ({
      head: ['Coups', 'Lowest to highest', ...(exactHidden ? [] : ['95% band', 'Seats outside'])],
      rows: stops.flatMap((coups, stop) =>
        paths.length > 0 && listed(coups) ? [row(coups, stop)] : [],
      ),
    }),
  };
}

function seatButton({ settings }: Classroom, seat: number): TemplateResult {
  return html`<button class="small" @click=${() => settings.set({ find: seat })}>
    Seat ${seat}
  </button>`;
}

export function dotsChart(classroom: Classroom, estimates: Estimate[]): ChartSpec {
  const { figure, at, values, exactHidden, settings } = classroom;
  const { exact } = figure.quantity;
  const means = estimates.map(({ mean }) => mean);
  const theory = exactHidden
    ? undefined
    : { exact: exact.mean, band: bandOf(exact, at), outside: outsideBand(figure, at, means) };
  const name = FIGURE_NAMES[figure.id];
  const dots = {
    quantity: `${name} after ${counted(at, 'coup')}`,
    colour: figure.outcome,
    means,
    theory,
    found: values.find,
    find: (find: number) => settings.set({ find }),
  };
  return {
    title: 'The same game gives every seat its own answer',
    subtitle: `One dot is one seat: choose one to open it. ${
      exactHidden
        ? 'Only luck sets them apart.'
        : 'A hollow dot is outside the band, as about 1 in 20 should be.'
    }`,
    summary: summaryOf(classroom, means, at),
    source: sourceOf(classroom, at),
    height: HEIGHT,
    plot: (palette) => dotsPlot(dots, palette),
    table: () => ({
      head: ['Seat', name, ...(theory ? ['Inside the 95% band?'] : [])],
      rows: means.map((mean, index) => [
        seatButton(classroom, index + 1),
        valueText(classroom, mean),
        ...(theory ? [theory.outside[index] ? 'No' : 'Yes'] : []),
      ]),
    }),
  };
}

export function seatIntervalsChart(classroom: Classroom, estimates: Estimate[]): ChartSpec {
  const { figure, at, values, exactHidden, settings } = classroom;
  return intervalsChart({
    title: exactHidden
      ? 'Which value do nearly all the intervals share?'
      : 'About 19 intervals in 20 catch the exact value',
    subtitle: `Each line is one seat’s 95% interval: what that seat’s coups alone can tell.${
      exactHidden ? '' : ' A cross marks one that misses.'
    }`,
    source: sourceOf(classroom, at),
    quantity: `${FIGURE_NAMES[figure.id]} after ${counted(at, 'coup')}`,
    rowName: 'Seat',
    rows: estimates.map(({ mean, interval }, index) => ({
      label: String(index + 1),
      value: mean,
      interval,
    })),
    exact: exactHidden ? undefined : figure.quantity.exact.mean,
    colour: figure.outcome,
    picked: values.find === null ? undefined : values.find - 1,
    pick: (index) => settings.set({ find: index + 1 }),
  });
}
