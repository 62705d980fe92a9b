import { html, type TemplateResult } from 'lit';
import { copiesOf, rankLabel, withRemoved } from '../../../../src/odds/what-if.ts';
import { type Rank, RANKS, SUITS } from '../../../../src/rules/cards.ts';
import { MAX_DECKS, sizeOf } from '../../../../src/rules/composition.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { byLabel } from '../../../kit/form.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import { slider, smallButton } from '../../../kit/controls.ts';
import type { Odds, OddsModel } from '../model.ts';

/** One step past the most decks is the infinite shoe. */
function decksSlider(model: OddsModel, { game }: Odds): TemplateResult {
  const { decks } = model.values;
  const text =
    decks === 'infinite'
      ? i18n._('Infinite')
      : i18n._(
          '{decks, plural, one {# deck} other {# decks}}, {cards, plural, one {# card} other {# cards}}',
          { decks, cards: sizeOf(game.composition) },
        );
  const max = MAX_DECKS + 1;
  const slide = (to: number): void => model.attempt({ decks: to === max ? 'infinite' : to });
  return html`<div class="field decks-slider">
    <label for="odds-decks">${i18n._('Decks')}</label>
    ${slider({ id: 'odds-decks', min: 1, max, value: decks === 'infinite' ? max : decks, inWords: text, slide })}
    <strong aria-hidden="true">${text}</strong>
  </div>`;
}

function rankSlider(model: OddsModel, { game }: Odds, each: Rank): TemplateResult {
  const { decks, remove } = model.values;
  const infinite = decks === 'infinite';
  const full = SUITS.length * (infinite ? 1 : decks);
  const left = copiesOf(game.composition, each);
  const rank = rankLabel(each);
  const leave = (copies: number): void =>
    model.attempt({ remove: withRemoved(remove, each, full - copies) });
  const step = (to: number, sign: string, label: string): TemplateResult =>
    smallButton(sign, () => leave(to), {
      label,
      skipped: true,
      disabled: infinite || to < 0 || to > full,
    });
  const label = i18n._('Cards of rank {rank}', { rank });
  return html`<div class="rank ${left < full ? 'short' : ''}">
    <strong aria-hidden="true">${rank}</strong>
    ${step(left + 1, '+', i18n._('Put back one {rank}', { rank }))}
    <span class="upright">
      ${slider({ label, max: full, value: left, disabled: infinite, slide: leave })}
    </span>
    ${step(left - 1, '−', i18n._('Take out one {rank}', { rank }))}
    <span class="left" aria-hidden="true">${infinite ? '∞' : left}</span>
  </div>`;
}

export function sliders(model: OddsModel, odds: Odds): TemplateResult {
  const hint =
    model.values.decks === 'infinite'
      ? i18n._('An infinite <dfn-shoe>shoe</dfn-shoe> puts every card back.')
      : i18n._('Pull a rank down to take cards out of the <dfn-shoe>shoe</dfn-shoe>.');
  const refusal = model.refusal?.message(byLabel);
  return html`<div class="row odds-head no-print">
      <p class="note">${rich(hint)}</p>
      ${decksSlider(model, odds)}
    </div>
    <div>
      <div class="ranks" role="group" aria-label=${i18n._('Cards left of each rank')} data-repeat>
        ${RANKS.map((rank) => rankSlider(model, odds, rank))}
      </div>
      ${notices({ errors: [refusal] })}
    </div>`;
}
