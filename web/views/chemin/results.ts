// A match's charts and table.

import { html, type TemplateResult } from 'lit';
import type { Matchup } from '../../../src/chemin/matchup.ts';
import {
  observe,
  type Party,
  PARTY_NAMES,
  type Result,
  resultsOf,
} from '../../../src/chemin/results.ts';
import { plansInWords, variantInWords } from '../../../src/chemin/settings.ts';
import type { Tally } from '../../../src/rules/tally.ts';
import { estimateCells } from '../../../src/text/estimates.ts';
import { counted, percent } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';
import type { FunnelSeries } from '../../shared/charts/funnel-painter.ts';
import { type Funnel, funnelChart } from '../../shared/charts/funnel.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import type { SeriesColour } from '../../kit/colours.ts';
import { scrollingTable } from '../../kit/data-table.ts';
import type { Match } from './match.ts';

const COLOURS: Record<Party, SeriesColour> = {
  player: 'player',
  banker: 'banker',
  bankerAfterCut: 'banker',
  house: 'other',
};

const known = new WeakMap<Matchup, { commission: number; results: Result[] }>();

/** The same objects from frame to frame, since a chart remembers the band of each. */
export function steadyResults(matchup: Matchup, commission: number): Result[] {
  const last = known.get(matchup);
  const results = last?.commission === commission ? last.results : resultsOf(matchup, commission);
  known.set(matchup, { commission, results });
  return results;
}

function chartOf(
  { path, tally, settings: { values } }: Match,
  results: readonly Result[],
  words: Pick<Funnel, 'title' | 'subtitle' | 'exactHidden'>,
): ChartSpec {
  const series = results.map((result): FunnelSeries => ({
    name: PARTY_NAMES[result.party],
    colour: COLOURS[result.party],
    exact: result.exact,
    path: path.map((each) => ({ coups: each.coups, value: observe(result, each).mean })),
    interval: tally && observe(result, tally).interval,
  }));
  const run = `${counted(tally?.coups ?? 0, 'coup')}; seed ${quote(values.seed)}`;
  return funnelChart({
    ...words,
    quantity: 'gain',
    series,
    coups: values.pace === 'step' ? Math.max(100, tally?.coups ?? 0) : values.coups,
    scale: values.scale,
    source: `${plansInWords(values)}; ${variantInWords(values)}; ${run}.`,
  });
}

export function charts(
  match: Match,
  results: readonly Result[],
  exactHidden: boolean,
): TemplateResult {
  const { commission } = match.settings.values;
  const of = (...parties: Party[]): Result[] =>
    results.filter(({ party }) => parties.includes(party));
  const bothLose =
    !exactHidden && of('player', 'bankerAfterCut').every(({ exact }) => exact.mean < 0);
  const withoutCut = chartOf(match, of('player', 'banker'), {
    title: 'With no cut, one side gains what the other loses',
    subtitle: 'The average gain on each point staked, counting a tie as a stake made.',
    exactHidden,
  });
  const withCut = chartOf(match, of('player', 'bankerAfterCut', 'house'), {
    title: bothLose
      ? `With a ${commission}% cut, both sides lose to the house`
      : `The ${commission}% cut comes out of Banker’s winnings`,
    subtitle: 'The same coups. The house stakes nothing, and Player’s result does not change.',
    exactHidden,
  });
  return html`<div class="columns">
    <old-chart .spec=${withoutCut} .live=${match.running}></old-chart>
    <old-chart .spec=${withCut} .live=${match.running}></old-chart>
  </div>`;
}

export function resultsTable(
  results: readonly Result[],
  tally: Tally | undefined,
  exactHidden: boolean,
): TemplateResult {
  const rows = results.map((result) => {
    const name = PARTY_NAMES[result.party];
    if (!tally) return [name, '–', percent(result.exact.mean, 4), '–', '–'];
    const cells = estimateCells(observe(result, tally), result.exact.mean);
    return [name, cells.observed, cells.exact, cells.distance, cells.interval];
  });
  const shown = (row: string[]): string[] => (exactHidden ? [row[0], row[1], row[4]] : row);
  return scrollingTable('Gain on each point staked', {
    head: shown(['Gain', 'Observed', 'Exact', 'Distance', '95% interval']),
    rows: rows.map(shown),
  });
}
