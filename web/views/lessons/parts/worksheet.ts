import { html, type TemplateResult } from 'lit';
import { entriesOf } from '../../../../src/lessons/entries.ts';
import type { Lesson } from '../../../../src/lessons/lesson.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { paperSpace } from '../../../course/question-field.ts';
import { withTerms } from '../../../course/working.ts';
import { bullets, item, paragraphs, printTools, TERMS } from './prose.ts';

/** The lesson on paper. */
export function worksheet(lesson: Lesson): TemplateResult {
  const asked = entriesOf(lesson).filter(({ role }) => role !== 'retired');
  return html`${printTools('')}
    <article class="lesson-sheet">
      <p class="lesson-byline">
        ${[i18n._('Name'), i18n._('Seat'), i18n._('Date')].map((name) => html`<span>${name} <span class="paper-blank"></span></span>`)}
      </p>
      <p class="note">${withTerms(TERMS)}</p>
      ${paragraphs(lesson.steps[0].text)} ${bullets(lesson.paper.deck)}
      ${asked.map(({ question }) => item(paragraph(question.story, question.ask), paperSpace(question)))}
    </article>`;
}
