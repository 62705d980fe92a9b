// The unit test on the screen.

import { html, nothing, type TemplateResult } from 'lit';
import { testTitle } from '../../../../../src/classroom/practice-papers.ts';
import type { Problem } from '../../../../../src/practice/problem.ts';
import { answerInWords } from '../../../../../src/questions/kinds.ts';
import { replyTo } from '../../../../../src/questions/task.ts';
import { STANDING_NAMES } from '../../../../../src/questions/wording.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { commaList, paragraph } from '../../../../../src/text/punctuation.ts';
import { nameField } from '../../../../course/hand-in.ts';
import { questionField } from '../../../../course/question-field.ts';
import { storyOf } from '../../../../course/task-panel.ts';
import { button, primaryButton } from '../../../../kit/controls.ts';
import { rich, link } from '../../../../kit/rich.ts';
import type { LessonsModel } from '../../model.ts';
import { TestModel } from '../../test-model.ts';
import type { Report } from '../report.ts';
import { keyOf, lengthOf } from './paper.ts';

/** One for each screen: the view replaces its `place` when the screen changes. */
const onShow = new WeakMap<object, TestModel>();

function asked(test: TestModel, problem: Problem): TemplateResult {
  return questionField(problem, {
    text: test.typedIn(problem),
    seed: test.work.seed,
    // Half a number is no fault, so a reason waits until the student asks to finish.
    refusal: test.confirming ? test.refusalOf(problem) : undefined,
    write: (typed) => test.write(problem, typed),
  });
}

function marked(test: TestModel, problem: Problem): TemplateResult {
  const answer = test.answerTo(problem);
  const right = test.isRight(problem);
  const verdict = right ? i18n._('That is right.') : i18n._('That is not right.');
  const said = answerInWords(problem, answer);
  const reply = answer && problem.kind !== 'text' && !right && replyTo(problem, answer);
  const remark = problem.kind === 'text' ? i18n._('Your teacher marks this answer.') : verdict;
  return html`<p class="question-ask">${problem.ask}</p>
    <div class="task-remark ${right ? 'right' : ''} ${right === false ? 'wrong' : ''}">
      <p class="lesson-note">${said && i18n._('Your answer: {value}', { value: said })}</p>
      <p><strong>${said ? remark : i18n._('You gave no answer.')}</strong></p>
      <p>${reply || nothing}</p>
    </div>
    ${right ? nothing : keyOf(problem)}`;
}

const scoreIn = ({ score }: TestModel): string => i18n._('You got {part} of {whole} right.', score);

/** The same heading stays while the marks wait for the hand-in, and then tells them. */
function ended(model: LessonsModel, test: TestModel): TemplateResult {
  const { answers, seat } = model;
  const name = i18n._('Your name, if your teacher asks for it');
  const handingIn = html`${nameField('test-name', name, answers.nameOf(seat), (text) => answers.sign(seat, text))}
    <hand-in-sheet></hand-in-sheet>`;
  return html`<div class="panel stack">
    <h2 tabindex="-1" aria-live="polite">
      ${test.marked ? scoreIn(test) : i18n._('Hand in your test to see your marks')}
    </h2>
    ${seat === null || model.session.way === 'course' ? nothing : handingIn}
  </div>`;
}

function finishing(test: TestModel): TemplateResult {
  const { missing, confirming } = test;
  const focusLater = ({ currentTarget }: Event, selector: string): void => {
    const box = (currentTarget as HTMLElement).closest('.test');
    setTimeout(() => box?.querySelector<HTMLElement>(selector)?.focus());
  };
  const ask = (wanted: boolean) => (event: Event) => {
    test.askToFinish(wanted);
    focusLater(event, '.test-finish');
  };
  const finish = (event: Event): void => {
    test.finish();
    focusLater(event, 'h2');
  };
  const lacking =
    missing.length > 0 &&
    i18n._('These questions have no answer that can be read: {numbers}.', {
      numbers: commaList(missing),
    });
  // The notice takes the first button's place, so that a double tap cannot end the test.
  const confirm = html`<p class="notice">
      ${paragraph(lacking, i18n._('After you finish, you cannot change any answer.'))}
    </p>
    <div class="row">
      ${button(i18n._('Go back to the questions'), ask(false))}
      ${primaryButton(i18n._('Yes, finish now'), finish)}
    </div>`;
  return html`<div class="test-finish stack no-print" tabindex="-1" role="status" data-free>
    ${confirming ? confirm : html`<div>${primaryButton(i18n._('Finish the test'), ask(true))}</div>`}
  </div>`;
}

function forTeachers(model: LessonsModel): TemplateResult {
  const a = link(model.linkTo(undefined, { page: 'printed-test' }));
  return html`<p class="note no-print">
    ${rich(i18n._('For teachers: a test on a screen is no exam security, because the page can work out its own answers. A <a>printed test</a> can be.'), { a })}
  </p>`;
}

export function testReport(model: LessonsModel, lessons: readonly string[]): Report {
  const test = new TestModel(model, lessons);
  const standing = test.finished ? i18n._('Finished') : STANDING_NAMES.open;
  return {
    title: testTitle(lessons),
    summary: test.marked ? scoreIn(test) : standing,
    lines: test.problems.map((problem, index) => [
      i18n._('Question {number}', { number: index + 1 }),
      answerInWords(problem, test.answerTo(problem)) ?? '–',
    ]),
  };
}

export function testPage(model: LessonsModel): TemplateResult {
  const lessons = model.tested.map(({ id }) => id);
  const test = onShow.get(model.place) ?? new TestModel(model, lessons);
  onShow.set(model.place, test);
  const { finished, problems } = test;
  const rules = i18n._(
    'There are no hints. You may use a calculator. You see your marks only at the end.',
  );
  return html`<div class="test stack">
    ${finished ? ended(model, test) : html`<p>${paragraph(lengthOf(test.plan), rules)}</p>`}
    ${model.seat === null ? forTeachers(model) : nothing}
    ${(finished && !test.marked ? [] : problems).map(
      (problem, index) =>
        html`<section class="panel stack">
          <h2>${i18n._('Question {number}', { number: index + 1 })}</h2>
          ${storyOf(problem)} ${finished ? marked(test, problem) : asked(test, problem)}
        </section>`,
    )}
    ${finished ? nothing : finishing(test)}
  </div>`;
}
