import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { rulingsOf } from '../../../../src/rules/explain.ts';
import { isStandard } from '../../../../src/settings/drawing.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { drawingTable } from '../../../kit/cards/drawing-table.ts';
import { rich } from '../../../kit/rich.ts';
import type { SimulateModel } from '../model.ts';

/** The game in a minute, with the rules that applied to the coup on the table lit up. */
export function rulesTab({ game, onTable, live }: SimulateModel): TemplateResult {
  const shown = live ? undefined : onTable;
  const rulings = shown ? rulingsOf(shown.coup) : [];
  return html`${guard(
    [game, shown],
    () =>
      html`<section class="columns">
        <div class="stack">
          <h2>${i18n._('Baccarat in a minute')}</h2>
          <p>
            ${i18n._('The two hands are called Player and Banker. An ace counts 1, two to nine count their number, and tens and picture cards count 0. A hand’s total is the last digit of its sum: 7 + 8 is 15, so the total is 5.')}
          </p>
          <p>
            ${rich(i18n._('Each hand gets two cards. If either has 8 or 9, a <dfn-natural>natural</dfn-natural>, the coup is over. If not, this table says who draws a third card, Player first. Nobody chooses anything, so every probability can be counted exactly.'))}
          </p>
          <p class="note" ?hidden=${isStandard(game.drawing)}>
            ${i18n._('This run uses a changed table.')}
          </p>
          <div class="rulings" ?hidden=${!shown}>
            <h3>${i18n._('Coup {number, number}', { number: shown?.number ?? 0 })}</h3>
            ${rulings.map(({ sentence }) => html`<p>${sentence}</p>`)}
          </div>
        </div>
        ${drawingTable(game.drawing, { lit: rulings.map(({ cell }) => cell) })}
      </section>`,
  )}`;
}
