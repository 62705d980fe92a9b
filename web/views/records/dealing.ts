import { html, nothing, type TemplateResult } from 'lit';
import type { Named } from '../../../src/records/notebook.ts';
import type { Problem, ProblemKind } from '../../../src/records/recording.ts';
import { dealingInWords } from '../../../src/records/verdict.ts';
import { count } from '../../../src/text/numbers.ts';
import type { Desk, Findings } from './desk.ts';

const MOST_SHOWN = 200;
const KINDS: Record<ProblemKind, string> = {
  misdealt: 'Misdealt',
  miscalled: 'Miscalled',
  unread: 'Unclear',
};

function problemItem({ row, kind, message, counted }: Problem, source: string): TemplateResult {
  return html`<li>
    <strong>${source}Row ${count(row)}</strong>
    <span class="problem-kind">${KINDS[kind]}</span>
    <span>${message}.${counted ? '' : ' Not counted.'}</span>
  </li>`;
}

function problemItems(records: readonly Named[]): TemplateResult[] {
  return records
    .flatMap(({ name, recording }) =>
      recording.problems
        .slice(0, MOST_SHOWN)
        .map((problem) => problemItem(problem, records.length > 1 ? `${name}, ` : '')),
    )
    .slice(0, MOST_SHOWN);
}

export function dealingSection(desk: Desk, findings: Findings): TemplateResult {
  const { length } = findings.recording.problems;
  const list = (): TemplateResult =>
    html`<div class="scroller" role="group" aria-label="Problems" tabindex="0">
        <ul class="records-problems">
          ${problemItems(findings.records)}
        </ul>
      </div>
      <div class="row">
        <button class="small no-print" @click=${() => desk.save('problems', findings)}>
          Problems CSV
        </button>
        <p class="note">
          ${length > MOST_SHOWN ? `These are the first ${MOST_SHOWN} of ${count(length)}; the CSV has all.` : ''}
          A coup with a problem still counts: as it was recorded, or else as its cards say.
        </p>
      </div>`;
  return html`<section class="section stack">
    <h2>Was it dealt by the rules?</h2>
    <p>${dealingInWords(findings.recording)}</p>
    ${length > 0 ? list() : nothing}
  </section>`;
}
