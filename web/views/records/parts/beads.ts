import { html, nothing, type TemplateResult } from 'lit';
import type { Picture } from '../../../../src/records/findings.ts';
import { type Letter, OUTCOME_OF } from '../../../../src/records/letters.ts';
import { listOf, resultName } from '../../../../src/records/phrases.ts';
import { shoeText } from '../../../../src/records/reading-words.ts';
import { sizeInWords } from '../../../../src/records/verdict.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { OUTCOME_LETTERS } from '../../../kit/letters.ts';

const RESULTS_SPOKEN = 6;

function bead(letter: string): TemplateResult {
  const outcome = OUTCOME_OF[letter];
  return html`<span class=${outcome}>${OUTCOME_LETTERS[outcome]}</span>`;
}

/** A line of beads for each shoe, from its first coup on. `control` stands beside a shoe's name. */
export function beads({ shoes }: Picture, control?: (at: number) => unknown): TemplateResult {
  return html`<div>
    ${shoes.map(({ label, length, start }, at) => {
      const first = Array.from(start.slice(0, RESULTS_SPOKEN), (letter) =>
        resultName(letter as Letter),
      );
      return html`<div class="records-shoe">
        <span>${shoeText(at + 1, label, length)} ${control?.(at) ?? nothing}</span>
        <div
          class="records-beads"
          role="img"
          aria-label=${i18n._('It starts with {results}.', { results: listOf(first) })}
        >
          <small>${i18n._('First coup')} →</small
          >${Array.from(start, bead)}${length > start.length ? html`<small>…</small>` : nothing}
        </div>
      </div>`;
    })}
  </div>`;
}

/** What one answer to a question would give. */
export function picture(shown: Picture): TemplateResult {
  const size = sizeInWords(shown.coups, shown.allShoes);
  return html`<p>
      <strong>${size}</strong> ${shown.partial ? i18n._('Only the start is shown.') : nothing}
    </p>
    ${beads(shown)}`;
}
