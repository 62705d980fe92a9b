import { html, nothing, type TemplateResult } from 'lit';

/** A view's one `h1`, for a view that lays out its own head. It can be given the focus. */
export function viewTitle(title: unknown): TemplateResult {
  return html`<h1 tabindex="-1">${title}</h1>`;
}

/** A view's title and its line of introduction, with its tabs beside them where there is room. */
export function viewHead(title: unknown, line?: unknown, tabs?: TemplateResult): TemplateResult {
  return html`<div class="view-head">
    <div class="intro">${viewTitle(title)} ${line ? html`<p>${line}</p>` : nothing}</div>
    ${tabs}
  </div>`;
}
