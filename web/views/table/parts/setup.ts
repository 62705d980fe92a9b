import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { MOST_KEPT } from '../../../../src/table/kept.ts';
import { TABLES, tableSchema } from '../../../../src/table/settings.ts';
import { ownSeats, type Table } from '../../../../src/table/state.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { quote } from '../../../../src/text/quote.ts';
import { choicesOf, menuField, smallButton } from '../../../kit/controls.ts';
import { field, fields } from '../../../kit/fields.ts';
import type { TableModel } from '../model.ts';

/** Unlike the link's setting, this seats them at the table that is in play. */
function computers(model: TableModel): TemplateResult {
  const { table } = model;
  const own = ownSeats(table).length;
  const room = TABLES[table.values.table].seats.length - own;
  return menuField('table-seated', tableSchema.settings.computers.label, {
    choices: choicesOf([...Array(room + 1).keys()]),
    chosen: String(table.seats.length - own),
    choose: (text) => model.act({ type: 'computers', count: Number(text) }),
    disabled: table.step > 0,
  });
}

function otherTables(model: TableModel): TemplateResult | typeof nothing {
  const { others } = model;
  if (others.length === 0) return nothing;
  const item = (table: Table, index: number): TemplateResult => {
    const { values, shoe, dealt: n } = table;
    const kind =
      tableSchema.settings.table.choices?.find(({ text }) => text === values.table)?.label ?? '';
    return html`<li>
      ${smallButton(i18n._('Go back to it'), () => model.goBackTo(table), { note: `table-other-${index}` })}
      <span id="table-other-${index}">
        ${i18n._('{kind}, seed {seed}: in shoe {shoe}, after {n, plural, one {# coup} other {# coups}}.', { kind, seed: quote(values.seed), shoe, n })}
      </span>
    </li>`;
  };
  return html`<h3>${i18n._('Your other tables')}</h3>
    <ul class="plain stack other-tables">
      ${others.map(item)}
    </ul>`;
}

export function setup(model: TableModel): TemplateResult {
  const { settings } = model;
  return html`<section class="section stack no-print">
    <h2>${i18n._('Set the table')}</h2>
    <div class="setup-fields">
      ${field(settings, 'table')} ${computers(model)} ${field(settings, 'sideBets')}
    </div>
    <div class="row">
      ${smallButton(i18n._('New table'), () => model.newTable())}
      ${smallButton(i18n._('Start this one again'), () => model.startAgain())}
      <copy-button .text=${settings.href}></copy-button>
    </div>
    <details>
      <summary>${i18n._('Limits, cards and payouts')}</summary>
      <div class="panel stack">
        <p class="note">
          ${i18n._('Changing any of these opens another table. Up to {n} tables that you played at are kept.', { n: MOST_KEPT })}
        </p>
        <div class="fields">
          ${fields(settings, tableSchema.settings, { except: ['table', 'computers', 'sideBets'] })}
        </div>
      </div>
    </details>
    ${otherTables(model)}
  </section>`;
}
