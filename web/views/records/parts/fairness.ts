import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Analysis } from '../../../../src/records/analysis.ts';
import * as verdict from '../../../../src/records/verdict.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { marks } from '../../../../src/text/punctuation.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { field } from '../../../kit/fields.ts';
import { link, rich } from '../../../kit/rich.ts';
import type { Findings, RecordsModel } from '../model.ts';
import { checkChart, sharesChart } from './charts.ts';

const CHARTED = ['banker', 'longest', 'runs'] as const;

function comparison({ settings }: RecordsModel, analysis: Analysis): TemplateResult {
  const { observed, theory } = analysis;
  return html`<details>
      <summary>${i18n._('Your record among the fair ones')}</summary>
      <div class="check-charts">
        ${guard([theory], () => CHARTED.map((id) => chart(checkChart(analysis, id))))}
      </div>
    </details>
    <details>
      <summary>${i18n._('What a record this size can show')}</summary>
      <div class="stack">
        <p class="prose">${verdict.biasInWords(analysis)}</p>
        ${scrollingTable(i18n._('Your shares'), verdict.shareRows(observed, theory))}
      </div>
    </details>
    <details>
      <summary>${i18n._('More settings')}</summary>
      <div class="fields">
        ${(['decks', 'seed'] as const).map((key) => field(settings, key, { help: true }))}
      </div>
    </details>`;
}

export function fairness(model: RecordsModel, { observed, recording }: Findings): TemplateResult {
  const { analysis, theory, settings } = model;
  const n = recording.problemCounts.rows;
  // A row that was misread or misdealt bears on all the rest.
  const caution = rich(
    i18n._(
      '{n, plural, one {<a># row has a problem</a>} other {<a># rows have problems</a>}}, which may bear on this.',
      { n },
    ),
    {
      a: link(settings.hashWith({ tab: 'dealing' })),
    },
  );
  return html`${model.session.prompt()}
    ${
      theory
        ? html`<div class="records-verdict result" role="status">
            <h2>${verdict.headline(theory)}</h2>
            <p>${verdict.fairnessInWords(theory)}${marks().gap}${n > 0 ? caution : nothing}</p>
          </div>`
        : nothing
    }
    <div class="columns">
      ${guard([observed, theory], () => chart(sharesChart(observed, theory)))}
      <div class="stack">
        ${
          analysis
            ? html`${scrollingTable(i18n._('Your record among the fair ones'), verdict.checkRows(analysis.theory))}
                <p class="note">${verdict.rivalsInWords(analysis)} ${verdict.STREAKS_NOTE}</p>`
            : scrollingTable(i18n._('Your shares'), verdict.shareRows(observed))
        }
      </div>
    </div>
    ${analysis ? comparison(model, analysis) : nothing}`;
}
