// Predicting, writing, and setting a prediction beside what happened.

import '../../../course/hand-in.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { finalAnswer } from '../../../../src/lessons/entries.ts';
import type { Prediction } from '../../../../src/lessons/lesson.ts';
import type { Work } from '../../../../src/lessons/sheets.ts';
import { answerInWords } from '../../../../src/questions/kinds.ts';
import type { Question } from '../../../../src/questions/question.ts';
import type { Written } from '../../../../src/questions/task.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { boxAround, keepFocus } from '../../../course/keep-focus.ts';
import { questionField } from '../../../course/question-field.ts';
import { primaryButton } from '../../../kit/controls.ts';
import type { LessonsModel } from '../model.ts';
import type { StageModel } from '../stage-model.ts';

/** The short code of a locked answer, for a student in a class. */
export function codeFor(work: Work, question: Question): unknown {
  const answer = finalAnswer(question, work);
  if (answer === undefined) return nothing;
  return html`<hand-in-code
    .lesson=${work.lesson}
    .question=${question}
    .answer=${answer}
    .seed=${work.seed}
  ></hand-in-code>`;
}

function asking(stage: StageModel, question: Question): TemplateResult {
  const { work, refusals } = stage;
  const { id, story, ask } = question;
  const text = work.answers[id] ?? '';
  const write = (answer: string): void => stage.answer({ [id]: answer });
  const locked = html`<div class="question">
    <p class="question-ask">${ask}</p>
    <p class="lesson-locked"><span>${i18n._('Locked')}</span> ${answerInWords(question, text)}</p>
    ${codeFor(work, question)}
  </div>`;
  return html`${story ? html`<p>${story}</p>` : nothing}
  ${stage.isLocked(question) ? locked : questionField(question, { text, write, seed: work.seed, refusal: refusals[id] })}`;
}

/** Questions with one button that locks them all. */
function locking(
  stage: StageModel,
  questions: readonly Question[],
  action: string,
  { before, after }: { before?: string; after?: unknown },
): TemplateResult {
  const open = !questions.every((question) => stage.isLocked(question));
  const lock = (event: Event): void => {
    if (stage.lock(questions)) keepFocus(boxAround(event));
  };
  const button = html`<div>${primaryButton(action, lock)}</div>
    <p class="note">${before}</p>`;
  return html`<div class="stack" tabindex="-1" data-form>
    ${questions.map((question) => asking(stage, question))} ${open ? button : nothing}
    <div role="status">${open ? nothing : after}</div>
  </div>`;
}

export function predicting(stage: StageModel, predictions: readonly Prediction[]): TemplateResult {
  return locking(stage, predictions, i18n._('Lock my prediction'), {
    before: i18n._(
      'Say what you really expect. A prediction is never marked, and you cannot change it later.',
    ),
    after: html`<p class="visually-hidden">${i18n._('Locked')}</p>`,
  });
}

export function writing(stage: StageModel, question: Written, hidden: boolean): TemplateResult {
  const model = hidden ? i18n._('Hidden until your teacher announces the word.') : question.model;
  return locking(stage, [question], i18n._('Lock it, and compare'), {
    before: i18n._('Write a sentence or two. Then you will see a model answer.'),
    after: html`<div class="lesson-says">
      <p><strong>${i18n._('A model answer')}</strong></p>
      <p>${model}</p>
    </div>`,
  });
}

export function comparisons(
  model: LessonsModel,
  { lesson, work }: StageModel,
  predictions: readonly Prediction[],
): TemplateResult[] {
  const finding = predictions.length > 0 ? model.findingOf(lesson) : undefined;
  return predictions.map(
    (prediction) =>
      html`<div class="lesson-compare">
        <p class="note">${prediction.ask}</p>
        <dl>
          <div>
            <dt>${i18n._('You said')}</dt>
            <dd>${answerInWords(prediction, finalAnswer(prediction, work))}</dd>
          </div>
          <div>
            <dt>${i18n._('What happened')}</dt>
            <dd>${model.happened(lesson, prediction, finding)}</dd>
          </div>
        </dl>
      </div>`,
  );
}
