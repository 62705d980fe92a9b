// The results in figures: the full table, and the cost of an hour.

import { html, type TemplateResult } from 'lit';
import { CEILING_NOTE, figureRows } from '../../../../src/systems/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { decimal } from '../../../../src/text/numbers.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { field } from '../../../kit/fields.ts';
import { rich } from '../../../kit/rich.ts';
import type { Contestant, SystemsModel } from '../model.ts';

export function everyFigure(
  { settings, values }: SystemsModel,
  all: readonly Contestant[],
): TemplateResult {
  const title = i18n._('Every figure, side by side');
  const hourly = i18n._('Expected loss an hour');
  const head = [i18n._('In points'), ...all.map(({ name }) => name)];
  const costs = all.map(({ name, report }) => [
    name,
    ...(['bigTable', 'mini'] as const).map((table) => {
      const cost = report?.expectedLossPerHour?.[table];
      return cost === undefined ? '–' : decimal(cost, values.unit < 1 ? 4 : 2);
    }),
  ]);
  return html`<div class="columns">
    <section class="panel stack unbounded systems-figures">
      <h2>${title}</h2>
      ${scrollingTable(title, { head, rows: figureRows(all.flatMap(({ report }) => report ?? [])) })}
    </section>
    <div class="stack">
      <section class="panel stack">
        <h2>${i18n._('A faster table costs more')}</h2>
        <p>
          ${i18n._('The edge is the same at both tables, but more is staked in an hour at the faster one.')}
        </p>
        ${scrollingTable(hourly, { head: [hourly, i18n._('Big table'), i18n._('Mini-baccarat')], rows: costs })}
        <div class="fields no-print">
          ${field(settings, 'bigPace')} ${field(settings, 'miniPace')}
        </div>
      </section>
      <p class="note">
        ${rich(i18n._('A bettor with less than one unit left is <b>ruined</b>, and stops. A <b>drawdown</b> is a fall from a high point. <b>Loss per unit staked</b> is everybody’s loss divided by everybody’s stakes. Its <dfn-interval>interval</dfn-interval> should catch the exact edge in 19 runs of 20.'))}
      </p>
      <p class="note">${CEILING_NOTE}</p>
    </div>
  </div>`;
}
