import { html, type TemplateResult } from 'lit';
import type { Explorer } from './explorer.ts';

/** A menu of the bets that there are now, the reader's own among them under its name. */
export function betMenu(explorer: Explorer, key: 'bet' | 'follow', label: string): TemplateResult {
  const chosen = explorer.placeOf(explorer.values[key]);
  const id = `odds-${label.toLowerCase().replaceAll(' ', '-')}`;
  const choose = ({ target }: { target: HTMLSelectElement }): void =>
    explorer.settings.set({ [key]: target.value });
  return html`<div class="field bet-menu">
    <label for=${id}>${label}</label>
    <select id=${id} @change=${choose}>
      ${explorer.odds.bets.map(
        (bet, place) =>
          html`<option value=${bet.id} .selected=${place === chosen}>${bet.name}</option>`,
      )}
    </select>
  </div>`;
}
