import { html, nothing, type TemplateResult } from 'lit';
import { PLAYER_CHOICE, playerChance, type Sees } from '../../../src/chemin/choices.ts';
import type { Exact } from '../../../src/chemin/exact.ts';
import { chanceInCell, departureInWords, departuresOf } from '../../../src/chemin/solution.ts';
import { PUNTO_BANCO } from '../../../src/rules/drawing.ts';
import type { DrawingCell } from '../../../src/rules/explain.ts';
import { percent } from '../../../src/text/numbers.ts';
import { drawingTable } from '../../kit/cards/drawing-table.ts';

/** More departures than this are left to the table, as a list would bury it. */
const MOST_LISTED = 12;

export function cellText(shown: string, spoken: string, look = ''): TemplateResult {
  return html`<span class=${look} aria-hidden="true">${shown}</span>
    <span class="visually-hidden">${spoken}</span>`;
}

function chanceText(chance: number | undefined): TemplateResult {
  if (chance === undefined) return cellText('∗', 'depends on the two cards');
  if (chance === 0) return cellText('S', 'stands');
  if (chance === 1) return cellText('D', 'draws');
  const whole = percent(chance, 0).replace(/\s/g, '');
  return cellText(whole, `draws ${percent(chance)} of the time`, 'chemin-chance');
}

/** Both strategies on the drawing table, lit where they leave punto banco's. */
export function strategyTable(
  sees: Sees,
  onFive: number,
  banker: readonly Exact[],
): TemplateResult {
  const chanceOf = (cell: DrawingCell): number | undefined =>
    cell.hand === 'player'
      ? playerChance(cell.total, onFive)
      : chanceInCell(sees, banker, cell)?.value;
  const table = {
    player: PUNTO_BANCO.player.map((_, total) => chanceOf({ hand: 'player', total }) !== 0),
    banker: PUNTO_BANCO.banker.map((row, total) =>
      row.map((_, third) => chanceOf({ hand: 'banker', total, third }) !== 0),
    ),
  };
  const departures = departuresOf(sees, banker);
  const lit: DrawingCell[] = departures.map(({ total, third }) => ({
    hand: 'banker',
    total,
    third,
  }));
  if (onFive < 1) lit.push({ hand: 'player', total: PLAYER_CHOICE });
  const listed = departures.length <= MOST_LISTED ? departures : [];
  return html`<div class="chemin-strategy stack">
    ${drawingTable(table, { lit, content: (cell) => chanceText(chanceOf(cell)) })}
    <p class="note">
      Lit cells differ from <dfn>punto banco</dfn>, the baccarat with no choices. A percentage is a
      chance of drawing${sees === 'cards' ? ', and ∗ depends on Banker’s two cards' : ''}.
      ${departures.length === 0 ? 'Banker follows its table throughout.' : nothing}
      ${listed.length > 0 ? 'Unlike punto banco, Banker:' : nothing}
    </p>
    <ul ?hidden=${listed.length === 0}>
      ${listed.map((departure) => html`<li>${departureInWords(departure)}</li>`)}
    </ul>
  </div>`;
}
