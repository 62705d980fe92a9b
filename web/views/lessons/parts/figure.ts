// What a scene shows, and the box that opens one of its items.

import '../../../kit/tree/coup-tree.ts';
import '../../../kit/tree/two-way-table.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Figure, Table } from '../../../../src/lessons/figures.ts';
import type { Items, Lesson, Scene, Seen } from '../../../../src/lessons/lesson.ts';
import { type Outcome, OUTCOME_NAMES } from '../../../../src/rules/coup.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { dataTable } from '../../../kit/data-table.ts';
import { field } from '../../../kit/fields.ts';
import { OUTCOME_LETTERS } from '../../../kit/letters.ts';
import type { ItemsModel } from '../items-model.ts';
import type { LessonsModel } from '../model.ts';
import { chartOf, type Picker } from './charts.ts';

function table(
  { title, head, rows, items, total }: Table,
  { picked, pick }: Picker,
): TemplateResult {
  // A cell is for the finger. The keyboard has the opener, which takes one stop and not a hundred.
  const cell = (text: string, item?: number): TemplateResult =>
    item === undefined
      ? html`${text}`
      : html`<span class=${item === picked ? 'lit' : ''} @click=${() => pick(item)}>${text}</span>`;
  const cells = rows.map(([first, ...rest], row) => [
    first,
    ...rest.map((text, column) => cell(text, items?.[row][column])),
  ]);
  return html`<div class="lesson-table ${items ? 'grid' : ''} ${total ? 'totalled' : ''}">
    ${dataTable(title, { head, rows: cells })}
  </div>`;
}

function drawn(id: string, figure: Figure, picker: Picker): TemplateResult {
  const panel = (inside: TemplateResult): TemplateResult =>
    html`<div class="panel stack">
      <div>
        <h3>${figure.title}</h3>
        <p class="note">${figure.note}</p>
      </div>
      ${inside}
    </div>`;
  switch (figure.kind) {
    case 'table':
      return panel(table(figure, picker));
    case 'tree':
      return panel(html`<coup-tree .exact=${figure.exact} .dealt=${figure.dealt}></coup-tree>`);
    case 'two-way':
      return panel(
        html`<two-way-table
          .first=${figure.first}
          .second=${figure.second}
          .exact=${figure.exact}
          .dealt=${figure.dealt}
        ></two-way-table>`,
      );
    default:
      return chart(chartOf(id, figure, picker), { level: 3 });
  }
}

/** Results in a row, each as a coloured letter. */
function beads(results: readonly Outcome[]): TemplateResult {
  return html`<p
    class="lesson-beads"
    translate="no"
    role="img"
    aria-label=${results.map((outcome) => OUTCOME_NAMES[outcome]).join(', ')}
  >
    ${results.map((outcome) => html`<span class=${outcome}>${OUTCOME_LETTERS[outcome]}</span>`)}
  </p>`;
}

function opener(model: ItemsModel, items: Items<unknown>, seen: Seen<unknown>): TemplateResult {
  const { form, picked, first, last } = model;
  const opened = picked === undefined ? undefined : items.open(seen, picked);
  return html`<div class="lesson-opener row panel no-print" data-form>
    <div class="row">
      ${field(form, 'item', { placeholder: `${count(first)}–${count(last)}` })}
      <span class="row" data-free data-repeat>
        <button aria-label=${i18n._('Previous')} @click=${() => model.move(-1)}>←</button>
        <button aria-label=${i18n._('Next')} @click=${() => model.move(1)}>→</button>
      </span>
    </div>
    <p role="status" class=${opened ? '' : 'note'}>
      ${opened?.text ?? i18n._('Click or tap above to look inside one, or use the arrows.')}
    </p>
    ${opened?.results ? beads(opened.results) : nothing}
  </div>`;
}

export function sceneFigure(
  { items }: LessonsModel,
  lesson: Lesson,
  scene: Scene<unknown>,
  seen: Seen<unknown>,
): TemplateResult {
  const picked = items?.picked;
  const pick = (index: number): void => items?.pick(index);
  const picker = { name: scene.items?.name ?? '', picked, pick };
  // Typing the answer to the scene's question must not redraw its figure.
  const answers = JSON.stringify({ ...seen.answers, [scene.question?.id ?? '']: undefined });
  return html`${guard([seen.result, seen.theory, answers, picked], () => drawn(`${lesson.id}-${scene.id}`, scene.figure(seen), picker))}
  ${items && scene.items ? opener(items, scene.items, seen) : nothing}`;
}
