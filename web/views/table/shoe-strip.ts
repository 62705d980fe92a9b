import { html, nothing, type TemplateResult } from 'lit';
import { shoeInWords } from '../../../src/settings/shoe.ts';
import { depthOf } from '../../../src/table/dealing.ts';
import { shoeAt, turnedCard } from '../../../src/table/shoe.ts';
import type { Table } from '../../../src/table/state.ts';
import { counted } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';
import { playingCard } from '../../kit/cards/playing-card.ts';

function strip(table: Table, left: number): TemplateResult {
  const { cards, burned } = shoeAt(table);
  const { cut, oneMore } = table.values;
  const turned = turnedCard(table);
  const width = (number: number): string => `width: ${(100 * number) / cards.length}%`;
  const dealt = cards.length - left - burned;
  return html`<div class="shoe-strip">
      ${turned === undefined ? nothing : playingCard(turned)}
      <div>
        <div class="shoe-bar" aria-hidden="true">
          <span class="burned" .style=${width(burned)}></span>
          <span class="dealt" .style=${width(dealt)}></span>
          <span class="cut" .style=${width(cut)}></span>
        </div>
        <p class="note">
          <span>${burned} burned, ${dealt} dealt, ${left} in the shoe</span> <span>cut card</span>
        </p>
      </div>
    </div>
    <p class="note">
      ${
        turned === undefined
          ? nothing
          : 'The top card was turned, and as many more as it shows (10 for a court card) were burned: put aside unseen.'
      }
      The <dfn>cut card</dfn> is a blank marker with ${counted(cut, 'card')} behind it. When it
      shows, the coup is finished${oneMore ? ', one more is dealt' : ''} and the shoe is over.
    </p>`;
}

/** Which shoe this is and how far it has got, with its burn and its cut card. */
export function shoeSection(table: Table): TemplateResult {
  const depth = depthOf(table);
  return html`<section class="stack">
    <h2>Shoe ${table.shoe}</h2>
    <p class="note">
      Seed ${quote(table.values.seed)}: ${shoeInWords(table.values)}. The simulator deals these very
      cards for this seed and shoe number.
    </p>
    ${
      depth
        ? strip(table, depth.left)
        : html`<p class="note">
            There is no burn and no cut card. A batch of ${shoeAt(table).coups.length} coups stands
            in for a shoe.
          </p>`
    }
  </section>`;
}
