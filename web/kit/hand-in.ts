// What a student shows or sends to the teacher. Both parts are empty for someone with no seat.

import './copy-button.ts';
import './hand-in.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { writeCode } from '../../src/classroom/code.ts';
import type { Asked, Part } from '../../src/classroom/hand-in.ts';
import { writeSheet } from '../../src/classroom/sheet.ts';
import { i18n } from '../../src/text/i18n.ts';
import { smallButton } from './controls.ts';
import { download } from './download.ts';
import { LabElement } from './element.ts';
import { ClassSession } from './session.ts';

/** The name that goes on a student's sheet. */
export function nameField(
  id: string,
  label: string,
  name: string,
  sign: (name: string) => void,
): TemplateResult {
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <input
      id=${id}
      type="text"
      maxlength="80"
      autocomplete="off"
      .value=${live(name)}
      @input=${({ target }: { target: HTMLInputElement }) => sign(target.value)}
    />
  </div>`;
}

/** One locked answer, as a code to read out or type. */
@customElement('hand-in-code')
export class HandInCode extends LabElement {
  @property() lesson = '';
  @property({ attribute: false }) question?: Asked;
  @property({ attribute: false }) answer?: string;
  /** The seed that dealt the cards, if a link named one. */
  @property({ attribute: false }) seed?: string;
  private readonly session = new ClassSession(this);

  protected override render(): TemplateResult | typeof nothing {
    const { lesson, question, answer, seed } = this;
    const { seat } = this.session;
    const code = seat && question && answer && writeCode(seat, { lesson, question, answer, seed });
    if (!code) return nothing;
    return html`<div class="row">
      <span class="note">${i18n._('Code for your teacher')}</span>
      <code translate="no">${code}</code>
      <copy-button class="no-print" label=${i18n._('Copy code')} .text=${code}></copy-button>
    </div>`;
  }
}

/** A whole sheet, as a block of text or a file. */
@customElement('hand-in-sheet')
export class HandInSheet extends LabElement {
  @property() name = '';
  @property({ attribute: false }) parts: readonly Part[] = [];
  private readonly session = new ClassSession(this);

  protected override render(): TemplateResult | typeof nothing {
    const { seat } = this.session;
    const n = this.parts.flatMap(({ answers }) => Object.values(answers)).filter(Boolean).length;
    if (!seat || n === 0) return nothing;
    const block = writeSheet(seat, this.name, this.parts);
    const file = new Blob([`${block}\n`], { type: 'text/plain' });
    return html`<div class="stack no-print">
      <label class="field">
        ${i18n._('{n, plural, one {Your answer} other {Your # answers}}, to send to your teacher', { n })}
        <textarea
          readonly
          rows="3"
          translate="no"
          .value=${block}
          @focus=${({ target }: { target: HTMLTextAreaElement }) => target.select()}
        ></textarea>
      </label>
      <div class="row">
        <copy-button label=${i18n._('Copy to hand in')} .text=${block}></copy-button>
        ${smallButton(i18n._('Save as a file'), () => download(`baccarat ${seat.code} seat ${seat.number}`, 'txt', file))}
      </div>
      <p class="note">
        ${i18n._('This page sends nothing. Paste the text, or attach the file, where your teacher asks.')}
      </p>
    </div>`;
  }
}
