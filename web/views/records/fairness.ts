import { html, nothing, type TemplateResult } from 'lit';
import type { Analysis } from '../../../src/records/analysis.ts';
import * as verdict from '../../../src/records/verdict.ts';
import { dataTable } from '../../kit/data-table.ts';
import { field, segmentsField } from '../../shared/fields.ts';
import { checkChart, sharesChart } from './charts.ts';
import type { Desk } from './desk.ts';

const CHARTED = ['banker', 'longest', 'runs'] as const;

function comparison(analysis: Analysis): TemplateResult {
  return html`
    <h3>Among fair records</h3>
    <p class="note">Yours is set among ${verdict.rivalsInWords(analysis)}. ${verdict.RUNS_NOTE}</p>
    ${dataTable('Your record among fair records', verdict.checkRows(analysis))}
    <h3>What a record this size can show</h3>
    <p>${verdict.biasInWords(analysis)}</p>
  `;
}

export function fairnessSection({ settings, session }: Desk, analysis: Analysis): TemplateResult {
  const hidden = session.exactHidden;
  const { scale } = settings.values;
  return html`<section class="section stack records-fairness">
    <h2>Is the shoe fair?</h2>
    ${
      hidden
        ? session.prompt('The exact values and the comparison with fair shoes')
        : html`<div class="records-verdict">
            <p><strong>${verdict.headline(analysis)}.</strong></p>
            <p>${verdict.fairnessInWords(analysis)}</p>
          </div>`
    }
    <div class="columns">
      <div class="stack">
        <old-chart level="3" .spec=${sharesChart(analysis, scale, hidden)}></old-chart>
        <div class="row chart-settings no-print">
          ${segmentsField(settings, 'scale')} ${field(settings, 'decks')}
        </div>
        <p class="note" ?hidden=${hidden}>
          A funnel is the band around the exact value in which 95% of fair records lie at each
          length. It holds at each point, not all along: many fair records leave it somewhere.
        </p>
      </div>
      <div class="stack">
        <h3>Your shares</h3>
        ${dataTable('Your shares', verdict.shareRows(analysis, !hidden))}
        ${hidden ? nothing : comparison(analysis)}
      </div>
    </div>
    ${
      hidden
        ? nothing
        : html`<div class="check-charts">
            ${CHARTED.map((id) => html`<old-chart level="3" .spec=${checkChart(analysis, id)}></old-chart>`)}
          </div>`
    }
  </section>`;
}
