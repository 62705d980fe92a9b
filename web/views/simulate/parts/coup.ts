import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { winnerOf } from '../../../../src/rules/coup.ts';
import { resultInWords } from '../../../../src/rules/explain.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { hand } from '../../../kit/cards/hand.ts';
import { COUPS_SEEN_DEALT, type SimulateModel } from '../model.ts';

const FACE_DOWN = [undefined, undefined];

/** A coup of the run, in cards. The first few, and any dealt by hand, slide in. */
export function coupOnTable({ onTable, run }: SimulateModel): TemplateResult {
  const { number = 0, coup } = onTable ?? {};
  const fast = run.state === 'running' && number > COUPS_SEEN_DEALT;
  const slides = coup && !fast && run.state !== 'done' && !run.rewound;
  const hands = html`<div class="hands ${slides ? 'dealt' : ''}">
    ${hand('player', coup?.player ?? FACE_DOWN)} ${hand('banker', coup?.banker ?? FACE_DOWN)}
  </div>`;
  const caption = coup
    ? html`<span class="note">${i18n._('Coup {number, number}', { number })}</span>
        <b class="coloured ${winnerOf(coup)}">${resultInWords(coup)}</b>`
    : html`<span class="note">${i18n._('Nothing has been dealt yet.')}</span>`;
  return html`<section class="coup" aria-label=${i18n._('The latest coup')}>
    ${keyed(slides ? number : 0, hands)}
    <p aria-live=${run.state === 'running' ? 'off' : 'polite'}>${caption}</p>
  </section>`;
}
