// The exact chances and edges. Nothing else in this view shows them, and a teacher's link hides them all.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { MAIN_BETS, USUAL_PAY } from '../../../src/rules/bets.ts';
import { type Card, cardInWords } from '../../../src/rules/cards.ts';
import { OUTCOME_NAMES } from '../../../src/rules/coup.ts';
import { type Chances, chancesAt, mainEdges } from '../../../src/table/chances.ts';
import { type Felt, feltOf } from '../../../src/table/dealing.ts';
import type { TableValues } from '../../../src/table/settings.ts';
import { isShoeOver, type ShoePosition } from '../../../src/table/shoe.ts';
import { capital, turningOrder } from '../../../src/table/steps.ts';
import { counted, percent } from '../../../src/text/numbers.ts';
import { dataTable } from '../../kit/data-table.ts';
import type { Sitting } from './sitting.ts';

/** Tie lies between the hands, so that each hand's share grows from its own end. */
const ORDER = ['player', 'tie', 'banker'] as const;

function bar(chances: Chances): TemplateResult {
  return html`<div class="chance-bar" aria-hidden="true">
    ${ORDER.map((id) => html`<span class=${id} .style=${`width: ${100 * chances[id]}%`}></span>`)}
  </div>`;
}

function shownOn({ coup, steps }: Felt): Card[] {
  return turningOrder(coup).slice(0, steps[steps.length - 1].up);
}

function keyOf({ values, shoe, dealt }: ShoePosition, shown: readonly Card[]): unknown[] {
  return [values, shoe, dealt, shown.length];
}

export function liveChances({ table, classSession }: Sitting): TemplateResult {
  if (classSession.exactHidden) return classSession.prompt('The exact chances');
  const felt = table.step > 0 || isShoeOver(table) ? feltOf(table) : undefined;
  const from = felt?.from ?? table;
  const shown = felt ? shownOn(felt) : [];
  const when = felt
    ? `with ${counted(shown.length, 'card')} turned`
    : 'from the cards still unseen';
  return html`<h2>Exact chances in coup ${from.dealt + 1}, ${when}</h2>
    ${guard(keyOf(from, shown), () => {
      const chances = chancesAt(from, shown);
      return html`${bar(chances)}
        <p class="chance-figures">
          ${ORDER.map(
            (id) =>
              html`<span class="coloured ${id}">
                ${OUTCOME_NAMES[id]} <strong>${percent(chances[id])}</strong>
              </span>`,
          )}
        </p>`;
    })}`;
}

function trailTable(from: ShoePosition, shown: readonly Card[]): TemplateResult {
  const rows = Array.from({ length: shown.length + 1 }, (_, up) => {
    const chances = chancesAt(from, shown.slice(0, up));
    return [
      html`${up === 0 ? 'None yet' : capital(cardInWords(shown[up - 1]))} ${bar(chances)}`,
      ...MAIN_BETS.map((id) => percent(chances[id], 1)),
    ];
  });
  const head = ['Card turned', ...MAIN_BETS.map((id) => OUTCOME_NAMES[id])];
  return dataTable('The chances after each card', { head, rows });
}

function edgesInWords(values: TableValues): string {
  return mainEdges(values)
    .map(({ name, edge }) => `${name} ${percent(edge)}`)
    .join(', ');
}

function edges(values: TableValues): TemplateResult {
  return html`<p class="note">
    A bet’s <dfn>house edge</dfn> is its expected loss for each point staked. From a full shoe here:
    ${edgesInWords(values)}. Books often quote the edges for a single deck:
    ${edgesInWords({ ...values, ...USUAL_PAY, decks: 1 })}.
  </p>`;
}

/** The chances after each card of the coup on the table. */
export function chanceTrail({ table, classSession }: Sitting): TemplateResult | typeof nothing {
  if (classSession.exactHidden) return nothing;
  const felt = feltOf(table);
  const from = felt?.from ?? table;
  const shown = felt ? shownOn(felt) : [];
  return html`<section class="stack chance-trail">
    <h2>Every card moves the chances</h2>
    <p class="note">
      Coup ${from.dealt + 1}, card by card. Each figure counts every way in which the unseen cards
      could finish the coup. A card that lies face down, or was burned face down, is unseen.
    </p>
    ${guard(keyOf(from, shown), () => trailTable(from, shown))}
    ${guard([table.values], () => edges(table.values))}
  </section>`;
}
