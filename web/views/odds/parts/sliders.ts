import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { copiesOf, rankLabel, withRemoved } from '../../../../src/odds/what-if.ts';
import { type Rank, RANKS, SUITS } from '../../../../src/rules/cards.ts';
import { MAX_DECKS, sizeOf } from '../../../../src/rules/composition.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { byLabel } from '../../../kit/form.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import type { Odds, OddsModel } from '../model.ts';

type Slid = { target: HTMLInputElement };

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
  const slide = ({ target: { valueAsNumber } }: Slid): void =>
    model.attempt({ decks: valueAsNumber > MAX_DECKS ? 'infinite' : valueAsNumber });
  return html`<div class="field decks-slider">
    <label for="odds-decks">${i18n._('Decks')}</label>
    <input
      id="odds-decks"
      type="range"
      min="1"
      max=${MAX_DECKS + 1}
      aria-valuetext=${text}
      .value=${live(String(decks === 'infinite' ? MAX_DECKS + 1 : decks))}
      @input=${slide}
    />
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
    html`<button
      class="small"
      tabindex="-1"
      aria-label=${label}
      ?disabled=${infinite || to < 0 || to > full}
      @click=${() => leave(to)}
    >
      ${sign}
    </button>`;
  return html`<div class="rank ${left < full ? 'short' : ''}">
    <strong aria-hidden="true">${rank}</strong>
    ${step(left + 1, '+', i18n._('Put back one {rank}', { rank }))}
    <span class="upright">
      <input
        type="range"
        min="0"
        max=${full}
        aria-label=${i18n._('Cards of rank {rank}', { rank })}
        ?disabled=${infinite}
        .value=${live(String(left))}
        @input=${({ target }: Slid) => leave(target.valueAsNumber)}
      />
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
