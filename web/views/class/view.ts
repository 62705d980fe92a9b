import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { i18n } from '../../../src/text/i18n.ts';
import { button } from '../../kit/controls.ts';
import { rich } from '../../kit/rich.ts';
import { tabBar } from '../../kit/tabs.ts';
import { viewHead } from '../../kit/view-head.ts';
import { View } from '../../kit/view.ts';
import { ClassModel } from './model.ts';
import { answersTab } from './parts/answers.ts';
import { groupsTab, tallyTab } from './parts/cards.ts';
import { otherVersion } from './parts/classes.ts';
import { joinPage } from './parts/join.ts';
import { marksTab } from './parts/marks.ts';
import { myWork } from './parts/my-work.ts';
import { seatsTab } from './parts/seats.ts';
import { setUpTab } from './parts/set-up.ts';
import ClassWorker from './worker.ts?worker&inline';

const TEACHER_TABS = {
  work: setUpTab,
  answers: answersTab,
  marks: marksTab,
  cards: groupsTab,
  seats: seatsTab,
};
const STUDENT_TABS = {
  work: myWork,
  answers: myWork,
  marks: myWork,
  cards: tallyTab,
  seats: seatsTab,
};

/** `#/class`: a teacher sets work and collects it, and students take a seat and hand it in. */
@customElement('class-view')
export class ClassView extends View {
  readonly model = new ClassModel(this, ClassWorker);
  private shown?: string;

  /** The control that turned the page has gone, and the keyboard's focus must not go with it. */
  protected override updated(changes: Map<PropertyKey, unknown>): void {
    super.updated(changes);
    const { page } = this.model;
    if (this.shown && this.shown !== page) this.querySelector('h1')?.focus({ preventScroll: true });
    this.shown = page;
  }

  protected override content(): TemplateResult {
    const { model } = this;
    const { session, tabs } = model;
    const n = session.seat?.number ?? 0;
    const code = { class: html`<span translate="no">${model.code}</span>` };
    switch (model.page) {
      case 'join':
        return html`${viewHead(
          i18n._('A whole class on one chart'),
          i18n._(
            'Every seat gets its own cards, and the teacher’s screen shows them all together.',
          ),
        )}
        ${joinPage(model)}`;
      case 'student':
        if (session.inCoursePage) return html`${viewHead(i18n._('My work'))} ${myWork(model)}`;
        return html`${viewHead(
          rich(i18n._('You are seat {n} in class <class/>', { n }), code),
          rich(
            i18n._(
              'Your <dfn-seed>seed</dfn-seed> is <seed/>, so your cards are the ones on your teacher’s screen.',
            ),
            {
              seed: html`<b translate="no">${session.seed}</b>`,
            },
          ),
          tabBar(tabs),
        )}
        ${STUDENT_TABS[tabs.open](model)}`;
      case 'teacher':
        return html`${viewHead(
          rich(i18n._('Class <class/>'), code),
          i18n._('Set work, collect the answers, and see every seat. Nothing is sent anywhere.'),
          tabBar(tabs),
        )}
        ${model.ready ? [otherVersion(model), TEACHER_TABS[tabs.open](model)] : html`<p class="note loading">${i18n._('Loading…')}</p>`}`;
      case 'shut':
        return html`${viewHead(
            i18n._('This page is for the teacher'),
            i18n._('This browser has seat {n} in a class.', { n }),
          )}
          <div class="row">
            <a class="button primary" href="#/class">${i18n._('Go to my work')}</a>
            ${button(i18n._('I am the teacher: give up the seat'), () => session.standUp())}
          </div>`;
    }
  }
}
