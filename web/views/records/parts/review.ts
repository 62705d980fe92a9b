// How a file was read, with any question about it, and the means to change the reading.

import { html, nothing, type TemplateResult } from 'lit';
import { assumedText } from '../../../../src/files/flaw-words.ts';
import { keyed } from 'lit/directives/keyed.js';
import { answerSettings } from '../../../../src/records/answers.ts';
import type { Question, Refusal } from '../../../../src/records/findings.ts';
import type { Answers, Role } from '../../../../src/records/read/reading.ts';
import { quoted, resultName } from '../../../../src/records/phrases.ts';
import { optionText, questionText, refusalText } from '../../../../src/records/question-words.ts';
import { understood } from '../../../../src/records/reading-words.ts';
import type { Letter } from '../../../../src/records/letters.ts';
import { coupsIn } from '../../../../src/records/recording.ts';
import { Refusal as Refused } from '../../../../src/settings/setting.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { button, primaryButton, smallButton } from '../../../kit/controls.ts';
import { fields } from '../../../kit/fields.ts';
import { link, rich } from '../../../kit/rich.ts';
import type { RecordsModel } from '../model.ts';
import type { Opening, Review } from '../opening-model.ts';
import { focusImporter } from './importer.ts';
import { previewTable } from './preview.ts';

const LEAVE_OUT = '-';

/** What was pressed is about to go, and the keyboard's focus must not go with it. */
function answer({ form }: Opening, answers: Answers): void {
  document.getElementById('records-review')?.focus({ preventScroll: true });
  form.set(answers);
}

function codeMenus(
  opening: Opening,
  question: Extract<Question, { about: 'codes' }>,
): TemplateResult {
  const use = ({ target }: Event): void => {
    const menus = [...((target as Element).parentElement?.querySelectorAll('select') ?? [])];
    const chosen = menus.map(
      ({ value }, at) => [question.words[at], value.replace(LEAVE_OUT, '') as Letter] as const,
    );
    const codes = { ...opening.form.values.codes, ...Object.fromEntries(chosen) };
    const twice = answerSettings.codes.parse(answerSettings.codes.format(codes)) instanceof Refused;
    menus.at(-1)?.setCustomValidity(twice ? i18n._('Give each of these a different result.') : '');
    if (menus.every((menu) => menu.reportValidity())) answer(opening, { codes });
  };
  return html`${question.words.map(
    (word, at) =>
      html`<div class="field">
        <label for="records-code-${at}">${i18n._('{word} means', { word: quoted(word) })}</label>
        <select id="records-code-${at}" required>
          <option value="">${i18n._('Choose…')}</option>
          ${question.meanings.map((letter) => html`<option value=${letter}>${resultName(letter)}</option>`)}
          <option value=${LEAVE_OUT}>${i18n._('Not a coup')}</option>
        </select>
      </div>`,
  )}
  ${primaryButton(i18n._('Read it so'), use)}`;
}

function asking(opening: Opening, question: Question): TemplateResult {
  return html`<p role="status">${questionText(question)}</p>
    <div class="row records-answers">
      ${
        question.about === 'codes'
          ? keyed(question, codeMenus(opening, question))
          : question.options.map((option) =>
              button(optionText(option), () => answer(opening, option.answers)),
            )
      }
    </div>`;
}

function refusing({ session }: RecordsModel, refusal: Refusal, encoding?: string): TemplateResult {
  const counts =
    refusal.code === 'counts' && session.offers('samples') ? refusal.counts : undefined;
  const assumed = encoding && /nothing|unexplained/.test(refusal.code) ? assumedText(encoding) : '';
  return html`<p class="notice error" role="alert">
      ${paragraph(refusalText(refusal), assumed, i18n._('Your results are as they were.'))}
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
  return i18n._('Read {n, plural, one {# coup} other {# coups}} from {name}', {
    n: coupsIn(outcome.recording.shoes),
    name,
  });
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
        [at + 1, each === role && !/cards|dealt|unused/.test(role) ? 'unused' : each] as const,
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
    ${outcome.kind === 'question' ? asking(opening, outcome.question) : nothing}
    ${outcome.kind === 'refused' ? refusing(model, outcome.refusal, preview.encoding) : nothing}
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
