import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { LabElement } from './element.ts';

/** A word of the glossary, whose meaning is a tap away. `rich` makes these from `<dfn-name>`. */
@customElement('lab-term')
export class Term extends LabElement {
  @property() name = '';
  @property({ attribute: false }) words: unknown = '';
  @state() private meaning?: string;

  private async toggle(event: Event): Promise<void> {
    // It may lie inside a label or a summary.
    event.preventDefault();
    if (this.meaning) return this.close();
    const { GLOSSARY } = await import('./glossary.ts');
    this.meaning = GLOSSARY[this.name]?.meaning;
    await this.updateComplete;
    const bubble = this.querySelector<HTMLElement>('.meaning');
    const { right = 0 } = bubble?.getBoundingClientRect() ?? {};
    const over = right + 8 - document.documentElement.clientWidth;
    if (bubble && over > 0) bubble.style.left = `${-over}px`;
  }

  private close(): void {
    this.meaning = undefined;
  }

  private press(event: KeyboardEvent): void {
    if (event.key === 'Escape') this.close();
    if (event.key === 'Enter' || event.key === ' ') void this.toggle(event);
  }

  // A real button would not break across lines with its sentence.
  // prettier-ignore
  protected override render(): TemplateResult {
    return html`<span class="term" role="button" tabindex="0" aria-expanded=${!!this.meaning}
      @click=${this.toggle} @keydown=${this.press} @blur=${this.close}>${this.words}</span
    ><span role="status">${this.meaning ? html`<span class="meaning">${this.meaning}</span>` : nothing}</span>`;
  }
}
