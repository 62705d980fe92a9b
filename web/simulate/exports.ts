import '../shared/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { simulationReport } from '../../src/simulation/reports.ts';
import { pathRows, resultRows } from '../../src/simulation/rows.ts';
import { downloadCsv, downloadJson } from '../shared/download.ts';
import type { Dashboard } from './dashboard.ts';

export function exportButtons(dashboard: Dashboard): TemplateResult {
  const { values, theory, tally } = dashboard;
  const name = `baccarat ${values.seed} ${tally.coups}`;
  const downloads: [string, () => void][] = [
    ['Results CSV', () => downloadCsv(name, resultRows(values.seed, theory, tally))],
    ['Path CSV', () => downloadCsv(`${name} path`, pathRows(theory, dashboard.path))],
    ['JSON', () => downloadJson(name, simulationReport(values, theory, tally))],
  ];
  return html`<div class="row no-print" role="group" aria-label="Share and download">
    <copy-button .text=${dashboard.settings.href}></copy-button>
    ${downloads.map(
      ([label, save]) =>
        html`<button class="small" ?disabled=${tally.coups === 0} @click=${save}>${label}</button>`,
    )}
  </div>`;
}
