import { html, nothing, type TemplateResult } from 'lit';
import { exampleCsv } from '../../../../src/records/example.ts';
import { LIMITS } from '../../../../src/records/limits.ts';
import { quoted } from '../../../../src/records/reading-words.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import type { RecordsModel } from '../model.ts';
import type { Opening } from '../opening-model.ts';

export function openFiles({ opening }: RecordsModel, files: FileList | null): void {
  opening.open(Array.from(files ?? [], (file) => ({ name: file.name, input: file })));
}

function progress(opening: Opening): TemplateResult {
  const { waiting, job } = opening;
  const text = i18n._('Reading {name}{more, plural, =0 {} other {, and then # more}}…', {
    name: quoted(waiting[0].name),
    more: waiting.length - 1,
  });
  return html`<div class="row records-progress">
    <progress aria-label=${i18n._('Progress')} value=${job.done || nothing}></progress>
    <p class="note">${text}</p>
    <button class="small" @click=${() => opening.cancel()}>${i18n._('Cancel')}</button>
  </div>`;
}

export function importer(model: RecordsModel): TemplateResult {
  const { opening } = model;
  const find = <T extends Element>({ target }: Event, selector: string): T | null | undefined =>
    (target as Element).closest('section')?.querySelector<T>(selector);
  const chosen = ({ target }: { target: HTMLInputElement }): void => {
    openFiles(model, target.files);
    // Choosing the same file again, once it is mended, must count as a change.
    target.value = '';
  };
  const paste = (event: Event): void =>
    opening.open([
      {
        name: i18n._('Pasted text'),
        input: find<HTMLTextAreaElement>(event, 'textarea')?.value ?? '',
      },
    ]);
  const example = (): void =>
    opening.open([{ name: i18n._('Example, with two mistakes put in'), input: exampleCsv() }]);
  return html`<section class="panel stack" aria-labelledby="records-import">
    <h2 id="records-import">${i18n._('Or bring a scorecard')}</h2>
    <div class="row">
      <input type="file" multiple hidden aria-label=${i18n._('Open files')} @change=${chosen} />
      <button
        id="records-open"
        class="primary"
        @click=${(event: Event) => find<HTMLElement>(event, 'input')?.click()}
      >
        ${i18n._('Open files')}
      </button>
      <p class="note">
        ${i18n._('Text, CSV, JSON or xlsx, up to {n} MB each. You can drop them here too.', { n: LIMITS.bytes / 1e6 })}
      </p>
    </div>
    <div class="field">
      <label for="records-paste"
        >${i18n._('Paste or type results, or cells from a spreadsheet')}</label
      >
      <textarea id="records-paste" rows="3" spellcheck="false" autocapitalize="off"></textarea>
    </div>
    <div class="row">
      <button class="small" @click=${paste}>${i18n._('Read this text')}</button>
      <button class="small" @click=${example}>${i18n._('Try an example')}</button>
    </div>
    <div role="status">${opening.waiting.length > 0 ? progress(opening) : nothing}</div>
  </section>`;
}
