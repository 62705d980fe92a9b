// One slide: the stage's picture, and beside it the one thing that the class is to read.

import { html, nothing, type TemplateResult } from 'lit';
import { truthOf } from '../../../../../src/lessons/entries.ts';
import type { Prediction, Seen } from '../../../../../src/lessons/lesson.ts';
import { answerInWords } from '../../../../../src/questions/kinds.ts';
import type { Task } from '../../../../../src/questions/task.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { paperSpace } from '../../../../course/question-field.ts';
import { solvedDiagram, storyOf } from '../../../../course/task-panel.ts';
import { withTerms, working } from '../../../../course/working.ts';
import { button, smallButton } from '../../../../kit/controls.ts';
import type { LessonsModel } from '../../model.ts';
import type { StageModel } from '../../stage-model.ts';
import { dialControl, longRunControls, openItem } from '../dealing.ts';
import { paragraphs } from '../prose.ts';
import { picture, waiting } from '../stage.ts';
import { answersOf, classChart, polling } from './poll.ts';

const HIDDEN = i18n._('Hidden until your teacher announces the word.');

const asking = (ask?: string): TemplateResult => html`<p class="front-ask">${ask}</p>`;
const saying = (text?: string): unknown =>
  text ? html`<p class="lesson-says">${withTerms(text)}</p>` : nothing;

function told(lead: string, text?: string): TemplateResult {
  return html`<div class="lesson-says">
    <p><strong>${lead}</strong></p>
    <p>${text}</p>
  </div>`;
}

const hasDiagram = ({ kind }: Task): boolean => kind === 'blanks' || kind === 'cells';

function dealt(stage: StageModel, seen: Seen<unknown>): unknown {
  const { deal } = stage.step;
  if (!deal) return nothing;
  const more = button(i18n._('One more'), () => stage.dealUpTo(stage.dealt + 1), { repeat: true });
  return html`<div class="row">
      ${asking(i18n._('Dealt: {many}', { many: deal.counted(stage.dealt) }))}
      ${stage.dealsSingly ? more : nothing}
    </div>
    ${stage.opens && seen.picked !== undefined ? openItem(stage, deal, seen) : paragraphs(stage.step.text)}`;
}

function happened(
  model: LessonsModel,
  stage: StageModel,
  seen: Seen<unknown>,
  prediction: Prediction,
): string {
  return model.waits(prediction)
    ? HIDDEN
    : prediction.happened(stage.lesson.find(seen), seen.answers);
}

function words(model: LessonsModel, stage: StageModel, seen?: Seen<unknown>): unknown {
  const { present } = model;
  const { slide, place } = present;
  const { step, lesson, work } = stage;
  const { task } = stage.state;
  switch (slide.shows) {
    case 'text':
      return paragraphs(step.text);
    case 'prediction':
      return polling({ present, stage, prediction: slide.prediction });
    case 'task':
      return (
        task && [
          storyOf(task),
          asking(task.ask),
          task.kind === 'choice' ? paperSpace(task, work.seed) : nothing,
        ]
      );
    case 'working':
      return (
        task &&
        html`<p>${task.ask}</p>
          ${hasDiagram(task) ? nothing : html`<p class="front-answer">${answerInWords(task, task.key)}</p>`}
          ${working(task.working)}`
      );
    case 'deal':
      return seen && dealt(stage, seen);
    case 'run':
      return (
        seen &&
        step.longRun && [
          longRunControls(stage, step.longRun, present.longRun),
          saying(step.says?.(seen)),
        ]
      );
    case 'result':
      return (
        seen && [
          place === 0 ? paragraphs(step.text) : nothing,
          step.dial ? dialControl(stage, step.dial, seen.dial) : nothing,
          saying(step.says?.(seen)),
        ]
      );
    case 'comparison':
      return (
        seen &&
        html`<p>${slide.prediction.ask}</p>
          ${told(i18n._('What happened'), happened(model, stage, seen, slide.prediction))}`
      );
    case 'writing':
      return step.write && [storyOf(step.write), asking(step.write.ask)];
    case 'model':
      return html`<p>${step.write?.ask}</p>
        ${told(i18n._('A model answer'), model.theory ? step.write?.model : HIDDEN)}`;
    case 'point':
      return seen && step.explain && working([step.explain(seen)[slide.point]]);
    case 'takeaway':
      return html`<p class="lesson-takeaway">${lesson.takeaway}</p>`;
  }
}

/** The class's chart, which stays beside the experiment and the reveal. */
function aside(model: LessonsModel, stage: StageModel): unknown {
  const { present } = model;
  const { slide, polled, beside } = present;
  const { deal, dial, longRun, compare } = stage.step;
  if (slide.shows === 'comparison' || slide.shows === 'prediction') {
    const { prediction } = slide;
    const isShownElsewhere = slide.shows === 'prediction' && prediction.kind !== 'sequence';
    if (isShownElsewhere || answersOf({ present, stage, prediction }).length === 0) return nothing;
    const truth = slide.shows === 'comparison' && model.theory ? truthOf(prediction) : undefined;
    return classChart({ present, stage, prediction }, truth);
  }
  const isExperiment = ['text', 'deal', 'run', 'result'].includes(slide.shows);
  if (!beside || !isExperiment || !(deal ?? dial ?? longRun ?? compare)) return nothing;
  // With several predictions, the chart must say which it is about.
  const which = html`<div class="front-which">
    <p class="note">${beside.ask}</p>
    ${smallButton('⇄', () => present.showNextPoll(), { label: i18n._('Show another prediction'), repeat: true })}
  </div>`;
  return [polled.length > 1 ? which : nothing, classChart({ present, stage, prediction: beside })];
}

function shown(model: LessonsModel, stage: StageModel, seen?: Seen<unknown>): unknown {
  const { present } = model;
  const { slide } = present;
  const { step, state } = stage;
  if (slide.shows === 'prediction' && slide.prediction.kind === 'number') {
    const poll = { present, stage, prediction: slide.prediction };
    if (answersOf(poll).length > 0) return classChart(poll);
  }
  const { task } = state;
  const isAtTask = slide.shows === 'task' || slide.shows === 'working';
  const drawn = step.picture ?? step.explain;
  const diagram =
    task && hasDiagram(task) && (isAtTask || !drawn)
      ? html`<div class="panel">${slide.solved ? solvedDiagram(task) : paperSpace(task)}</div>`
      : nothing;
  if (!drawn) return diagram;
  if (!seen) return waiting(model);
  const explains = slide.shows === 'point' || slide.shows === 'takeaway' || !step.picture;
  return [picture(stage, seen, explains ? step.explain?.(seen) : undefined), diagram];
}

export function slideOf(model: LessonsModel, stage: StageModel): TemplateResult {
  const { waits, seen, slide } = model.present;
  const heading = waits ? i18n._('Exact values are hidden') : stage.step.heading;
  return html`<div class="front-side">
      <h2>${heading}</h2>
      <div class="front-words front-fitted" data-shows=${slide.shows}>
        <div class="stack" aria-live="polite">
          ${waits ? model.session.prompt() : words(model, stage, seen)}
        </div>
      </div>
      <div class="front-aside">${waits ? nothing : aside(model, stage)}</div>
    </div>
    <div class="front-picture front-fitted">
      <div>${waits ? nothing : shown(model, stage, seen)}</div>
    </div>`;
}
