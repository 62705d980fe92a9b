// How a file was read, with any question about it, and the means to change the reading.

import { html, nothing, type TemplateResult } from 'lit';
import { assumedText, isDoubtful } from '../../../../src/files/flaw-words.ts';
import { answerSettings } from '../../../../src/records/answers.ts';
import { withAnswer } from '../../../../src/records/choices.ts';
import { hasUnknownWords, type Option, type Unread } from '../../../../src/records/findings.ts';
import type { Outcome } from '../../../../src/records/preview.ts';
import type { Answers, Role } from '../../../../src/records/read/reading.ts';
import { quoted } from '../../../../src/records/phrases.ts';
import { optionText, questionText, refusalText } from '../../../../src/records/question-words.ts';
import { understood } from '../../../../src/records/reading-words.ts';
import { coupsIn } from '../../../../src/records/recording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { primaryButton, smallButton } from '../../../kit/controls.ts';
import { fields } from '../../../kit/fields.ts';
import { link, rich } from '../../../kit/rich.ts';
import type { RecordsModel } from '../model.ts';
import type { Opening, Review } from '../opening-model.ts';
import { picture } from './beads.ts';
import { focusImporter, readText } from './importer.ts';
import { previewTable } from './preview.ts';

/** What was pressed is about to go, and the keyboard's focus must not go with it. */
function answer({ form }: Opening, answers: Answers): void {
  document.getElementById('records-review')?.focus({ preventScroll: true });
  form.set(answers);
}

function choice(opening: Opening, option: Option): TemplateResult {
  const choose = (): void => answer(opening, withAnswer(opening.form.values, option.answers));
  return html`<li class="stack">
    ${primaryButton(optionText(option), choose)}
    ${option.picture ? picture(option.picture) : html`<p class="note">${i18n._('This gives no shoes as it stands.')}</p>`}
  </li>`;
}

function assumed(outcome: Unread & Outcome): string | false {
  const { encoding } = outcome.preview;
  return (
    hasUnknownWords(outcome) &&
    isDoubtful(encoding) &&
    paragraph(assumedText(encoding), i18n._('Or name its encoding under “Change how it is read”.'))
  );
}

function asking(opening: Opening, outcome: Extract<Outcome, { kind: 'question' }>): TemplateResult {
  const { question } = outcome;
  return html`<p role="status">${paragraph(questionText(question), assumed(outcome))}</p>
    <ul class="plain records-choices">
      ${question.options.map((option) => choice(opening, option))}
    </ul>
    <p class="note">${i18n._('If none of these is right, open “Change how it is read”.')}</p>`;
}

function refusing(
  { session }: RecordsModel,
  outcome: Extract<Outcome, { kind: 'refused' }>,
): TemplateResult {
  const { refusal } = outcome;
  const counts =
    refusal.code === 'counts' && session.offers('samples') ? refusal.counts : undefined;
  return html`<p class="notice error" role="alert">
      ${paragraph(refusalText(refusal), assumed(outcome), i18n._('Your results are as they were.'))}
    </p>
    ${
      counts
        ? html`<p>
            ${rich(i18n._('Counts can still be tested: <a>are these what a fair shoe would give?</a>'), { a: link(`#/samples?tab=fit&counts=${counts.B},${counts.P},${counts.T}`) })}
          </p>`
        : nothing
    }`;
}

function titleOf({ name: file, outcome }: Review): string {
  const name = quoted(file);
  if (outcome.kind === 'question')
    return i18n._('There is more than one way to read {name}', { name });
  if (outcome.kind === 'refused') return i18n._('Could not read {name}', { name });
  return readText({ name: file, coups: coupsIn(outcome.recording.shoes) });
}

export function review(model: RecordsModel): TemplateResult | typeof nothing {
  const { opening } = model;
  const { review: shown, form, unsettled } = opening;
  if (!shown) return nothing;
  const { outcome } = shown;
  const { preview } = outcome;
  // Once a file is read, all of its roles are said, so that changing one cannot unsettle the others.
  const choose = (column: number, role: Role): void => {
    const kept = outcome.kind === 'read' ? (preview.roles ?? []) : [];
    const roles = kept.map(
      (each, at) =>
        [at + 1, each === role && !/cards|dealt|time|unused/.test(role) ? 'unused' : each] as const,
    );
    form.set({
      winnerColumn: null,
      columns: { ...form.values.columns, ...Object.fromEntries(roles), [column + 1]: role },
    });
  };
  const close = (): void => {
    focusImporter();
    opening.close();
  };
  const except = [
    'winnerColumn',
    'columns',
    !preview.sheets && 'sheet',
    !preview.encoding && 'encoding',
  ].filter(Boolean) as (keyof Answers)[];
  return html`<section
    id="records-review"
    class="panel stack records-review no-print"
    tabindex="-1"
    aria-labelledby="records-reviewed"
    data-form
  >
    <div class="row">
      <h2 id="records-reviewed" aria-live="polite">${titleOf(shown)}</h2>
      ${smallButton(outcome.kind === 'read' ? i18n._('That looks right') : i18n._('Close'), close, { free: true })}
    </div>
    ${outcome.kind === 'read' ? html`<p class="note">${paragraph(...understood(outcome.recording.notes))}</p>` : nothing}
    ${outcome.kind === 'question' ? asking(opening, outcome) : nothing}
    ${outcome.kind === 'refused' ? refusing(model, outcome) : nothing}
    ${previewTable(preview, choose)}
    <details ?hidden=${preview.rows.length === 0 && !preview.encoding && !preview.sheets}>
      <summary>${i18n._('Change how it is read')}</summary>
      <div class="fields">${fields(form, answerSettings, { except })}</div>
      ${smallButton(i18n._('Forget my changes'), () => opening.startAgain(), { free: true })}
    </details>
    <p class="note" ?hidden=${unsettled === 0}>
      ${i18n._('{n, plural, one {# more file needs} other {# more files need}} your attention after this one.', { n: unsettled })}
    </p>
  </section>`;
}
