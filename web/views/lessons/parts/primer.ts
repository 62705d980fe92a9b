import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { DECKS, FAIR } from '../../../../src/experiments/game.ts';
import { dealShoe } from '../../../../src/reference/shoe.ts';
import { winnerOf } from '../../../../src/rules/coup.ts';
import { EVENT_NAMES } from '../../../../src/samples/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { withTerms } from '../../../course/working.ts';
import { smallButton } from '../../../kit/controls.ts';
import { LabElement } from '../../../kit/element.ts';
import { Fold } from '../../../kit/fold.ts';
import { hands } from './figure.ts';
import { TERMS } from './prose.ts';

/** All the baccarat that a lesson needs, with a coup to look at. Any lesson may be someone's first. */
@customElement('lesson-primer')
export class LessonPrimer extends LabElement {
  @property() seed = '';
  @state() private dealt = 0;
  private readonly fold = new Fold(this);

  protected override render(): TemplateResult {
    // Not trial 0: matching its coups would show that the mystery shoe is fair.
    const { coups } = dealShoe(FAIR, this.seed, 1, 1);
    const coup = coups[this.dealt % coups.length];
    const winner = winnerOf(coup);
    const inside = (): TemplateResult =>
      html`<div class="stack">
        <p>${withTerms(TERMS)}</p>
        <p>
          ${i18n._('Add up each hand’s cards and keep the last digit: an ace counts 1, and tens and picture cards 0. The higher total wins, and equal totals tie. Fixed rules say who gets a third card, so there is no skill in it.')}
        </p>
        ${hands(coup)}
        <div class="row">
          ${smallButton(i18n._('Deal another'), () => this.dealt++, { repeat: true })}
          <strong class="${winner} coloured" role="status">${EVENT_NAMES[winner][0]}</strong>
        </div>
        <p>
          ${i18n._('The shoe holds {decks} decks. Unless a lesson says otherwise, we put the cards back and shuffle before every coup.', { decks: DECKS })}
        </p>
      </div>`;
    return this.fold.render(i18n._('New to the game?'), inside);
  }
}
