import { html, type TemplateResult } from 'lit';

export interface KeyFigure {
  term: string | TemplateResult;
  value: string;
  note?: string | TemplateResult;
  /** A class, from `colourOf`. */
  colour?: string;
}

/** A row of large numbers, each with what it is and a line on what it means. */
export function keyFigures(figures: readonly KeyFigure[]): TemplateResult {
  return html`<dl class="key-figures">
    ${figures.map(
      ({ term, value, note, colour = '' }) =>
        html`<div class=${colour}>
          <dt>${term}</dt>
          <dd><strong>${value}</strong> <span class="note">${note}</span></dd>
        </div>`,
    )}
  </dl>`;
}
