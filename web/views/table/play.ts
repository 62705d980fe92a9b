// The first screen: the table, what the caller says, the controls and the rule that applies.

import './drawn-table.ts';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { MAIN_BETS } from '../../../src/rules/bets.ts';
import type { Outcome } from '../../../src/rules/coup.ts';
import { PUNTO_BANCO } from '../../../src/rules/drawing.ts';
import { feltOf } from '../../../src/table/dealing.ts';
import { reasonFor } from '../../../src/table/reasons.ts';
import { isShoeOver } from '../../../src/table/shoe.ts';
import type { Seat, Table } from '../../../src/table/state.ts';
import { drawingTable } from '../../kit/cards/drawing-table.ts';
import { notices } from '../../kit/notices.ts';
import { mainBets, nudge, sideBets } from './bets.ts';
import { liveChances } from './chances.ts';
import { type Part, partName } from './parts.ts';
import type { Sitting } from './sitting.ts';

function dealCoup(sitting: Sitting): void {
  sitting.act({ type: isShoeOver(sitting.table) ? 'next-shoe' : 'coup' });
}

/** Single keys work only while the focus is on the table or its controls. */
function onKey(sitting: Sitting, event: KeyboardEvent): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if ((event.target as Element).matches('input')) return;
  const key = event.key.toLowerCase();
  const bet = MAIN_BETS.find((id) => id[0] === key);
  if (bet && sitting.seat) nudge(sitting, sitting.seat, bet, event.shiftKey ? -1 : 1);
  else if (key === 'c') sitting.act({ type: 'card' });
  else if (key === 'd') dealCoup(sitting);
}

function dealButtons(sitting: Sitting): TemplateResult {
  const over = isShoeOver(sitting.table);
  const whole = sitting.table.step > 0 ? 'Finish coup' : 'Deal coup';
  return html`<div class="deal-buttons">
    <button aria-disabled=${over} @click=${() => sitting.act({ type: 'card' })}>Next card</button>
    <button class="primary" @click=${() => dealCoup(sitting)}>${over ? 'Next shoe' : whole}</button>
    <button
      aria-disabled=${over}
      title="Repeats the bets that you have down, to the end of the shoe"
      @click=${() => sitting.dealRestOfShoe()}
    >
      Rest of shoe
    </button>
  </div>`;
}

function calls(table: Table): TemplateResult {
  const coup = table.step > 0 ? table.dealt + 1 : table.dealt;
  return html`<div class="caller">
    <h2>
      ${partName(table, 'caller')} says
      <span>Shoe ${table.shoe}${coup > 0 ? `, coup ${coup}` : ''}</span>
    </h2>
    <div class="calls" role="status">
      ${keyed(table.calls, html`<p>${table.calls.join(' ')}</p>`)}
    </div>
  </div>`;
}

function rules(table: Table): TemplateResult {
  const rulings = feltOf(table)?.steps.flatMap(({ ruling }) => ruling ?? []) ?? [];
  return html`<div class="rules">
    <h2>Who draws a third card</h2>
    ${drawingTable(PUNTO_BANCO, { lit: rulings.map(({ cell }) => cell) })}
    <div class="reasons">
      ${rulings.map((ruling) => html`<p>${reasonFor(PUNTO_BANCO, ruling)}</p>`)}
      <p class="note" ?hidden=${rulings.length > 0}>
        Nobody chooses. Unless a hand is a <dfn>natural</dfn> (8 or 9 on two cards), these grids
        decide, and the cell that applies lights up.
      </p>
    </div>
  </div>`;
}

const JUMPS = {
  setup: 'Set the table',
  roads: 'Scoreboards',
  results: 'Results',
  drill: 'You be the caller',
  words: 'Words',
};

/** Buttons, because the address's hash already names the view. */
function jumps(): TemplateResult {
  const jump = (id: string): void => {
    const heading = document.getElementById(`table-to-${id}`);
    heading?.scrollIntoView();
    heading?.focus();
  };
  return html`<nav class="row jumps" aria-label="Further down">
    ${Object.entries(JUMPS).map(
      ([id, label]) =>
        html`<button class="small" @click=${() => jump(id)}>
          ${label} <span aria-hidden="true">↓</span>
        </button>`,
    )}
  </nav>`;
}

export function playArea(sitting: Sitting, inspect: (part: Part) => void): TemplateResult {
  const { table } = sitting;
  return html`<section
    class="play"
    aria-label="Play"
    @keydown=${(event: KeyboardEvent) => onKey(sitting, event)}
  >
    <div class="play-main">
      <drawn-table
        .table=${table}
        .inspect=${inspect}
        .raise=${(seat: Seat, bet: Outcome) => nudge(sitting, seat, bet, 1)}
      ></drawn-table>
      <div class="play-controls no-print">
        <div class="betting">${mainBets(sitting)} ${dealButtons(sitting)}</div>
        <div class="refusal">${notices({ errors: [sitting.refusal] })}</div>
        <p class="note hint">
          Press a seat to take it, or anything else on the table to have it explained.
          <span class="keys">
            Keys: <kbd>P</kbd> <kbd>B</kbd> <kbd>T</kbd> bet, <kbd>C</kbd> card, <kbd>D</kbd> coup.
          </span>
        </p>
        ${sideBets(sitting)} ${jumps()}
      </div>
    </div>
    <div class="play-side">
      ${calls(table)}
      <div class="chances">${liveChances(sitting)}</div>
      ${guard([table], () => rules(table))}
    </div>
  </section>`;
}
