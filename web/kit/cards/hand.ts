import { html, nothing, type TemplateResult } from 'lit';
import type { Card } from '../../../src/rules/cards.ts';
import { OUTCOME_NAMES, totalOf } from '../../../src/rules/coup.ts';
import { sumText } from '../../../src/rules/explain.ts';
import { playingCard } from './playing-card.ts';

/**
 * A hand with its name, and its total once every card is face up. Undefined is face down. With
 * `sum`, a line under it shows how it adds up, and until then says `otherwise`.
 */
export function hand(
  side: 'player' | 'banker',
  cards: readonly (Card | undefined)[],
  { sum = false, otherwise = '' } = {},
): TemplateResult {
  const shown = cards.filter((card) => card !== undefined);
  const known = shown.length > 0 && shown.length === cards.length;
  return html`<div class="hand ${side}">
    <p class="coloured">${OUTCOME_NAMES[side]} <strong>${known ? totalOf(shown) : ''}</strong></p>
    <div class="hand-cards">${cards.map(playingCard)}</div>
    ${sum ? html`<div class="hand-sum">${known && cards.length > 1 ? sumText(shown) : otherwise}</div>` : nothing}
  </div>`;
}
