import { html, nothing, type TemplateResult } from 'lit';
import { shoeInWords } from '../../../../src/settings/shoe.ts';
import { depthOf } from '../../../../src/table/dealing.ts';
import { shoeAt, turnedCard } from '../../../../src/table/shoe.ts';
import type { Table } from '../../../../src/table/state.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { quote } from '../../../../src/text/quote.ts';
import { playingCard } from '../../../kit/cards/playing-card.ts';
import { rich } from '../../../kit/rich.ts';

function strip(table: Table, left: number): TemplateResult {
  const { cards, burned } = shoeAt(table);
  const { cut: n, oneMore } = table.values;
  const turned = turnedCard(table);
  const width = (number: number): string => `width: ${(100 * number) / cards.length}%`;
  const dealt = cards.length - left - burned;
  const burn = i18n._(
    'The top card was turned, and as many more as it shows (10 for a picture card) were <dfn-burn>burned</dfn-burn>.',
  );
  const cut = oneMore
    ? i18n._(
        'The <dfn-cut-card>cut card</dfn-cut-card> has {n} cards behind it. When it shows, the coup is finished and one more is dealt.',
        { n },
      )
    : i18n._(
        'The <dfn-cut-card>cut card</dfn-cut-card> has {n} cards behind it. When it shows, the coup is finished and the shoe is over.',
        { n },
      );
  return html`<div class="row shoe-strip">
      ${turned === undefined ? nothing : playingCard(turned)}
      <div>
        <div class="shoe-bar" aria-hidden="true">
          <span class="burned" .style=${width(burned)}></span>
          <span class="dealt" .style=${width(dealt)}></span>
          <span class="cut" .style=${width(n)}></span>
        </div>
        <p class="note spread">
          <span
            >${i18n._('{burned} burned, {dealt} dealt, {left} in the shoe', { burned, dealt, left })}</span
          >
          <span>${i18n._('Cut card')}</span>
        </p>
      </div>
    </div>
    <p class="note">${turned === undefined ? nothing : rich(burn)} ${rich(cut)}</p>`;
}

/** Which shoe this is and how far it has got, with its burn and its cut card. */
export function shoeStrip(table: Table): TemplateResult {
  const { shoe, values } = table;
  const depth = depthOf(table);
  const n = shoeAt(table).coups.length;
  return html`<section class="stack">
    <h2>${i18n._('Shoe {shoe}', { shoe })}</h2>
    ${depth ? strip(table, depth.left) : html`<p class="note">${i18n._('There is no burn and no cut card. A batch of {n} coups stands in for a shoe.', { n })}</p>`}
    <p class="note">
      ${i18n._('Seed {seed}: {shoe}. Simulate deals the same cards for this seed and shoe number.', { seed: quote(values.seed), shoe: shoeInWords(values) })}
    </p>
  </section>`;
}
