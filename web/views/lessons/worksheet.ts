import { html, type TemplateResult } from 'lit';
import type { Question } from '../../../src/experiments/questions.ts';
import { SEQUENCE_LENGTH } from '../../../src/experiments/sequences.ts';
import type { Lesson } from './lesson.ts';
import { paragraphs, TERMS, withTerms } from './prose.ts';

function lines(count: number): TemplateResult[] {
  return Array.from({ length: count }, () => html`<div class="lesson-line"></div>`);
}

function spaceFor(question: Question): unknown {
  switch (question.kind) {
    case 'choice':
      return html`<ul class="lesson-ticks">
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

function item(ask: string | TemplateResult, space: unknown): TemplateResult {
  return html`<div class="lesson-item">
    <p>${ask}</p>
    ${space}
  </div>`;
}

const asked = (question: Question): TemplateResult => item(question.ask, spaceFor(question));

/** The lesson on paper, to fill in beside a screen or a projector. What could sway a prediction is overleaf. */
export function worksheet(lesson: Lesson): TemplateResult {
  const { transfer } = lesson;
  return html`<div class="lesson-tools no-print">
      <button class="primary" @click=${() => print()}>Print the worksheet</button>
      <p class="note">
        To fill in beside a laptop, or while the lesson is on the projector. It prints on two sides.
      </p>
    </div>
    <article class="lesson-sheet">
      <p class="lesson-byline">
        ${['Name', 'Seat', 'Date'].map((name) => html`<span>${name} <span class="lesson-blank"></span></span>`)}
      </p>
      <p class="note">${withTerms(TERMS)}</p>
      ${paragraphs(lesson.opening)}
      <h2>1. Predict, in pen, before any cards are dealt</h2>
      ${lesson.predictions.map(asked)} ${item('What makes you think so?', lines(3))}
      <p class="note">Do not turn over until you have predicted.</p>
      <h2 class="lesson-overleaf">2. Run the experiment</h2>
      ${lesson.scenes.map(({ heading, question }) =>
        item(
          html`<strong>${heading}</strong> · ${question?.ask ?? 'What happened?'}`,
          question ? spaceFor(question) : lines(2),
        ),
      )}
      <h2>3. What did you see?</h2>
      ${lesson.observations.map(asked)}
      <h2>4. After the explanation</h2>
      ${item('Would you change your prediction now? Give the main idea in one sentence.', lines(3))}
      <h2>5. Beyond cards</h2>
      ${item(`${transfer.story} ${transfer.question.ask}`, [
        spaceFor(transfer.question),
        html`<p>Why?</p>`,
        lines(2),
      ])}
    </article>`;
}
