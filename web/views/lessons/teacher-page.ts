import '../../kit/copy-button.ts';
import './seed-key.ts';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { dataTable } from '../../kit/data-table.ts';
import type { Desk } from './desk.ts';
import type { Lesson } from './lesson.ts';
import { bullets } from './prose.ts';
import { formulaList } from './screens.ts';
import { lessonsSchema } from './settings.ts';
import { minutesFor } from './steps.ts';

const PARTS = [
  ['Question and prediction', 'Students lock a prediction alone. Then take a show of hands.'],
  ['Experiment', 'They deal, open a dot or two, and write down what they saw.'],
  ['Discussion and explanation', 'Compare results across the room before anyone reads on.'],
  ['Beyond cards', 'They answer alone, and then defend the answer to a neighbour.'],
];

const NO_CLASS_KEY = { keyCode: null, keySeats: lessonsSchema.settings.keySeats.initial() };

function plan(lesson: Lesson): TemplateResult {
  const { aims, minutes, standards, misconception, tips } = lesson.teacher;
  return html`<p class="lesson-takeaway">${lesson.takeaway}</p>
    <h2>Aims</h2>
    <p>By the end, students can:</p>
    ${bullets(aims)}
    <h2>The misconception at stake</h2>
    <p>${misconception}</p>
    <h2>Timing: ${minutesFor(lesson)} minutes</h2>
    <ul>
      ${PARTS.map(
        ([name, advice], part) =>
          html`<li><strong>${name}, ${minutes[part]} min.</strong> ${advice}</li>`,
      )}
    </ul>
    <h2>In the room</h2>
    ${bullets(tips)}
    <h2>Standards</h2>
    ${bullets(standards)}`;
}

function answers({ teacher, observations, transfer, explanations }: Lesson): TemplateResult {
  const { question, right, replies } = transfer;
  const models = [
    ...observations.map(({ ask, model }) => [ask, model]),
    [`${transfer.story} ${question.ask}`, `${question.options[right]}. ${replies[right]}`],
  ];
  return html`<h2>Key: exact values</h2>
    ${dataTable('Exact values', { head: ['For every seed', 'Exact'], rows: teacher.exact() })}
    <h2>Key: good answers</h2>
    ${models.map(
      ([ask, model]) =>
        html`<div class="lesson-item">
          <p><em>${ask}</em></p>
          <p>${model}</p>
        </div>`,
    )}
    <h2>The formulas</h2>
    ${formulaList(explanations.flatMap((part) => part.formulas()))}`;
}

export function teacherPage(desk: Desk, lesson: Lesson): TemplateResult {
  const link = location.href.replace(/#.*|$/s, () => desk.linkTo(lesson, NO_CLASS_KEY));
  const key = (): TemplateResult =>
    html`${guard([lesson], () => answers(lesson))}
      <h2>Key: what each seed deals</h2>
      <lesson-key class="stack" .desk=${desk} .lesson=${lesson}></lesson-key>`;
  return html`<div class="lesson-tools no-print">
      <button class="primary" @click=${() => print()}>Print this page</button>
      <copy-button label="Copy the students’ link" .text=${link}></copy-button>
    </div>
    <article class="lesson-sheet">
      ${plan(lesson)}
      ${desk.session.exactHidden ? desk.session.prompt('The key and its exact values') : key()}
    </article>`;
}
