// The teacher's choice of how work comes back, and what each way needs.

import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { ClassValues } from '../../../../src/classroom/class.ts';
import { lessonsSet } from '../../../../src/classroom/papers.ts';
import { FORM_MARK, formWith } from '../../../../src/classroom/school-form.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { formLink, hostOf } from '../../../course/school-form.ts';
import { primaryButton } from '../../../kit/controls.ts';
import { LabElement } from '../../../kit/element.ts';
import { field } from '../../../kit/fields.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import type { ClassModel } from '../model.ts';

function formSetUp({ work, setUp: { form } }: ClassModel): TemplateResult {
  const word = html`<b translate="no">${FORM_MARK}</b>`;
  const trial = i18n._('A student’s work will stand here.');
  const leads = (): TemplateResult =>
    html`<p>
        ${rich(i18n._('It leads to <host/>. Students see that too.'), { host: hostOf(form) })}
      </p>
      ${formLink(formWith(form, trial), i18n._('Try the form'), 'small')}`;
  return html`<ol class="class-how">
      <li>
        ${i18n._('In Google Forms, Microsoft Forms or the like, make a form with one question for a long answer.')}
      </li>
      <li>
        ${rich(i18n._('Ask the form for a pre-filled link, and type <word/> as that answer.'), { word })}
      </li>
      <li>
        ${i18n._('Paste the link here. Later, drop the form’s CSV or Excel file under Answers.')}
      </li>
    </ol>
    ${field(work.form, 'form', { placeholder: 'https://…' })}
    <div class="row" role="status">
      ${form ? leads() : html`<p class="note">${i18n._('Until there is a link, students get codes, text or a file.')}</p>`}
    </div>`;
}

@customElement('package-button')
export class PackageButton extends LabElement {
  @property({ attribute: false }) values!: ClassValues;
  @state() private busy = false;
  @state() private problem?: string;

  private async save(): Promise<void> {
    const { values } = this;
    if (this.busy) return;
    if (lessonsSet(values).length + values.questions.length === 0 && !values.test) {
      this.problem = i18n._('Choose some work first.');
      return;
    }
    this.busy = true;
    this.problem = undefined;
    try {
      await (await import('./course-package.ts')).downloadPackage(values);
    } catch {
      this.problem = i18n._(
        'The package is made from the site’s single file, which could not be fetched. Check the connection, then reload.',
      );
    }
    this.busy = false;
  }

  protected override render(): TemplateResult {
    return html`${primaryButton(i18n._('Download the SCORM package'), () => this.save(), { unavailable: this.busy })}
    ${notices({ errors: [this.problem] })}`;
  }
}

/** It takes the place of the students' link. */
export function coursePanel({ work, setUp }: ClassModel): TemplateResult {
  return html`<section class="panel stack">
    <h2>${i18n._('For your course page')}</h2>
    ${field(work.form, 'code', { disabled: !work.canRename })}
    <p>
      ${i18n._('Add the package to Moodle, Canvas or Blackboard as a SCORM 1.2 activity. Students need no seat or code, and can go on at any machine. The gradebook gets their answers, and the share that was right at the first try.')}
    </p>
    <package-button .values=${setUp}></package-button>
    <p class="notice">
      ${i18n._('It has been tested with a simulator, and never in a real course page. Try it as a student first.')}
    </p>
    <p class="note">
      ${i18n._('After a change, download it again. It holds the right answers, so it is no exam security.')}
    </p>
  </section>`;
}

export function wayBack(model: ClassModel): TemplateResult {
  return html`${field(model.work.form, 'way')}
  ${model.setUp.way === 'form' ? formSetUp(model) : nothing}`;
}
