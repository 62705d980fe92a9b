// The first screen: the table, what the caller says, the controls and the rule that applies.

import './drawn-table.ts';
import './play.css';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Outcome } from '../../../../src/rules/coup.ts';
import { PUNTO_BANCO } from '../../../../src/rules/drawing.ts';
import { rulingsSoFar } from '../../../../src/table/dealing.ts';
import type { Seat, Table } from '../../../../src/table/state.ts';
import { callInWords, reasonFor } from '../../../../src/table/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { exactPercent, figure } from '../../../../src/text/numbers.ts';
import { drawingTable } from '../../../kit/cards/drawing-table.ts';
import { colourOf } from '../../../kit/colours.ts';
import { rich } from '../../../kit/rich.ts';
import type { TableModel } from '../model.ts';
import { mainBets, sideBets } from './bets.ts';
import { liveChances } from './chances.ts';
import { calls, dealButtons, refusals } from './dealing.ts';
import type { Part } from './fixtures.ts';
import { setup } from './setup.ts';
import { OUTCOME_KEYS, outcomeOfKey } from '../../../kit/letters.ts';
import { shoeStrip } from './shoe-strip.ts';

/** The button is pressed, so that a refused stake stops the key as it would a tap. */
function pressShortcut({ key, currentTarget }: KeyboardEvent): void {
  const buttons = (currentTarget as Element).querySelectorAll<HTMLElement>('[aria-keyshortcuts]');
  [...buttons]
    .find((each) => each.getAttribute('aria-keyshortcuts') === key.toUpperCase())
    ?.click();
}

/** Single keys work only while the focus is on the table or its controls. */
function onKey(model: TableModel, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if ((event.target as Element).matches('input, select')) return;
  const bet = outcomeOfKey(event);
  if (bet && model.seat) model.nudge(model.seat, bet, event.shiftKey ? -1 : 1);
  else pressShortcut(event);
}

/** What each of the user's bets has just done, or until then, what the bets pay. */
function payouts({ calls, values }: Table): TemplateResult {
  const results = calls.flatMap((call) =>
    call.kind === 'settled'
      ? html`<p class="payout ${colourOf(call.bet)}">${callInWords(call, values)}</p>`
      : [],
  );
  const pays = i18n._(
    'A win on Player or Banker pays as much as the stake, but the house keeps {rate} of a Banker win as <dfn-commission>commission</dfn-commission>. Tie pays {odds} times the stake.',
    { rate: exactPercent(values.commission), odds: figure(values.tiePays) },
  );
  return html`<div class="payouts">
    <h2>${results.length > 0 ? i18n._('Your bets') : i18n._('What the bets pay')}</h2>
    <div role="status">${results}</div>
    <p ?hidden=${results.length > 0}>${rich(pays)}</p>
  </div>`;
}

function rules(table: Table): TemplateResult {
  const rulings = rulingsSoFar(table);
  const fixed = i18n._(
    'Nobody chooses. Unless a hand is a <dfn-natural>natural</dfn-natural>, these grids decide, and the cell that applies lights up.',
  );
  return html`<div class="rules">
    <h2>${i18n._('Who draws a third card')}</h2>
    <div class="reasons">
      ${rulings.map((ruling) => html`<p>${reasonFor(PUNTO_BANCO, ruling)}</p>`)}
      <p ?hidden=${rulings.length > 0}>${rich(fixed)}</p>
    </div>
    ${drawingTable(PUNTO_BANCO, { lit: rulings.map(({ cell }) => cell) })}
  </div>`;
}

export function playTab(model: TableModel, inspect: (part: Part) => void): TemplateResult {
  const { table } = model;
  const kbd = (keys: unknown): TemplateResult => html`<kbd>${keys}</kbd>`;
  const keys = i18n._(
    'Keys: <k>{player}</k> <k>{banker}</k> <k>{tie}</k> bet, <k>C</k> card, <k>D</k> coup.',
    OUTCOME_KEYS,
  );
  return html`<div class="play" @keydown=${(event: KeyboardEvent) => onKey(model, event)}>
      <div class="stack play-main">
        <drawn-table
          .table=${table}
          .inspect=${inspect}
          .raise=${(seat: Seat, bet: Outcome) => model.nudge(seat, bet, 1)}
        ></drawn-table>
        <div class="play-controls no-print">
          <div class="panel betting">${mainBets(model)} ${dealButtons(model)}</div>
          ${refusals(model)}
        </div>
        ${sideBets(model)}
        <div class="play-extras stack">
          <p class="note no-print">
            ${i18n._('Press a seat to take it, or anything else on the table to have it explained.')}
            <span class="keys">${rich(keys, { k: kbd })}</span>
          </p>
          ${shoeStrip(table)}
        </div>
      </div>
      <div class="stack play-side">
        ${calls(table)} ${payouts(table)}
        <div class="chances">${liveChances(model)}</div>
        ${guard([table], () => rules(table))}
      </div>
    </div>
    ${setup(model)}`;
}
