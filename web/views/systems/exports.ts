import '../../kit/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { withoutExactColumns, withoutExactFields } from '../../../src/classroom/hidden.ts';
import { fanRows, finalsRows, summaryRows } from '../../../src/systems/rows.ts';
import type { Cell } from '../../../src/text/csv.ts';
import { downloadCsv, downloadJson } from '../../kit/download.ts';
import type { Comparison } from './comparison.ts';
import { standingsOf } from './standings.ts';

/** A button for each file, by its label. A label that ends in CSV gives rows. */
export function saveButtons(
  { session }: Comparison,
  name: string,
  files: Record<string, () => unknown>,
  ready = true,
): TemplateResult[] {
  const save = (label: string, content: unknown): void => {
    const hidden = session.exactHidden;
    const file = `${name} ${label.replace(/CSV|JSON/, '').toLowerCase()}`.trim();
    if (!label.endsWith('CSV'))
      return downloadJson(file, hidden ? withoutExactFields(content) : content);
    downloadCsv(file, hidden ? withoutExactColumns(content as Cell[][]) : (content as Cell[][]));
  };
  return Object.entries(files).map(
    ([label, content]) =>
      html`<button class="small" ?disabled=${!ready} @click=${() => save(label, content())}>
        ${label}
      </button>`,
  );
}

export function exportButtons(comparison: Comparison): TemplateResult {
  const { contest, run, settings, theory } = comparison;
  // The report is made on the press, since the crowds grow between one drawing and the next.
  const files = {
    'Results CSV': () => {
      const { report } = standingsOf(comparison);
      return report ? summaryRows(report) : [];
    },
    'Distribution CSV': () => finalsRows(contest, run.crowds),
    'Percentiles CSV': () => fanRows(contest, run.fans),
    JSON: () => standingsOf(comparison).report,
  };
  const ready = run.bettors > 0 && theory.current !== undefined;
  return html`<div class="row" role="group" aria-label="Share and download">
    <copy-button .text=${settings.href}></copy-button>
    ${saveButtons(comparison, `baccarat systems ${contest.seed}`, files, ready)}
  </div>`;
}
