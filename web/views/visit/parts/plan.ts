import '../../../kit/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { allBetsOf, betChangesInWords } from '../../../../src/settings/bets.ts';
import { paySettings } from '../../../../src/settings/pay.ts';
import { shoeInWords } from '../../../../src/settings/shoe.ts';
import { systemsSettings } from '../../../../src/systems/settings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { clauses } from '../../../../src/text/punctuation.ts';
import { field, fields, segments } from '../../../kit/fields.ts';
import type { VisitModel } from '../model.ts';

const COUPS_AN_HOUR = systemsSettings.bigPace.initial();

const STAYS = [
  { hours: 1, label: i18n._('An hour') },
  { hours: 3, label: i18n._('An evening') },
  { hours: 6, label: i18n._('A weekend') },
  { hours: 20, label: i18n._('A week') },
].map(({ hours, label }) => ({ text: String(hours * COUPS_AN_HOUR), label }));

export function plan({ settings, values }: VisitModel): TemplateResult {
  const bets = allBetsOf(values).map(({ id, name }) => ({ text: id, label: name }));
  const howLong = i18n._('How long, at {pace, number} coups an hour', { pace: COUPS_AN_HOUR });
  return html`<div class="visit-plan">
    ${field(settings, 'bet', { choices: bets })} ${field(settings, 'stake')}
    ${field(settings, 'pocket')} ${field(settings, 'coups')}
    ${segments(howLong, STAYS, String(values.coups), (coups) => settings.edit('coups', coups))}
  </div>`;
}

export function tableSettings({ settings, values }: VisitModel): TemplateResult {
  const shoe = clauses([
    shoeInWords({ decks: values.decks, deal: 'fresh' }),
    ...betChangesInWords(values),
  ]);
  return html`<div class="stack visit-settings no-print">
    <div class="row"><copy-button .text=${settings.href}></copy-button></div>
    <details>
      <summary>${i18n._('Settings: {shoe}', { shoe })}</summary>
      <div class="panel fields">${field(settings, 'decks')} ${fields(settings, paySettings)}</div>
    </details>
  </div>`;
}
