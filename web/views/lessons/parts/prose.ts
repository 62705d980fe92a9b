import { html, mathml, type TemplateResult } from 'lit';
import { parseFormula, plainFormula, type Term } from '../../../../src/lessons/formula.ts';
import type { Formula } from '../../../../src/lessons/lesson.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { rich } from '../../../kit/rich.ts';

/** What a reader needs before the first sentence of any lesson. */
export const TERMS = i18n._(
  'In baccarat, two hands called <dfn>Player</dfn> and <dfn>Banker</dfn> are dealt from a box of cards, the <dfn>shoe</dfn>. One hand wins, or they tie. Each round is a <dfn>coup</dfn>.',
);

export function withTerms(text: string): TemplateResult {
  return rich(text, { dfn: (inside) => html`<dfn>${inside}</dfn>` });
}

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
    ${before}
    <button class="primary" ?disabled=${disabled} @click=${() => print()}>
      ${i18n._('Print')}
    </button>
    ${after}
  </div>`;
}

function termOf(term: Term): TemplateResult {
  if ('text' in term) {
    if (term.kind === 'sign') return mathml`<mo stretchy="false" largeop="false">${term.text}</mo>`;
    return term.kind === 'name' ? mathml`<mi>${term.text}</mi>` : mathml`<mn>${term.text}</mn>`;
  }
  const parts = term.parts.map(termOf);
  return {
    group: mathml`<mrow>${parts}</mrow>`,
    root: mathml`<msqrt>${parts}</msqrt>`,
    fraction: mathml`<mfrac>${parts}</mfrac>`,
    power: mathml`<msup>${parts}</msup>`,
    index: mathml`<msub>${parts}</msub>`,
  }[term.kind];
}

/** MathML does not wrap, so a formula is set in pieces, which end at its main signs. */
function mathematics(formula: string): unknown {
  if (!('MathMLElement' in window)) return plainFormula(formula);
  const pieces: Term[][] = [[]];
  for (const term of parseFormula(formula).parts) {
    pieces[pieces.length - 1].push(term);
    if ('text' in term && '=≈→+;'.includes(term.text)) pieces.push([]);
  }
  // The empty row keeps a sign at the end spaced as one in the middle is.
  return pieces.map(
    (parts) => html`<math displaystyle="true">${parts.map(termOf)}<mi></mi></math>`,
  );
}

export function formulaList(formulas: readonly Formula[]): TemplateResult {
  return html`<dl class="lesson-formulas">
    ${formulas.map(
      ([words, formula]) =>
        html`<div>
          <dt>${words}</dt>
          <dd translate="no">${mathematics(formula)}</dd>
        </div>`,
    )}
  </dl>`;
}
