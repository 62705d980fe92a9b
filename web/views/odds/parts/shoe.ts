import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { NO_EDGE } from '../../../../src/odds/breakdown.ts';
import { paySettings } from '../../../../src/settings/pay.ts';
import type { Quantity } from '../../../../src/simulation/theory.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { decimal, percent, signed } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { colourOf } from '../../../kit/colours.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { field, fields } from '../../../kit/fields.ts';
import { keyFigures } from '../../../kit/key-figures.ts';
import { rich } from '../../../kit/rich.ts';
import type { Odds, OddsModel } from '../model.ts';
import { decksChart, removalChart } from './shoe-charts.ts';
import { sliders } from './sliders.ts';

function answer(model: OddsModel, odds: Odds): TemplateResult {
  const figures = odds.shares.map(({ id, name, exact }) => {
    const share = percent(exact.mean, 2);
    const edge = odds.edges.find((bet) => bet.id === id)?.exact.mean ?? 0;
    const note = i18n._('Comes up in {share} of coups.', { share });
    const figure = model.withBets ? { value: percent(edge, 2), note } : { value: share };
    return { term: name, colour: colourOf(id), ...figure };
  });
  return html`<div role="status">${keyFigures(figures)}</div>`;
}

function meaning({ edges }: Odds): TemplateResult {
  const { mean } = edges.find(({ id }) => id === 'banker')?.exact ?? { mean: 0 };
  const points = decimal(100 * Math.abs(mean), 2);
  return rich(
    mean > -NO_EDGE
      ? i18n._(
          'On average, a bet costs its <dfn-edge>edge</dfn-edge>. For every 100 points staked on Banker, you lose {points}.',
          { points },
        )
      : i18n._(
          'On average, a bet costs its <dfn-edge>edge</dfn-edge>. For every 100 points staked on Banker, you gain {points}.',
          { points },
        ),
  );
}

function row(
  model: OddsModel,
  { id, name, exact }: Quantity,
  usual: Quantity,
  chosen: boolean,
): TemplateResult {
  const change = exact.mean - usual.exact.mean;
  return html`<tr class="${colourOf(id)} ${chosen ? 'chosen' : ''}">
    <th scope="row">
      <label class="check ${colourOf(id) === 'other' ? '' : 'coloured'}">
        <input
          type="radio"
          name="odds-chosen"
          .checked=${chosen}
          @change=${() => model.settings.set({ bet: id })}
        />
        <span>${name}</span>
      </label>
    </th>
    <td class=${exact.mean < -NO_EDGE ? 'favourable' : ''}>${percent(exact.mean, 4)}</td>
    <td class="note">${Math.abs(change) < NO_EDGE ? '–' : signed(100 * change, 4)}</td>
  </tr>`;
}

function table(model: OddsModel, odds: Odds): TemplateResult {
  const { withBets, chosen } = model;
  const usual = model.listed(odds.usual);
  const title = withBets ? i18n._('Every bet’s exact edge') : i18n._('Exact chances');
  const head = withBets
    ? [i18n._('Bet'), i18n._('Edge')]
    : [i18n._('Result'), i18n._('Probability')];
  const rows = model.listed(odds).map((each, at) => row(model, each, usual[at], at === chosen));
  return html`<section class="panel stack odds-list">
    <h3>${title}</h3>
    ${dataTable(title, { head: [...head, i18n._('Change')], rows })}
    <p class="note">
      ${paragraph(
        i18n._(
          'Choose a row to chart it. The change is from the usual game, in percentage points.',
        ),
        withBets && i18n._('An edge below zero favours the bettor.'),
      )}
    </p>
  </section>`;
}

/** The first tab: every edge, beside the shoe that it depends on. */
export function shoeTab(model: OddsModel, odds: Odds): TemplateResult {
  const { settings, values, withBets, chosen } = model;
  return html`<div class="shoe-tab">
    <section class="panel stack">
      <div>
        <h2>
          ${withBets ? i18n._('What does a bet cost?') : i18n._('How likely is each result?')}
        </h2>
        ${withBets ? html`<p>${meaning(odds)}</p>` : nothing}
      </div>
      ${answer(model, odds)} ${sliders(model, odds)}
      <div class="shoe-fields no-print">
        ${field(settings, 'remove', { placeholder: '5,K,7H,4x12', disabled: values.decks === 'infinite' })}
        ${withBets ? fields(settings, paySettings, { help: false }) : nothing}
      </div>
    </section>
    ${table(model, odds)}
    <div class="shoe-charts">
      ${guard([model.byDecks, odds.usual, values.decks, chosen], () => chart(decksChart(model, odds), { level: 3 }))}
      ${guard([odds, chosen, withBets], () => chart(removalChart(model, odds), { level: 3 }))}
    </div>
  </div>`;
}
