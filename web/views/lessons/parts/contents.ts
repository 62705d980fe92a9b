import { html, nothing, type TemplateResult } from 'lit';
import { numberOf, weeksOf } from '../../../../src/lessons/course.ts';
import type { Lesson } from '../../../../src/lessons/lesson.ts';
import { minutesOf, progressOf } from '../../../../src/lessons/steps.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import type { LessonsModel } from '../model.ts';
import { PAGES } from '../settings.ts';

const PROGRESS = { new: '', begun: i18n._('Begun'), finished: i18n._('Finished') };

export function minutesText(n: number): string {
  return i18n._('{n, plural, one {# minute} other {# minutes}}', { n });
}

function list(model: LessonsModel, lessons: readonly Lesson[]): TemplateResult {
  const row = (lesson: Lesson): TemplateResult => {
    const progress = progressOf(lesson, model.workOn(lesson));
    return html`<li>
      <b aria-hidden="true">${numberOf(lesson)}</b>
      <a href=${model.linkTo(lesson)}>${lesson.title}</a>
      <strong class=${progress}>${PROGRESS[progress]}</strong>
      <span class="note">${lesson.topic} · ${minutesText(minutesOf(lesson))}</span>
    </li>`;
  };
  return html`<ol class="lesson-list">
    ${lessons.map(row)}
  </ol>`;
}

function workSet(model: LessonsModel): TemplateResult {
  const { workSet: lessons, session } = model;
  const { note, questions } = session.work;
  const finished = lessons.filter((each) => progressOf(each, model.workOn(each)) === 'finished');
  return html`<section class="panel stack prose">
    <h2>${i18n._('Work set by your teacher')}</h2>
    ${note ? html`<p class="lesson-note" translate="no">${note}</p>` : nothing}
    ${
      lessons.length > 0
        ? html`<p class="note">
              ${i18n._('Finished: {part} of {whole}', { part: finished.length, whole: lessons.length })}
            </p>
            ${list(model, lessons)}`
        : nothing
    }
    ${questions.length > 0 ? html`<a href="#/class">${i18n._('Answer your teacher’s questions')}</a>` : nothing}
  </section>`;
}

export function contents(model: LessonsModel): TemplateResult {
  const { offered, workSet: set, session } = model;
  const order = set.length > 0 ? set : offered;
  const next = order.find((each) => progressOf(each, model.workOn(each)) !== 'finished');
  const unit = html`<div class="columns lesson-weeks">
    ${weeksOf(offered).map(
      ({ title, lessons }) =>
        html`<section class="panel">
          <h2>${title}</h2>
          ${list(model, lessons)}
        </section>`,
    )}
  </div>`;
  const folded = html`<details>
    <summary>${i18n._('All lessons')}</summary>
    ${unit}
  </details>`;
  const anySet = set.length > 0 || session.work.note || session.work.questions.length > 0;
  return html`<div class="intro">
      <h1 tabindex="-1">
        ${i18n._('{n, plural, one {# question} other {# questions}} about chance', { n: order.length })}
      </h1>
      <p>
        ${i18n._('Make a prediction, test it with a card game, and find out why it came out that way. You do not need to know the game.')}
      </p>
    </div>
    <div class="stack">
      <div class="row">
        ${next ? html`<a class="button primary" href=${model.linkTo(next)}>${i18n._('Start lesson {number}', { number: numberOf(next) })}</a>` : nothing}
        <a class="button" href=${model.linkTo(undefined, { page: 'answers' })}>${PAGES.answers}</a>
        ${model.seat === null ? html`<a class="button" href=${model.linkTo(undefined, { page: 'teacher' })}>${i18n._('For teachers: plan, worksheets and keys')}</a>` : nothing}
      </div>
      ${anySet ? workSet(model) : nothing} ${set.length > 0 ? folded : unit}
    </div>`;
}
