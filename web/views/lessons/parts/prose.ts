import { html, type TemplateResult } from 'lit';
import { i18n } from '../../../../src/text/i18n.ts';
import { withTerms } from '../../../course/working.ts';
import { primaryButton } from '../../../kit/controls.ts';

/** What a reader needs before the first sentence of any lesson. */
export const TERMS = i18n._(
  'In baccarat, two hands called <dfn>Player</dfn> and <dfn>Banker</dfn> are dealt from a box of cards, the <dfn>shoe</dfn>. One hand wins, or they tie. Each round is a <dfn>coup</dfn>.',
);

export function paragraphs(texts: readonly string[]): TemplateResult[] {
  return texts.map((text) => html`<p>${withTerms(text)}</p>`);
}

export function bullets(items: readonly unknown[]): TemplateResult {
  return html`<ul>
    ${items.map((item) => html`<li>${item}</li>`)}
  </ul>`;
}

/** A question on a printed page, and what stands under it. */
export function item(ask: unknown, space: unknown): TemplateResult {
  return html`<div class="lesson-item">
    <p>${ask}</p>
    ${space}
  </div>`;
}

/** The row above a page that is made to be printed. */
export function printTools(after: unknown, disabled = false, before?: unknown): TemplateResult {
  return html`<div class="lesson-tools row no-print">
    ${before} ${primaryButton(i18n._('Print'), () => print(), { disabled })} ${after}
  </div>`;
}
