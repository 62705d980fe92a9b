import { html, nothing, type TemplateResult } from 'lit';
import type { Reading } from '../../../../src/simulation/readings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { decimalsFor, percent, signed } from '../../../../src/text/numbers.ts';
import { convergenceChart, rangeOf } from '../../../kit/charts/convergence.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { smallButton } from '../../../kit/controls.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { rich } from '../../../kit/rich.ts';
import type { SimulateModel } from '../model.ts';
import { lossSeries } from './edges.ts';
import { everyBetChart } from './every-bet-chart.ts';
import { cutCardNotice } from './questions.ts';
import { axisEnd } from './series.ts';

/** A long shot’s first coups would flatten all the rest, so the axis fits those from here on. */
const FITTED_FROM_COUPS = 300;

function paths(model: SimulateModel, bet: Reading): TemplateResult {
  const { live } = model;
  const { name } = bet;
  const series = [{ ...lossSeries(model, bet), interval: bet.latest?.interval }];
  const both = { quantity: i18n._('Loss per stake'), series, coups: axisEnd(model), height: 14 };
  const whole = { id: 'path', title: i18n._('{name}: the whole run', { name }) };
  const close = { id: 'path-close-up', title: i18n._('{name}: up close', { name }), closeUp: true };
  const range = rangeOf(series, Math.min(FITTED_FROM_COUPS, model.tally.coups || Infinity), false);
  const subtitle = model.describe(bet.id);
  return html`<div class="stack">
    ${chart(convergenceChart({ ...both, ...whole, subtitle, range }), { live })}
    ${chart(convergenceChart({ ...both, ...close }), { live })}
  </div>`;
}

function table(model: SimulateModel, bets: readonly Reading[]): TemplateResult {
  const decimals = decimalsFor(1 / Math.sqrt(model.tally.coups || 1));
  const text = (value: number): string => percent(value, decimals);
  const rows = bets.map(({ id, name, latest, theory }) => [
    smallButton(name, () => model.settings.set({ path: id }), { pressed: id === model.chosenBet }),
    html`<span class="terms">${model.describe(id)}</span>`,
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
  const head = [
    i18n._('Bet'),
    i18n._('When it wins, and what it pays'),
    i18n._('Edge so far'),
    i18n._('95% interval'),
    ...known,
  ];
  return scrollingTable(i18n._('Every bet'), { head, rows });
}

/** Every bet on one axis, the chosen one's path, and each one's terms and figures. */
export function betsTab(model: SimulateModel): TemplateResult {
  const bets = model.edges;
  return html`<section class="stack bets">
    <div class="columns">
      ${chart(everyBetChart(model), { live: model.live })}
      ${paths(model, bets.find(({ id }) => id === model.chosenBet) ?? bets[0])}
    </div>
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
