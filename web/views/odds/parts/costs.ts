import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { NO_EDGE } from '../../../../src/odds/breakdown.ts';
import { type Bet, payoutsOf } from '../../../../src/rules/bets.ts';
import { paySettings } from '../../../../src/settings/pay.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { decimal, percent, signed } from '../../../../src/text/numbers.ts';
import { marks, paragraph } from '../../../../src/text/punctuation.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { colourOf } from '../../../kit/colours.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { field, fields } from '../../../kit/fields.ts';
import { keyFigures } from '../../../kit/key-figures.ts';
import { rich } from '../../../kit/rich.ts';
import type { Odds, OddsModel } from '../model.ts';
import { payText } from './breakdown.ts';
import { decksChart, removalChart } from './shoe-charts.ts';
import { sliders } from './sliders.ts';

const MOST_PAYOUTS_LISTED = 2;
const EDGE_NAMES: Readonly<Record<string, string>> = {
  banker: i18n._('Banker’s edge'),
  player: i18n._('Player’s edge'),
  tie: i18n._('Tie’s edge'),
};

/** The three main figures stand by the sliders, where a phone has no room for the list. */
function mainFigures(model: OddsModel, odds: Odds): TemplateResult {
  const figures = odds.shares.map(({ id, name, exact }) => {
    const share = percent(exact.mean, 2);
    const edge = odds.edges.find((bet) => bet.id === id)?.exact.mean ?? 0;
    const note = i18n._('Comes up in {share} of coups.', { share });
    const figure = model.withBets
      ? { term: EDGE_NAMES[id], value: percent(edge, 2), note }
      : { term: name, value: share };
    return { colour: colourOf(id), ...figure };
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

/** Such as "0.95", "12 / 20" or, for many, "1–30". */
function payoutsText({ lines }: Bet): string {
  const payouts = [...new Set(payoutsOf(lines))].sort((a, b) => a - b).map(payText);
  if (payouts.length > MOST_PAYOUTS_LISTED) return `${payouts[0]}–${payouts[payouts.length - 1]}`;
  return payouts.join(' / ') || '–';
}

/** `longest` is the value whose bar is drawn at full length. */
function row(model: OddsModel, odds: Odds, place: number, longest: number): TemplateResult {
  const { id, name, exact } = model.listed(odds)[place];
  const change = exact.mean - model.listed(odds.usual)[place].exact.mean;
  const chosen = place === model.chosen;
  const share = Math.max(0, exact.mean) / longest;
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
    ${model.withBets ? html`<td>${payoutsText(odds.bets[place])}</td>` : nothing}
    <td class="cost ${exact.mean < -NO_EDGE ? 'favourable' : ''}">
      <i .style=${`--share: ${share}`}></i><span>${percent(exact.mean, 4)}</span>
    </td>
    ${model.isUsual ? nothing : html`<td class="note">${Math.abs(change) < NO_EDGE ? '–' : signed(100 * change, 4)}</td>`}
  </tr>`;
}

/** Every bet, cheapest first. In a class without bets, the three results. */
function list(model: OddsModel, odds: Odds): TemplateResult {
  const { withBets, isUsual } = model;
  const means = model.listed(odds).map(({ exact }) => exact.mean);
  const places = [...means.keys()];
  if (withBets) places.sort((a, b) => means[a] - means[b]);
  const longest = Math.max(NO_EDGE, ...means);
  const title = withBets ? i18n._('What does a bet cost?') : i18n._('How likely is each result?');
  const head = withBets
    ? [i18n._('Bet'), i18n._('Pays (to 1)'), i18n._('Edge')]
    : [i18n._('Result'), i18n._('Probability')];
  const rows = places.map((place) => row(model, odds, place, longest));
  return html`<section class="panel stack odds-list ${withBets && !isUsual ? 'four-columns' : ''}">
    <div>
      <h2>${title}</h2>
      ${withBets ? html`<p class="result">${meaning(odds)}</p>` : nothing}
    </div>
    ${dataTable(title, { head: isUsual ? head : [...head, i18n._('Difference')], rows })}
    ${withBets ? html`<p class="note"><b>${model.chosenBet.name}</b>${marks().colon}${model.chosenBet.description}</p>` : nothing}
    <p class="note odds-hint">
      ${paragraph(
        i18n._('Choose a row to chart it.'),
        !isUsual && i18n._('The difference is from the usual game, in percentage points.'),
        means.some((mean) => mean < -NO_EDGE) && i18n._('An edge below zero favours the bettor.'),
      )}
    </p>
  </section>`;
}

/** The first tab: what every bet costs, and then the shoe that it depends on. */
export function costsTab(model: OddsModel, odds: Odds): TemplateResult {
  const { settings, values, withBets, chosen } = model;
  return html`<div class="shoe-tab">
    ${list(model, odds)}
    <section class="panel stack">
      <h2>${i18n._('What if the game were different?')}</h2>
      ${mainFigures(model, odds)} ${sliders(model, odds)}
      <div class="shoe-fields no-print">
        ${field(settings, 'remove', { placeholder: '5,K,7H,4x12', disabled: values.decks === 'infinite' })}
        ${withBets ? fields(settings, paySettings, { help: false }) : nothing}
      </div>
    </section>
    <div class="shoe-charts">
      ${guard([model.byDecks, odds.usual, values.decks, chosen], () => chart(decksChart(model, odds), { level: 3 }))}
      ${guard([odds, chosen, withBets], () => chart(removalChart(model, odds), { level: 3 }))}
    </div>
  </div>`;
}
