import { html, nothing, type TemplateResult } from 'lit';
import { faultText } from '../../../../src/records/fault-words.ts';
import { kindsOf, type Problem, type ProblemKind } from '../../../../src/records/recording.ts';
import { dealingInWords, placeInWords } from '../../../../src/records/verdict.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import type { Findings } from '../model.ts';

const MOST_SHOWN = 200;
const KINDS: Record<ProblemKind, string> = {
  misdealt: i18n._('Misdealt'),
  miscalled: i18n._('Miscalled'),
  unread: i18n._('Unclear'),
};

function problemItem(problem: Problem): TemplateResult {
  return html`<li>
    <strong>${placeInWords(problem)}</strong>
    <div>
      ${problem.faults.map((fault) => html`<p><span class="problem-kind">${KINDS[kindsOf([fault])[0]]}</span> ${faultText(fault)}</p>`)}
      ${problem.counted ? nothing : html`<p class="note">${i18n._('Not counted.')}</p>`}
    </div>
  </li>`;
}

export function dealing({ recording }: Findings): TemplateResult {
  const { problems, problemCounts } = recording;
  const more = i18n._('These are the first {shown} of {all}. The download lists {listed}.', {
    shown: MOST_SHOWN,
    all: count(problemCounts.rows),
    listed: count(problems.length),
  });
  return html`<p class="records-verdict">${dealingInWords(recording)}</p>
    ${
      problems.length > 0
        ? html`<ul class="records-problems plain">
              ${problems.slice(0, MOST_SHOWN).map(problemItem)}
            </ul>
            <p class="note">
              ${problems.length > MOST_SHOWN ? more : nothing}
              ${i18n._('A coup with a problem still counts: as it was recorded, or else as its cards say.')}
            </p>`
        : nothing
    }`;
}
