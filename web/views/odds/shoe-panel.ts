import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { copiesOf, withRemoved } from '../../../src/odds/what-if.ts';
import { type Rank, RANKS, SUITS } from '../../../src/rules/cards.ts';
import { MAX_DECKS, sizeOf } from '../../../src/rules/composition.ts';
import { counted } from '../../../src/text/numbers.ts';
import { field } from '../../shared/fields.ts';
import { notices } from '../../kit/notices.ts';
import type { Explorer } from './explorer.ts';

type Slid = { target: HTMLInputElement };

export function rankLabel(rank: Rank): string {
  return rank === 'T' ? '10' : rank;
}

/** One step past the most decks is the infinite shoe. */
function decksSlider(explorer: Explorer): TemplateResult {
  const { decks } = explorer.values;
  const cards = counted(sizeOf(explorer.odds.game.composition), 'card');
  const text = decks === 'infinite' ? 'Infinite' : `${counted(decks, 'deck')}, ${cards}`;
  const slide = ({ target: { valueAsNumber } }: Slid): void =>
    explorer.attempt({ decks: valueAsNumber > MAX_DECKS ? 'infinite' : valueAsNumber });
  return html`<div class="field decks-slider">
    <label for="odds-decks">Decks</label>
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

function rankSlider(explorer: Explorer, rank: Rank): TemplateResult {
  const { decks, remove } = explorer.values;
  const infinite = decks === 'infinite';
  const full = SUITS.length * (infinite ? 1 : decks);
  const left = copiesOf(explorer.odds.game.composition, rank);
  const name = rankLabel(rank);
  const leave = (copies: number): void => {
    if (copies < 0 || copies > full) return;
    explorer.attempt({ remove: withRemoved(remove, rank, full - copies) });
  };
  const step = (by: number, sign: string, label: string, atEnd: boolean): TemplateResult =>
    html`<button
      class="small"
      tabindex="-1"
      aria-label=${label}
      ?disabled=${infinite || atEnd}
      @click=${() => leave(left + by)}
    >
      ${sign}
    </button>`;
  return html`<div class="rank ${left < full ? 'short' : ''}">
    <strong aria-hidden="true">${name}</strong>
    ${step(1, '+', `Put back one ${name}`, left === full)}
    <span class="upright">
      <input
        type="range"
        min="0"
        max=${full}
        aria-label="Cards of rank ${name}"
        ?disabled=${infinite}
        .value=${live(String(left))}
        @input=${({ target }: Slid) => leave(target.valueAsNumber)}
      />
    </span>
    ${step(-1, '−', `Take out one ${name}`, left === 0)}
    <span class="left" aria-hidden="true">${infinite ? '∞' : left}</span>
  </div>`;
}

export function shoePanel(explorer: Explorer): TemplateResult {
  const { settings, values } = explorer;
  return html`<section class="panel stack odds-shoe" aria-labelledby="odds-shoe">
    <div class="shoe-head">
      <div>
        <h2 id="odds-shoe" tabindex="-1">The shoe</h2>
        <p class="note">
          A <dfn>shoe</dfn> is several decks shuffled together.
          ${values.decks === 'infinite' ? 'An infinite one puts every card back.' : 'Pull a rank down to take cards out.'}
        </p>
      </div>
      ${decksSlider(explorer)}
    </div>
    <div>
      <div class="ranks" role="group" aria-label="Cards left of each rank">
        ${RANKS.map((rank) => rankSlider(explorer, rank))}
      </div>
      ${notices({ errors: [explorer.refusal] })}
    </div>
    <div class="shoe-fields">
      ${field(settings, 'remove', { help: true, disabled: values.decks === 'infinite' })}
      ${field(settings, 'commission')} ${field(settings, 'tiePays')}
    </div>
  </section>`;
}
