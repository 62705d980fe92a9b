// One step of a lesson: its words, its picture, and what the student does there.

import './primer.ts';
import './stage.css';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Point, Seen } from '../../../../src/lessons/lesson.ts';
import type { Task } from '../../../../src/questions/task.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { taskPanel } from '../../../course/task-panel.ts';
import { withTerms, working } from '../../../course/working.ts';
import { button, progressBar } from '../../../kit/controls.ts';
import type { LessonsModel } from '../model.ts';
import type { StageModel } from '../stage-model.ts';
import { dealing, dialControl, longRunControls } from './dealing.ts';
import { pictureOf } from './figure.ts';
import { paragraphs } from './prose.ts';
import { comparisons, predicting, writing } from './questions.ts';

function tackling(stage: StageModel, task: Task): TemplateResult {
  const { answers, seed, locked } = stage.work;
  const save = (changes: typeof answers): void => stage.tackle(changes);
  return taskPanel({ task, answers, seed, final: locked.includes(task.id), save });
}

function explanation(stage: StageModel, points: readonly Point[]): TemplateResult {
  const { lesson, step } = stage;
  const last = step === lesson.steps.filter(({ explain }) => explain).at(-1);
  const paragraph = (point: Point, index: number): TemplateResult => {
    const current = index === stage.point;
    const show = (): void => stage.showPoint(index);
    const label = i18n._('Show point {number} in the picture', { number: index + 1 });
    return html`<li class=${current ? 'current' : ''} @click=${show}>
      ${button(index + 1, show, { label, pressed: current, repeat: true })} ${working([point])}
    </li>`;
  };
  return html`<p class="note no-print">
      ${i18n._('Press a number to see that part of the picture.')}
    </p>
    <ol class="lesson-points plain">
      ${points.map(paragraph)}
    </ol>
    ${last ? html`<p class="lesson-takeaway">${lesson.takeaway}</p>` : nothing}`;
}

/** The parts open one after another, so that no control appears before it has a use. */
function experiment(model: LessonsModel, stage: StageModel, seen: Seen<unknown>): TemplateResult {
  const { deal, dial, longRun, compare = [] } = stage.step;
  const over = stage.state.seen;
  const said = over ? stage.step.says?.(seen) : undefined;
  return html`${deal ? dealing(stage, deal, seen) : nothing}
    ${over && dial ? dialControl(stage, dial, seen.dial) : nothing}
    ${over && longRun ? longRunControls(stage, longRun, model.longRun) : nothing}
    <div class="stack ${said || (over && compare.length > 0) ? '' : 'silent'}" role="status">
      ${said ? html`<p class="lesson-says">${withTerms(said)}</p>` : nothing}
      ${over ? comparisons(model, stage, compare) : nothing}
    </div>`;
}

export function picture(
  stage: StageModel,
  seen: Seen<unknown>,
  points?: readonly Point[],
): unknown {
  const { lesson, step, index, point } = stage;
  const { result, theory, dealt, picked, dial, solved, answers } = seen;
  const pick = (item: number): void => {
    if (stage.opens) stage.pick(item);
  };
  // Typing must not redraw a chart, but a sequence is drawn as it is typed, and a long run as it goes.
  const followsAnswers =
    step.longRun !== undefined || step.predict?.some(({ kind }) => kind === 'sequence');
  return guard(
    [result, theory, dealt, picked, dial, solved, point, followsAnswers && answers],
    () => {
      const figure = points?.[point].picture ?? step.picture?.(seen);
      return figure && pictureOf(`${lesson.id}-${index + 1}`, figure, { picked, pick });
    },
  );
}

export function waiting({ experiment: job }: LessonsModel): TemplateResult {
  return html`<div class="panel lesson-waiting loading">
    <p class="note">${i18n._('Shuffling…')}</p>
    ${progressBar(job.done || undefined, job.total)}
  </div>`;
}

function layout(lead: unknown, middle: unknown, work: unknown): TemplateResult {
  return html`<div class="lesson-stage">
    <div class="lesson-lead stack">${lead}</div>
    ${middle}
    <div class="lesson-work stack">${work}</div>
  </div>`;
}

const framed = (shown: unknown): TemplateResult => html`<div class="lesson-picture">${shown}</div>`;

export function stageScreen(
  model: LessonsModel,
  stage: StageModel,
  moves: unknown,
): TemplateResult {
  const { step, state, seen, work, index } = stage;
  const heading = (text: string): TemplateResult => html`<h2 tabindex="-1">${text}</h2>`;
  if (model.waits({ needsExact: step.needsExact ?? step.explain !== undefined }))
    return layout(heading(i18n._('Wait for your teacher')), framed(model.session.prompt()), moves);

  const primer = index === 0 ? html`<lesson-primer .seed=${work.seed}></lesson-primer>` : nothing;
  const lead = html`${heading(step.heading)} ${paragraphs(step.text)} ${primer}`;
  const task = state.task && state.predicted ? tackling(stage, state.task) : nothing;
  const points = seen && step.explain?.(seen);
  const rest = html`${seen && state.solved ? experiment(model, stage, seen) : nothing}
  ${step.write && state.seen ? writing(stage, step.write, !model.theory) : nothing}
  ${points ? explanation(stage, points) : nothing} ${moves}`;
  // With no picture, the diagram that the student fills in takes its place.
  if (!step.picture && !step.explain) return layout(lead, task, rest);

  const shown = seen ? picture(stage, seen, points) : waiting(model);
  const predictions = step.predict ? predicting(stage, step.predict) : nothing;
  return layout(lead, framed(shown), html`${predictions} ${task} ${rest}`);
}
