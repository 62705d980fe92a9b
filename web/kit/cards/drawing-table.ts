import './cards.css';
import { html, type TemplateResult } from 'lit';
import { type DrawingTable, STOOD } from '../../../src/rules/drawing.ts';
import type { DrawingCell } from '../../../src/rules/explain.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { rich } from '../rich.ts';

export interface DrawingTableOptions {
  /** The cells to light up. */
  lit?: readonly (DrawingCell | undefined)[];
  /** What to put in a cell, instead of D or S. */
  content?: (cell: DrawingCell, draws: boolean) => TemplateResult | string;
}

function sameCell(a: DrawingCell, b: DrawingCell): boolean {
  const third = (cell: DrawingCell): number => (cell.hand === 'banker' ? cell.third : -1);
  return a.total === b.total && third(a) === third(b);
}

/** A cell's sign, and what a screen reader says for it. */
export function cellText(shown: string, spoken: string, look = ''): TemplateResult {
  return html`<span class=${look} aria-hidden="true">${shown}</span>
    <span class="visually-hidden">${spoken}</span>`;
}

export function moveLetter(draws: boolean): TemplateResult {
  return draws ? cellText(i18n._('D'), i18n._('Draws')) : cellText(i18n._('S'), i18n._('Stands'));
}

/** Player's rule and Banker's, as two grids. */
export function drawingTable(
  table: DrawingTable,
  { lit = [], content = (_, draws) => moveLetter(draws) }: DrawingTableOptions = {},
): TemplateResult {
  const cell = (at: DrawingCell, draws: boolean): TemplateResult => {
    const isLit = lit.some((other) => other && sameCell(other, at));
    return html`<td class=${draws ? 'draws' : 'stands'} aria-current=${isLit}>
      ${content(at, draws)}
    </td>`;
  };
  const heading = (text: string | number): TemplateResult => html`<th scope="col">${text}</th>`;
  return html`<div class="drawing-table">
    <table class="player">
      <caption>
        ${rich(i18n._('<b>Player</b> draws (D) or stands (S) by its own total'))}
      </caption>
      <tr>
        ${table.player.map((_, total) => heading(total))}
      </tr>
      <tr>
        ${table.player.map((draws, total) => cell({ hand: 'player', total }, draws))}
      </tr>
    </table>
    <table class="banker">
      <caption>
        ${rich(i18n._('<b>Banker</b> goes by its total (down) and Player’s third card (across)'))}
      </caption>
      <tr>
        <th scope="col"><span class="visually-hidden">${i18n._('Banker’s total')}</span></th>
        ${table.banker[0].map((_, third) => heading(third === STOOD ? i18n._('none') : third))}
      </tr>
      ${table.banker.map(
        (row, total) =>
          html`<tr>
            <th scope="row">${total}</th>
            ${row.map((draws, third) => cell({ hand: 'banker', total, third }, draws))}
          </tr>`,
      )}
    </table>
  </div>`;
}
