import '../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { randomSeed } from '../../../src/rules/seed.ts';
import { gameOf } from '../../../src/settings/shoe.ts';
import { TABLES } from '../../../src/table/settings.ts';
import { ownSeats } from '../../../src/table/state.ts';
import { counted } from '../../../src/text/numbers.ts';
import { field, settingsProblems } from '../../shared/fields.ts';
import { notices } from '../../kit/notices.ts';
import type { Sitting } from './sitting.ts';

function computers(sitting: Sitting): TemplateResult {
  const { table } = sitting;
  const own = ownSeats(table).length;
  const room = TABLES[table.values.table].seats.length - own;
  const choose = ({ target }: { target: HTMLSelectElement }): void => {
    sitting.act({ type: 'computers', count: target.selectedIndex });
  };
  return html`<div class="field">
    <label for="table-computers">Computer players</label>
    <select id="table-computers" ?disabled=${table.step > 0} @change=${choose}>
      ${Array.from(
        { length: room + 1 },
        (_, count) =>
          html`<option .selected=${live(count === table.seats.length - own)}>${count}</option>`,
      )}
    </select>
  </div>`;
}

function moreSettings({ settings }: Sitting): TemplateResult {
  const help = { help: true };
  const cutOnly = { help: true, disabled: gameOf(settings.values).deal !== 'cut' };
  return html`<details>
    <summary>Limits, cards and payouts</summary>
    <div class="panel stack">
      <p class="note">Changing any of these opens a new table. You can go back to this one.</p>
      <div class="fields">
        ${field(settings, 'tableMin', help)} ${field(settings, 'tableMax', help)}
        ${field(settings, 'seed', help)} ${field(settings, 'shoe', help)}
        ${field(settings, 'decks', help)}
        ${field(settings, 'deal', { help: true, disabled: settings.values.decks === 'infinite' })}
        ${field(settings, 'burn', cutOnly)} ${field(settings, 'cut', cutOnly)}
        ${field(settings, 'oneMore', cutOnly)} ${field(settings, 'commission', help)}
        ${field(settings, 'tiePays', help)}
      </div>
    </div>
  </details>`;
}

export function wayBack(sitting: Sitting): TemplateResult | undefined {
  const { previous } = sitting;
  return (
    previous &&
    html`Your other table is kept, at shoe ${previous.shoe} after
      ${counted(previous.dealt, 'coup')}.
      <button class="small" @click=${() => sitting.goBack()}>Go back to it</button>`
  );
}

export function setupSection(sitting: Sitting): TemplateResult {
  const { settings } = sitting;
  return html`<section class="stack setup no-print">
    <h2 id="table-to-setup" tabindex="-1">Set the table</h2>
    <div class="setup-fields">
      ${field(settings, 'table')} ${computers(sitting)} ${field(settings, 'sideBets')}
    </div>
    <div class="row">
      <button class="small" @click=${() => settings.set({ seed: randomSeed() })}>New table</button>
      <button class="small" @click=${() => sitting.startAgain()}>Start this one again</button>
      <copy-button .text=${settings.href}></copy-button>
    </div>
    <div>
      ${notices({ news: [!sitting.displaced && wayBack(sitting)] })} ${moreSettings(sitting)}
      ${settings.linkProblems.length > 0 ? nothing : settingsProblems(settings)}
    </div>
  </section>`;
}
