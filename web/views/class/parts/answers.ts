// The class's answers, question by question. Nothing here shows whose an answer is.

import { html, nothing, type TemplateResult } from 'lit';
import { markbookRows, markbookSheets } from '../../../../src/classroom/markbook-files.ts';
import { type Column, type MarkSheet, missingFrom } from '../../../../src/classroom/markbook.ts';
import { answerKey } from '../../../../src/classroom/paper.ts';
import { ranges } from '../../../../src/classroom/wording.ts';
import { answerInWords, rulesOf } from '../../../../src/questions/kinds.ts';
import type { Question } from '../../../../src/questions/question.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { answersChart, letterOf } from '../../../course/answer-charts.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { field } from '../../../kit/fields.ts';
import type { ClassModel } from '../model.ts';
import { clashes } from './clashes.ts';
import { inboxPanel, truthButton } from './inbox.ts';

function written(question: Question, answers: readonly string[]): TemplateResult {
  const n = answers.length;
  return html`<section class="stack">
    <h3>${question.ask}</h3>
    <details>
      <summary>${i18n._('{n, plural, one {Read # answer} other {Read # answers}}', { n })}</summary>
      <ul class="stack prose class-written">
        ${answers.map((answer) => html`<li class="class-words" .textContent=${answerInWords(question, answer) ?? answer}></li>`)}
      </ul>
    </details>
  </section>`;
}

function verdict({ item, right, marked }: Column, truth: string): TemplateResult {
  const answer = answerInWords(item.question, truth) ?? truth;
  return html`<b>${i18n._('The truth: {answer}', { answer })}</b><br />
    ${marked > 0 ? i18n._('Right: {right} of {n}.', { right, n: marked }) : nothing}`;
}

function question(
  model: ClassModel,
  paper: string,
  column: Column,
): TemplateResult | typeof nothing {
  const { question } = column.item;
  const answers = model.saved.answersTo(paper, question.id);
  const spread = rulesOf(question).spread(question);
  const keys = new Set(column.answered.map(({ key }) => key));
  // Where seats worked with different numbers, their answers do not belong on one chart.
  if (answers.length === 0 || keys.size > 1) return nothing;
  if (spread.as === 'list')
    return column.item.role === 'task' ? nothing : written(question, answers);
  const [key] = keys;
  const name = answerKey(paper, question.id);
  const truth = model.inbox.isRevealed(name) ? key : undefined;
  const options = Object.entries(spread.as === 'options' ? spread.options : {});
  const spec = answersChart(paper, question, answers, truth);
  return html`<section class="class-question">
    ${spec ? chart(spec, { level: 3 }) : nothing}
    <div class="stack">
      ${question.story ? html`<p class="note">${question.story}</p>` : nothing}
      <div class="class-options" ?hidden=${options.length === 0}>
        ${options.map(
          ([option, label], index) =>
            html`<p class=${option === truth ? 'right' : ''}>
              <b>${letterOf(index)}</b><span>${label}</span>
            </p>`,
        )}
      </div>
      <div ?hidden=${key === undefined}>${truthButton(model, name)}</div>
      <p role="status">${truth === undefined ? nothing : verdict(column, truth)}</p>
    </div>
  </section>`;
}

/** Who has handed in, the choice of paper, and the files. */
export function sheetHead(model: ClassModel, sheet: MarkSheet, more?: unknown): TemplateResult {
  const { marks, saved, code } = model;
  const missing = missingFrom(sheet);
  const seats = new Set(sheet.rows.map(({ student }) => student.seat));
  const heard = new Set(
    sheet.rows.flatMap(({ student, marks }) => (marks.size > 0 ? student.seat : [])),
  );
  const choices = marks.papers.map(({ id, title }) => ({ text: id, label: title }));
  const file = {
    label: i18n._('Class'),
    name: `${code} marks`,
    recipe: {},
    rows: () => markbookRows(saved.book),
    sheets: () => markbookSheets(saved.book),
  };
  return html`<h2>
      ${i18n._('{done} of {n, plural, one {# seat} other {# seats}} handed in', { done: heard.size, n: seats.size })}
    </h2>
    <p ?hidden=${missing.length === 0}>
      ${i18n._('Missing seats: {seats}', { seats: ranges(missing) })}
    </p>
    <div class="row class-deal">
      <div class="no-print class-paper">${field(model.settings, 'paper', { choices })}</div>
      ${more} ${downloadMenu([file])}
    </div>
    ${clashes(model, sheet.paper.id)}`;
}

export function answersTab(model: ClassModel): TemplateResult {
  const { inbox } = model;
  const { sheet } = model.marks;
  const label = i18n._('Paste any text with codes or sheets in it, or drop files here');
  const clear = { label: i18n._('Clear the answers'), act: () => inbox.clearAnswers() };
  const asked = sheet?.paper.varies
    ? html`<p>${i18n._('Each seat had its own numbers here, so see Marks.')}</p>`
    : sheet?.columns.map((column) => question(model, sheet.paper.id, column));
  return html`<div class="columns">
      <div class="stack">
        ${
          sheet
            ? sheetHead(model, sheet)
            : html`<h2>${i18n._('What did the class predict?')}</h2>
                <p>
                  ${i18n._('A student gets a short code for each locked answer, and a block of text for a whole sheet. Have them read out, or sent by a form, a chat or a memory stick.')}
                </p>`
        }
        <p class="note">
          ${i18n._('What you collect is kept in this browser. To be safe, save the class to a file under Work. This is no exam security: a code can be made up.')}
        </p>
      </div>
      ${inboxPanel(model, { label, example: 'A7-5VB6S-2T', clear: inbox.hasAnswers ? clear : undefined })}
    </div>
    <div class="stack class-answers">${asked}</div>`;
}
