import { html, type TemplateResult } from 'lit';
import { SEQUENCE_LENGTH } from '../../../../src/experiments/sequences.ts';
import type { Lesson } from '../../../../src/lessons/lesson.ts';
import type { Question } from '../../../../src/lessons/questions.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { item, paragraphs, printTools, TERMS, withTerms } from './prose.ts';
import { STAGE_NAMES } from './screens.ts';

function lines(count: number): TemplateResult[] {
  return Array.from({ length: count }, () => html`<div class="lesson-line"></div>`);
}

function spaceFor(question: Question): unknown {
  switch (question.kind) {
    case 'choice':
      return html`<ul class="lesson-ticks row plain">
        ${Object.values(question.options).map((option) => html`<li>${option}</li>`)}
      </ul>`;
    case 'number':
      return html`<p><span class="lesson-blank"></span> ${question.unit}</p>`;
    case 'sequence':
      return html`<div class="lesson-boxes">
        ${Array.from({ length: SEQUENCE_LENGTH }, () => html`<span></span>`)}
      </div>`;
    case 'text':
      return lines(3);
  }
}

const asked = (question: Question): TemplateResult =>
  item(paragraph(question.story, question.ask), spaceFor(question));

/** The lesson on paper. What could sway a prediction is overleaf. */
export function worksheet(lesson: Lesson): TemplateResult {
  const why = i18n._('What makes you think so?');
  const use = i18n._(
    'To fill in beside a laptop, or while the lesson is on the projector. It prints on two sides.',
  );
  return html`${printTools(html`<p class="note">${use}</p>`)}
    <article class="lesson-sheet">
      <p class="lesson-byline">
        ${[i18n._('Name'), i18n._('Seat'), i18n._('Date')].map((name) => html`<span>${name} <span class="lesson-blank"></span></span>`)}
      </p>
      <p class="note">${withTerms(TERMS)}</p>
      ${paragraphs(lesson.opening)}
      <h2>1. ${STAGE_NAMES.predict}</h2>
      ${lesson.predictions.map(asked)} ${item(why, lines(3))}
      <p class="note">${i18n._('Write your prediction in pen before you turn over.')}</p>
      <h2 class="lesson-overleaf">2. ${STAGE_NAMES.experiment}</h2>
      ${lesson.scenes.map(({ heading, question }) => item(html`<strong>${heading}</strong> · ${question?.ask ?? i18n._('What happened?')}`, question ? spaceFor(question) : lines(2)))}
      <h2>3. ${STAGE_NAMES.observe}</h2>
      ${lesson.observations.map(asked)}
      <h2>4. ${STAGE_NAMES.explain}</h2>
      ${item(i18n._('Would you change your prediction now? Give the main idea in one sentence.'), lines(2))}
      <h2>5. ${STAGE_NAMES.transfer}</h2>
      ${asked(lesson.transfer)} ${item(why, lines(2))}
    </article>`;
}
