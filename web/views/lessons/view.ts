import './view.css';
import './parts/sheet.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { numberOf } from '../../../src/lessons/course.ts';
import type { Lesson } from '../../../src/lessons/lesson.ts';
import { firstExplanation } from '../../../src/lessons/steps.ts';
import { splitHash } from '../../../src/settings/link.ts';
import { i18n } from '../../../src/text/i18n.ts';
import LessonsWorker from '../../course/worker.ts?worker&inline';
import { later } from '../../kit/later.ts';
import { View } from '../../kit/view.ts';
import { viewTitle } from '../../kit/view-head.ts';
import { LessonsModel } from './model.ts';
import { answersPage } from './parts/answers-page.ts';
import { contents } from './parts/contents.ts';
import { lessonPage } from './parts/lesson-page.ts';
import { withProblems } from './parts/on-demand.ts';
import { teacherPage, unitPlan } from './parts/teacher-page.ts';
import { type Page, PAGES, UNIT_PAGES } from './settings.ts';

const BODIES: Partial<Record<Page, (model: LessonsModel, lesson: Lesson) => unknown>> = {
  lesson: lessonPage,
  answers: answersPage,
  practice: (model, lesson) => withProblems(model, (pages) => pages.practicePage(model, lesson)),
  worksheet: (model, lesson) => withProblems(model, (pages) => pages.worksheet(model, lesson)),
  teacher: teacherPage,
};

const front = (): Promise<typeof import('./parts/present/screen.ts')> =>
  import('./parts/present/screen.ts');

/** `#/lessons`: questions about chance, each with a prediction, an experiment and a reason. */
@customElement('lessons-view')
export class LessonsView extends View {
  readonly model = new LessonsModel(this, LessonsWorker);
  /** The screen that was last drawn. */
  private shown?: object;

  override connectedCallback(): void {
    const bare = !splitHash(location.hash).query;
    super.connectedCallback();
    if (bare) this.model.openFromMenu();
  }

  /** A new screen is read from its heading, by eye and by screen reader. */
  protected override updated(): void {
    const { place } = this.model;
    if (this.isConnected && this.shown !== undefined && this.shown !== place) {
      const heading = this.querySelector<HTMLElement>('h2[tabindex]') ?? this.querySelector('h1');
      heading?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    this.shown = place;
  }

  private pageLinks(lesson: Lesson): TemplateResult {
    const { model } = this;
    const pages = model.tabs.offered.filter((page) => !UNIT_PAGES.includes(page));
    // Coming back from another page, the student is where they had got to.
    const step = model.stepIndex(lesson) + 1;
    return html`<nav class="no-print" aria-label=${i18n._('Pages of the lesson')}>
      ${pages.map((page) => html`<a href=${model.linkTo(lesson, { page, step: page === 'present' ? 1 : step })} aria-current=${page === model.values.page ? 'page' : nothing}>${PAGES[page]}</a>`)}
    </nav>`;
  }

  /** The topic would give the answer away, so it waits for the explanation. */
  private numbered(lesson: Lesson): string {
    const { stage, values } = this.model;
    const number = numberOf(lesson);
    const explained = stage ? stage.index >= firstExplanation(lesson) : values.page === 'teacher';
    return explained
      ? i18n._('Lesson {number}: {name}', { number, name: lesson.topic })
      : i18n._('Lesson {number}', { number });
  }

  private heading(title: string, lesson?: Lesson): TemplateResult {
    const { model } = this;
    // Each printed copy has a heading of its own.
    const isPaper = ['worksheet', 'printed-test'].includes(model.values.page);
    return html`<header class="lesson-head ${isPaper ? 'no-print' : ''}">
      <p class="note">
        <a class="no-print" href=${model.linkTo(undefined)}>${i18n._('All lessons')}</a>
        <span>${lesson && this.numbered(lesson)}</span>
        <span class="lesson-print-only">${PAGES[model.values.page]}</span>
      </p>
      ${viewTitle(title)} ${lesson ? this.pageLinks(lesson) : nothing}
    </header>`;
  }

  private body(): unknown {
    const { model } = this;
    const { lesson, barred } = model;
    const { page } = model.values;
    if (barred === 'teachers-only' || barred === 'left-out') {
      const why =
        barred === 'left-out'
          ? i18n._('Your teacher has left this lesson out.')
          : i18n._('This page is for teachers, and you have joined a class as a student.');
      return [this.heading(i18n._('Lessons')), html`<p class="notice">${why}</p>`];
    }
    if (lesson && page === 'present' && !barred)
      return later(this, front, ({ presentScreen }) => presentScreen(model));
    if (lesson)
      return [
        this.heading(lesson.title, lesson),
        barred ? model.session.prompt() : BODIES[page]?.(model, lesson),
      ];
    if (page === 'test')
      return [this.heading(PAGES[page]), withProblems(model, (pages) => pages.testPage(model))];
    if (page === 'printed-test')
      return [this.heading(PAGES[page]), withProblems(model, (pages) => pages.printedTest(model))];
    if (page === 'answers') return [this.heading(PAGES.answers), answersPage(model)];
    return page === 'teacher'
      ? [this.heading(i18n._('A plan for the unit')), unitPlan(model)]
      : contents(model);
  }

  protected override content(): TemplateResult {
    return html`${keyed(this.model.place, this.body())}`;
  }
}
