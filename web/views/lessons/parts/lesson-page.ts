// A lesson for one student: the count of steps, the stage, and the ways onward.

import { html, nothing, type TemplateResult } from 'lit';
import type { Step } from '../../../../src/lessons/lesson.ts';
import { furthestStep } from '../../../../src/lessons/steps.ts';
import { furtherLink } from '../../../../src/lessons/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import type { LessonsModel } from '../model.ts';
import type { StageModel } from '../stage-model.ts';
import { stageScreen } from './stage.ts';

function stepBar(model: LessonsModel, { lesson, work, index }: StageModel): TemplateResult {
  const furthest = furthestStep(lesson, work);
  const whole = lesson.steps.length;
  const nameOf = (step: number): string =>
    i18n._('Step {part} of {whole}', { part: step + 1, whole });
  const segment = (_: Step, step: number): TemplateResult =>
    step > furthest
      ? html`<span></span>`
      : html`<a
          href=${model.linkTo(lesson, { step: step + 1 })}
          aria-label=${nameOf(step)}
          aria-current=${step === index ? 'step' : nothing}
        ></a>`;
  return html`<nav class="lesson-steps no-print" aria-label=${i18n._('Steps of the lesson')}>
    <p class="note">${nameOf(index)}</p>
    <div>${lesson.steps.map(segment)}</div>
  </nav>`;
}

function ending(model: LessonsModel, { lesson, work }: StageModel): TemplateResult {
  const following = model.lessonAfter(lesson);
  // A seat's seed never goes into an address: the other view takes it from the class.
  const further = furtherLink(lesson, work.seed === model.seat ? undefined : work.seed);
  return html`<a class="button primary" href=${model.linkTo(lesson, { page: 'practice' })}
      >${i18n._('Go on to the practice')}</a
    >
    <a class="button" href=${model.linkTo(undefined, { page: 'answers' })}
      >${i18n._('Hand in my answers')}</a
    >
    <a class="button" href=${model.linkTo(following)}
      >${following ? i18n._('Next lesson') : i18n._('All lessons')}</a
    >
    <a href=${further}>${i18n._('Change the experiment, and ask your own question')}</a>`;
}

function moves(model: LessonsModel, stage: StageModel): TemplateResult {
  const { lesson, index, state } = stage;
  const link = (step: number, look: string, text: string): TemplateResult =>
    html`<a class="button ${look}" href=${model.linkTo(lesson, { step: step + 1 })}>${text}</a>`;
  const isLast = index === lesson.steps.length - 1;
  const onwards = isLast ? ending(model, stage) : link(index + 1, 'primary', i18n._('Next'));
  return html`<div class="row no-print" data-free>
    ${index > 0 ? link(index - 1, 'quiet', i18n._('Back')) : nothing}
    ${state.done ? onwards : nothing}
  </div>`;
}

export function lessonPage(model: LessonsModel): unknown {
  const { stage } = model;
  return stage && html`${stepBar(model, stage)} ${stageScreen(model, stage, moves(model, stage))}`;
}
