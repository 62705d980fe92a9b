import { html, type TemplateResult } from 'lit';
import { type Outcome, OUTCOME_NAMES } from '../../../src/rules/coup.ts';

/** What a reader needs before the first sentence of any lesson. */
export const TERMS =
  'In baccarat, two hands called *Player* and *Banker* are dealt from a box of cards, the *shoe*. One hand wins, or they tie. Each round is a *coup*.';

/** Text in which *a word between stars* is a term being defined. */
export function withTerms(text: string): (string | TemplateResult)[] {
  return text.split('*').map((part, index) => (index % 2 ? html`<dfn>${part}</dfn>` : part));
}

export function paragraphs(texts: readonly string[]): TemplateResult[] {
  return texts.map((text) => html`<p>${withTerms(text)}</p>`);
}

export function bullets(texts: readonly string[]): TemplateResult {
  return html`<ul>
    ${texts.map((text) => html`<li>${text}</li>`)}
  </ul>`;
}

/** Results in a row, each as a coloured letter. */
export function beads(results: readonly Outcome[]): TemplateResult {
  const letters = results.map((outcome) => OUTCOME_NAMES[outcome][0]);
  return html`<p class="lesson-beads" role="img" aria-label=${letters.join(' ')}>
    ${results.map((outcome, index) => html`<span class=${outcome}>${letters[index]}</span>`)}
  </p>`;
}
