import { html, type TemplateResult } from 'lit';
import { allBetsOf } from '../../../../src/settings/bets.ts';
import { field } from '../../../kit/fields.ts';
import type { Form } from '../../../kit/form.ts';
import type { OddsValues } from '../settings.ts';

/** The whole catalogue and the reader's own bets. The first, Banker, stands in for one that is gone. */
export function betMenu(settings: Form<OddsValues>, key: 'bet' | 'follow'): TemplateResult {
  const choices = allBetsOf(settings.values).map(({ id, name }) => ({ text: id, label: name }));
  return html`<div class="bet-menu no-print">${field(settings, key, { choices })}</div>`;
}
