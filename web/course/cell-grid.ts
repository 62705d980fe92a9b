// A sample space as a grid, to look at or to mark.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { cellName, type GridDiagram } from '../../src/questions/diagram.ts';
import { i18n } from '../../src/text/i18n.ts';

export interface Marking {
  marked: readonly number[];
  toggle(this: void, cell: number): void;
}

/** The grid is one stop for the Tab key, and the arrow keys move within it. */
function moveFocus(event: KeyboardEvent, columns: number): void {
  const moves: Record<string, number | undefined> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  const by = moves[event.key];
  if (by === undefined) return;
  event.preventDefault();
  const boxes = [...(event.currentTarget as HTMLElement).querySelectorAll('input')];
  boxes[boxes.indexOf(event.target as HTMLInputElement) + by]?.focus();
}

function keepTabStop({ currentTarget, target }: FocusEvent): void {
  for (const box of (currentTarget as HTMLElement).querySelectorAll('input'))
    box.tabIndex = box === target ? 0 : -1;
}

export function cellGrid(grid: GridDiagram, marking?: Marking): TemplateResult {
  const { down, across, rows, columns, texts, counts, lit = [] } = grid;
  const most = Math.max(1, ...(counts ?? []));
  const box = ({ marked, toggle }: Marking, cell: number): TemplateResult =>
    html`<label>
      <input
        type="checkbox"
        tabindex=${cell === 0 ? 0 : -1}
        aria-label=${cellName(grid, cell)}
        .checked=${live(marked.includes(cell))}
        @change=${() => toggle(cell)}
      /><span>${texts?.[cell]}</span>
    </label>`;
  const inside = (cell: number): unknown => {
    if (marking) return box(marking, cell);
    const spoken = html`<span class="visually-hidden">${i18n._('marked')}</span>`;
    return html`${texts?.[cell]}${lit.includes(cell) ? spoken : nothing}`;
  };
  const cellAt = (cell: number): TemplateResult =>
    html`<td
      class=${lit.includes(cell) ? 'lit' : ''}
      .style=${`--shade: ${(counts?.[cell] ?? 0) / most}`}
    >
      ${inside(cell)}
    </td>`;
  const headed = [...rows, ...columns].some((name) => name !== '');
  const head = html`<thead>
    <tr>
      <td></td>
      ${columns.map((name) => html`<th scope="col">${name}</th>`)}
    </tr>
  </thead>`;
  return html`<div
    class="diagram-grid ${marking ? 'marking' : ''}"
    .style=${`--columns: ${columns.length + 1}`}
  >
    <p class="diagram-across">${across}</p>
    <p class="diagram-down">${down}</p>
    <table
      @keydown=${(event: KeyboardEvent) => moveFocus(event, columns.length)}
      @focusin=${keepTabStop}
    >
      ${headed ? head : nothing}
      <tbody>
        ${rows.map(
          (name, row) =>
            html`<tr>
              ${headed ? html`<th scope="row">${name}</th>` : nothing}
              ${columns.map((_, column) => cellAt(row * columns.length + column))}
            </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}
