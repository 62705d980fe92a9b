import './cards.css';
import { html, svg, type SVGTemplateResult, type TemplateResult } from 'lit';
import { type Card, cardInWords, rankOf, type Suit, suitOf } from '../../../src/rules/cards.ts';
import { i18n } from '../../../src/text/i18n.ts';

/** Drawn in a 20 × 20 box. Paths look the same everywhere; ♥ may become an emoji. */
const PIPS: Record<Suit, string> = {
  S: 'M10 0C7 4.5 1 7.5 1 12a4.2 4.2 0 0 0 8 1.8c0 2.7-1 4.7-2.5 6.2h7C12 18.5 11 16.5 11 13.8a4.2 4.2 0 0 0 8-1.8c0-4.5-6-7.5-9-12z',
  H: 'M10 19.5C7 14.5.5 11 .5 6a4.85 4.85 0 0 1 9.5-1.3A4.85 4.85 0 0 1 19.5 6c0 5-6.5 8.5-9.5 13.5z',
  D: 'M10 0q3.5 5.5 8 10-4.5 4.5-8 10-3.5-5.5-8-10 4.5-4.5 8-10z',
  C: 'M10 0a4.4 4.4 0 0 0-3 7.6A4.4 4.4 0 1 0 9.1 13c0 3-1 5.5-2.6 7h7c-1.6-1.5-2.6-4-2.6-7A4.4 4.4 0 1 0 13 7.6 4.4 4.4 0 0 0 10 0z',
};

function face(card: Card): SVGTemplateResult {
  const suit = suitOf(card);
  return svg`<g class=${suit === 'H' || suit === 'D' ? 'red' : 'black'}>
    <text x="25" y="31">${rankOf(card).replace('T', '10')}</text>
    <path d=${PIPS[suit]} transform="translate(12 37) scale(1.3)" />
  </g>`;
}

/** A card, face down if there is none to show. Set `--card-width` to size it. */
export function playingCard(card: Card | undefined): TemplateResult {
  const label = card === undefined ? i18n._('a card, face down') : cardInWords(card);
  return html`<svg class="playing-card" viewBox="0 0 50 70" role="img" aria-label=${label}>
    <rect x="0.5" y="0.5" width="49" height="69" rx="5" />
    ${card === undefined ? svg`<rect class="back" x="4" y="4" width="42" height="62" rx="3" />` : face(card)}
  </svg>`;
}
