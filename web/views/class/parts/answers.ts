// The class's answers, question by question. Nothing here shows whose an answer is.

import { html, nothing, type TemplateResult } from 'lit';
import { answerKey } from '../../../../src/classroom/collection.ts';
import type { QuestionPaper } from '../../../../src/classroom/papers.ts';
import { ranges } from '../../../../src/classroom/wording.ts';
import { truthOf } from '../../../../src/classroom/interim.ts';
import { answerInWords, type Question } from '../../../../src/classroom/interim.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { field } from '../../../kit/fields.ts';
import type { ClassModel } from '../model.ts';
import { answersChart, letterOf } from './answer-charts.ts';
import { inboxPanel, secondHandIns, truthButton } from './inbox.ts';

function written(question: Question, answers: readonly string[]): TemplateResult {
  const n = answers.length;
  return html`<section class="stack">
    <h3>${question.ask}</h3>
    <details>
      <summary>${i18n._('{n, plural, one {Read # answer} other {Read # answers}}', { n })}</summary>
      <ul class="stack prose class-written">
        ${answers.map((answer) => html`<li class="class-words">${answer}</li>`)}
      </ul>
    </details>
  </section>`;
}

function verdict({ inbox }: ClassModel, lesson: string, question: Question): TemplateResult {
  const marks = inbox.marks(lesson, question);
  const score = { right: marks.filter(Boolean).length, n: marks.length };
  const answer = answerInWords(question, truthOf(question));
  return html`${answer ? html`<b>${i18n._('The truth: {answer}', { answer })}</b><br />` : nothing}
  ${question.ownTruth ? i18n._('Each seat is marked against its own cards.') : nothing}
  ${inbox.marked ? i18n._('Right: {right} of {n}.', score) : nothing}`;
}

function closed(model: ClassModel, lesson: string, question: Question): TemplateResult {
  const key = answerKey(lesson, question.id);
  const revealed = model.inbox.isRevealed(key);
  const truth = revealed ? truthOf(question) : undefined;
  const options = Object.entries(question.kind === 'choice' ? question.options : {});
  const spec = answersChart(lesson, question, model.inbox.answers(lesson, question), truth);
  return html`<section class="class-question">
    ${chart(spec, { level: 3 })}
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
      <div ?hidden=${!question.truth && !question.ownTruth}>${truthButton(model, key)}</div>
      <p role="status">${revealed ? verdict(model, lesson, question) : nothing}</p>
    </div>
  </section>`;
}

function status(model: ClassModel, paper: QuestionPaper): TemplateResult {
  const { inbox, size: n, code } = model;
  const missing = inbox.missing(paper);
  const choices = inbox.papers.map(({ id, title }) => ({ text: id, label: title }));
  const file = { label: i18n._('Class'), name: `${code} answers`, recipe: {} };
  return html`<h2>
      ${i18n._('{done} of {n, plural, one {# seat} other {# seats}} handed in', { done: n - missing.length, n })}
    </h2>
    <p ?hidden=${missing.length === 0}>
      ${i18n._('Missing seats: {seats}', { seats: ranges(missing) })}
    </p>
    <div class="row class-deal">
      <div class="no-print">${field(model.settings, 'paper', { choices })}</div>
      ${downloadMenu([{ ...file, rows: () => inbox.rows, disabled: !inbox.marked }])}
    </div>`;
}

export function answersTab(model: ClassModel): TemplateResult {
  const { inbox } = model;
  const { paper } = inbox;
  const label = i18n._('Paste any text with codes or sheets in it, or drop files here');
  const asked = (paper?.questions ?? []).map((question) => {
    const answers = paper ? inbox.answers(paper.id, question) : [];
    if (!paper || answers.length === 0) return nothing;
    return question.kind === 'text'
      ? written(question, answers)
      : closed(model, paper.id, question);
  });
  return html`<div class="columns">
      <div class="stack">
        ${
          paper
            ? status(model, paper)
            : html`<h2>${i18n._('What did the class predict?')}</h2>
                <p>
                  ${i18n._('A student gets a short code for each locked answer, and a block of text for a whole sheet. Have them read out, or sent by a form, a chat or a memory stick.')}
                </p>`
        }
        ${secondHandIns(model)}
        <p class="note">
          ${i18n._('What you collect stays in this browser until you clear it. This is no exam security: a code can be made up.')}
        </p>
      </div>
      ${inboxPanel(model, label, 'A7-5VB6S-2T')}
    </div>
    <div class="stack class-answers">${asked}</div>`;
}
