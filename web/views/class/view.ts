import './view.css';
import { html, type TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { LabElement } from '../../kit/element.ts';
import { settingsProblems } from '../../shared/fields.ts';
import { Classroom } from './classroom.ts';
import { invitation } from './invitation.ts';
import { results } from './results.ts';
import { studentPage } from './student.ts';

/** `#/class`: students join with a code and a seat, and the teacher sees every seat at once. */
@customElement('class-view')
export class ClassView extends LabElement {
  private readonly classroom = new Classroom(this);

  private readonly refocus = (): void => this.querySelector('h1')?.focus();

  private teacherPage(): TemplateResult {
    const { classroom } = this;
    const { settings, session } = classroom;
    return html`${invitation(classroom, () => this.requestUpdate())} ${settingsProblems(settings)}
      ${session.prompt()} ${results(classroom)}
      <div class="row class-back no-print">
        <copy-button label="Copy link to this page" .text=${settings.href}></copy-button>
        <a class="button small" href=${classroom.studentPageLink}>Go to the students’ page</a>
      </div>`;
  }

  protected override render(): TemplateResult {
    const { classroom } = this;
    const { settings, session, values } = classroom;
    return html`
      <div class="intro no-print">
        <h1 tabindex="-1">A whole class on one chart</h1>
        <p>
          Every seat deals its own <dfn>coups</dfn> (rounds) of baccarat, and the teacher’s screen
          shows them all together.
        </p>
      </div>
      ${
        values.role === 'teacher'
          ? this.teacherPage()
          : html`${settingsProblems(settings)} ${session.prompt()}
            ${studentPage(classroom, this.refocus)}`
      }
    `;
  }
}
