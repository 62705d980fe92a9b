import './word-prompt.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { i18n } from '../../src/text/i18n.ts';
import { quote } from '../../src/text/quote.ts';
import { button } from './controls.ts';
import { LabElement } from './element.ts';
import { ClassSession } from './session.ts';

/** Says that exact values are hidden, and takes the word that shows them. */
@customElement('word-prompt')
export class WordPrompt extends LabElement {
  @state() private wrong?: string;
  private readonly session = new ClassSession(this, () => (this.wrong = undefined));

  private tryWord(): void {
    const word = this.querySelector('input')?.value ?? '';
    // The field is about to go, and the keyboard's focus must not go with it.
    if (this.session.tryWord(word)) return this.closest('main')?.focus({ preventScroll: true });
    this.wrong = word.trim()
      ? i18n._('{text} is not the word.', { text: quote(word) })
      : i18n._('Type the word first.');
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.session.exactHidden) return nothing;
    const label = i18n._('Teacher’s word');
    return html`<div class="notice no-print" data-form data-free>
      <p>${i18n._('The exact values are hidden until your teacher announces a word.')}</p>
      <div class="row">
        <input
          type="text"
          aria-label=${label}
          placeholder=${label}
          autocomplete="off"
          autocapitalize="off"
          spellcheck="false"
          aria-invalid=${this.wrong !== undefined}
          @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.tryWord()}
        />
        ${button(i18n._('Show them'), () => this.tryWord())}
      </div>
      <p role="alert">${this.wrong}</p>
    </div>`;
  }
}
