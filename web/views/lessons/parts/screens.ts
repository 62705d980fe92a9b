// A lesson, one screen at a time.

import './primer.ts';
import { html, nothing, type TemplateResult } from 'lit';
import type { Explanation, Lesson } from '../../../../src/lessons/lesson.ts';
import {
  finalAnswer,
  furthestStep,
  type Stage,
  STAGES,
  type Step,
  stepsOf,
} from '../../../../src/lessons/steps.ts';
import { workbenchLink } from '../../../../src/lessons/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { marks, paragraph } from '../../../../src/text/punctuation.ts';
import type { LessonsModel } from '../model.ts';
import { formulaList, paragraphs, TERMS, withTerms } from './prose.ts';
import { asking, comparisons, lockingQuestions } from './questions.ts';
import { dealing, sceneScreen } from './scene.ts';

export const STAGE_NAMES: Record<Stage, string> = {
  question: i18n._('Question'),
  predict: i18n._('Predict'),
  experiment: i18n._('Experiment'),
  observe: i18n._('What did you see?'),
  explain: i18n._('Explanation'),
  transfer: i18n._('Beyond cards'),
};

type Reading = [heading: string, body: unknown, beside?: unknown];

function predictScreen(model: LessonsModel, lesson: Lesson): Reading {
  // In a class the screen stays, since it now shows the codes to hand in.
  const then = (): void =>
    model.seat === null ? model.settings.go({ step: model.values.step + 1 }) : undefined;
  return [
    i18n._('What do you think?'),
    lockingQuestions(model, lesson, lesson.predictions, i18n._('Lock my prediction'), then),
    html`<p class="lesson-aside">
      ${i18n._('Say what you really expect. Once it is locked you cannot change it. A guess that turns out wrong teaches you more than one you never made.')}
    </p>`,
  ];
}

function explainScreen(model: LessonsModel, lesson: Lesson, part: Explanation<unknown>): Reading {
  const seen = model.seen(lesson);
  if (!model.theory)
    return [i18n._('Wait for your teacher'), model.session.prompt(), comparisons(model, lesson)];
  if (!seen) return [part.heading, dealing(model, lesson)];
  const last = part === lesson.explanations.at(-1);
  return [
    part.heading,
    html`${paragraphs(part.text(seen))}
      ${last ? html`<p class="lesson-takeaway">${lesson.takeaway}</p>` : nothing}
      <details>
        <summary>${i18n._('Show the formulas')}</summary>
        ${formulaList(part.formulas())}
      </details>`,
    comparisons(model, lesson),
  ];
}

function transferScreen(model: LessonsModel, lesson: Lesson): Reading {
  const { transfer } = lesson;
  const { replies, options } = transfer;
  const work = model.workOn(lesson);
  const right = transfer.truth();
  const answer = finalAnswer(transfer, work);
  const reply = (key: string): TemplateResult =>
    html`<div class="lesson-says stack">
      <p>
        <strong>${key === right ? i18n._('Yes.') : i18n._('Not quite.')}</strong
        >${marks().gap}${replies[key]}
      </p>
      ${key === right ? nothing : html`<p>${paragraph(i18n._('The best answer is “{answer}”.', { answer: options[right] }), replies[right])}</p>`}
    </div>`;
  // A seat's seed never goes into an address: the workbench takes it from the class.
  const further = html`<div class="panel stack">
    <h3>${i18n._('Ask your own question')}</h3>
    <p>
      ${lesson.onTree ? i18n._('Choose any two events, and see how one changes the chance of the other.') : i18n._('Change the size of the sample, or what is measured, and deal again.')}
    </p>
    <a href=${workbenchLink(lesson, work.seed === model.seat ? undefined : work.seed)}
      >${lesson.onTree ? i18n._('Open the tree') : i18n._('Open this in the workbench')}</a
    >
  </div>`;
  return [
    transfer.heading,
    html`<p>${transfer.story}</p>
      ${lockingQuestions(model, lesson, [transfer], i18n._('Check my answer'))}
      <div role="status">${answer ? reply(answer) : nothing}</div>`,
    answer ? further : nothing,
  ];
}

