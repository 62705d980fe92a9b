import '../shared/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { withoutExactColumns, withoutExactFields } from '../../src/classroom/hidden.ts';
import { simulationReport } from '../../src/simulation/reports.ts';
import { pathRows, resultRows } from '../../src/simulation/rows.ts';
import { downloadCsv, downloadJson } from '../shared/download.ts';
import type { Dashboard } from './dashboard.ts';

export function exportButtons(dashboard: Dashboard): TemplateResult {
  const { values, theory, tally, exactHidden } = dashboard;
  const name = `baccarat ${values.seed} ${tally.coups}`;
  const saveResults = (): void => {
    const rows = resultRows(values.seed, theory, tally);
    downloadCsv(name, exactHidden ? withoutExactColumns(rows) : rows);
  };
  const saveReport = (): void => {
    const report = simulationReport(values, theory, tally);
    downloadJson(name, exactHidden ? withoutExactFields(report) : report);
  };
  const downloads: [string, () => void][] = [
    ['Results CSV', saveResults],
    ['Path CSV', () => downloadCsv(`${name} path`, pathRows(theory, dashboard.path))],
    ['JSON', saveReport],
  ];
  return html`<div class="row no-print" role="group" aria-label="Share and download">
    <copy-button .text=${dashboard.settings.href}></copy-button>
    ${downloads.map(
      ([label, save]) =>
        html`<button class="small" ?disabled=${tally.coups === 0} @click=${save}>${label}</button>`,
    )}
  </div>`;
}
