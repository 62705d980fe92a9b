// Tables, trees, Venn diagrams and grids. Whoever shows one says what goes in its blanks.

import './diagram.css';
import { html, nothing, svg, type TemplateResult } from 'lit';
import {
  type Blank,
  blanksOf,
  type Diagram,
  type Region,
  regionName,
  REGIONS,
  type Slot,
  type TableDiagram,
  type TreeDiagram,
  type Twig,
  type VennDiagram,
} from '../../src/questions/diagram.ts';
import { amountInWords } from '../../src/questions/amount.ts';
import { i18n } from '../../src/text/i18n.ts';
import { cellGrid } from './cell-grid.ts';
import { VENN, vennDots } from './venn.ts';

/** What stands in a blank. `index` is its place in an answer. */
export type Filling = (blank: Blank, index: number, name: string) => unknown;

export const EMPTY_BOXES: Filling = () => html`<span class="diagram-box"></span>`;
export const KEYS: Filling = (blank) =>
  html`<b class="diagram-key">${amountInWords(blank, blank.key)}</b>`;

type Show = (slot: Slot | undefined) => unknown;

const litIf = (lit: boolean | undefined): string => (lit ? 'lit' : '');

function table({ head, rows, total, lit = [] }: TableDiagram, show: Show): TemplateResult {
  const isLit = (row: number, column: number): boolean =>
    lit.some((cell) => cell.row === row && cell.column === column);
  return html`<table class="data diagram-table ${total ? 'totalled' : ''}">
    <thead>
      <tr>
        ${head.map((text) => (text ? html`<th scope="col">${text}</th>` : html`<td></td>`))}
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([heading, ...cells], row) =>
          html`<tr>
            <th scope="row">${heading}</th>
            ${cells.map((slot, column) => html`<td class=${litIf(isLit(row, column))}>${show(slot)}</td>`)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}

function leavesOf(twigs: readonly Twig[]): number {
  return twigs.reduce((sum, { next }) => sum + (next ? leavesOf(next) : 1), 0);
}

function depthOf(twigs: readonly Twig[]): number {
  return 1 + Math.max(0, ...twigs.map(({ next }) => (next ? depthOf(next) : 0)));
}

/** Every path has a row of one height, so the lines can be drawn in rows and then stretched. */
function fork(twigs: readonly Twig[], show: Show): TemplateResult {
  const rows = leavesOf(twigs);
  const middleOf = (index: number): number =>
    leavesOf(twigs.slice(0, index)) + leavesOf([twigs[index]]) / 2;
  const line = ({ lit }: Twig, index: number): unknown =>
    svg`<line class=${litIf(lit)} x1="0" y1=${rows / 2} x2="1" y2=${middleOf(index)} />`;
  const branch = ({ label, chance, next, end, lit }: Twig): TemplateResult =>
    html`<li>
      <div class="diagram-twig ${litIf(lit)}">
        <span>${label}</span><span>${show(chance)}</span>
      </div>
      ${next ? fork(next, show) : nothing}
      ${end === undefined ? nothing : html`<div class="diagram-end ${litIf(lit)}">${show(end)}</div>`}
    </li>`;
  return html`<div class="diagram-fork">
    <svg viewBox="0 0 1 ${rows}" preserveAspectRatio="none" aria-hidden="true">
      ${twigs.map(line)}
    </svg>
    <ul class="plain">
      ${twigs.map(branch)}
    </ul>
  </div>`;
}

function tree(diagram: TreeDiagram, show: Show): TemplateResult {
  const { twigs, ends } = diagram;
  const look = blanksOf(diagram).length === 0 ? 'complete' : '';
  return html`<div class="diagram-tree ${look}" .style=${`--levels: ${depthOf(twigs)}`}>
    ${ends ? html`<p class="diagram-ends">${ends}</p>` : nothing} ${fork(twigs, show)}
  </div>`;
}

function venn(diagram: VennDiagram, show: Show): TemplateResult {
  const { first, second, regions, dots, lit = [] } = diagram;
  const area = (region: Region): unknown =>
    svg`<path class=${litIf(lit.includes(region))} d=${VENN.outlines[region]} />`;
  const dot = ({ x, y }: { x: number; y: number }): unknown =>
    svg`<circle class="dot" cx=${x} cy=${y} r=${VENN.dot} />`;
  return html`<div class="diagram-venn">
    <p class="diagram-sets" aria-hidden="true"><b>${first}</b><b>${second}</b></p>
    <div>
      <svg viewBox="0 0 ${VENN.width} ${VENN.height}" aria-hidden="true">
        ${area('neither')} ${area('firstOnly')} ${area('secondOnly')} ${area('both')}
        ${dots && REGIONS.flatMap((region) => vennDots(region, dots[region]).map(dot))}
      </svg>
      <dl>
        ${REGIONS.map(
          (region) =>
            html`<div class=${region}>
              <dt class="visually-hidden">${regionName(diagram, region)}</dt>
              <dd>${show(regions[region])}</dd>
            </div>`,
        )}
      </dl>
    </div>
  </div>`;
}

function drawn(diagram: Diagram, show: Show): TemplateResult {
  switch (diagram.kind) {
    case 'table':
      return table(diagram, show);
    case 'tree':
      return tree(diagram, show);
    case 'venn':
      return venn(diagram, show);
    case 'grid':
      return cellGrid(diagram);
  }
}

export function diagramOf(diagram: Diagram, filling: Filling = EMPTY_BOXES): TemplateResult {
  const blanks = blanksOf(diagram);
  const show: Show = (slot) => {
    if (typeof slot !== 'object') return slot;
    const index = blanks.findIndex((place) => place.slot === slot);
    return filling(slot, index, blanks[index].name);
  };
  const inside = drawn(diagram, show);
  if (diagram.kind !== 'table') return html`<div class="diagram">${inside}</div>`;
  // A table may be wider than a phone in another language, and a keyboard must then scroll it.
  return html`<div class="diagram scrolls" role="group" aria-label=${i18n._('Data')} tabindex="0">
    ${inside}
  </div>`;
}
