// Where the teacher pastes and drops what the class hands in.

import { html, nothing, type TemplateResult } from 'lit';
import type { Receipt } from '../../../../src/classroom/receipt.ts';
import { receiptNews, remarkText } from '../../../../src/classroom/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import {
  button,
  filesButton,
  primaryButton,
  progressBar,
  smallButton,
} from '../../../kit/controls.ts';
import { notices } from '../../../kit/notices.ts';
import type { ClassModel } from '../model.ts';

/** More would take long to draw, and are only counted. */
const MOST_NAMED = { pasted: 50, files: 1000 };

function andMore(n: number): string | false {
  return n > 0 && i18n._('{n, plural, one {# more was} other {# more were}} not taken.', { n });
}

/** A file is often named after a student, so the names wait in a fold. */
function aboutFiles(remarks: readonly { name: string; text: string }[]): TemplateResult | false {
  const n = new Set(remarks.map(({ name }) => name)).size;
  if (n === 0) return false;
  return html`<details class="notice error">
    <summary>
      ${i18n._('{n, plural, one {# file was} other {# files were}} skipped, or not taken whole', { n })}
    </summary>
    <ul class="stack plain">
      ${remarks.slice(0, MOST_NAMED.files).map(({ name, text }) => html`<li><b translate="no">${name}</b><br />${text}</li>`)}
    </ul>
    <p>${andMore(remarks.length - MOST_NAMED.files) || nothing}</p>
  </details>`;
}

function receiptOf(receipt?: Receipt | 'cancelled'): TemplateResult {
  const remarks = (typeof receipt === 'object' ? receipt.remarks : []).flatMap((remark) => {
    const text = remarkText(remark);
    return text ? { name: remark.name, text, mild: remark.about === 'totals' } : [];
  });
  const pasted = remarks.filter(({ name, mild }) => !name && !mild).map(({ text }) => text);
  const totals = remarks.filter(({ name, mild }) => !name && mild).map(({ text }) => text);
  const news =
    receipt === 'cancelled'
      ? i18n._('The reading was cancelled, and nothing more was collected.')
      : receipt && paragraph(...receiptNews(receipt), ...totals);
  const errors = [
    ...pasted.slice(0, MOST_NAMED.pasted),
    andMore(pasted.length - MOST_NAMED.pasted),
  ];
  return html`<div class="class-receipt" tabindex=${remarks.length > 0 ? 0 : nothing}>
    ${notices({ errors, news: [news] })}
    <div role="alert">${aboutFiles(remarks.filter(({ name }) => name)) || nothing}</div>
  </div>`;
}

function progress({ inbox }: ClassModel): TemplateResult {
  const { done, total } = inbox.reading;
  return html`<div class="row class-reading" ?hidden=${!inbox.busy}>
    <span
      >${total > 1 ? i18n._('Reading file {n} of {total}…', { n: Math.min(Math.floor(done) + 1, total), total }) : i18n._('Reading…')}</span
    >
    ${progressBar(total > 1 || done > 0 ? done : undefined, total)}
    ${smallButton(i18n._('Cancel'), () => inbox.cancel(), { free: true })}
  </div>`;
}

interface InboxWords {
  label: string;
  example: string;
  /** Absent while there is nothing to clear. */
  clear?: { label: string; act(this: void): void };
}

/** A paste is read at once and never shown, since a form's rows hold names. */
export function inboxPanel(
  model: ClassModel,
  { label, example, clear }: InboxWords,
): TemplateResult {
  const { inbox } = model;
  const add = async (): Promise<void> => {
    const box = document.querySelector<HTMLTextAreaElement>('#class-inbox');
    // A paste has been read already, and what became of it must stay in sight.
    if (!box?.value.trim()) return box?.focus();
    const typed = box.value;
    box.value = '';
    // A code that was mistyped comes back, to be mended.
    const taken = await inbox.take([typed]);
    if (!taken && !typed.includes('\n')) box.value ||= typed;
  };
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data) return;
    event.preventDefault();
    const text = data.getData('text/plain');
    // A spreadsheet's cells come with a picture of them, so a paste prefers its text.
    const isFiles = data.files.length > 0 && (event.type === 'drop' || !text);
    void inbox.take(isFiles ? [...data.files] : [text]);
  };
  return html`<section
    class="panel stack class-inbox no-print"
    @dragover=${(event: Event) => event.preventDefault()}
    @drop=${(event: DragEvent) => take(event, event.dataTransfer)}
  >
    <div class="field">
      <label for="class-inbox">${label}</label>
      <textarea
        id="class-inbox"
        rows="2"
        spellcheck="false"
        placeholder=${example}
        @paste=${(event: ClipboardEvent) => take(event, event.clipboardData)}
      ></textarea>
    </div>
    <div class="row">
      ${primaryButton(i18n._('Collect'), add)}
      ${filesButton(i18n._('Choose files'), (files) => inbox.take(files))}
      ${clear ? button(clear.label, clear.act, { look: 'quiet' }) : nothing}
    </div>
    ${progress(model)} ${receiptOf(inbox.receipt)}
  </section>`;
}

/** Shows or hides a right answer. */
export function truthButton({ inbox }: ClassModel, key: string): TemplateResult {
  return button(
    inbox.isRevealed(key) ? i18n._('Hide the truth') : i18n._('Reveal the truth'),
    () => inbox.toggleTruth(key),
    { look: 'no-print' },
  );
}
