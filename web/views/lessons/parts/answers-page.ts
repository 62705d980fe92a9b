// What a student hands in.

import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { numberOf } from '../../../../src/lessons/course.ts';
import type { Lesson } from '../../../../src/lessons/lesson.ts';
import { answerInWords, type Question } from '../../../../src/lessons/questions.ts';
import { finalAnswer, finalAnswers, questionsOf } from '../../../../src/lessons/steps.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { nameField } from '../../../kit/hand-in.ts';
import type { LessonsModel } from '../model.ts';
import { printTools } from './prose.ts';
import { codeFor } from './questions.ts';

type Line = [label: string, text: string];

const titleOf = (lesson: Lesson): string =>
  i18n._('Lesson {number}: {name}', { number: numberOf(lesson), name: lesson.title });
const lineText = ([label, text]: Line): string => i18n._('{label}: {text}', { label, text });

/** A lesson that waits for the teacher's word has exact values in its questions. */
function entriesOf(
  model: LessonsModel,
  lesson: Lesson,
): { question: Question; ask: string; lines: Line[] }[] {
  const work = model.workOn(lesson);
  const pending = model.experiment.running
    ? i18n._('Dealing…')
    : i18n._('Finish the experiment to see this.');
  return (model.waits(lesson) ? [] : questionsOf(lesson)).map((question) => {
    const said = answerInWords(question, finalAnswer(question, work)) ?? i18n._('No answer yet.');
    const prediction = lesson.predictions.find((each) => each === question);
    const lines: Line[] = [[prediction ? i18n._('I predicted') : i18n._('My answer'), said]];
    if (prediction)
      lines.push([i18n._('What happened'), model.happened(lesson, prediction) ?? pending]);
    return { question, ask: paragraph(question.story, question.ask), lines };
  });
}

function section(model: LessonsModel, lesson: Lesson): TemplateResult {
  return html`<section>
    <h2>${titleOf(lesson)}</h2>
    <p class="note">${i18n._('Seed')}: <span translate="no">${model.workOn(lesson).seed}</span></p>
    ${entriesOf(model, lesson).map(
      ({ question, ask, lines }) =>
        html`<div class="lesson-entry">
          <p>${ask}</p>
          <dl>
            ${lines.map(
              ([label, text]) =>
                html`<dt>${label}</dt>
                  <dd>${text}</dd>`,
            )}
          </dl>
          ${codeFor(model, lesson, question)}
        </div>`,
    )}
  </section>`;
}

function asText(model: LessonsModel, name: Line, lessons: readonly Lesson[]): string {
  const parts = lessons.flatMap((lesson) => [
    `${titleOf(lesson)}\n${lineText([i18n._('Seed'), model.workOn(lesson).seed])}`,
    ...entriesOf(model, lesson).map(({ ask, lines }) => [ask, ...lines.map(lineText)].join('\n  ')),
  ]);
  return `${[lineText(name), ...parts].join('\n\n')}\n`;
}

/** One lesson's answers, or those of every lesson begun. */
export function answersPage(model: LessonsModel, lesson?: Lesson): TemplateResult {
  const { answers, seat } = model;
  const lessons = (lesson ? [lesson] : model.offered).filter(
    (each) => Object.keys(model.workOn(each).answers).length > 0,
  );
  const name: Line = [i18n._('Name'), answers.nameOf(seat)];
  const parts = lessons.map((each) => {
    const work = model.workOn(each);
    return { lesson: each.id, seed: work.seed, answers: finalAnswers(each, work) };
  });
  const all = html`<a href=${model.linkTo(undefined, { page: 'answers' })}
    >${i18n._('Show every lesson’s answers')}</a
  >`;
  const dealing = model.experiment.running;
  const signing = nameField(
    'lesson-name',
    i18n._('Your name, if you are handing this in'),
    name[1],
    (text) => answers.sign(seat, text),
  );
  const tools = html`<copy-button
      ?hidden=${dealing}
      label=${i18n._('Copy as text')}
      .text=${asText(model, name, lessons)}
    ></copy-button>
    <button class="small" @click=${() => model.clear()}>${i18n._('Clear all answers')}</button>
    <p class="note">
      ${i18n._('Answers stay in this browser and are sent nowhere. On a shared machine, hand them in and then clear them.')}
      ${lesson ? all : nothing}
    </p>
    <hand-in-sheet .name=${name[1]} .parts=${parts}></hand-in-sheet>`;
  return html`${printTools(tools, dealing, signing)}
    <article class="lesson-sheet">
      <p class="lesson-byline">
        <span>${name[0]}: <strong translate="no">${name[1]}</strong></span>
      </p>
      ${lessons.map((each) => section(model, each))}
      <p role="status">${lessons.length === 0 ? i18n._('There are no answers here yet.') : ''}</p>
    </article>`;
}
