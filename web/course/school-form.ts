// Handing in through the school's form.

import '../kit/copy-button.ts';
import { html, type TemplateResult } from 'lit';
import { formWith } from '../../src/classroom/school-form.ts';
import { i18n } from '../../src/text/i18n.ts';
import { rich } from '../kit/rich.ts';
import type { SeatWork } from './seat-work.ts';

/** Some servers refuse a longer address, and a sign-in page on the way makes it longer still. */
const LONGEST_ADDRESS = 2000;

/** In the form in which no other alphabet can pass for a host that one knows. */
export function hostOf(form: string): TemplateResult {
  return html`<b translate="no">${new URL(form).host}</b>`;
}

export function formLink(
  href: string,
  text: string,
  look: string,
  followed?: () => void,
): TemplateResult {
  return html`<a
    class="button ${look}"
    href=${href}
    target="_blank"
    rel="noopener noreferrer"
    @click=${followed}
    >${text}</a
  >`;
}

export function handInByForm(form: string, work: SeatWork): TemplateResult {
  const { text } = work;
  const filled = formWith(form, text);
  const handedIn = (): void => work.noteHandedIn();
  const host = { host: hostOf(form) };
  const byCopying = html`<div class="row">
    <copy-button label=${i18n._('Copy to hand in')} .text=${text} @click=${handedIn}></copy-button>
    ${formLink(formWith(form, ''), i18n._('Open the empty form'), 'small')}
  </div>`;
  if (filled.length > LONGEST_ADDRESS)
    return html`<p>
        ${rich(i18n._('Your work is too long to go in a link. Copy it, open the form at <host/>, and paste it there.'), host)}
      </p>
      ${byCopying}`;
  return html`<div>${formLink(filled, i18n._('Hand in with the form'), 'primary', handedIn)}</div>
    <p class="note">
      ${rich(i18n._('This opens a form at <host/>, with your name and answers filled in. Send it from there.'), host)}
    </p>
    <details>
      <summary>${i18n._('Is the form not filled in?')}</summary>
      ${byCopying}
    </details>`;
}
