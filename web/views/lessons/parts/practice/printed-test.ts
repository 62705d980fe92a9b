// The unit test on paper. Its numbers come from a version that only the teacher has.

import { html, type TemplateResult } from 'lit';
import { numbersOf } from '../../../../../src/classroom/practice-papers.ts';
import { numberOf } from '../../../../../src/lessons/course.ts';
import type { Lesson } from '../../../../../src/lessons/lesson.ts';
import { planOfTest, testFor } from '../../../../../src/practice/test.ts';
import { i18n } from '../../../../../src/text/i18n.ts';
import { paragraph } from '../../../../../src/text/punctuation.ts';
import { checkBox } from '../../../../kit/controls.ts';
import { field } from '../../../../kit/fields.ts';
import type { LessonsModel } from '../../model.ts';
import { PAGES } from '../../settings.ts';
import { lengthOf, printedPages } from './paper.ts';

function lessonBoxes(model: LessonsModel): TemplateResult {
  const { tested, offered, settings } = model;
  const box = (lesson: Lesson): TemplateResult => {
    const on = tested.includes(lesson);
    const toggled = offered.filter((each) => tested.includes(each) !== (each === lesson));
    const toggle = (): void => settings.set({ testOn: toggled.map(({ id }) => id) });
    return checkBox(`${numberOf(lesson)}. ${lesson.topic}`, on, toggle, toggled.length === 0);
  };
  const numbers = numbersOf(tested.map(({ id }) => id));
  return html`<details>
    <summary>${i18n._('Lessons in the test: {numbers}', { numbers })}</summary>
    <div class="paper-lessons">${offered.map(box)}</div>
  </details>`;
}

export function printedTest(model: LessonsModel): TemplateResult {
  const { tested, settings, values, ownEdition } = model;
  const lessons = tested.map(({ id }) => id);
  const plan = planOfTest(lessons);
  const edition = values.edition ?? ownEdition;
  const numbers = numbersOf(lessons);
  const rules = i18n._('You may use a calculator. Show your working.');
  return printedPages(model, {
    title: PAGES.test,
    edition,
    inputs: [lessons.join()],
    problemsFor: (seed) => testFor(plan, seed, 'printed test'),
    opening: () => html`<p>${paragraph(lengthOf(plan), rules)}</p>`,
    keyNote: i18n._(
      'To make this test again, choose lessons {numbers} and type the version {edition}.',
      { numbers, edition },
    ),
    fields: html`${lessonBoxes(model)} ${field(settings, 'edition', { placeholder: ownEdition })}`,
  });
}
