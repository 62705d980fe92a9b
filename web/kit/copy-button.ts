import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { i18n } from '../../src/text/i18n.ts';
import { smallButton } from './controls.ts';
import { LabElement } from './element.ts';

const CONFIRM_MS = 2500;

/** Copies some text. Where the clipboard is refused, it shows the text, ready to copy by hand. */
@customElement('copy-button')
export class CopyButton extends LabElement {
  @property() label = i18n._('Copy link');
  @property({ attribute: false }) text = '';
  @state() private outcome?: 'copied' | 'refused';

  private async copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(this.text);
      this.outcome = 'copied';
      setTimeout(() => (this.outcome = undefined), CONFIRM_MS);
    } catch {
      this.outcome = 'refused';
      await this.updateComplete;
      this.querySelector('textarea')?.select();
    }
  }

  protected override render(): TemplateResult {
    const copied = this.outcome === 'copied';
    const face = html`<span class="swap">
      <span class=${copied ? 'absent' : ''}>${this.label}</span>
      <span class=${copied ? '' : 'absent'}>${i18n._('Copied')}</span>
    </span>`;
    return html`
      ${smallButton(face, () => this.copy(), { label: this.label })}
      <span class="visually-hidden" role="status">${copied ? i18n._('Copied') : ''}</span>
      ${
        this.outcome === 'refused'
          ? html`<label class="field note"
              >${i18n._('The clipboard is not available. Copy it from here:')}
              <textarea readonly .value=${this.text}></textarea>
            </label>`
          : nothing
      }
    `;
  }
}
