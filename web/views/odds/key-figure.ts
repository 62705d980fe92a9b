import { html, type TemplateResult } from 'lit';

/** One entry of a `dl.odds-figures`. `colour` is a class, where the entry has its own. */
export function keyFigure(term: string, value: string, note: string, colour = ''): TemplateResult {
  return html`<div class=${colour}>
    <dt>${term}</dt>
    <dd><strong>${value}</strong> <span class="note">${note}</span></dd>
  </div>`;
}
