// What a student shows or sends to the teacher. Both parts are empty for someone with no seat.

import '../kit/copy-button.ts';
import './hand-in.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { questionsIn } from '../../src/classroom/hand-in.ts';
import { writeCode } from '../../src/classroom/code.ts';
import type { Question } from '../../src/questions/question.ts';
import { i18n } from '../../src/text/i18n.ts';
import { smallButton } from '../kit/controls.ts';
import { download } from '../kit/download.ts';
import { LabElement } from '../kit/element.ts';
import { ClassSession } from '../kit/session.ts';
import { AnswerStore } from './answers.ts';
import { handInByForm } from './school-form.ts';
import { seatWorkOf } from './seat-work.ts';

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
  @property({ attribute: false }) question?: Question;
  @property({ attribute: false }) answer?: string;
  /** The seed that dealt the cards, if a link named one. */
  @property({ attribute: false }) seed?: string;
  private readonly session = new ClassSession(this);

  protected override render(): TemplateResult | typeof nothing {
    const { lesson, question, answer, seed } = this;
    const { seat } = this.session;
    if (this.session.way !== 'sheet') return nothing;
    const code = seat && question && answer && writeCode(seat, { lesson, question, answer, seed });
    if (!code) return nothing;
    return html`<div class="row">
      <span class="note">${i18n._('Code for your teacher')}</span>
      <code translate="no">${code}</code>
      <copy-button class="no-print" label=${i18n._('Copy code')} .text=${code}></copy-button>
    </div>`;
  }
}

new AnswerStore(() => {
  for (const sheet of document.querySelectorAll<HandInSheet>('hand-in-sheet'))
    sheet.requestUpdate();
});

/** All of the seat's answers, wherever it stands, in the one way that the teacher chose. */
@customElement('hand-in-sheet')
export class HandInSheet extends LabElement {
  private readonly session = new ClassSession(this);

  /** While its view was away, the student may have answered more in another. */
  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  protected override render(): TemplateResult | typeof nothing {
    const work = seatWorkOf(this.session);
    const { way, work: set } = this.session;
    if (way === 'course')
      return html`<p class="no-print">
        ${i18n._('There is nothing to send: each answer goes to the course page by itself.')}
      </p>`;
    if (!work || work.parts.length === 0) return nothing;
    if (way === 'form')
      return html`<div class="stack no-print">${handInByForm(set.form, work)}</div>`;
    const { seat, text: block } = work;
    const n = work.parts.reduce((sum, part) => sum + questionsIn(part), 0);
    const handedIn = (): void => work.noteHandedIn();
    const save = (): void => {
      const file = new Blob([`${block}\n`], { type: 'text/plain' });
      download(`baccarat ${seat.code} seat ${seat.number}`, 'txt', file);
      handedIn();
    };
    return html`<div class="stack no-print">
      <label class="field">
        ${i18n._('{n, plural, one {Your answer} other {Your # answers}}, to send to your teacher', { n })}
        <textarea
          readonly
          rows="3"
          translate="no"
          .value=${block}
          @copy=${handedIn}
          @focus=${({ target }: { target: HTMLTextAreaElement }) => target.select()}
        ></textarea>
      </label>
      <div class="row">
        <copy-button
          label=${i18n._('Copy to hand in')}
          .text=${block}
          @click=${handedIn}
        ></copy-button>
        ${smallButton(i18n._('Save as a file'), save)}
      </div>
      <p class="note">
        ${i18n._('This page sends nothing. Paste the text, or attach the file, where your teacher asks.')}
      </p>
    </div>`;
  }
}
