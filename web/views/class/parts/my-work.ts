// A student's list of work, the teacher's own questions, and the sheet to hand in.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { TEACHER_PAPER } from '../../../../src/classroom/hand-in.ts';
import type { Lesson } from '../../../../src/lessons/lesson.ts';
import { answerInWords } from '../../../../src/questions/kinds.ts';
import type { Question } from '../../../../src/questions/question.ts';
import { hashOf } from '../../../../src/settings/link.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { questionField } from '../../../course/question-field.ts';
import { notices } from '../../../kit/notices.ts';
import { button, filesButton, type Press } from '../../../kit/controls.ts';
import { field } from '../../../kit/fields.ts';
import { nameField } from '../../../course/hand-in.ts';
import type { ClassModel } from '../model.ts';

const PROGRESS = { new: i18n._('Not begun'), begun: i18n._('Begun'), finished: i18n._('Finished') };

function practiceLink({ id, title }: Lesson): TemplateResult {
  const href = hashOf('lessons', { lesson: id, page: 'practice' });
  return html`<a href=${href} aria-label=${i18n._('Practice: {title}', { title })}
    >${i18n._('Practice')}</a
  >`;
}

function testLink(): TemplateResult {
  const href = hashOf('lessons', { page: 'test' });
  return html`<div><a class="button" href=${href}>${i18n._('Unit test')}</a></div>`;
}

function lessonList({ student, setUp }: ClassModel): TemplateResult {
  const { lessons } = student;
  if (lessons.length === 0)
    return html`<div><a class="button" href="#/lessons">${i18n._('Go to the lessons')}</a></div>`;
  const done = lessons.filter(({ progress }) => progress === 'finished').length;
  const n = lessons.length;
  return html`<h2>
      ${i18n._('{done} of {n, plural, one {# lesson} other {# lessons}} finished', { done, n })}
    </h2>
    <ol class="class-list plain">
      ${lessons.map(
        ({ lesson, progress }) =>
          html`<li>
            <a href=${hashOf('lessons', { lesson: lesson.id })}>${lesson.title}</a>
            ${setUp.practice ? practiceLink(lesson) : nothing}
            <span class="class-progress ${progress}">${PROGRESS[progress]}</span>
          </li>`,
      )}
    </ol>`;
}

function ownQuestion({ student }: ClassModel, question: Question): TemplateResult {
  const { id, ask, kind } = question;
  const { answers, locked } = student.own;
  const text = answers[id] ?? '';
  const write = (typed: string): void => student.answer(question, typed);
  const lock: Press = ({ currentTarget }) => {
    currentTarget.closest<HTMLElement>('.panel')?.focus();
    student.lock(question);
  };
  const open = html`${questionField(question, { text, refusal: student.refusals[id], write })}
    <div ?hidden=${kind === 'text'}>${button(i18n._('Lock my answer'), lock)}</div>`;
  const closed = html`<p class="question-ask">${ask}</p>
    <p><b>${answerInWords(question, text)}</b></p>
    <hand-in-code lesson=${TEACHER_PAPER} .question=${question} .answer=${text}></hand-in-code>`;
  return html`<div class="panel stack class-own" tabindex="-1" data-form>
    ${locked.includes(id) ? closed : open}
  </div>`;
}

function handingIn({ student, session }: ClassModel): TemplateResult {
  const { name, unlocked: n } = student;
  const { inCoursePage } = session;
  return html`<section class="panel stack">
    <h2>${i18n._('Hand in')}</h2>
    ${inCoursePage ? nothing : nameField('class-name', i18n._('Your name, if your teacher asks for it'), name, (text) => student.sign(text))}
    <p class="notice" ?hidden=${n === 0}>
      ${i18n._('{n, plural, one {# answer is} other {# answers are}} not locked yet. Only locked answers and writing are handed in.', { n })}
    </p>
    <hand-in-sheet></hand-in-sheet>
    <p class="note" ?hidden=${student.hasWork || inCoursePage}>
      ${i18n._('Your answers will be here, ready to hand in.')}
    </p>
  </section>`;
}

export function myWork(model: ClassModel): TemplateResult {
  const { session, student, settings, setUp: values } = model;
  const { note } = values;
  const page = html`<div class="columns">
    <div class="stack">
      <p class="note" ?hidden=${session.seats !== undefined}>
        ${i18n._('You joined with a code, which carries no work. If your teacher gave out a link, open it too.')}
      </p>
      ${note ? html`<p class="notice class-words">${note}</p>` : nothing} ${lessonList(model)}
      ${values.test ? testLink() : nothing}
      ${student.questions.map((question) => ownQuestion(model, question))}
      <div class="row class-deal">
        ${session.seats === undefined ? field(settings, 'coups') : nothing}
        <a class="button" href=${hashOf('simulate', { pace: 'max', coups: String(values.coups) })}
          >${i18n._('{n, plural, one {Deal my # coup} other {Deal my # coups}}', { n: values.coups })}</a
        >
      </div>
    </div>
    <div class="stack">
      ${handingIn(model)}
      <div class="row">
        ${button(i18n._('Change seat'), () => session.standUp(), { free: true, hidden: session.inCoursePage })}
        ${filesButton(i18n._('Open my saved work'), (files) => student.openFiles(files))}
      </div>
      <div>${notices(student.opening)}</div>
      <p class="note" ?hidden=${session.inCoursePage}>
        ${i18n._('On a shared machine, press “Finish on this machine” before you go.')}
      </p>
    </div>
  </div>`;
  return html`${keyed(session.seed, page)}`;
}
