// A lesson, one screen at a time.

import './primer.ts';
import { html, nothing, type TemplateResult } from 'lit';
import type { Desk } from './desk.ts';
import type { Explanation, Lesson } from './lesson.ts';
import { LESSONS } from './lessons/all.ts';
import { paragraphs, TERMS, withTerms } from './prose.ts';
import { lockingQuestions, questionField } from './questions.ts';
import { comparison, dealing, sceneScreen } from './scene.ts';
import { type Stage, STAGES, type Step, stepsOf } from './steps.ts';

interface Reading {
  heading: string;
  body: unknown;
  beside?: unknown;
}

function reading(heading: string, body: unknown, beside?: unknown): Reading {
  return { heading, body, beside };
}

function readingScreen({ heading, body, beside }: Reading, moves: TemplateResult): TemplateResult {
  return html`<div class="lesson-reading">
    <div class="lesson-text" tabindex="-1">
      <h2 tabindex="-1">${heading}</h2>
      ${body}
    </div>
    <div class="lesson-beside stack">${beside}</div>
    ${moves}
  </div>`;
}

function predictScreen(desk: Desk, lesson: Lesson): Reading {
  const next = desk.linkTo(lesson, { step: desk.stepIndex(lesson) + 2 });
  return reading(
    'What do you think?',
    lockingQuestions(desk, lesson, lesson.predictions, 'Lock my prediction', () => {
      location.hash = next;
    }),
    html`<p class="lesson-aside">
      Say what you really expect. Once it is locked you cannot change it, and that is the point: a
      guess that turns out wrong teaches you more than one you never made.
    </p>`,
  );
}

function results(desk: Desk, lesson: Lesson): TemplateResult[] | typeof nothing {
  const seen = desk.seen(lesson);
  return seen ? comparison(lesson.predictions, seen.answers, seen) : nothing;
}

function observeScreen(desk: Desk, lesson: Lesson): Reading {
  return reading(
    'What did you see?',
    html`<p>Put it in your own words before you read ours. You can go back to the charts.</p>
      <div class="lesson-form">
        ${lesson.observations.map((question) => questionField(desk, lesson, question))}
      </div>`,
    results(desk, lesson),
  );
}

export function formulaList(formulas: readonly [string, string][]): TemplateResult {
  return html`<dl class="lesson-formulas">
    ${formulas.map(
      ([words, formula]) =>
        html`<div>
          <dt>${words}</dt>
          <dd>${formula}</dd>
        </div>`,
    )}
  </dl>`;
}

function explainScreen(desk: Desk, lesson: Lesson, part: Explanation<unknown>): Reading {
  const seen = desk.seen(lesson);
  if (desk.session.exactHidden) {
    const prompt = desk.session.prompt('The explanation and its exact values');
    return reading('Wait for your teacher', prompt, results(desk, lesson));
  }
  if (!seen) return reading(part.heading, dealing(desk, lesson));
  const last = part === lesson.explanations.at(-1);
  return reading(
    part.heading,
    html`${paragraphs(part.text(seen))}
      ${last ? html`<p class="lesson-takeaway">${lesson.takeaway}</p>` : nothing}
      <details>
        <summary>Show the formulas</summary>
        ${formulaList(part.formulas())}
      </details>`,
    results(desk, lesson),
  );
}

function transferScreen(desk: Desk, lesson: Lesson): Reading {
  const { heading, story, question, right, replies } = lesson.transfer;
  const answer = desk.isLocked(lesson, question) && desk.workOn(lesson).answers[question.id];
  const reply = (key: string): TemplateResult =>
    html`<div class="lesson-says stack">
      <p><strong>${key === right ? 'Yes.' : 'Not quite.'}</strong> ${replies[key]}</p>
      ${
        key === right
          ? nothing
          : html`<p>The best answer is “${question.options[right]}”. ${replies[right]}</p>`
      }
    </div>`;
  return reading(
    heading,
    html`<p>${story}</p>
      ${lockingQuestions(desk, lesson, [question], 'Check my answer')}
      <div role="status">${answer ? reply(answer) : nothing}</div>`,
  );
}

function readingFor(
  desk: Desk,
  lesson: Lesson,
  step: Exclude<Step, { stage: 'experiment' }>,
): Reading {
  switch (step.stage) {
    case 'question': {
      const primer = html`<lesson-primer .seed=${desk.seed}></lesson-primer>`;
      const terms = html`<p class="note">${withTerms(TERMS)}</p>`;
      return reading('The question', [terms, paragraphs(lesson.opening)], primer);
    }
    case 'predict':
      return predictScreen(desk, lesson);
    case 'observe':
      return observeScreen(desk, lesson);
    case 'explain':
      return explainScreen(desk, lesson, step.explanation);
    case 'transfer':
      return transferScreen(desk, lesson);
  }
}

function stageList(desk: Desk, lesson: Lesson, steps: readonly Step[]): TemplateResult {
  const now = steps[desk.stepIndex(lesson)].stage;
  const furthest = desk.furthestStep(lesson);
  const item = (stage: Stage, position: number): TemplateResult => {
    const first = steps.findIndex((step) => step.stage === stage);
    const words = html`<b>${position + 1}</b><span>${STAGES[stage]}</span>`;
    if (first > furthest) return html`<li><span>${words}</span></li>`;
    const href = desk.linkTo(lesson, { step: first + 1 });
    return html`<li>
      <a href=${href} aria-current=${stage === now ? 'step' : nothing}>${words}</a>
    </li>`;
  };
  return html`<nav class="lesson-stages no-print" aria-label="Stages of the lesson">
    <ol>
      ${(Object.keys(STAGES) as Stage[]).map(item)}
    </ol>
  </nav>`;
}

function onwards(desk: Desk, lesson: Lesson, steps: readonly Step[]): unknown {
  const index = desk.stepIndex(lesson);
  const next = steps.at(index + 1);
  if (!next) {
    const following = LESSONS.at(LESSONS.indexOf(lesson) + 1);
    return html`<a class="button" href=${desk.linkTo(lesson, { page: 'answers' })}
        >Hand in my answers</a
      >
      <a class="button" href=${desk.linkTo(following)}
        >${following ? 'Next lesson' : 'All lessons'}</a
      >`;
  }
  if (index >= desk.furthestStep(lesson)) return nothing;
  const name = next.stage === steps[index].stage ? 'Next' : `Next: ${STAGES[next.stage]}`;
  return html`<a class="button primary" href=${desk.linkTo(lesson, { step: index + 2 })}
    >${name}</a
  >`;
}

export function lessonScreen(desk: Desk, lesson: Lesson): TemplateResult {
  const steps = stepsOf(lesson);
  const index = desk.stepIndex(lesson);
  const back = html`<a class="button" href=${desk.linkTo(lesson, { step: index })}>Back</a>`;
  const moves = html`<div class="lesson-moves row no-print">
    ${index > 0 ? back : nothing} ${onwards(desk, lesson, steps)}
    <span class="note">${index + 1} of ${steps.length}</span>
  </div>`;
  const step = steps[index];
  const screen =
    step.stage === 'experiment'
      ? sceneScreen(desk, lesson, step.scene, moves)
      : readingScreen(readingFor(desk, lesson, step), moves);
  return html`${stageList(desk, lesson, steps)}${screen}`;
}
