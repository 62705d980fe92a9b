// One screen of an experiment: what is done, its figure, and the prediction beside the result.

import { html, nothing, type TemplateResult } from 'lit';
import type { Lesson, LongRun, Scene } from '../../../../src/lessons/lesson.ts';
import type { Choice } from '../../../../src/lessons/questions.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { segments } from '../../../kit/fields.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { LessonsModel } from '../model.ts';
import { sceneFigure } from './figure.ts';
import { paragraphs } from './prose.ts';
import { comparisons, lockingQuestions } from './questions.ts';

/** Stands where the result will be: the button that deals, and then the progress. */
export function dealing(model: LessonsModel, lesson: Lesson): TemplateResult {
  const start = { label: lesson.action, act: () => model.deal(lesson) };
  const state = model.workOn(lesson).dealt ? {} : { state: 'idle' as const, done: 0 };
  // The button goes when the result comes, and the focus must not go with it.
  const keepFocus = ({ currentTarget }: Event): void =>
    (currentTarget as HTMLElement)
      .closest<HTMLElement>('[tabindex]')
      ?.focus({ preventScroll: true });
  return html`<div class="lesson-dealing panel" @click=${keepFocus}>
    ${runControls({ job: model.experiment, start, total: lesson.coups, ...state })}
  </div>`;
}

function longRunControls(model: LessonsModel, lesson: Lesson, run: LongRun): TemplateResult {
  const done = run.dealtIn(model.workOn(lesson).answers);
  const label = done > 0 ? i18n._('Start again') : i18n._('Start');
  const start = { label, act: () => model.startLongRun(lesson, run) };
  const ending = done < run.coups ? { start } : { state: 'done' as const };
  return runControls({ job: model.longRun, done, total: run.coups, ...ending });
}

function dial(model: LessonsModel, lesson: Lesson, { id, ask, options }: Choice): TemplateResult {
  const choices = Object.entries(options).map(([text, label]) => ({ text, label }));
  const chosen = model.workOn(lesson).answers[id] ?? choices[0].text;
  return segments(ask, choices, chosen, (text) => model.answer(lesson, { [id]: text }));
}

export function sceneScreen(
  model: LessonsModel,
  lesson: Lesson,
  scene: Scene<unknown>,
  moves: TemplateResult,
): TemplateResult {
  const waiting = model.waits(scene);
  const seen = waiting ? undefined : model.seen(lesson);
  const said = seen && scene.says?.(seen);
  const instead = (): TemplateResult => (waiting ? model.session.prompt() : dealing(model, lesson));
  return html`<div class="lesson-scene">
    <div class="lesson-lead stack">
      <h2 tabindex="-1">${scene.heading}</h2>
      ${paragraphs(scene.text)}
    </div>
    <div class="lesson-figure stack" tabindex="-1">
      ${seen && scene.longRun ? longRunControls(model, lesson, scene.longRun) : nothing}
      ${seen && scene.dial ? dial(model, lesson, scene.dial) : nothing}
      ${seen ? sceneFigure(model, lesson, scene, seen) : instead()}
    </div>
    <div class="lesson-findings stack">
      <div class="stack" role="status">
        ${comparisons(
          model,
          lesson,
          lesson.predictions.filter((each) => each.scene === scene.id),
        )}
        ${said ? html`<p class="lesson-says">${said}</p>` : nothing}
      </div>
      ${seen && scene.question ? lockingQuestions(model, lesson, [scene.question], i18n._('Lock my answer')) : nothing}
    </div>
    ${moves}
  </div>`;
}
