import { html, type TemplateResult } from 'lit';
import { rich } from '../../../kit/rich.ts';

/** A piece of a page of the manual. Its text is messages, which may have tags. */
export type ManualPiece =
  | { heading: string; depth: number }
  | { paragraph: string }
  | { items: string[]; ordered: boolean }
  | { head: string[]; rows: string[][] };

export function block(piece: ManualPiece): TemplateResult {
  if ('paragraph' in piece) return html`<p>${rich(piece.paragraph)}</p>`;
  if ('heading' in piece) {
    const words = rich(piece.heading);
    return piece.depth > 2 ? html`<h3>${words}</h3>` : html`<h2>${words}</h2>`;
  }
  if ('items' in piece) {
    const items = piece.items.map((item) => html`<li>${rich(item)}</li>`);
    return piece.ordered
      ? html`<ol>
          ${items}
        </ol>`
      : html`<ul>
          ${items}
        </ul>`;
  }
  return html`<table class="data">
    <thead>
      <tr>
        ${piece.head.map((cell) => html`<th scope="col" class="text">${rich(cell)}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${piece.rows.map(
        (row) =>
          html`<tr>
            ${row.map((cell) => html`<td class="text">${rich(cell)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
