// One screen of an experiment: what is done, the chart, and the prediction beside the result.

import '../../shared/charts/lab-chart.ts';
import '../../shared/run-progress.ts';
import './scene.css';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { type Answers, answerInWords } from '../../../src/experiments/questions.ts';
import { parseCount } from '../../../src/settings/kinds.ts';
import { count } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';
import type { Desk } from './desk.ts';
import type { Dots, Lesson, Prediction, Scene, Seen } from './lesson.ts';
import { beads, paragraphs } from './prose.ts';
import { lockingQuestions } from './questions.ts';

/** Each prediction, with what happened once that is known. */
export function comparison(
  predictions: readonly Prediction<unknown>[],
  answers: Answers,
  seen?: Seen<unknown>,
): TemplateResult[] {
  return predictions.map(
    (prediction) =>
      html`<div class="lesson-compare">
        <p class="note">${prediction.ask}</p>
        <dl>
          <div>
            <dt>You said</dt>
            <dd>${answerInWords(prediction, answers[prediction.id])}</dd>
          </div>
          <div>
            <dt>What happened</dt>
            <dd>${seen ? prediction.happened(seen) : 'Not dealt yet.'}</dd>
          </div>
        </dl>
      </div>`,
  );
}

/** Stands where the result will be: the button that deals, and then the progress. */
export function dealing(desk: Desk, lesson: Lesson): TemplateResult {
  const { experiment } = desk;
  const running = experiment.running && experiment.isFor(lesson, [desk.seed]);
  const press = ({ target }: Event): void => {
    // This button goes when the result comes, and the focus must not go with it.
    (target as HTMLElement).closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true });
    if (running) experiment.stop();
    else desk.deal(lesson);
  };
  return html`<div class="lesson-dealing panel">
    <button class=${running ? '' : 'primary'} @click=${press}>
      ${running ? 'Stop' : lesson.action}
    </button>
    ${
      running
        ? html`<run-progress
            .done=${experiment.done}
            .total=${experiment.total}
            running
          ></run-progress>`
        : html`<p class="note">Your prediction is locked. The cards come next.</p>`
    }
  </div>`;
}

function dotOpener(desk: Desk, dots: Dots<unknown>, seen: Seen<unknown>): TemplateResult {
  const { picked } = desk;
  const index = picked !== undefined && picked >= 0 && picked < dots.count ? picked : undefined;
  const opened = index === undefined ? undefined : dots.open(seen, index);
  const move = (by: number) => () =>
    desk.pick(((index ?? (by > 0 ? -1 : 0)) + by + dots.count) % dots.count);
  const typed = ({ target }: { target: HTMLInputElement }): void =>
    desk.pick(target.value.trim() ? (parseCount(target.value) ?? 0) - 1 : undefined);
  const refused = picked !== undefined && index === undefined;
  const hint = refused
    ? `There is no such ${dots.noun}. Type a whole number from 1 to ${count(dots.count)}.`
    : 'Click or tap the chart to look inside one, or use the arrows.';
  return html`<div class="lesson-opener panel stack">
    <div class="row no-print">
      <label for="lesson-dot">Open ${dots.noun}</label>
      <input
        id="lesson-dot"
        type="text"
        inputmode="numeric"
        autocomplete="off"
        aria-invalid=${refused}
        .value=${live(index === undefined ? '' : String(index + 1))}
        @change=${typed}
      />
      <span>of ${count(dots.count)}</span>
      <span class="row"
        ><button class="small" aria-label="Previous ${dots.noun}" @click=${move(-1)}>←</button>
        <button class="small" aria-label="Next ${dots.noun}" @click=${move(1)}>→</button></span
      >
    </div>
    <p role="status" class=${opened ? '' : 'note'}>${opened?.text ?? hint}</p>
    ${opened?.results ? beads(opened.results) : nothing}
  </div>`;
}

function figureOf(desk: Desk, scene: Scene<unknown>, seen: Seen<unknown>): unknown {
  const { picked } = desk;
  const chart = (): TemplateResult => {
    const valid = picked !== undefined && picked >= 0 && picked < (scene.dots?.count ?? 0);
    const picker = { picked: valid ? picked : undefined, pick: (at: number) => desk.pick(at) };
    const spec = { ...scene.chart?.(seen, picker), source: `Seed ${quote(seen.seed)}.` };
    return html`<old-chart .level=${3} .spec=${spec}></old-chart>`;
  };
  return scene.figure?.(seen) ?? guard([seen.result, seen.answers, seen.hidden, picked], chart);
}

export function sceneScreen(
  desk: Desk,
  lesson: Lesson,
  scene: Scene<unknown>,
  moves: TemplateResult,
): TemplateResult {
  const seen = desk.seen(lesson);
  const { question, dots } = scene;
  const tested = lesson.predictions.filter((prediction) => prediction.scene === scene.id);
  const said = seen && scene.says?.(seen);
  return html`<div class="lesson-scene">
    <div class="lesson-lead stack">
      <h2 tabindex="-1">${scene.heading}</h2>
      ${paragraphs(scene.text)}
    </div>
    <div class="lesson-figure stack" tabindex="-1">
      ${seen && scene.controls?.(seen, desk.workers, (noted) => desk.answer(lesson, noted))}
      ${seen ? figureOf(desk, scene, seen) : dealing(desk, lesson)}
      ${seen && dots ? dotOpener(desk, dots, seen) : nothing}
    </div>
    <div class="lesson-findings stack">
      <div class="stack" role="status">
        ${comparison(tested, desk.workOn(lesson).answers, seen)}
        ${said ? html`<p class="lesson-says">${said}</p>` : nothing}
      </div>
      ${seen && question ? lockingQuestions(desk, lesson, [question], 'Lock my answer') : nothing}
    </div>
    ${moves}
  </div>`;
}
