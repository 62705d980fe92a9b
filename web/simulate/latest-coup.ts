import { html, type TemplateResult } from 'lit';
import { dealShoe } from '../../src/reference/shoe.ts';
import { winnerOf } from '../../src/rules/coup.ts';
import { resultInWords, rulingsOf } from '../../src/rules/explain.ts';
import { count } from '../../src/text/numbers.ts';
import { drawingTable } from '../shared/cards/drawing-table.ts';
import { hand } from '../shared/cards/hand.ts';
import type { Dashboard } from './dashboard.ts';

const FACE_DOWN = [undefined, undefined];

/** The run's latest coup, with its cards and the rules that applied. */
export function latestCoup({ runner, game, values }: Dashboard): TemplateResult {
  const { run, coups } = runner;
  const coup =
    run && coups > 0
      ? dealShoe(game, values.seed, run.tally.shoes).coups.at(run.latestCoupIndex)
      : undefined;
  const rulings = coup ? rulingsOf(coup) : [];
  return html`<section class="panel columns latest-coup" aria-label="The latest coup">
    <div class="stack">
      <h2>${coup ? `Coup ${count(coups)}` : 'One coup at a time'}</h2>
      <div class="row hands">
        ${hand('player', coup?.player ?? FACE_DOWN)} ${hand('banker', coup?.banker ?? FACE_DOWN)}
      </div>
      <div class="rulings" role="status">
        ${rulings.map(({ sentence }) => html`<p>${sentence}</p>`)}
        ${
          coup
            ? html`<p class="coloured ${winnerOf(coup)}">
                <strong>${resultInWords(coup)}</strong>
              </p>`
            : html`<p>
                Press Next coup. A hand’s total is the last digit of its sum, with tens and court
                cards worth 0.
              </p>`
        }
      </div>
    </div>
    ${drawingTable(game.drawing, { lit: rulings.map(({ cell }) => cell) })}
  </section>`;
}
