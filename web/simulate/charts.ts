import type { Tally } from '../../src/rules/tally.ts';
import { variantInWords } from '../../src/settings/variant.ts';
import { observe, type Quantity } from '../../src/simulation/theory.ts';
import { distributionIn } from '../../src/stats/measure.ts';
import { counted } from '../../src/text/numbers.ts';
import { quote } from '../../src/text/quote.ts';
import type { FunnelSeries, Path } from '../shared/charts/funnel-painter.ts';
import { type Funnel, funnelChart } from '../shared/charts/funnel.ts';
import type { ChartSpec } from '../shared/charts/lab-chart.ts';
import { colourOf } from '../shared/colours.ts';
import type { Dashboard } from './dashboard.ts';

/** A checkpoint's value is worked out once, not at every frame. */
const means = new WeakMap<Quantity, WeakMap<Tally, number>>();

function pathOf(quantity: Quantity, tallies: readonly Tally[]): Path {
  const known = means.get(quantity) ?? new WeakMap<Tally, number>();
  means.set(quantity, known);
  return tallies.map((tally) => {
    const value = known.get(tally) ?? distributionIn(quantity.measure, tally).mean;
    known.set(tally, value);
    return { coups: tally.coups, value };
  });
}

/** The settings behind a chart, for its saved picture. */
export function sourceOf({ tally, values }: Dashboard): string {
  return `${counted(tally.coups, 'coup')}; ${variantInWords(values)}; seed ${quote(values.seed)}.`;
}

function funnelOf(
  dashboard: Dashboard,
  quantities: readonly Quantity[],
): Pick<Funnel, 'series' | 'coups' | 'scale' | 'source' | 'exactHidden'> {
  const { path, tally, earlier, values, byHand, exactHidden } = dashboard;
  const series = quantities.map((quantity): FunnelSeries => ({
    name: quantity.name,
    colour: colourOf(quantity.id),
    exact: quantity.exact,
    path: pathOf(quantity, path),
    interval: tally.coups > 0 ? observe(quantity, tally).interval : null,
    others: earlier.map((tallies) => pathOf(quantity, tallies)),
  }));
  const nearby = 10 ** Math.max(2, Math.ceil(Math.log10(2 * tally.coups)));
  const coups = byHand || values.pace === 'step' ? Math.min(nearby, values.coups) : values.coups;
  return { series, coups, scale: values.scale, source: sourceOf(dashboard), exactHidden };
}

export function sharesChart(dashboard: Dashboard): ChartSpec {
  return funnelChart({
    title: dashboard.exactHidden
      ? 'Each share settles: can you tell where?'
      : 'Each share closes in on its exact probability',
    subtitle: 'The share of coups won by the Banker hand, won by the Player hand, or tied.',
    quantity: 'share',
    ...funnelOf(dashboard, dashboard.theory.shares),
  });
}

export function edgesChart(dashboard: Dashboard): ChartSpec {
  const { edges } = dashboard.theory;
  const chosen = dashboard.values.bets.flatMap((id) => edges.filter((edge) => edge.id === id));
  return funnelChart({
    title: 'Luck fades, and each bet’s edge remains',
    subtitle:
      chosen.length > 0
        ? 'An edge is the expected loss per unit staked, counting a tie as a bet made.'
        : 'Tick a bet in the table below to chart its edge.',
    quantity: 'edge',
    ...funnelOf(dashboard, chosen),
  });
}
