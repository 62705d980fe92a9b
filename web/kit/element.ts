import { LitElement } from 'lit';

/**
 * Components render into the page itself and keep their styles in a CSS file beside them. Labels
 * and printing then work across components, and browsers without adopted style sheets need no
 * inline style, which the content policy forbids.
 */
export class LabElement extends LitElement {
  protected override createRenderRoot(): HTMLElement {
    return this;
  }
}
