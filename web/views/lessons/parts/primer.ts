import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { DECKS, FAIR } from '../../../../src/experiments/game.ts';
import { dealShoe } from '../../../../src/reference/shoe.ts';
import { winnerOf } from '../../../../src/rules/coup.ts';
import { EVENT_NAMES } from '../../../../src/samples/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { hand } from '../../../kit/cards/hand.ts';
import { smallButton } from '../../../kit/controls.ts';
import { LabElement } from '../../../kit/element.ts';

/** All the baccarat that a lesson needs, with a coup to look at. Any lesson may be someone's first. */
@customElement('lesson-primer')
export class LessonPrimer extends LabElement {
  @property() seed = '';
  @state() private dealt = 0;

  protected override render(): TemplateResult {
    // Not trial 0: matching its coups would show that the mystery shoe is fair.
    const { coups } = dealShoe(FAIR, this.seed, 1, 1);
    const coup = coups[this.dealt % coups.length];
    const winner = winnerOf(coup);
    return html`<aside class="panel stack" aria-labelledby="primer-title">
      <h3 id="primer-title">${i18n._('How a coup (say “coo”) works')}</h3>
      <p>
        ${i18n._('Add up each hand’s cards and keep the last digit: an ace counts 1, and tens and picture cards 0. The higher total wins, and equal totals tie. Fixed rules say who gets a third card, so there is no skill in it.')}
      </p>
      <div class="lesson-hands">${hand('player', coup.player)} ${hand('banker', coup.banker)}</div>
      <div class="row">
        ${smallButton(i18n._('Deal another'), () => this.dealt++, { repeat: true })}
        <strong class="${winner} coloured" role="status">${EVENT_NAMES[winner][0]}</strong>
      </div>
      <p>
        ${i18n._('The shoe holds {decks} decks. Unless a lesson says otherwise, we put the cards back and shuffle before every coup.', { decks: DECKS })}
      </p>
    </aside>`;
  }
}
