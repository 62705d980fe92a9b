// What the students need to join.

import '../../../kit/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { button, primaryButton } from '../../../kit/controls.ts';
import { HOSTED } from '../../../kit/embed.ts';
import { field } from '../../../kit/fields.ts';
import { rich } from '../../../kit/rich.ts';
import type { ClassModel } from '../model.ts';
import { qrCode } from './qr-code.ts';

const ON_THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

function firstStep({ needsLink }: ClassModel, qr: boolean): TemplateResult | string {
  if (needsLink && qr) return i18n._('Scan the square, or open your teacher’s link.');
  if (needsLink) return i18n._('Open your teacher’s link, or paste it in place of the class code.');
  const address = location.host + location.pathname.replace(/\/(index\.html)?$/, '');
  return rich(i18n._('Open <site/>, choose <b>Class</b>, and type this code.'), {
    site: html`<b translate="no">${HOSTED ? address : 'Baccarat Lab'}</b>`,
  });
}

function instructions(model: ClassModel): TemplateResult {
  const { code, size, invitation } = model;
  return html`${guard([invitation], () => {
    const qr = HOSTED ? qrCode(invitation) : undefined;
    return html`<div class="class-invitation spread">
      <div class="class-steps">
        <p>${firstStep(model, qr !== undefined)}</p>
        <p class="class-code" translate="no">${code}</p>
        <p>${i18n._('Then type your seat number, from 1 to {n}.', { n: size })}</p>
      </div>
      ${qr}
    </div>`;
  })}`;
}

export function invitation(model: ClassModel): TemplateResult {
  const { settings, invitation: link } = model;
  const dialog = (): HTMLDialogElement | null => document.querySelector('.class-invite dialog');
  return html`<section class="panel stack class-invite" aria-label=${i18n._('How to join')}>
    <div class="class-pair">${field(settings, 'code')} ${field(settings, 'seats')}</div>
    ${instructions(model)}
    <div class="row">
      ${primaryButton(i18n._('Show the code large'), () => dialog()?.showModal())}
      <copy-button label=${i18n._('Copy students’ link')} .text=${link}></copy-button>
    </div>
    <p class="note">
      ${paragraph(
        i18n._(
          'Only the link carries the work and your options. To keep this class, bookmark this page.',
        ),
        ON_THIS_MACHINE &&
          i18n._(
            'This address works only on this machine. Host the site, or hand out the single file.',
          ),
      )}
    </p>
    <dialog aria-label=${i18n._('How to join')}>
      ${instructions(model)} ${button(i18n._('Close'), () => dialog()?.close(), { free: true })}
    </dialog>
  </section>`;
}
