import { html, nothing, type TemplateResult } from 'lit';
import { OUTCOME_NAMES, OUTCOMES } from '../../../../src/rules/coup.ts';
import { outcomeCounts } from '../../../../src/rules/tally.ts';
import type { Reading } from '../../../../src/simulation/readings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, decimalsFor, percent, signed } from '../../../../src/text/numbers.ts';
import { convergenceChart } from '../../../kit/charts/convergence.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { rich } from '../../../kit/rich.ts';
import type { SimulateModel } from '../model.ts';
import { cutCardNotice } from './questions.ts';
import { axisEnd, seriesOf } from './share-charts.ts';

function paths(model: SimulateModel, bet: Reading): TemplateResult {
  const live = { live: model.state === 'running' };
  const { name } = bet;
  const series = [{ ...seriesOf(model, bet), interval: bet.latest?.interval }];
  const both = { quantity: i18n._('Loss per stake'), series, coups: axisEnd(model), height: 20 };
  const whole = { id: 'path', title: i18n._('{name}: the whole run', { name }) };
  const close = { id: 'path-close-up', title: i18n._('{name}: up close', { name }), closeUp: true };
  return html`<p class="note">${model.describe(bet.id)}</p>
    <div class="columns">
      ${[whole, close].map((each) => chart(convergenceChart({ ...both, ...each }), live))}
    </div>`;
}

function table(model: SimulateModel, bets: readonly Reading[]): TemplateResult {
  const decimals = decimalsFor(1 / Math.sqrt(model.tally.coups || 1));
  const text = (value: number): string => percent(value, decimals);
  const rows = bets.map(({ id, name, latest, theory }) => [
    html`<button
      class="small"
      aria-pressed=${id === model.chosenBet}
      @click=${() => model.settings.set({ path: id })}
    >
      ${name}
    </button>`,
    latest ? text(latest.mean) : '–',
    latest?.interval
      ? i18n._('{low} to {high}', {
          low: text(latest.interval.low),
          high: text(latest.interval.high),
        })
      : i18n._('too few coups'),
    ...(theory
      ? [
          percent(theory.exact.mean, Math.max(4, decimals)),
          typeof theory.distance === 'number' ? signed(theory.distance, 1) : '–',
        ]
      : []),
  ]);
  const known = model.theory ? [i18n._('Exact'), i18n._('Distance (z-score)')] : [];
  const head = [i18n._('Bet'), i18n._('Edge so far'), i18n._('95% interval'), ...known];
  return scrollingTable(i18n._('Every bet'), { head, rows });
}

/** The chosen bet's path, and every bet's figures. */
export function betsTab(model: SimulateModel): TemplateResult {
  const bets = model.edges;
  const counts = outcomeCounts(model.tally);
  return html`<section class="stack bets">
    ${paths(model, bets.find(({ id }) => id === model.chosenBet) ?? bets[0])}
    <dl class="outcome-counts">
      ${OUTCOMES.map(
        (outcome) =>
          html`<div class=${outcome}>
            <dt class="coloured">${OUTCOME_NAMES[outcome]}</dt>
            <dd>${count(counts[outcome])}</dd>
          </div>`,
      )}
    </dl>
    ${table(model, bets)}
    ${
      model.theory
        ? html`<p class="note">
            ${rich(i18n._('The <dfn-distance>distance</dfn-distance> says how unusual a result is. Luck alone takes about 1 result in 20 further than 2, so with {n, plural, one {# bet} other {# bets}}, one such result is no surprise.', { n: bets.length }))}
          </p>`
        : nothing
    }
    ${cutCardNotice(model)}
  </section>`;
}
