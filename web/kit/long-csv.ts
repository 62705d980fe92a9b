// A CSV of up to a million rows, which takes some seconds to make.

import { html, type TemplateResult } from 'lit';
import { csvFile, keptAsText, toCsv } from '../../src/text/csv.ts';
import { i18n } from '../../src/text/i18n.ts';
import { count } from '../../src/text/numbers.ts';
import { progressBar, smallButton } from './controls.ts';
import { download, type Rows } from './download.ts';
import type { Job } from './job.ts';

/** About all that a spreadsheet can open. */
export const MOST_ROWS = 1_000_000;

/** Some lines of the file. The headings are not counted among its rows. */
export interface Lines {
  text: string;
  rows: number;
}

export type LineSource = (signal: AbortSignal) => AsyncIterable<Lines>;

export function linesOf(rows: Rows, headings: Rows = []): Lines {
  return {
    text: toCsv([...headings, ...rows.map((row) => row.map(keptAsText))]),
    rows: rows.length,
  };
}

/** The first lines must hold the headings and a row, since they decide the file's encoding mark. */
export async function gatherCsv(
  lines: AsyncIterable<Lines>,
  report: (rows: number) => void,
): Promise<Blob> {
  // A browser can keep blobs on disk, but not strings.
  const parts: Blob[] = [];
  let done = 0;
  for await (const { text, rows } of lines) {
    parts.push(parts.length === 0 ? csvFile([text]) : new Blob([text]));
    done += rows;
    report(done);
  }
  return new Blob(parts, { type: 'text/csv' });
}

/** Makes the file with a job, and saves it only once it is whole. */
export function saveLongCsv(job: Job, name: string, total: number, source: LineSource): void {
  job.start(async ({ signal, report }) => {
    const file = await gatherCsv(source(signal), (rows) => report(rows, total));
    signal.throwIfAborted();
    download(name, 'csv', file);
  }, total);
}

/** Put it beside the download menu. It is empty unless the file is being made. */
export function longCsvProgress(job: Job): TemplateResult {
  const { state, done, total, running } = job;
  const stage = running ? i18n._('Making the file') : i18n._('The file is not finished');
  return html`<span class="row long-csv" role="status" data-free>
    ${
      running || state === 'paused'
        ? html`<span class="note">${stage}</span>
            <span class="note" aria-hidden="true">
              ${i18n._('{done} of {total, plural, one {# row} other {# rows}}', { done: count(done), total })}
              ${progressBar(done, total)}
            </span>
            ${smallButton(i18n._('Try again'), () => job.resume(), { hidden: running })}
            ${smallButton(i18n._('Cancel'), () => job.reset())}`
        : ''
    }
  </span>`;
}
