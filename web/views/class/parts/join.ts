import { html, nothing, type TemplateResult } from 'lit';
import { i18n } from '../../../../src/text/i18n.ts';
import { fromTo } from '../../../../src/text/ranges.ts';
import { primaryButton } from '../../../kit/controls.ts';
import { field } from '../../../kit/fields.ts';
import { notices } from '../../../kit/notices.ts';
import type { ClassModel } from '../model.ts';
import { classLinks, openButton } from './classes.ts';

/** A link made in another copy of the single file cannot be opened, but it can be pasted. */
function followPastedLink({ target }: { target: HTMLInputElement }): void {
  const hash = /#\/\w+\?(.*&)?(code|class)=.*/.exec(target.value)?.[0];
  if (!hash) return;
  const link = new URLSearchParams(hash.split('?')[1]);
  target.value = link.get('code') ?? link.get('class') ?? '';
  location.hash = hash;
}

function teachers(model: ClassModel): TemplateResult {
  return html`<section class="panel stack">
    <h2>${i18n._('Teachers: start a class')}</h2>
    <p>
      ${i18n._('Choose the work, and give out one link. Students hand in short codes, and you show them their own predictions. It needs no accounts and no server.')}
    </p>
    <div class="row">
      <a class="button" href="#/class?role=teacher">${i18n._('Start a class')}</a>
      ${openButton(model, 'quiet')}
    </div>
    ${notices({ errors: [model.classes.problem] })}
    <div class="row" ?hidden=${model.classes.all.length === 0}>
      <b>${i18n._('Your classes')}</b> ${classLinks(model)}
    </div>
  </section>`;
}

export function joinPage(model: ClassModel): TemplateResult {
  const { student, session } = model;
  const { seats, code } = session;
  const join = (): void => document.getElementById(`join-${student.join()}`)?.focus();
  const placeholder = seats ? fromTo('1', String(seats)) : undefined;
  return html`<div class="columns">
    <section class="panel stack" data-form>
      <h2>${i18n._('Students: join your class')}</h2>
      <p>${i18n._('Type the code on the board and your seat number. Nothing is sent anywhere.')}</p>
      <div class="class-join" @input=${followPastedLink}>
        ${field(student.joining, 'code', { enter: join })}
        ${field(student.joining, 'seat', { enter: join, placeholder })}
        ${primaryButton(i18n._('Join'), join)}
      </div>
    </section>
    ${code === undefined || model.classes.all.length > 0 ? teachers(model) : nothing}
  </div>`;
}
