// What a student hands in.

import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { numberOf } from '../../../../src/lessons/course.ts';
import {
  attemptIn,
  entriesOf,
  type Entry,
  finalAnswer,
  givenIn,
} from '../../../../src/lessons/entries.ts';
import type { Lesson } from '../../../../src/lessons/lesson.ts';
import { answerInWords } from '../../../../src/questions/kinds.ts';
import type { Question } from '../../../../src/questions/question.ts';
import { STANDING_NAMES } from '../../../../src/questions/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { smallButton } from '../../../kit/controls.ts';
import { nameField } from '../../../course/hand-in.ts';
import type { LessonsModel } from '../model.ts';
import { hasPractised, type Pages, testsBegun, withProblems } from './on-demand.ts';
import { printTools } from './prose.ts';
import { codeFor } from './questions.ts';
import type { Line, Report } from './report.ts';

const titleOf = (lesson: Lesson): string =>
  i18n._('Lesson {number}: {name}', { number: numberOf(lesson), name: lesson.title });
const lineText = ([label, text]: Line): string => i18n._('{label}: {text}', { label, text });

/** Nothing, for a question that has no answer yet: a later one may give an earlier one away. */
function linesOf(model: LessonsModel, lesson: Lesson, { role, question }: Entry): Line[] {
  const work = model.workOn(lesson);
  if (role === 'task') {
    const { standing, tries } = attemptIn(question, work);
    const last = answerInWords(question, tries.at(-1));
    if (standing === 'open' && !last) return [];
    return [
      [i18n._('My answer'), last ?? '–'],
      [i18n._('How it went'), STANDING_NAMES[standing]],
    ];
  }
  const said = answerInWords(question, finalAnswer(question, work));
  if (!said) return [];
  if (!('happened' in question)) return [[i18n._('My answer'), said]];
  const pending = model.experiment.running
    ? i18n._('Dealing…')
    : i18n._('Finish the experiment to see this.');
  const happened = model.happened(lesson, question);
  const lines: Line[] = [[i18n._('I predicted'), said]];
  if (happened || role !== 'retired') lines.push([i18n._('What happened'), happened ?? pending]);
  return lines;
}

/** A lesson that waits for the teacher's word has exact values in its questions. */
function answeredIn(
  model: LessonsModel,
  lesson: Lesson,
): { question: Question; ask: string; lines: Line[] }[] {
  const entries = model.waits(lesson)
    ? []
    : entriesOf(lesson, givenIn(lesson, model.workOn(lesson)));
  return entries.flatMap((entry) => {
    const { question } = entry;
    const lines = linesOf(model, lesson, entry);
    return lines.length > 0
      ? { question, ask: paragraph(question.story, question.ask), lines }
      : [];
  });
}

function listOf(lines: readonly Line[]): TemplateResult {
  return html`<dl>
    ${lines.map(
      ([label, text]) =>
        html`<dt>${label}</dt>
          <dd>${text}</dd>`,
    )}
  </dl>`;
}

function practiceEntry({ title, summary, lines }: Report): TemplateResult {
  return html`<div class="lesson-entry practice-entry">
    <h3>${title}</h3>
    <p>${summary}</p>
    ${listOf(lines)}
  </div>`;
}

function testSection({ title, summary, lines }: Report): TemplateResult {
  return html`<section>
    <h2>${title}</h2>
    <p>${summary}</p>
    <div class="lesson-entry">${listOf(lines)}</div>
  </section>`;
}

function section(model: LessonsModel, lesson: Lesson): TemplateResult {
  return html`<section>
    <h2>${titleOf(lesson)}</h2>
    <p class="note">${i18n._('Seed')}: <span translate="no">${model.workOn(lesson).seed}</span></p>
    ${answeredIn(model, lesson).map(
      ({ question, ask, lines }) =>
        html`<div class="lesson-entry">
          <p>${ask}</p>
          ${listOf(lines)} ${codeFor(model.workOn(lesson), question)}
        </div>`,
    )}
    ${hasPractised(model, lesson) ? withProblems(model, (pages) => practiceEntry(pages.practiceReport(model, lesson))) : nothing}
  </section>`;
}

const reportText = ({ title, summary, lines }: Report): string =>
  [`${title}\n${summary}`, ...lines.map(lineText)].join('\n  ');

function lessonText(model: LessonsModel, lesson: Lesson, pages?: Pages): string[] {
  const practice =
    pages && hasPractised(model, lesson) ? [pages.practiceReport(model, lesson)] : [];
  return [
    `${titleOf(lesson)}\n${lineText([i18n._('Seed'), model.workOn(lesson).seed])}`,
    ...answeredIn(model, lesson).map(({ ask, lines }) =>
      [ask, ...lines.map(lineText)].join('\n  '),
    ),
    ...practice.map(reportText),
  ];
}

/** One lesson's answers, or those of every lesson begun. */
export function answersPage(model: LessonsModel, lesson?: Lesson): TemplateResult {
  const { answers, seat } = model;
  const { way, inCoursePage } = model.session;
  const lessons = (lesson ? [lesson] : model.offered).filter(
    (each) => Object.keys(model.workOn(each).answers).length > 0 || hasPractised(model, each),
  );
  const tests = lesson ? [] : testsBegun(model);
  const name: Line = [i18n._('Name'), answers.nameOf(seat)];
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
  const copyButton = (pages?: Pages): TemplateResult => {
    const parts = [
      lineText(name),
      ...lessons.flatMap((each) => lessonText(model, each, pages)),
      ...(pages ? tests.map((each) => reportText(pages.testReport(model, each))) : []),
    ];
    return html`<copy-button
      ?hidden=${dealing || (seat !== null && way !== 'sheet')}
      label=${i18n._('Copy as text')}
      .text=${`${parts.join('\n\n')}\n`}
    ></copy-button>`;
  };
  const needsProblems = tests.length > 0 || lessons.some((each) => hasPractised(model, each));
  const tools = html`${needsProblems ? withProblems(model, copyButton) : copyButton()}
    ${smallButton(i18n._('Clear all answers'), () => model.clear(), { hidden: seat !== null })}
    <p class="note">
      ${seat === null ? i18n._('Answers stay in this browser and are sent nowhere. On a shared machine, hand them in and then clear them.') : nothing}
      ${lesson ? all : nothing}
    </p>
    <hand-in-sheet></hand-in-sheet>`;
  return html`${printTools(tools, dealing, inCoursePage ? nothing : signing)}
    <article class="lesson-sheet">
      <p class="lesson-byline">
        <span>${name[0]}: <strong translate="no">${name[1]}</strong></span>
      </p>
      ${lessons.map((each) => section(model, each))}
      ${tests.length > 0 ? withProblems(model, (pages) => tests.map((each) => testSection(pages.testReport(model, each)))) : nothing}
      <p role="status">
        ${lessons.length + tests.length === 0 ? i18n._('There are no answers here yet.') : ''}
      </p>
    </article>`;
}
