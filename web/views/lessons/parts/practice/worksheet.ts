// A lesson with no screen: a prediction, an experiment with one real deck, and practice.

import { html, type TemplateResult } from 'lit';
import { numberOf } from '../../../../../src/lessons/course.ts';
import { truthOf } from '../../../../../src/lessons/entries.ts';
import type { Axes, Lesson, Paper } from '../../../../../src/lessons/lesson.ts';
import { kindsOf } from '../../../../../src/practice/bank.ts';
import { problemOf } from '../../../../../src/practice/problem.ts';
import { answerInWords } from '../../../../../src/questions/kinds.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { paragraph } from '../../../../../src/text/punctuation.ts';
import { diagramOf } from '../../../../course/diagram.ts';
import { paperSpace, ruledLines } from '../../../../course/question-field.ts';
import { withTerms } from '../../../../course/working.ts';
import type { LessonsModel } from '../../model.ts';
import { PAGES } from '../../settings.ts';
import { item, paragraphs, TERMS } from '../prose.ts';
import { printedPages } from './paper.ts';

/** Each tick has a line of its own, with half a step to spare at the right for a bar. */
function emptyAxes({ x, y }: Axes): TemplateResult {
  return html`<div class="paper-axes">
    <p class="paper-up">${y.title}</p>
    <div class="paper-up-ticks">${y.ticks.map((tick) => html`<span>${tick}</span>`)}</div>
    <div class="paper-plot">
      <div>${y.ticks.map(() => html`<span></span>`)}</div>
      <div>${x.ticks.map(() => html`<span></span>`)}</div>
    </div>
    <div class="paper-across-ticks">${x.ticks.map((tick) => html`<span>${tick}</span>`)}</div>
    <p class="paper-across">${x.title}</p>
  </div>`;
}

function blankFigure({ caption, blank }: Paper['blanks'][number]): TemplateResult {
  return html`<figure class="paper-figure ${blank.kind}">
    <figcaption>${caption}</figcaption>
    ${blank.kind === 'axes' ? emptyAxes(blank) : diagramOf(blank)}
  </figure>`;
}

/** Only the first prediction is asked: a later one follows from what the screen has shown. */
function experiment({ steps, paper }: Lesson, seed: string): TemplateResult {
  const first = steps.findIndex(({ predict }) => predict);
  const read = steps.slice(0, first + 1).flatMap(({ text }) => text);
  const predictions = steps[first].predict ?? [];
  return html`<h3>${i18n._('Predict')}</h3>
    <p class="note">${withTerms(TERMS)}</p>
    ${paragraphs(read)}
    ${predictions.map((each) => item(html`<b>${withTerms(paragraph(each.story, each.ask))}</b>`, paperSpace(each, seed)))}
    <h3>${i18n._('Test it with cards')}</h3>
    <ol>
      ${paper.deck.map((step) => html`<li>${withTerms(step)}</li>`)}
    </ol>
    <div class="paper-figures">${paper.blanks.map(blankFigure)}</div>
    ${item(html`<b>${i18n._('Compare your results with your prediction. What do you notice?')}</b>`, ruledLines(2))}
    <h3>${PAGES.practice}</h3>`;
}

function truthsOf({ steps }: Lesson): string[] {
  return (steps.find(({ predict }) => predict)?.predict ?? []).flatMap((prediction) => {
    const answer = answerInWords(prediction, truthOf(prediction));
    return answer ? paragraph(prediction.ask, i18n._('The truth: {answer}', { answer })) : [];
  });
}

export function worksheet(model: LessonsModel, lesson: Lesson): TemplateResult {
  return printedPages(model, {
    title: i18n._('Lesson {number}: {name}', { number: numberOf(lesson), name: lesson.title }),
    edition: 'worksheet',
    inputs: [lesson, model.theory],
    problemsFor: (seed) =>
      kindsOf(lesson.id).map((kind) =>
        problemOf(kind, { use: 'worksheet', lesson: lesson.id, seed }),
      ),
    opening: (seed) => experiment(lesson, seed),
    keyNote: paragraph(
      i18n._('What the experiment should show: {takeaway}', { takeaway: lesson.takeaway }),
      ...(model.theory ? truthsOf(lesson) : []),
    ),
  });
}
