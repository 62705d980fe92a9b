// Where the teacher pastes and drops what the class hands in.

import { html, nothing, type TemplateResult } from 'lit';
import { fileProblem, receiptNews, receiptProblems } from '../../../../src/classroom/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { button, checkBox, filesButton, primaryButton } from '../../../kit/controls.ts';
import { notices } from '../../../kit/notices.ts';
import type { ClassModel } from '../model.ts';

function receipt({ inbox: { receipt }, code }: ClassModel): TemplateResult {
  if (receipt?.code !== code) return notices({});
  const news = paragraph(...receiptNews(receipt));
  const unread = receipt.unread.map(({ flaw, name }) => fileProblem(flaw, name));
  const errors = [...unread, ...receiptProblems(receipt)];
  const none = i18n._('There is no code, sheet or table of Banker, Player and Tie in that.');
  return notices({ errors: news || errors.length > 0 ? errors : [none], news: [news] });
}

/** A paste is read at once and never shown, since a form's rows hold names. */
export function inboxPanel(model: ClassModel, label: string, example: string): TemplateResult {
  const { inbox } = model;
  const add = (): void => {
    const box = document.querySelector<HTMLTextAreaElement>('#class-inbox');
    // A paste has been read already, and what became of it must stay in sight.
    if (!box?.value.trim()) return box?.focus();
    // A code that was mistyped stays, to be mended.
    if (inbox.paste(box.value) && !inbox.receipt?.refused.length) box.value = '';
  };
  const take = (event: Event, data: DataTransfer | null): void => {
    if (!data) return;
    event.preventDefault();
    const text = data.getData('text/plain');
    // A spreadsheet's cells come with a picture of them, so a paste prefers its text.
    if (data.files.length > 0 && (event.type === 'drop' || !text)) void inbox.drop([...data.files]);
    else inbox.paste(text);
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
      ${filesButton(i18n._('Choose files'), (files) => inbox.drop(files))}
      ${button(i18n._('Clear all'), () => inbox.clear(), { look: 'quiet', hidden: inbox.isEmpty })}
    </div>
    <div class="class-receipt" tabindex=${inbox.receipt?.refused.length ? 0 : nothing}>
      ${receipt(model)}
    </div>
  </section>`;
}

export function secondHandIns(
  { inbox }: ClassModel,
  only?: readonly number[],
): TemplateResult | typeof nothing {
  const again = inbox.work.filter(({ again, seat }) => again && (only?.includes(seat) ?? true));
  if (again.length === 0) return nothing;
  const boxes = again.map(({ seat, changed }) => {
    const chosen = inbox.collection.latest.includes(seat);
    const label = i18n._(
      'Seat {seat} ({n, plural, =0 {no answer} one {# answer} other {# answers}} changed): use the latest',
      { seat, n: changed.size },
    );
    return checkBox(label, chosen, () => inbox.useLatest(seat, !chosen));
  });
  return html`<fieldset class="notice stack class-again no-print">
    <legend class="visually-hidden">${i18n._('Handed in again')}</legend>
    <p>
      ${i18n._('{n, plural, one {# seat has} other {# seats have}} handed in again. The first answers count, unless you choose the latest.', { n: again.length })}
    </p>
    ${boxes}
  </fieldset>`;
}

/** Shows or hides a right answer. */
export function truthButton({ inbox }: ClassModel, key: string): TemplateResult {
  return button(
    inbox.isRevealed(key) ? i18n._('Hide the truth') : i18n._('Reveal the truth'),
    () => inbox.toggleTruth(key),
    { look: 'no-print' },
  );
}
