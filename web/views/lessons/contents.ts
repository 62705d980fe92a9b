import { html, type TemplateResult } from 'lit';
import type { Desk } from './desk.ts';
import type { Lesson } from './lesson.ts';
import { LESSONS } from './lessons/all.ts';
import { minutesFor } from './steps.ts';

function isFinished(desk: Desk, lesson: Lesson): boolean {
  return desk.isLocked(lesson, lesson.transfer.question);
}

function card(desk: Desk, lesson: Lesson, index: number): TemplateResult {
  const begun = desk.workOn(lesson).locked.length > 0;
  const state = isFinished(desk, lesson) ? 'Finished' : begun && 'Begun';
  const link = (page: 'worksheet' | 'teacher', name: string): TemplateResult =>
    html`<a href=${desk.linkTo(lesson, { page })} aria-label="${name}: ${lesson.title}"
      >${name}</a
    >`;
  return html`<li class="panel">
    <b aria-hidden="true">${index + 1}</b>
    <h2><a href=${desk.linkTo(lesson)}>${lesson.title}</a></h2>
    <p class="note">${lesson.topic} · ${minutesFor(lesson)} minutes</p>
    <p class="row note">
      ${link('worksheet', 'Worksheet')} ${link('teacher', 'Teacher’s page')}
      <strong>${state || ''}</strong>
    </p>
  </li>`;
}

export function contents(desk: Desk): TemplateResult {
  const next = LESSONS.find((lesson) => !isFinished(desk, lesson)) ?? LESSONS[0];
  const number = LESSONS.indexOf(next) + 1;
  return html`<div class="intro">
      <h1 tabindex="-1">Ten questions about chance</h1>
      <p>
        Make a prediction, test it on millions of rounds of a card game, and find out why it came
        out that way. You do not need to know the game.
      </p>
    </div>
    <div class="row">
      <a class="button primary" href=${desk.linkTo(next)}>Start lesson ${number}</a>
      <a class="button" href=${desk.linkTo(undefined, { page: 'answers' })}>My answers</a>
    </div>
    <ol class="lesson-cards">
      ${LESSONS.map((lesson, index) => card(desk, lesson, index))}
    </ol>`;
}
