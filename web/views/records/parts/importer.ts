import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { exampleCsv } from '../../../../src/records/example.ts';
import { FILE_LIMITS } from '../../../../src/files/flaws.ts';
import { quoted } from '../../../../src/records/phrases.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { filesButton, progressBar, smallButton } from '../../../kit/controls.ts';
import type { RecordsModel } from '../model.ts';
import type { Opening } from '../opening-model.ts';

/** The place for the keyboard's focus when a record, or its review, has gone. */
export function focusImporter(): void {
  document
    .querySelector<HTMLElement>('#records-import ~ * .primary')
    ?.focus({ preventScroll: true });
}

function progress(opening: Opening): TemplateResult {
  const { waiting, job } = opening;
  const text = i18n._('Reading {name}{more, plural, =0 {} other {, and then # more}}…', {
    name: quoted(waiting[0].name),
    more: waiting.length - 1,
  });
  return html`<div class="row records-progress">
    ${progressBar(job.done || undefined, 1)}
    <p class="note">${text}</p>
    ${smallButton(i18n._('Cancel'), () => opening.cancel())}
  </div>`;
}

export function readText({ name, coups }: { name: string; coups: number }): string {
  return i18n._('Read {n, plural, one {# coup} other {# coups}} from {name}', {
    n: coups,
    name: quoted(name),
  });
}

export function importer(model: RecordsModel): TemplateResult {
  const { opening } = model;
  const { latest } = opening;
  const paste = (): void => opening.open([{ name: i18n._('Pasted text'), input: model.pasted }]);
  const example = (): void =>
    opening.open([{ name: i18n._('Example, with two mistakes put in'), input: exampleCsv() }]);
  return html`<section class="panel stack" aria-labelledby="records-import">
    <h2 id="records-import">${i18n._('Or bring a scorecard')}</h2>
    <div class="row">
      ${filesButton(i18n._('Open files'), (files) => opening.openFiles(files), 'primary')}
      <p class="note">
        ${i18n._('Text, CSV, JSON, workbooks, documents or a zip, up to {n} MB each. You can drop them here too.', { n: FILE_LIMITS.bytes / 1e6 })}
      </p>
    </div>
    <div class="field">
      <label for="records-paste"
        >${i18n._('Paste or type results, or cells from a spreadsheet')}</label
      >
      <textarea
        id="records-paste"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        .value=${live(model.pasted)}
        @input=${({ target }: { target: HTMLTextAreaElement }) => model.setPasted(target.value)}
      ></textarea>
    </div>
    <div class="row">
      ${smallButton(i18n._('Read this text'), paste)}
      ${smallButton(i18n._('Try an example'), example)}
    </div>
    <div role="status">
      ${opening.waiting.length > 0 ? progress(opening) : latest && !opening.review ? html`<p class="note">${readText(latest)}</p>` : nothing}
    </div>
  </section>`;
}
