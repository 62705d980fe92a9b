import '../../../kit/roads/five-roads.ts';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { roadResultOf } from '../../../../src/roads/roads.ts';
import { coupsDealt } from '../../../../src/table/shoe.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { rich } from '../../../kit/rich.ts';
import type { TableModel } from '../model.ts';
import { dealButtons, refusals } from './dealing.ts';

export function roadsTab(model: TableModel): TemplateResult {
  const { table } = model;
  return html`<div class="stack">
    ${dealButtons(model)} ${refusals(model)}
    <five-roads
      .results=${guard([table.values, table.shoe, table.dealt], () => coupsDealt(table).map(roadResultOf))}
    ></five-roads>
    <p class="prose">
      ${rich(i18n._('Casinos show these <dfn-road>roads</dfn-road> for bettors who look for patterns. The order of past winners changes nothing, and chance makes <dfn-streak>streaks</dfn-streak> by itself.'))}
    </p>
  </div>`;
}
