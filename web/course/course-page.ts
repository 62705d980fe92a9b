// The single file as a SCORM package: it takes its student from the course page, and saves there.

import { html, nothing, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { type ClassValues, invitationOf } from '../../src/classroom/class.ts';
import { readCourse } from '../../src/classroom/scorm/course.ts';
import { Runtime, type ScormApi } from '../../src/classroom/scorm/runtime.ts';
import { resumed } from '../../src/classroom/scorm/suspend.ts';
import { CourseVisit } from '../../src/classroom/scorm/visit.ts';
import { seedOf } from '../../src/classroom/seat.ts';
import { afterJoining, NO_SESSION } from '../../src/classroom/session.ts';
import { hashOf } from '../../src/settings/link.ts';
import { i18n } from '../../src/text/i18n.ts';
import { percent } from '../../src/text/numbers.ts';
import { writeAddress } from '../kit/address.ts';
import { smallButton } from '../kit/controls.ts';
import { LabElement } from '../kit/element.ts';
import { ClassSession, holdSession } from '../kit/session.ts';
import { AnswerStore } from './answers.ts';
import './hand-in.css';
import { saveSeatFile } from './seat-file.ts';
import { seatWorkOf } from './seat-work.ts';

/** A save may hold the page up while it goes to the server, so typing is given time to pause. */
const SAVE_AFTER_MS = 1500;

/** It is in a frame above this one, or above the window that opened this one. */
function findApi(): ScormApi | undefined {
  for (let frame of [window, top?.opener] as (Window | null | undefined)[]) {
    for (; frame; frame = frame.parent === frame ? null : frame.parent) {
      try {
        const { API } = frame as { API?: ScormApi };
        if (API) return API;
      } catch {
        // This frame is another site's, and one above it may still be ours.
      }
    }
  }
  return undefined;
}

/** Stands above every view. It saves after each change, and says what the course page did not take. */
@customElement('course-bar')
export class CourseBar extends LabElement {
  /** Absent where no course page answered. */
  visit?: CourseVisit;
  /** Whether some of the work is only on another machine. */
  private isPartial = false;
  private timer?: ReturnType<typeof setTimeout>;
  private readonly answers = new AnswerStore(() => this.saveSoon());
  private readonly session = new ClassSession(this, () => this.saveSoon());

  /** Joins the course page's work to whatever the student left on this machine. */
  resume(visit: CourseVisit): void {
    const { answers } = this;
    const seed = seedOf(visit.seat);
    this.isPartial = visit.found?.whole === false && answers.idsOf(seed).length === 0;
    answers.sign(seed, visit.name);
    for (const there of visit.found?.work ?? [])
      answers.write(seed, resumed(answers.workOn(seed, there.lesson), there));
    this.visit = visit;
    // Work that cannot be read is written over only once there is something new to keep.
    if (visit.found) this.save();
  }

  save(): void {
    const { visit, answers, session } = this;
    clearTimeout(this.timer);
    this.timer = undefined;
    if (!visit) return;
    const seed = seedOf(visit.seat);
    const work = answers.idsOf(seed).map((id) => answers.workOn(seed, id));
    visit.save({ work, opened: session.value.opened });
    this.requestUpdate();
  }

  /** Saves what is waiting, or was refused. */
  flush(): void {
    if (this.timer !== undefined || this.visit?.refused) this.save();
  }

  private saveSoon(): void {
    if (!this.visit) return;
    this.timer ??= setTimeout(() => this.save(), SAVE_AFTER_MS);
    this.requestUpdate();
  }

  private warnings({ refused, leftOut, found, isPreview }: CourseVisit): string[] {
    const noRoom = i18n._(
      'The course page has no room for {n, plural, one {# written answer} other {# written answers}}, which you will see only on this machine. Save your work as a file too.',
      { n: leftOut.writing },
    );
    return [
      refused &&
        i18n._(
          'The course page did not save your work. Try again. If that fails, save it as a file, and give that to your teacher.',
        ),
      leftOut.papers > 0
        ? i18n._(
            'The course page has no room for all of your work. Save it as a file, and give that to your teacher.',
          )
        : leftOut.writing > 0 && noRoom,
      this.isPartial &&
        i18n._(
          'Some of your earlier work did not fit in the course page. It is on the machine where you did it, or in your saved file.',
        ),
      !found &&
        i18n._(
          'The work that the course page had for you could not be read. If you have a saved file, open it under Class.',
        ),
      isPreview && i18n._('This is a preview, so the course page may not keep your work.'),
    ].filter((warning) => warning !== false);
  }

  private saveFile(): void {
    const work = seatWorkOf(this.session);
    if (work) void saveSeatFile(work);
  }

  private standing({ refused, score }: CourseVisit): string {
    if (refused) return i18n._('Not saved');
    if (this.timer !== undefined) return i18n._('Saving…');
    return score === undefined
      ? i18n._('Saved in the course page')
      : i18n._('Saved in the course page. Score so far: {score}', {
          score: percent(score / 100, 0),
        });
  }

  protected override render(): TemplateResult {
    const { visit } = this;
    if (!visit)
      return html`<p class="notice error" role="alert">
        ${i18n._('No course page answered, so nothing will reach its gradebook. Open this from your course page. Or take a seat here, and give your teacher the file.')}
      </p>`;
    const warnings = this.warnings(visit);
    const notice = html`<div class="notice row ${visit.refused ? 'error' : ''}">
      ${warnings.map((warning) => html`<p>${warning}</p>`)}
      ${visit.refused ? smallButton(i18n._('Try again'), () => this.save()) : nothing}
      ${smallButton(i18n._('Save my work as a file'), () => this.saveFile())}
    </div>`;
    this.classList.toggle('refused', visit.refused);
    return html`<aside class="class-bar" aria-label=${i18n._('Your class')}>
        <p>
          <a href="#/class">${i18n._('My work')}</a> · <span translate="no">${visit.name}</span>
        </p>
        <p class="course-standing">${this.standing(visit)}</p>
      </aside>
      <div role="alert">${warnings.length > 0 ? notice : nothing}</div>`;
  }
}

function attend(runtime: Runtime, visit: CourseVisit, values: ClassValues): CourseBar {
  const student = afterJoining({ ...NO_SESSION, ...values }, visit.seat);
  holdSession({ ...student, opened: visit.found?.opened ?? null });
  const bar = new CourseBar();
  bar.resume(visit);
  document.documentElement.toggleAttribute('data-course-page', true);
  if (!location.hash) writeAddress('#/class');
  document.addEventListener('visibilitychange', () => bar.flush());
  // A browser may refuse the course page's own request once the page is being hidden.
  addEventListener('beforeunload', () => bar.flush());
  addEventListener('pagehide', () => {
    bar.flush();
    runtime.finish(performance.now());
  });
  // A visit that has finished cannot go on.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return bar;
}

/** Call it before the shell is made. `course` is the class, as the package has it. */
export function openCoursePage(course: string): CourseBar {
  const values = readCourse(course);
  const api = findApi();
  const runtime = api && Runtime.begin(api);
  const id = runtime?.get('cmi.core.student_id');
  if (runtime && id) return attend(runtime, new CourseVisit(runtime, values, id), values);
  if (!location.hash) writeAddress(hashOf('class', invitationOf({ ...values, way: 'sheet' })));
  return new CourseBar();
}
