// What the students need to join.

import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { needsLink } from '../../../../src/classroom/class.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { button, primaryButton } from '../../../kit/controls.ts';
import { HOSTED } from '../../../kit/embed.ts';
import { field } from '../../../kit/fields.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';
import type { ClassModel } from '../model.ts';
import { QR_LENGTHS, qrCode } from './qr-code.ts';

const ON_THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);
/** Google Classroom's limit. */
const LONGEST_LINK = 2024;

/** A typed code carries no work, so it is shown only for a class that has none. */
function steps({ setUp, code }: ClassModel, qr: boolean): TemplateResult {
  if (needsLink(setUp))
    return html`<p class="class-first">
      ${qr ? i18n._('Scan the square, or open your teacher’s link.') : i18n._('Open your teacher’s link, or paste it in place of the class code.')}
    </p>`;
  const address = location.host + location.pathname.replace(/\/(index\.html)?$/, '');
  const site = html`<b translate="no">${HOSTED ? address : 'Baccarat Lab'}</b>`;
  return html`<p>
      ${rich(i18n._('Open <site/>, choose <b>Class</b>, and type this code.'), { site })}
    </p>
    <p class="class-code" translate="no">${code}</p>`;
}

function instructions(model: ClassModel, place: keyof typeof QR_LENGTHS): TemplateResult {
  const { size, invitation } = model;
  return html`${guard([invitation], () => {
    const qr = HOSTED && invitation.length <= QR_LENGTHS[place];
    return html`<div class="class-invitation spread">
      <div class="class-steps">
        ${steps(model, qr)}
        <p>${i18n._('Then type your seat number, from 1 to {n}.', { n: size })}</p>
      </div>
      ${qr ? qrCode(invitation) : nothing}
    </div>`;
  })}`;
}

function warnings({ length }: string): (string | false)[] {
  const values = { n: count(length), most: count(LONGEST_LINK) };
  return [
    length > LONGEST_LINK &&
      i18n._(
        'The link has {n} characters, and Google Classroom takes {most}. Shorten your questions, or put the link in a document.',
        values,
      ),
    HOSTED &&
      length > QR_LENGTHS.large &&
      i18n._('The link is too long for a QR code that a phone could read from a screen.'),
  ];
}

export function invitation(model: ClassModel): TemplateResult {
  const { work, invitation: link } = model;
  const dialog = (): HTMLDialogElement | null => document.querySelector('.class-invite dialog');
  return html`<section class="panel stack class-invite" aria-label=${i18n._('How to join')}>
    <div class="class-pair">
      ${field(work.form, 'code', { disabled: !work.canRename })} ${field(work.form, 'seats')}
    </div>
    ${instructions(model, 'small')}
    <div class="row">
      ${primaryButton(i18n._('Show it large'), () => dialog()?.showModal())}
      <copy-button label=${i18n._('Copy students’ link')} .text=${link}></copy-button>
    </div>
    <div>
      ${notices({ news: warnings(link) })}
      <p class="note">
        ${i18n._('The link carries the work, without the right answers. After a change, give it out again.')}
      </p>
    </div>
    <p class="note" ?hidden=${!ON_THIS_MACHINE}>
      ${i18n._('This address works only on this machine. Host the site, or hand out the single file.')}
    </p>
    <dialog aria-label=${i18n._('How to join')}>
      ${instructions(model, 'large')}
      ${button(i18n._('Close'), () => dialog()?.close(), { free: true })}
    </dialog>
  </section>`;
}
