import { html, type TemplateResult } from 'lit';

export interface DataTable {
  head: readonly string[];
  /** Each row's first cell is its heading. A row that needs more than that is its own `<tr>`. */
  rows: readonly (readonly (string | TemplateResult)[] | TemplateResult)[];
}

function rowOf([first, ...rest]: readonly unknown[]): TemplateResult {
  return html`<tr>
    <th scope="row">${first}</th>
    ${rest.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;
}

export function dataTable(label: string, { head, rows }: DataTable): TemplateResult {
  return html`<table class="data" aria-label=${label}>
    <thead>
      <tr>
        ${head.map((cell) => html`<th scope="col">${cell}</th>`)}
      </tr>
    </thead>
    <tbody>
      ${rows.map((row) => ('strings' in row ? row : rowOf(row)))}
    </tbody>
  </table>`;
}

/** A table in a box that scrolls, by keyboard too. */
export function scrollingTable(label: string, table: DataTable): TemplateResult {
  return html`<div class="scroller" role="group" aria-label=${label} tabindex="0">
    ${dataTable(label, table)}
  </div>`;
}
