import { html, type TemplateResult } from 'lit';
import { allBetsOf } from '../../../../src/settings/bets.ts';
import type { Form } from '../../../kit/form.ts';
import type { OddsModel } from '../model.ts';
import type { OddsValues } from '../settings.ts';

/** A menu of the whole catalogue and the reader's own bets. Banker stands in for one that is gone. */
export function betMenu(
  { settings, values }: Pick<OddsModel, 'values'> & { settings: Form<OddsValues> },
  key: 'bet' | 'follow',
): TemplateResult {
  const bets = allBetsOf(values);
  const chosen = bets.some(({ id }) => id === values[key]) ? values[key] : 'banker';
  const choose = ({ target }: { target: HTMLSelectElement }): void =>
    settings.set({ [key]: target.value });
  return html`<div class="field bet-menu no-print">
    <label for="odds-${key}">${settings.schema.settings[key].label}</label>
    <select id="odds-${key}" @change=${choose}>
      ${bets.map(({ id, name }) => html`<option value=${id} .selected=${id === chosen}>${name}</option>`)}
    </select>
  </div>`;
}
