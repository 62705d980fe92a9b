import './view.css';
import './sheet.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LabElement } from '../../kit/element.ts';
import { settingsProblems } from '../../shared/fields.ts';
import { notices } from '../../kit/notices.ts';
import { answersPage } from './answers-page.ts';
import { contents } from './contents.ts';
import { Desk } from './desk.ts';
import type { Lesson } from './lesson.ts';
import { LESSONS } from './lessons/all.ts';
import { lessonScreen } from './screens.ts';
import type { LessonsValues } from './settings.ts';
import { teacherPage } from './teacher-page.ts';
import { worksheet } from './worksheet.ts';

type Page = LessonsValues['page'];

const PAGES: Record<Page, { name: string; body: (desk: Desk, lesson: Lesson) => TemplateResult }> =
  {
    lesson: { name: 'Lesson', body: lessonScreen },
    answers: { name: 'My answers', body: answersPage },
    worksheet: { name: 'Worksheet', body: (_, lesson) => worksheet(lesson) },
    teacher: { name: 'Teacher’s page', body: teacherPage },
  };

/** `#/lessons`: ten questions about chance, each with a prediction, an experiment and a reason. */
@customElement('lessons-view')
export class LessonsView extends LabElement {
  private readonly desk = new Desk(this);
  /** The screen that was last drawn. */
  private shown?: string;

  private get place(): string {
    const { lesson, settings } = this.desk;
    return [lesson?.id, settings.values.page, lesson && this.desk.stepIndex(lesson)].join('/');
  }

  protected override willUpdate(): void {
    this.desk.catchUp();
  }

  /** A new screen is read from its heading, by eye and by screen reader. */
  protected override updated(): void {
    if (this.shown !== undefined && this.shown !== this.place) {
      const heading = this.querySelector<HTMLElement>('h2[tabindex]') ?? this.querySelector('h1');
      heading?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    this.shown = this.place;
  }

  private heading(lesson: Lesson | undefined, page: Page): TemplateResult {
    const { desk } = this;
    const tab = (each: Page): TemplateResult => {
      // Coming back from another page, the student is where they had got to.
      const step =
        lesson && each === 'lesson' ? desk.stepIndex(lesson) + 1 : desk.settings.values.step;
      const href = desk.linkTo(lesson, { page: each, step });
      return html`<a href=${href} aria-current=${each === page ? 'page' : nothing}
        >${PAGES[each].name}</a
      >`;
    };
    const number = lesson && `Lesson ${LESSONS.indexOf(lesson) + 1}: ${lesson.topic}`;
    return html`<header class="lesson-head">
      <p class="note">
        <a class="no-print" href=${desk.linkTo(undefined)}>All lessons</a>
        <span>${number}</span>
        <span class="lesson-print-only">${PAGES[page].name} · Baccarat Lab</span>
      </p>
      <h1 tabindex="-1">${lesson?.title ?? PAGES.answers.name}</h1>
      ${
        lesson
          ? html`<nav class="no-print" aria-label="Pages of the lesson">
              ${(Object.keys(PAGES) as Page[]).map(tab)}
            </nav>`
          : nothing
      }
    </header>`;
  }

  private body(): TemplateResult {
    const { desk } = this;
    const { lesson } = desk;
    const { page } = desk.settings.values;
    if (!lesson && page !== 'answers') return contents(desk);
    const heading = this.heading(lesson, page);
    if (!lesson) return html`${heading}${answersPage(desk)}`;
    if (lesson.needsExact && desk.session.exactHidden) {
      return html`${heading}${desk.session.prompt('The exact values that this lesson is about')}`;
    }
    return html`${heading}${PAGES[page].body(desk, lesson)}`;
  }

  protected override render(): TemplateResult {
    const { settings, notebook, workers, seed } = this.desk;
    return html`<div class="no-print">
        ${settingsProblems(settings)} ${notices({ news: [notebook.problem] })} ${workers.notices()}
      </div>
      ${keyed(`${this.place}/${seed}`, this.body())}`;
  }
}