function readingFor(
  model: LessonsModel,
  lesson: Lesson,
  step: Exclude<Step, { stage: 'experiment' }>,
): Reading {
  switch (step.stage) {
    case 'question':
      return [
        STAGE_NAMES.question,
        html`<p class="note">${withTerms(TERMS)}</p>
          ${paragraphs(lesson.opening)}`,
        html`<lesson-primer .seed=${model.workOn(lesson).seed}></lesson-primer>`,
      ];
    case 'predict':
      return predictScreen(model, lesson);
    case 'observe':
      return [
        STAGE_NAMES.observe,
        html`<p>
            ${i18n._('Put it in your own words before you read ours. You can go back to the charts.')}
          </p>
          ${lesson.observations.map((question) => asking(model, lesson, question))}`,
        comparisons(model, lesson),
      ];
    case 'explain':
      return explainScreen(model, lesson, step.explanation);
    case 'transfer':
      return transferScreen(model, lesson);
  }
}

function readingScreen([heading, body, beside]: Reading, moves: TemplateResult): TemplateResult {
  return html`<div class="lesson-reading">
    <div class="lesson-text stack" tabindex="-1">
      <h2 tabindex="-1">${heading}</h2>
      ${body}
    </div>
    <div class="lesson-beside stack">${beside}</div>
    ${moves}
  </div>`;
}

function onwards(
  model: LessonsModel,
  lesson: Lesson,
  next: Step | undefined,
  open: boolean,
): unknown {
  if (next) {
    const name =
      next.stage === model.step?.stage
        ? i18n._('Next')
        : i18n._('Next: {name}', { name: STAGE_NAMES[next.stage] });
    return open
      ? html`<a
          class="button primary"
          href=${model.linkTo(lesson, { step: model.stepIndex(lesson) + 2 })}
          >${name}</a
        >`
      : nothing;
  }
  const order = model.workSet.includes(lesson) ? model.workSet : model.offered;
  const following = order.at(order.indexOf(lesson) + 1);
  return html`<a
      class="button"
      href=${model.linkTo(lesson, { page: 'answers', step: model.values.step })}
      >${i18n._('Hand in my answers')}</a
    >
    <a class="button" href=${model.linkTo(following)}
      >${following ? i18n._('Next lesson') : i18n._('All lessons')}</a
    >`;
}

export function lessonScreen(model: LessonsModel, lesson: Lesson): TemplateResult {
  const steps = stepsOf(lesson);
  const index = model.stepIndex(lesson);
  const furthest = furthestStep(lesson, model.workOn(lesson));
  const step = steps[index];
  const stageLink = (stage: Stage, position: number): TemplateResult => {
    const first = steps.findIndex((each) => each.stage === stage);
    const words = html`<b>${position + 1}</b><span>${STAGE_NAMES[stage]}</span>`;
    if (first > furthest) return html`<li><span>${words}</span></li>`;
    return html`<li>
      <a
        href=${model.linkTo(lesson, { step: first + 1 })}
        aria-current=${stage === step.stage ? 'step' : nothing}
        >${words}</a
      >
    </li>`;
  };
  const back = html`<a class="button" href=${model.linkTo(lesson, { step: index })}
    >${i18n._('Back')}</a
  >`;
  const moves = html`<div class="lesson-moves row no-print" data-free>
    ${index > 0 ? back : nothing} ${onwards(model, lesson, steps.at(index + 1), index < furthest)}
    <span class="note"
      >${i18n._('{part} of {whole}', { part: index + 1, whole: steps.length })}</span
    >
  </div>`;
  return html`<nav class="lesson-stages no-print" aria-label=${i18n._('Stages of the lesson')}>
      <ol class="plain">
        ${STAGES.map(stageLink)}
      </ol>
    </nav>
    ${step.stage === 'experiment' ? sceneScreen(model, lesson, step.scene, moves) : readingScreen(readingFor(model, lesson, step), moves)}`;
}
