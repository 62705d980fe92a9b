import { html, type TemplateResult } from 'lit';

type Message = string | TemplateResult | undefined | false;

function paragraphs(messages: readonly Message[], classes: string): TemplateResult[] {
  return messages.filter(Boolean).map((message) => html`<p class=${classes}>${message}</p>`);
}

/** Messages that a screen reader also speaks. Render it always: it takes no room while empty. */
export function notices({
  errors = [],
  news = [],
}: {
  errors?: readonly Message[];
  news?: readonly Message[];
}): TemplateResult {
  return html`<div class="notices" role="alert">${paragraphs(errors, 'notice error')}</div>
    <div class="notices" role="status">${paragraphs(news, 'notice')}</div>`;
}
