// The buttons that deal, and what the caller says. Every tab that follows the game has them.

import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { MAIN_BETS } from '../../../../src/rules/bets.ts';
import { isShoeOver } from '../../../../src/table/shoe.ts';
import type { Table } from '../../../../src/table/state.ts';
import { callInWords } from '../../../../src/table/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { button, primaryButton } from '../../../kit/controls.ts';
import { notices } from '../../../kit/notices.ts';
import type { TableModel } from '../model.ts';
import { partName } from './fixtures.ts';

export function dealButtons(model: TableModel): TemplateResult {
  const { table } = model;
  const over = isShoeOver(table);
  const whole = table.step > 0 ? i18n._('Finish coup') : i18n._('Deal coup');
  // Quick taps may hurry through a coup, but not into the next.
  return html`<div class="deal-buttons no-print">
    ${button(i18n._('Next card'), () => model.deal('card'), { unavailable: over, repeat: table.step > 0, shortcut: 'C' })}
    ${primaryButton(over ? i18n._('Next shoe') : whole, () => model.deal('coup'), { shortcut: 'D' })}
    ${button(i18n._('Rest of shoe'), () => model.deal('shoe'), { unavailable: over, note: 'table-rest' })}
    <span id="table-rest" hidden>${i18n._('Repeats your bets to the end of the shoe')}</span>
  </div>`;
}

export function refusals({ refusal, refusedStakes }: TableModel): TemplateResult {
  const errors = [refusal, ...MAIN_BETS.map((bet) => refusedStakes.get(bet)?.problem)];
  return html`<div id="table-refusal" class="table-refusal">${notices({ errors })}</div>`;
}

/** The results of the user's bets are left to `payouts`. */
export function calls(table: Table): TemplateResult {
  const { shoe, values } = table;
  const coup = table.step > 0 ? table.dealt + 1 : table.dealt;
  const said = table.calls
    .filter(({ kind }) => kind !== 'settled')
    .map((call) => callInWords(call, values));
  return html`<div class="panel caller">
    <h2>
      ${partName(table, 'caller')}
      <span
        >${coup > 0 ? i18n._('Shoe {shoe}, coup {coup}', { shoe, coup }) : i18n._('Shoe {shoe}', { shoe })}</span
      >
    </h2>
    <div class="calls" role="status">${keyed(table.calls, html`<p>${paragraph(...said)}</p>`)}</div>
  </div>`;
}

/** For a tab without the drawn table. */
export function dealingPanel(model: TableModel): TemplateResult {
  return html`<div class="stack">
    ${dealButtons(model)} ${calls(model.table)} ${refusals(model)}
  </div>`;
}
