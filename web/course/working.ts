// Sentences with their mathematics.

import './working.css';
import { html, mathml, nothing, type TemplateResult } from 'lit';
import { parseFormula, plainFormula, type Term } from '../../src/questions/formula.ts';
import type { Line } from '../../src/questions/task.ts';
import { rich, type Tags } from '../kit/rich.ts';

const DEFINING: Tags = { dfn: (inside) => html`<dfn>${inside}</dfn>` };

/** Our own text, in which `<dfn>` marks a word that is being defined, and `<dfn-name>` a term. */
export function withTerms(text: string): TemplateResult {
  return rich(text, DEFINING);
}

function isTall(term: Term): boolean {
  return 'parts' in term && (term.kind === 'fraction' || term.parts.some(isTall));
}

function bracketed(parts: readonly TemplateResult[]): TemplateResult {
  return mathml`<mrow><mo>(</mo>${parts}<mo>)</mo></mrow>`;
}

function termOf(term: Term): TemplateResult {
  if ('text' in term) {
    if (term.kind === 'sign') return mathml`<mo stretchy="false" largeop="false">${term.text}</mo>`;
    return term.kind === 'name' ? mathml`<mi>${term.text}</mi>` : mathml`<mn>${term.text}</mn>`;
  }
  const parts = term.parts.map(termOf);
  return {
    group: mathml`<mrow>${parts}</mrow>`,
    // With no font for mathematics, a root's sign does not stretch. Brackets then show what it covers.
    root: isTall(term)
      ? mathml`<msqrt>${bracketed(parts)}</msqrt>`
      : mathml`<msqrt>${parts}</msqrt>`,
    fraction: mathml`<mfrac>${parts}</mfrac>`,
    power: mathml`<msup>${parts}</msup>`,
    index: mathml`<msub>${parts}</msub>`,
  }[term.kind];
}

/** MathML does not wrap, so a formula is set in pieces, which end at its main signs. */
export function mathematics(formula: string): unknown {
  if (!('MathMLElement' in window)) return plainFormula(formula);
  const pieces: Term[][] = [[]];
  for (const term of parseFormula(formula).parts) {
    pieces[pieces.length - 1].push(term);
    if ('text' in term && '=≈→+;'.includes(term.text)) pieces.push([]);
  }
  // The empty row keeps a sign at the end spaced as one in the middle is.
  return pieces.map((parts) => {
    const last = parts.at(-1);
    const ends = last && 'text' in last && last.text === ';';
    return html`<math displaystyle="true" class=${ends ? 'ends' : ''}
      >${parts.map(termOf)}<mi></mi
    ></math>`;
  });
}

export function working(lines: readonly Line[]): TemplateResult {
  return html`<ul class="working plain">
    ${lines.map(
      ({ says, formula }) =>
        html`<li>
          <p>${withTerms(says)}</p>
          ${formula ? html`<p class="formula" translate="no">${mathematics(formula)}</p>` : nothing}
        </li>`,
    )}
  </ul>`;
}
