// Asking, locking, and setting a prediction beside what happened.

import '../../../kit/hand-in.ts';
import { html, nothing, type TemplateResult } from 'lit';
import type { Lesson, Prediction } from '../../../../src/lessons/lesson.ts';
import { answerInWords, type Question } from '../../../../src/lessons/questions.ts';
import { finalAnswer } from '../../../../src/lessons/steps.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { questionField } from '../../../course/question-field.ts';
import type { LessonsModel } from '../model.ts';

/** The short code of a locked answer, for a student in a class. */
export function codeFor(model: LessonsModel, lesson: Lesson, question: Question): unknown {
  const work = model.workOn(lesson);
  const answer = question.kind === 'text' ? undefined : finalAnswer(question, work);
  if (answer === undefined) return nothing;
  return html`<hand-in-code
    .lesson=${lesson.id}
    .question=${question}
    .answer=${answer}
    .seed=${work.seed}
  ></hand-in-code>`;
}

const isLocked = (model: LessonsModel, lesson: Lesson, question: Question): boolean =>
  question.kind !== 'text' && finalAnswer(question, model.workOn(lesson)) !== undefined;

export function asking(model: LessonsModel, lesson: Lesson, question: Question): TemplateResult {
  const text = model.workOn(lesson).answers[question.id] ?? '';
  if (!isLocked(model, lesson, question)) {
    const write = (answer: string): void => model.answer(lesson, { [question.id]: answer });
    return questionField(question, { text, write, refusal: model.refusals[question.id] });
  }
  return html`<div class="question">
    <p class="question-ask">${question.ask}</p>
    <p class="lesson-locked"><span>${i18n._('Locked')}</span> ${answerInWords(question, text)}</p>
    ${codeFor(model, lesson, question)}
  </div>`;
}

/** Questions with one button that locks them all. The focus then goes to whatever comes next. */
export function lockingQuestions(
  model: LessonsModel,
  lesson: Lesson,
  questions: readonly Question[],
  action: string,
  then?: () => void,
): TemplateResult {
  const open = questions.some((question) => !isLocked(model, lesson, question));
  const lock = ({ currentTarget }: Event): void => {
    const box = (currentTarget as HTMLElement).closest<HTMLElement>('.lesson-form');
    if (!model.lock(lesson, questions)) return;
    box?.focus({ preventScroll: true });
    then?.();
  };
  return html`<div class="lesson-form stack" tabindex="-1" data-form>
    ${questions.map((question) => asking(model, lesson, question))}
    ${open ? html`<div><button class="primary" @click=${lock}>${action}</button></div>` : nothing}
  </div>`;
}

/** Each prediction, with what happened once that is known. */
export function comparisons(
  model: LessonsModel,
  lesson: Lesson,
  predictions: readonly Prediction[] = lesson.predictions,
): TemplateResult[] {
  const seen = model.seen(lesson);
  const finding = seen && predictions.length > 0 ? lesson.find(seen) : undefined;
  return predictions.map(
    (prediction) =>
      html`<div class="lesson-compare">
        <p class="note">${prediction.ask}</p>
        <dl>
          <div>
            <dt>${i18n._('You said')}</dt>
            <dd>${answerInWords(prediction, model.workOn(lesson).answers[prediction.id])}</dd>
          </div>
          <div>
            <dt>${i18n._('What happened')}</dt>
            <dd>${model.happened(lesson, prediction, finding) ?? i18n._('Not dealt yet.')}</dd>
          </div>
        </dl>
      </div>`,
  );
}
