import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { cardInWords } from '../../../../src/rules/cards.ts';
import { OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import type { Chances } from '../../../../src/table/chances.ts';
import type { Table } from '../../../../src/table/state.ts';
import type { Moment, TableOdds } from '../../../../src/table/theory.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent } from '../../../../src/text/numbers.ts';
import { playingCard } from '../../../kit/cards/playing-card.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { rich } from '../../../kit/rich.ts';
import type { TableModel } from '../model.ts';
import { dealingPanel } from './dealing.ts';

/** Tie lies between the hands, so that each hand's share grows from its own end. */
const ORDER = ['player', 'tie', 'banker'] as const;

function bar(chances: Chances): TemplateResult {
  return html`<div class="chance-bar" aria-hidden="true">
    ${ORDER.map((id) => html`<span class=${id} .style=${`width: ${100 * chances[id]}%`}></span>`)}
  </div>`;
}

/** Counting takes some milliseconds, and a bet changes nothing in it. */
function position({ values, shoe, dealt, step }: Table): unknown[] {
  return [values, shoe, dealt, step];
}

function chancesNow({ coup, turned, chances }: Moment): TemplateResult {
  return html`<h2>
      ${i18n._('Exact chances in coup {coup}, {turned, plural, =0 {before any card} one {after # card} other {after # cards}}', { coup, turned })}
    </h2>
    ${bar(chances)}
    <p class="spread">
      ${ORDER.map((id) => html`<span class="coloured ${id}">${OUTCOME_NAMES[id]} <strong>${percent(chances[id])}</strong></span> `)}
    </p>`;
}

export function liveChances({ table, theory, session }: TableModel): unknown {
  return theory ? guard(position(table), () => chancesNow(theory.now())) : session.prompt();
}

function trail(moments: readonly Moment[]): TemplateResult {
  const rows = moments.map(({ card, side, chances }) => [
    html`<div class="trail-step">
      <span aria-hidden="true">${playingCard(card)}</span>
      <div>
        ${card === undefined ? i18n._('Before any card') : i18n._('{hand}: the {card}', { hand: OUTCOME_NAMES[side], card: cardInWords(card) })}
        ${bar(chances)}
      </div>
    </div>`,
    ...ORDER.map((id) => percent(chances[id], 1)),
  ]);
  const title = i18n._('Coup {coup}, card by card', { coup: moments[0].coup });
  return html`<h2>${title}</h2>
    ${dataTable(title, { head: [i18n._('Card turned'), ...ORDER.map((id) => OUTCOME_NAMES[id])], rows })}
    <p class="note">
      ${i18n._('Each figure counts every way in which the unseen cards could finish the coup. A card that lies face down, or was burned face down, is unseen.')}
    </p>`;
}

function edges(theory: TableOdds): TemplateResult {
  const title = i18n._('What each bet costs');
  const rows = theory
    .edges()
    .map(({ name, here, oneDeck }) => [name, percent(here), percent(oneDeck)]);
  return html`<h2>${title}</h2>
    ${dataTable(title, { head: [i18n._('Edge'), i18n._('At this table'), i18n._('With one deck')], rows })}
    <p class="note">
      ${rich(i18n._('The <dfn-edge>edge</dfn-edge> is what a bet loses on average, from a full shoe. Books often give the edges for one deck, with the usual payouts.'))}
    </p>`;
}

export function chancesTab(model: TableModel): TemplateResult {
  const { table, theory } = model;
  if (!theory) return model.session.prompt();
  return html`<div class="beside-dealing">
    ${dealingPanel(model)}
    <section class="stack chance-trail">
      ${guard(position(table), () => trail(theory.trail()))}
    </section>
    <section class="stack">${guard([table.values], () => edges(theory))}</section>
  </div>`;
}
