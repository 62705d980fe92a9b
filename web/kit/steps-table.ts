import { html, type TemplateResult } from 'lit';
import type { Outcome } from '../../src/rules/coup.ts';
import { betName } from '../../src/systems/names.ts';
import type { Bets } from '../../src/systems/plan.ts';
import type { PlayedCoup } from '../../src/systems/play.ts';
import { decimalsIn } from '../../src/systems/wording.ts';
import { i18n } from '../../src/text/i18n.ts';
import { count, decimal, signed } from '../../src/text/numbers.ts';
import { colourOf } from './colours.ts';

export interface StepsRow {
  coup: number;
  winner: Outcome;
  /** Such as the totals, beside the winner. */
  detail?: string;
  /** One for each system: null once it has stopped. */
  steps: readonly (Pick<PlayedCoup, 'on' | 'stake' | 'net'> | null)[];
}

/** What some systems bet, coup by coup. One system alone needs no name. */
export function stepsTable(
  label: string,
  names: readonly string[],
  rows: readonly StepsRow[],
  bets?: Bets,
): TemplateResult {
  const decimals = (key: 'stake' | 'net'): number[] =>
    names.map((_, system) => decimalsIn(rows.map(({ steps }) => steps[system]?.[key] ?? 0)));
  const stakeDecimals = decimals('stake');
  const netDecimals = decimals('net');
  const named = (id: string): TemplateResult =>
    html`<span class="coloured ${colourOf(id)}">${betName(id, bets)}</span>`;
  const sitsOut = html`<span class="note">${i18n._('sits out')}</span>`;
  const cells = (step: StepsRow['steps'][number], system: number): TemplateResult =>
    html`<td class="text">${step && (step.on ? named(step.on) : sitsOut)}</td>
      <td>${step?.on && decimal(step.stake, stakeDecimals[system])}</td>
      <td>${step && signed(step.net, netDecimals[system])}</td>`;
  return html`<div class="scroller" role="group" aria-label=${label} tabindex="0">
    <table class="data" aria-label=${label}>
      <thead>
        <tr ?hidden=${names.length === 1}>
          <td colspan="2"></td>
          ${names.map((name) => html`<th scope="colgroup" colspan="3" class="text">${name}</th>`)}
        </tr>
        <tr>
          <th scope="col">${i18n._('Coup')}</th>
          <th scope="col" class="text">${i18n._('Result')}</th>
          ${names.map(
            () =>
              html`<th scope="col" class="text">${i18n._('Bet')}</th>
                <th scope="col">${i18n._('Stake')}</th>
                <th scope="col">${i18n._('So far')}</th>`,
          )}
        </tr>
      </thead>
      <tbody>
        ${rows.map(
          ({ coup, winner, detail, steps }) =>
            html`<tr>
              <th scope="row">${count(coup)}</th>
              <td class="text"><b>${named(winner)}</b> ${detail}</td>
              ${steps.map(cells)}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
