// The plan of the whole unit, and each lesson's own plan and key.

import '../../../kit/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { numberOf, planOf } from '../../../../src/lessons/course.ts';
import { entriesOf, type Entry, truthOf } from '../../../../src/lessons/entries.ts';
import { keyRows, type SeedKey } from '../../../../src/lessons/key.ts';
import type { Lesson, Step } from '../../../../src/lessons/lesson.ts';
import { answerInWords } from '../../../../src/questions/kinds.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { commaList, paragraph } from '../../../../src/text/punctuation.ts';
import { solvedDiagram } from '../../../course/task-panel.ts';
import { withTerms, working } from '../../../course/working.ts';
import { dataTable, scrollingTable } from '../../../kit/data-table.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { field } from '../../../kit/fields.ts';
import { runControls } from '../../../kit/run-controls.ts';
import type { LessonsModel } from '../model.ts';
import { PAGES } from '../settings.ts';
import { minutesText } from './contents.ts';
import { bullets, item, printTools } from './prose.ts';

const PERIOD_MINUTES = 50;

/** What students do at a step. */
function doingAt({ predict, task, deal, dial, longRun, write, explain }: Step): string[] {
  return [
    predict && i18n._('predict'),
    task && i18n._('work it out'),
    (deal ?? longRun) && i18n._('deal'),
    dial && i18n._('explore'),
    write && i18n._('write'),
    explain && i18n._('read the explanation'),
  ].filter((doing) => doing !== undefined);
}

function tools(model: LessonsModel, lesson?: Lesson, unfinished = false): TemplateResult {
  const link = model.session.linkFor(model.linkTo(lesson, { keyCode: null, keySeats: null }));
  const label = i18n._('Copy the students’ link');
  return printTools(html`<copy-button label=${label} .text=${link}></copy-button>`, unfinished);
}

export function unitPlan(model: LessonsModel): TemplateResult {
  const entry = (lesson: Lesson): TemplateResult => {
    const page = (name: 'practice' | 'worksheet' | 'teacher'): TemplateResult =>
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
        <span>${lesson.topic} · ${minutesText(lesson.minutes)}</span> ${page('teacher')}
        ${page('practice')} ${page('worksheet')}
      </p>
    </dd>`;
  };
  const day = (lessons: Lesson[], index: number): TemplateResult => {
    const left = lessons.reduce((minutes, lesson) => minutes - lesson.minutes, PERIOD_MINUTES);
    const rest =
      left > 0
        ? i18n._('Then practice: {minutes}.', { minutes: minutesText(left) })
        : i18n._('Set the practice as homework.');
    return html`<div>
      <dt>${i18n._('Day {number}', { number: index + 1 })}</dt>
      ${lessons.map(entry)}
      <dd class="note">${rest}</dd>
    </div>`;
  };
  const { days, extensions } = planOf(model.offered);
  return html`${tools(model)}
    <article class="lesson-sheet">
      <p>
        ${i18n._('Each day fits a period of {minutes} minutes: a lesson, and then its practice. The unit test takes one more period. Any lesson can also be taught alone.', { minutes: PERIOD_MINUTES })}
      </p>
      <h2>${i18n._('The core')}</h2>
      <dl class="lesson-days">
        ${days.map(day)}
        <div>
          <dt>${i18n._('Day {number}', { number: days.length + 1 })}</dt>
          <dd>
            <b>${PAGES.test}</b>
            <p class="note row no-print">
              <a href=${model.linkTo(undefined, { page: 'test' })}>${i18n._('On the screen')}</a>
              <a href=${model.linkTo(undefined, { page: 'printed-test' })}
                >${PAGES['printed-test']}</a
              >
            </p>
          </dd>
        </div>
      </dl>
      <h2>${i18n._('Extensions')}</h2>
      <dl class="lesson-days">
        <div>
          <dt>${i18n._('Any day')}</dt>
          ${extensions.map(entry)}
        </div>
      </dl>
    </article>`;
}

function plan({ teacher, takeaway, minutes, steps }: Lesson): TemplateResult {
  const { aims, standards, misconception, tips } = teacher;
  return html`<p class="lesson-takeaway">${takeaway}</p>
    <h2>${i18n._('Aims')}</h2>
    ${bullets(aims)}
    <h2>${i18n._('The misconception')}</h2>
    <p>${misconception}</p>
    <h2>${i18n._('Timing: {minutes}', { minutes: minutesText(minutes) })}</h2>
    <ol>
      ${steps.map((step) => html`<li>${step.heading} <span class="note">${commaList(doingAt(step))}</span></li>`)}
    </ol>
    <h2>${i18n._('In the room')}</h2>
    ${bullets(tips)}
    <h2>${i18n._('Standards')}</h2>
    ${bullets(standards)}`;
}

function goodAnswer({ role, question }: Entry): unknown {
  switch (role) {
    case 'prediction': {
      const answer = answerInWords(question, truthOf(question));
      const truth = answer && i18n._('The truth: {answer}', { answer });
      return html`<p>
        ${truth} <span class="note">${i18n._('A prediction is not marked.')}</span>
      </p>`;
    }
    case 'task':
      return html`${solvedDiagram(question) ?? html`<p><b>${answerInWords(question, question.key)}</b></p>`}
      ${working(question.working)}`;
    case 'writing':
      return html`<p>${question.model}</p>`;
    case 'retired':
      return undefined;
  }
}

function goodAnswers(lesson: Lesson, seed: string): TemplateResult {
  const entries = entriesOf(lesson, { seed, answers: {} }).flatMap((entry) => {
    const { story, ask } = entry.question;
    const answer = goodAnswer(entry);
    return answer ? item(html`<em>${withTerms(paragraph(story, ask))}</em>`, answer) : [];
  });
  return html`<h2>${i18n._('Key: exact values')}</h2>
    ${dataTable(i18n._('Key: exact values'), { head: [i18n._('For every seed'), i18n._('Exact')], rows: lesson.teacher.exact() })}
    <h2>${i18n._('Key: good answers')}</h2>
    <p class="note">
      ${i18n._('Where a question uses a student’s own cards, each seat has other numbers, and the markbook marks them. These are for this browser’s seed.')}
    </p>
    ${entries}`;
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
    label: i18n._('Key'),
    name: `key ${lesson.id}`,
    recipe: { lesson: lesson.id },
    disabled: !keys,
    rows: () => keyRows(keys ?? []),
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
  const { seed } = model.workOn(lesson);
  const key = (): TemplateResult =>
    html`${guard([lesson, seed], () => goodAnswers(lesson, seed))} ${seedKeys(model, lesson)}`;
  return html`${tools(model, lesson, model.key.dealing.running)}
    <article class="lesson-sheet">
      ${plan(lesson)} ${model.theory ? key() : model.session.prompt()}
    </article>`;
}
