import './contents.css';
import { html, nothing, type TemplateResult } from 'lit';
import { unpacked } from '../../../../src/classroom/packed-work.ts';
import { numberOf, planOf } from '../../../../src/lessons/course.ts';
import type { Lesson } from '../../../../src/lessons/lesson.ts';
import { firstExplanation, furthestStep, progressOf } from '../../../../src/lessons/steps.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { viewHead } from '../../../kit/view-head.ts';
import type { LessonsModel } from '../model.ts';
import { PAGES } from '../settings.ts';
import { practiceProgress } from './on-demand.ts';
import { sketchOf } from './sketches.ts';

export function minutesText(n: number): string {
  return i18n._('{n, plural, one {# minute} other {# minutes}}', { n });
}

/** A lesson that is begun opens where the student had got to. */
function linkInto(model: LessonsModel, lesson: Lesson): string {
  const work = model.workOn(lesson);
  const begun = progressOf(lesson, work) === 'begun';
  return model.linkTo(lesson, { step: begun ? furthestStep(lesson, work) + 1 : 1 });
}

function card(model: LessonsModel, lesson: Lesson): TemplateResult {
  const work = model.workOn(lesson);
  const progress = progressOf(lesson, work);
  const furthest = furthestStep(lesson, work);
  const whole = lesson.steps.length;
  const standing = {
    new: minutesText(lesson.minutes),
    begun: i18n._('Step {part} of {whole}', { part: furthest + 1, whole }),
    finished: i18n._('Finished'),
  }[progress];
  const done = { new: 0, begun: furthest / whole, finished: 1 }[progress];
  const explained = progress === 'finished' || furthest >= firstExplanation(lesson);
  const isSet = model.session.work.practice && model.workSet.includes(lesson);
  return html`<li class="panel ${progress}" .style=${`--done: ${done}`}>
    ${sketchOf(lesson.id)}
    <a href=${linkInto(model, lesson)}><b>${numberOf(lesson)}</b> ${lesson.title}</a>
    <p class="note"><span>${standing}</span>${explained ? ` · ${lesson.topic}` : nothing}</p>
    ${practiceProgress(model, lesson, progress === 'finished' || isSet)}
  </li>`;
}

function list(model: LessonsModel, lessons: readonly Lesson[]): TemplateResult {
  return html`<ol class="lesson-list plain">
    ${lessons.map((lesson) => card(model, lesson))}
  </ol>`;
}

function workSet(model: LessonsModel): TemplateResult {
  const { workSet: lessons, session } = model;
  const { note, questions } = unpacked(session.work);
  const finished = lessons.filter((each) => progressOf(each, model.workOn(each)) === 'finished');
  return html`<section class="stack">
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
  const { days, extensions } = planOf(offered);
  const unit = html`<div class="stack lesson-unit">
    <h2>${i18n._('The core')}</h2>
    ${list(model, days.flat())}
    <h2>${i18n._('Extensions')}</h2>
    ${list(model, extensions)}
  </div>`;
  const folded = html`<details>
    <summary>${i18n._('All lessons')}</summary>
    ${unit}
  </details>`;
  const { note, questions } = unpacked(session.work);
  const anySet = set.length > 0 || note || questions.length > 0;
  const title = i18n._('{n, plural, one {# question} other {# questions}} about chance', {
    n: order.length,
  });
  const line = i18n._(
    'Make a prediction, work it out, and test it with a card game. You do not need to know the game.',
  );
  return html`${viewHead(title, line)}
    <div class="stack">
      <div class="row">
        ${next ? html`<a class="button primary" href=${linkInto(model, next)}>${i18n._('Start lesson {number}', { number: numberOf(next) })}</a>` : nothing}
        <a class="button" href=${model.linkTo(undefined, { page: 'answers' })}>${PAGES.answers}</a>
        ${model.seat === null || session.work.test ? html`<a class="button" href=${model.linkTo(undefined, { page: 'test' })}>${PAGES.test}</a>` : nothing}
        ${model.seat === null ? html`<a class="button" href=${model.linkTo(undefined, { page: 'teacher' })}>${i18n._('For teachers: plan, worksheets and keys')}</a>` : nothing}
      </div>
      ${anySet ? workSet(model) : nothing} ${set.length > 0 ? folded : unit}
    </div>`;
}
