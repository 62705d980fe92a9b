import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { winnerOf } from '../../../../src/rules/coup.ts';
import { resultInWords } from '../../../../src/rules/explain.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { hand } from '../../../kit/cards/hand.ts';
import { COUPS_SEEN_DEALT, type SimulateModel } from '../model.ts';

/** A coup of the run, in cards. The first few, and any dealt by hand, slide in. */
export function coupOnTable({ onTable: { number, coup }, state }: SimulateModel): TemplateResult {
  const fast = state === 'running' && number > COUPS_SEEN_DEALT;
  const hands = html`<div class="hands ${fast || state === 'done' ? '' : 'dealt'}">
    ${hand('player', coup.player)} ${hand('banker', coup.banker)}
  </div>`;
  return html`<section class="coup" aria-label=${i18n._('The latest coup')}>
    ${keyed(fast ? 0 : number, hands)}
    <p aria-live=${state === 'running' ? 'off' : 'polite'}>
      <span class="note">${i18n._('Coup {number, number}', { number })}</span>
      <b class="coloured ${winnerOf(coup)}">${resultInWords(coup)}</b>
    </p>
  </section>`;
}
