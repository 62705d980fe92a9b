import './bets.css';
import { html, nothing, type TemplateResult } from 'lit';
import { NO_EDGE } from '../../../../src/odds/breakdown.ts';
import {
  BET_IDS,
  catalogueBet,
  type CatalogueId,
  EXTRA_IDS,
  payoutsOf,
} from '../../../../src/rules/bets.ts';
import { conditionsInWords } from '../../../../src/rules/custom-bet.ts';
import { addedIds, type BetValues } from '../../../../src/settings/bets.ts';
import { hashOf } from '../../../../src/settings/link.ts';
import { payoutSetting } from '../../../../src/settings/pay.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent } from '../../../../src/text/numbers.ts';
import { setTexts } from '../../../kit/bet-sets.ts';
import { button, checkBox, smallButton } from '../../../kit/controls.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { field } from '../../../kit/fields.ts';
import type { Odds, OddsModel } from '../model.ts';
import { ownBets } from './designer.ts';
import { entries, removeButton } from './entries.ts';

/** The other views that take a set of bets. */
const USERS = {
  simulate: i18n._('Simulate'),
  systems: i18n._('Systems'),
  samples: i18n._('Samples'),
};

function payoutFields({ bets, settings, values }: OddsModel, id: CatalogueId): TemplateResult {
  const unit = (text: string): TemplateResult =>
    html`<span class="note" aria-hidden="true">${text}</span>`;
  if (id === 'banker' && !values.pays.banker)
    return html`${field(settings, 'commission')} ${unit(i18n._('% commission'))}`;
  if (id === 'tie' && !values.pays.tie)
    return html`${field(settings, 'tiePays')} ${unit(i18n._('to 1'))}`;
  const { name, lines } = catalogueBet(id, values);
  const payouts = payoutsOf(lines);
  const inputs = lines
    .filter(({ pay }) => pay > 0)
    .map(({ when, pay }, place) => {
      const label =
        payouts.length > 1
          ? i18n._('{name} pays (to 1) if {conditions}', {
              name,
              conditions: conditionsInWords(when),
            })
          : i18n._('{name} pays (to 1)', { name });
      const change = (payout: number): void =>
        bets.setPayouts(
          id,
          payouts.map((each, at) => (at === place ? payout : each)),
        );
      return field(
        bets.formFor(`${id}-${place}`, { ...payoutSetting, label }, pay, change),
        'value',
      );
    });
  return html`${inputs} ${unit(i18n._('to 1'))}`;
}

function catalogueRow(model: OddsModel, { counts }: Odds, id: CatalogueId): TemplateResult {
  const bet = catalogueBet(id, model.values);
  const { mean } = model.bets.edgeOf(bet, counts);
  const added = addedIds(model.values).includes(id);
  const tick = checkBox(bet.name, added, () => model.bets.offer(id, !added));
  return html`<tr>
    <th scope="row">
      ${EXTRA_IDS.includes(id) ? tick : bet.name}
      <p class="note">${bet.description}</p>
    </th>
    <td><div class="payouts">${payoutFields(model, id)}</div></td>
    <td class=${mean < -NO_EDGE ? 'favourable' : ''}>${percent(mean, 2)}</td>
  </tr>`;
}

function keptSet({ bets }: OddsModel, set?: BetValues): TemplateResult {
  const name = set?.setName ?? i18n._('The usual bets');
  const inUse = (set?.setName ?? null) === bets.kept.inUse;
  return html`<li class="row" data-free>
    <span class="name"
      >${name} ${inUse ? html`<b class="badge">${i18n._('In use')}</b>` : nothing}</span
    >
    ${smallButton(i18n._('Use'), () => bets.use(set), { label: i18n._('Use {name}', { name }) })}
    ${set ? removeButton(name, () => bets.forget(set), '#odds-keep') : nothing}
  </li>`;
}

function sets(model: OddsModel): TemplateResult {
  const { bets, settings, session, values } = model;
  const keep = (): void => bets.keep();
  const kept = bets.kept.sets.length > 0 ? [...bets.kept.sets, undefined] : [];
  const users = Object.entries(USERS).filter(([path]) => session.offers(path));
  return html`<section class="panel stack">
    <h2>${i18n._('Which bets are on your table?')}</h2>
    <p>
      ${i18n._('Add bets, change what they pay, or design your own. Keep the set, and the other views use it too.')}
    </p>
    <div class="keep-set no-print">
      ${field(settings, 'setName', { placeholder: i18n._('My table'), enter: keep })}
      ${button(i18n._('Keep this set'), keep, { id: 'odds-keep' })}
    </div>
    <p class="note" role="status">
      ${bets.isKept ? i18n._('These bets are kept in this browser.') : i18n._('These bets are only in the link, until you keep them.')}
    </p>
    ${entries(
      kept.map((set) => keptSet(model, set)),
      'no-print',
    )}
    <div class="row no-print">
      <span class="note">${i18n._('Try these bets in:')}</span>
      ${users.map(([path, title]) => html`<a class="button small" href=${hashOf(path, setTexts(values))}>${title}</a>`)}
    </div>
  </section>`;
}

/** The page for bets: the set as a whole, the reader's own bets, and the catalogue. */
export function betsTab(model: OddsModel, odds: Odds): TemplateResult {
  const head = [i18n._('Bet'), i18n._('Payout'), i18n._('Edge')];
  const catalogue = (title: string, ids: readonly CatalogueId[]): TemplateResult =>
    dataTable(title, { head, rows: ids.map((id) => catalogueRow(model, odds, id)) });
  const more = i18n._('Bets to add');
  const standard = i18n._('Change what the standard bets pay');
  return html`<div class="columns">
    <div class="stack">${sets(model)} ${ownBets(model, odds)}</div>
    <section class="panel stack catalogue">
      <h2>${more}</h2>
      ${catalogue(more, EXTRA_IDS)}
      <details>
        <summary>${standard}</summary>
        ${catalogue(standard, BET_IDS)}
      </details>
    </section>
  </div>`;
}
