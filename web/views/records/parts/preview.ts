import { html, nothing, type TemplateResult } from 'lit';
import type { CellMark, Preview } from '../../../../src/records/preview.ts';
import { type Role, ROLES } from '../../../../src/records/read/reading.ts';
import { ROLE_NAMES } from '../../../../src/records/phrases.ts';
import { OUTCOME_OF } from '../../../../src/records/letters.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { choicesOf, menu } from '../../../kit/controls.ts';

const KEY: Partial<Record<CellMark, string>> = {
  results: i18n._('Result'),
  card: i18n._('Cards or totals'),
  label: i18n._('Heading or number'),
  skipped: i18n._('Not used'),
  problem: i18n._('Problem'),
};

function kindOf(mark: CellMark): CellMark {
  return mark in OUTCOME_OF ? 'results' : mark;
}

/** The first rows as they were read. Where columns have roles, each has a menu that changes it. */
export function previewTable(
  { rows, roles, cut }: Preview,
  choose: (column: number, role: Role) => void,
): TemplateResult | typeof nothing {
  if (rows.length === 0) return nothing;
  const choices = choicesOf(ROLES, (role) => ROLE_NAMES[role]);
  const heading = (chosen: Role, column: number): TemplateResult => {
    const label = i18n._('What column {n} holds', { n: column + 1 });
    return html`<th scope="col">
      ${menu({ choices, chosen, choose: (text) => choose(column, text as Role) }, { label })}
    </th>`;
  };
  const cell = ({ text, mark }: Preview['rows'][0]['cells'][0]): TemplateResult =>
    html`<td>
      <span
        class="mark-${kindOf(mark)} ${OUTCOME_OF[mark] ?? ''}"
        title=${KEY[kindOf(mark)] ?? nothing}
        translate="no"
        >${text}</span
      >
    </td>`;
  const marks = new Set(rows.flatMap(({ cells }) => cells.map(({ mark }) => kindOf(mark))));
  const label = i18n._('The first rows, as they were read');
  return html`<div class="scroller" role="group" aria-label=${label} tabindex="0">
      <table class="records-grid" aria-label=${label}>
        ${
          roles
            ? html`<thead>
                <tr>
                  <th scope="col">${i18n._('Row')}</th>
                  ${roles.map(heading)}
                </tr>
              </thead>`
            : nothing
        }
        <tbody>
          ${rows.map(
            ({ number, cells }) =>
              html`<tr>
                <th scope="row">${count(number)}</th>
                ${cells.map(cell)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
    <p class="note row">
      ${Object.entries(KEY).map(([mark, name]) => (marks.has(mark as CellMark) ? html`<span class="mark-${mark}">${name}</span>` : nothing))}
      ${cut ? i18n._('Only the start is shown.') : nothing}
    </p>`;
}
