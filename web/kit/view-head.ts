import { html, type TemplateResult } from 'lit';

/** A view's title and its line of introduction, with its tabs beside them where there is room. */
export function viewHead(title: unknown, line: unknown, tabs?: TemplateResult): TemplateResult {
  return html`<div class="view-head">
    <div class="intro">
      <h1 tabindex="-1">${title}</h1>
      <p>${line}</p>
    </div>
    ${tabs}
  </div>`;
}
