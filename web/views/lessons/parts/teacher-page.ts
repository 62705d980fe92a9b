// The plan of the whole unit, and each lesson's own plan and key.

import '../../../kit/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { numberOf, weeksOf } from '../../../../src/lessons/course.ts';
import { keyRows, type SeedKey } from '../../../../src/lessons/key.ts';
import type { Lesson } from '../../../../src/lessons/lesson.ts';
import { truthOf } from '../../../../src/lessons/marking.ts';
import { answerInWords, type Question } from '../../../../src/lessons/questions.ts';
import { minutesOf, questionsOf } from '../../../../src/lessons/steps.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { dataTable, scrollingTable } from '../../../kit/data-table.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { field } from '../../../kit/fields.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { LessonsModel } from '../model.ts';
import { PAGES } from '../settings.ts';
import { minutesText } from './contents.ts';
import { bullets, formulaList, item, printTools } from './prose.ts';
import { STAGE_NAMES } from './screens.ts';

const TIMED = [
  [
    STAGE_NAMES.predict,
    i18n._('Students lock a prediction alone. Then collect their codes, or take a show of hands.'),
  ],
  [STAGE_NAMES.experiment, i18n._('They deal, open a dot or two, and write down what they saw.')],
  [STAGE_NAMES.explain, i18n._('Compare results across the room before anyone reads on.')],
  [STAGE_NAMES.transfer, i18n._('They answer alone, and then defend the answer to a neighbour.')],
];

function tools(model: LessonsModel, lesson?: Lesson, unfinished = false): TemplateResult {
  const link = model.session.linkFor(model.linkTo(lesson, { keyCode: null, keySeats: null }));
  const label = i18n._('Copy the students’ link');
  return printTools(html`<copy-button label=${label} .text=${link}></copy-button>`, unfinished);
}

export function unitPlan(model: LessonsModel): TemplateResult {
  const entry = (lesson: Lesson): TemplateResult => {
    const page = (name: 'worksheet' | 'teacher'): TemplateResult =>
      html`<a
        class="no-print"
        href=${model.linkTo(lesson, { page: name })}
        aria-label=${i18n._('{label}: {text}', { label: PAGES[name], text: lesson.title })}
        >${PAGES[name]}</a
      >`;
    return html`<dd>
      <b>${numberOf(lesson)}. ${lesson.title}</b>
      <p>${lesson.takeaway}</p>
      <p class="note row">
        <span>${lesson.topic} · ${minutesText(minutesOf(lesson))}</span> ${page('teacher')}
        ${page('worksheet')}
      </p>
    </dd>`;
  };
  const day = (lessons: Lesson[], number: number): TemplateResult =>
    html`<div>
      <dt>${i18n._('Day {number}', { number })}</dt>
      ${lessons.filter((each) => each.day === number).map(entry)}
    </div>`;
  return html`${tools(model)}
    <article class="lesson-sheet">
      <p>
        ${i18n._('Each day fits a period of 50 minutes. Where a day has one lesson, spend the rest in the workbench, from the link at the lesson’s end, or deal real cards in groups. Any lesson can also be taught alone.')}
      </p>
      ${weeksOf(model.offered).map(
        ({ title, lessons }) =>
          html`<h2>${title}</h2>
            <dl class="lesson-days">
              ${[...new Set(lessons.map((each) => each.day))].map((number) => day(lessons, number))}
            </dl>`,
      )}
    </article>`;
}

function plan(lesson: Lesson): TemplateResult {
  const { aims, minutes, standards, misconception, tips } = lesson.teacher;
  return html`<p class="lesson-takeaway">${lesson.takeaway}</p>
    <h2>${i18n._('Aims')}</h2>
    ${bullets(aims)}
    <h2>${i18n._('The misconception')}</h2>
    <p>${misconception}</p>
    <h2>${i18n._('Timing: {minutes}', { minutes: minutesText(minutesOf(lesson)) })}</h2>
    ${bullets(TIMED.map(([name, advice], part) => html`<strong>${name} · ${minutesText(minutes[part])}</strong><br />${advice}`))}
    <h2>${i18n._('In the room')}</h2>
    ${bullets(tips)}
    <h2>${i18n._('Standards')}</h2>
    ${bullets(standards)}`;
}

function goodAnswers(lesson: Lesson): TemplateResult {
  const { teacher, observations, transfer, explanations } = lesson;
  const goodAnswer = (question: Question): string | undefined => {
    if (question === transfer)
      return i18n._('{label}: {text}', {
        label: transfer.options[transfer.truth()],
        text: transfer.replies[transfer.truth()],
      });
    if (question.ownTruth) return i18n._('It depends on the seat’s own cards: see the key below.');
    return (
      observations.find((each) => each === question)?.model ??
      answerInWords(question, truthOf(question))
    );
  };
  const entries = questionsOf(lesson).flatMap((question) => {
    const answer = goodAnswer(question);
    const ask = html`<em>${paragraph(question.story, question.ask)}</em>`;
    return answer ? item(ask, html`<p>${answer}</p>`) : [];
  });
  return html`<h2>${i18n._('Key: exact values')}</h2>
    ${dataTable(i18n._('Key: exact values'), { head: [i18n._('For every seed'), i18n._('Exact')], rows: teacher.exact() })}
    <h2>${i18n._('Key: good answers')}</h2>
    ${entries}
    <h2>${i18n._('The formulas')}</h2>
    ${formulaList(explanations.flatMap((part) => part.formulas()))}`;
}

function keyTable(keys: readonly SeedKey[]): TemplateResult {
  return scrollingTable(i18n._('Key: what each seed deals'), {
    head: [i18n._('Seed'), ...keys[0].figures.map(({ label }) => label)],
    rows: keys.map(({ seed, figures }) => [
      html`<span translate="no">${seed}</span>`,
      ...figures.map(({ text }) => text),
    ]),
  });
}

/** Only a whole key is shown, printed or saved. */
function seedKeys(model: LessonsModel, lesson: Lesson): TemplateResult {
  const { key, settings, session } = model;
  const keys = key.dealing.value;
  const progress = (done: string, total: number): string =>
    i18n._('<b>{done}</b> of {total, plural, one {# seat} other {# seats}}', { done, total });
  const save = {
    label: i18n._('Key (CSV)'),
    name: `key ${lesson.id}`,
    recipe: { lesson: lesson.id },
    disabled: !keys,
    csv: () => keyRows(keys ?? []),
  };
  return html`<h2>${i18n._('Key: what each seed deals')}</h2>
    <div class="stack no-print">
      <p>
        ${i18n._('Each seed deals its own cards. Type your class code to get what every seat will see.')}
      </p>
      <div class="fields">
        ${field(settings, 'keyCode', { placeholder: session.code })}
        ${field(settings, 'keySeats', { placeholder: count(key.usualSeats) })}
      </div>
      <div class="lesson-key-tools">
        ${runControls({ job: key.dealing, progress })} ${downloadMenu([save])}
      </div>
    </div>
    ${keys ? keyTable(keys) : html`<p class="lesson-print-only">${i18n._('This key was not finished, so it is left out.')}</p>`}`;
}

export function teacherPage(model: LessonsModel, lesson: Lesson): TemplateResult {
  const key = (): TemplateResult =>
    html`${guard([lesson], () => goodAnswers(lesson))} ${seedKeys(model, lesson)}`;
  return html`${tools(model, lesson, model.key.dealing.running)}
    <article class="lesson-sheet">
      ${plan(lesson)} ${model.theory ? key() : model.session.prompt()}
    </article>`;
}
