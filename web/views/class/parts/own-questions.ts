// Where the teacher writes questions of their own.

import { html, nothing, type TemplateResult } from 'lit';
import { OWN_LIMITS, type OwnQuestion } from '../../../../src/classroom/own-questions.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { button, smallButton } from '../../../kit/controls.ts';
import { field, segmentsField } from '../../../kit/fields.ts';
import type { ClassModel } from '../model.ts';

function focus(key?: string): void {
  document.getElementById(`question-${key}`)?.focus();
}

function listed({ work }: ClassModel, question: OwnQuestion): TemplateResult {
  const { ask } = question;
  const edit = (): void => {
    work.editQuestion(question);
    requestAnimationFrame(() => focus('ask'));
  };
  return html`<li>
    <span>${ask}</span>
    ${smallButton(i18n._('Edit'), edit)}
    ${smallButton(i18n._('Remove'), () => work.removeQuestion(question))}
  </li>`;
}

function keyFields({ work: { draft } }: ClassModel): TemplateResult | typeof nothing {
  switch (draft.values.kind) {
    case 'choice':
      return html`${field(draft, 'options', { lines: 3 })} ${field(draft, 'right')}`;
    case 'number':
      return html`<div class="class-pair">${field(draft, 'right')} ${field(draft, 'within')}</div>
        <p class="note">
          ${i18n._('A fraction, a decimal and a percentage with the same value are one answer. With no ±, it may be rounded, as 0.1071 is to 0.107 or 0.11.')}
        </p>`;
    case 'text':
      return nothing;
  }
}

export function ownQuestions(model: ClassModel): TemplateResult {
  const { setUp, work } = model;
  const { draft, editing, problem, canAdd } = work;
  const save = (): void => focus(work.saveQuestion());
  return html`<details>
    <summary>${i18n._('Your own questions ({n})', { n: setUp.questions.length })}</summary>
    <div class="stack">
      <ol class="class-list plain">
        ${setUp.questions.map((question) => listed(model, question))}
      </ol>
      <p class="note" role="status">
        ${work.remark ?? (canAdd ? '' : i18n._('A class can have {n} questions.', { n: OWN_LIMITS.questions }))}
      </p>
      <div class="panel stack" ?hidden=${!canAdd}>
        ${field(draft, 'ask')} ${segmentsField(draft, 'kind')} ${keyFields(model)}
        <p class="refusal" role="alert">${problem}</p>
        <div class="row">
          ${button(editing === undefined ? i18n._('Add the question') : i18n._('Save the question'), save)}
          ${button(i18n._('Cancel'), () => work.clearDraft(), { look: 'quiet', hidden: editing === undefined })}
        </div>
      </div>
    </div>
  </details>`;
}
