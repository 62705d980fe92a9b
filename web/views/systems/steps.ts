// The cells of a coup-by-coup table, for an opened bettor and for typed results.

import { html, type TemplateResult } from 'lit';
import { type Outcome, OUTCOME_NAMES } from '../../../src/rules/coup.ts';
import { type System, systemName } from '../../../src/systems/plan.ts';
import type { Step } from '../../../src/systems/play.ts';
import { netText } from '../../../src/systems/wording.ts';
import { figure } from '../../../src/text/numbers.ts';

export function outcomeCell(outcome: Outcome): TemplateResult {
  return html`<strong class="coloured ${outcome}">${OUTCOME_NAMES[outcome]}</strong>`;
}

export function stepsHead(systems: readonly System[]): string[] {
  return systems.flatMap((system) => [systemName(system), 'So far']);
}

/** The bet and the result so far. A system that has stopped has no step. */
export function stepCells(
  step: Pick<Step, 'on' | 'stake' | 'net'> | null,
): (string | TemplateResult)[] {
  if (!step) return ['', ''];
  const { on, stake, net } = step;
  const bet = on
    ? html`${figure(stake)} on <span class="coloured ${on}">${OUTCOME_NAMES[on as Outcome]}</span>`
    : html`<span class="note">sits out</span>`;
  return [bet, netText(net)];
}
