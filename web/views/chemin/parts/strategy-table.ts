import { html, type TemplateResult } from 'lit';
import { PLAYER_CHOICE, playerChance, type Sees } from '../../../../src/chemin/choices.ts';
import type { Exact } from '../../../../src/chemin/exact.ts';
import { chanceInCell, departuresOf } from '../../../../src/chemin/solution.ts';
import { departureInWords } from '../../../../src/chemin/wording.ts';
import { PUNTO_BANCO } from '../../../../src/rules/drawing.ts';
import type { DrawingCell } from '../../../../src/rules/explain.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { cellText, drawingTable, moveLetter } from '../../../kit/cards/drawing-table.ts';

/** More departures than this are left to the table, as a list would bury it. */
const MOST_LISTED = 12;

function chanceText(chance: number | undefined): TemplateResult {
  if (chance === undefined) return cellText('∗', i18n._('depends on the two cards'));
  if (chance === 0 || chance === 1) return moveLetter(chance === 1);
  const spoken = i18n._('draws {chance} of the time', { chance: percent(chance) });
  return cellText(percent(chance, 0).replace(/\s/g, ''), spoken, 'chemin-chance');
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
  const lit = departures.map(({ total, third }): DrawingCell => ({ hand: 'banker', total, third }));
  if (onFive < 1) lit.push({ hand: 'player', total: PLAYER_CHOICE });
  const listed = departures.length <= MOST_LISTED ? departures : [];
  return html`<div class="chemin-strategy stack">
    ${drawingTable(table, { lit, content: (cell) => chanceText(chanceOf(cell)) })}
    <p class="note">
      ${paragraph(
        i18n._(
          'Lit cells differ from punto banco, the baccarat with no choices. A percentage is a chance of drawing.',
        ),
        sees === 'cards' && i18n._('A cell marked ∗ depends on Banker’s two cards.'),
        departures.length === 0 && i18n._('Banker follows punto banco throughout.'),
        listed.length > 0 && i18n._('Where Banker differs:'),
      )}
    </p>
    <ul ?hidden=${listed.length === 0}>
      ${listed.map((departure) => html`<li>${departureInWords(departure)}</li>`)}
    </ul>
  </div>`;
}
