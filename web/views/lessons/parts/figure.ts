// A lesson's picture.

import './figure.css';
import { html, nothing, type TemplateResult } from 'lit';
import type { Beads, Figure } from '../../../../src/lessons/figures.ts';
import { type Coup, type Outcome, OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import { commaList } from '../../../../src/text/punctuation.ts';
import { diagramOf } from '../../../course/diagram.ts';
import { hand } from '../../../kit/cards/hand.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { OUTCOME_LETTERS } from '../../../kit/letters.ts';
import { chartOf } from './charts.ts';
import type { Picker } from './charts/drawing.ts';

type Row = Pick<Beads['rows'][number], 'results' | 'room' | 'lit'>;

/** Results in a row, each as a coloured letter. */
export function beads({ results, room = 0, lit = [] }: Row): TemplateResult {
  const bead = (outcome: Outcome, place: number): TemplateResult =>
    html`<span class="${outcome} ${lit.includes(place) ? 'lit' : ''}"
      ><span>${OUTCOME_LETTERS[outcome]}</span></span
    >`;
  const empty = Array.from(
    { length: room - results.length },
    () => html`<span class="empty"><span></span></span>`,
  );
  const label = commaList(results.map((outcome) => OUTCOME_NAMES[outcome]));
  return html`<p
    class="lesson-beads ${lit.length > 0 ? 'partly-lit' : ''}"
    translate="no"
    role=${label ? 'img' : nothing}
    aria-label=${label || nothing}
  >
    ${results.map(bead)}${empty}
  </p>`;
}

export function hands({ player, banker }: Partial<Coup>): TemplateResult {
  return html`<div class="lesson-hands">
    ${player ? hand('player', player, { sum: true }) : nothing}
    ${banker ? hand('banker', banker, { sum: true }) : nothing}
  </div>`;
}

function beadRows({ rows }: Beads): TemplateResult[] {
  return rows.map(
    (row) =>
      html`<div>
        <p class="spread"><b>${row.name}</b><span>${row.says}</span></p>
        ${beads(row)}
      </div>`,
  );
}

function panel({ title, note }: Figure, inside: unknown): TemplateResult {
  return html`<figure class="panel stack lesson-panel">
    <figcaption>
      <h3>${title}</h3>
      <p class="note">${note}</p>
    </figcaption>
    ${inside}
  </figure>`;
}

/** `id` names a chart's files. */
export function pictureOf(id: string, figure: Figure, picker: Picker): TemplateResult {
  switch (figure.kind) {
    case 'table':
    case 'tree':
    case 'venn':
    case 'grid':
      return panel(figure, diagramOf(figure));
    case 'beads':
      return panel(figure, beadRows(figure));
    case 'hands':
      return panel(figure, hands(figure.coup));
    case 'columns':
    case 'estimates':
    case 'lines':
    case 'crowd':
    case 'histogram':
      return chart(chartOf(id, figure, picker), { level: 3 });
  }
}
