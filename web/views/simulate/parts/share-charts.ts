import type { Reading } from '../../../../src/simulation/readings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { type Converging, convergenceChart } from '../../../kit/charts/convergence.ts';
import type { ChartSpec } from '../../../kit/charts/plot.ts';
import { colourOf } from '../../../kit/colours.ts';
import type { SimulateModel } from '../model.ts';

export function seriesOf({ earlier }: SimulateModel, reading: Reading): Converging {
  return {
    name: reading.name,
    colour: colourOf(reading.id),
    path: reading.path(),
    exact: reading.theory?.exact,
    others: earlier.map((tallies) => reading.path(tallies)),
  };
}

/** Where the axis of coups ends. It starts near and draws back, so that the first coups show. */
export function axisEnd({ values, tally }: SimulateModel): number {
  const whole = values.pace === 'max' || tally.coups === 0;
  return whole ? values.coups : Math.min(Math.max(100, 10 * tally.coups), values.coups);
}

export function sharesChart(model: SimulateModel): ChartSpec {
  return convergenceChart({
    id: 'shares',
    title: model.theory
      ? i18n._('Who wins? The shares settle')
      : i18n._('The shares settle. Can you tell where?'),
    subtitle: model.theory
      ? i18n._(
          'Dashes mark the <dfn-exact>exact</dfn-exact> probability. At any one point, 95% of runs are in its <dfn-band>band</dfn-band>, so a line may slip out for a while.',
        )
      : undefined,
    quantity: i18n._('Share of coups'),
    series: model.shares.map((share) => seriesOf(model, share)),
    coups: axisEnd(model),
    range: { low: 0, high: 1 },
  });
}

export function closeUpChart(model: SimulateModel): ChartSpec {
  return convergenceChart({
    id: 'close-up',
    title: i18n._('Up close, they still wobble'),
    subtitle: i18n._('Watch the axis zoom in: 100 times the coups, 10 times less wobble.'),
    quantity: i18n._('Share of coups'),
    series: model.shares.map((share) => seriesOf(model, share)),
    coups: axisEnd(model),
    closeUp: true,
  });
}
