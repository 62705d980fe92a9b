// The top of the teacher's page: the class's settings, and what the students need to join.

import '../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { lockOf, OPTIONAL_VIEWS, type OptionalView } from '../../../src/classroom/restrictions.ts';
import { readSettings, writeSettings } from '../../../src/settings/schema.ts';
import { counted } from '../../../src/text/numbers.ts';
import { embedSnippet, HOSTED } from '../../kit/embed.ts';
import { field } from '../../shared/fields.ts';
import type { Classroom } from './classroom.ts';
import { qrCode } from './qr-code.ts';
import { invitationSchema } from './settings.ts';

const VIEW_NAMES: Record<OptionalView, string> = {
  table: 'The table',
  chemin: 'Chemin de fer',
  systems: 'Betting systems',
};

const ON_THIS_MACHINE = ['localhost', '127.0.0.1', '[::1]'].includes(location.hostname);

/** Whether the link carries something that a student who only types the code would not get. */
function needsLink({ values }: Classroom): boolean {
  const usual = {
    ...readSettings(invitationSchema, {}).values,
    code: values.code,
    coups: values.coups,
  };
  const [given, typed] = [values, usual].map((each) => writeSettings(invitationSchema, each));
  return JSON.stringify(given) !== JSON.stringify(typed);
}

function instructions(classroom: Classroom): TemplateResult {
  const { code, values, invitation } = classroom;
  const address = location.host + location.pathname.replace(/\/(index\.html)?$/, '');
  const breakable = address.split(/(?=\/)/).map((part) => html`${part}<wbr />`);
  const site = HOSTED ? html`<strong>${breakable}</strong>` : 'Baccarat Lab';
  const byLink = HOSTED
    ? 'Scan this or open your teacher’s link'
    : 'Choose Class, and paste your teacher’s link';
  const [first, last] = needsLink(classroom)
    ? [`${byLink}, to join class`, 'Then type']
    : [html`Open ${site}, choose <strong>Class</strong>, and type`, 'with'];
  return html`<div class="class-steps">
      <p>${first}</p>
      <p class="class-code">${code}</p>
      <p>
        ${last} your seat number, 1 to ${values.seats}, and deal ${counted(values.coups, 'coup')}.
      </p>
    </div>
    ${HOSTED ? guard([invitation], () => qrCode(invitation)) : nothing}`;
}

function showLarge({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.closest('section')?.querySelector('dialog')?.showModal();
}

function closeLarge({ currentTarget }: { currentTarget: HTMLElement }): void {
  currentTarget.closest('dialog')?.close();
}

function hiding(classroom: Classroom, update: () => void): TemplateResult {
  const { settings, values } = classroom;
  const lock = ({ target }: { target: HTMLInputElement }): void => {
    if (target.value.trim()) settings.set({ hide: lockOf(target.value) });
    // The page may be on the projector, so the word does not stay in sight.
    target.value = '';
  };
  const peek = ({ target }: { target: HTMLInputElement }): void => {
    classroom.peeking = target.checked;
    update();
  };
  return html`<div class="stack">
    <div class="field">
      <label for="class-word">Hide exact values until students type this word</label>
      <input
        id="class-word"
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        placeholder=${values.hide === null ? '' : 'Type here to change the word'}
        aria-describedby="class-word-help"
        @change=${lock}
      />
      <p id="class-word-help" class="note">
        It keeps a discovery from being spoiled. It is no exam security: anyone who leaves the
        class, or opens the site without your link, sees everything.
      </p>
    </div>
    <div role="status">
      ${values.hide === null ? nothing : html`<p><strong>A word is set.</strong> Remember it: it is not shown again.</p>`}
    </div>
    ${
      values.hide === null
        ? nothing
        : html`<div class="row">
            <label class="check">
              <input type="checkbox" .checked=${classroom.peeking} @change=${peek} />
              Show exact values on this page
            </label>
            <button class="small" @click=${() => settings.set({ hide: null })}>
              Remove the word
            </button>
          </div>`
    }
  </div>`;
}

function leavingOut({ settings, values }: Classroom): TemplateResult {
  const toggle = (view: OptionalView): void =>
    settings.set({
      without: OPTIONAL_VIEWS.filter((each) => values.without.includes(each) !== (each === view)),
    });
  return html`<fieldset class="class-views">
    <legend>Leave out</legend>
    ${OPTIONAL_VIEWS.map(
      (view) =>
        html`<label class="check">
          <input
            type="checkbox"
            .checked=${values.without.includes(view)}
            @change=${() => toggle(view)}
          />${VIEW_NAMES[view]}
        </label>`,
    )}
  </fieldset>`;
}

function shoe({ settings, values }: Classroom): TemplateResult {
  const infinite = values.decks === 'infinite';
  const cutOnly = { disabled: infinite || values.deal !== 'cut' };
  return html`<div class="fields">
    ${field(settings, 'decks')} ${field(settings, 'deal', { disabled: infinite })}
    ${field(settings, 'burn', cutOnly)} ${field(settings, 'cut', cutOnly)}
    ${field(settings, 'oneMore', cutOnly)} ${field(settings, 'commission')}
    ${field(settings, 'tiePays')}
  </div>`;
}

export function invitation(classroom: Classroom, update: () => void): TemplateResult {
  const { settings, invitation: link } = classroom;
  const onlyByLink = HOSTED
    ? 'Your changes reach students only through the link or the QR code. The class code alone does not carry them.'
    : 'Your changes reach students only through the link. They can paste it in place of the class code, wherever their copy of this file is.';
  return html`<section class="class-setup no-print" aria-label="The class">
    <div class="stack">
      <div class="class-fields">
        ${field(settings, 'code')} ${field(settings, 'seats')} ${field(settings, 'coups')}
      </div>
      <div class="row">
        <button class="primary" @click=${showLarge}>Show the code large</button>
        <copy-button label="Copy students’ link" .text=${link}></copy-button>
        ${HOSTED ? html`<copy-button label="Copy embed code" .text=${embedSnippet(link)}></copy-button>` : nothing}
      </div>
      ${needsLink(classroom) ? html`<p class="note">${onlyByLink}</p>` : nothing}
      <p class="note" ?hidden=${!ON_THIS_MACHINE}>
        This address works only on this machine. Host the site, or hand out the single file.
      </p>
    </div>
    <div class="panel class-invitation">${instructions(classroom)}</div>
    <details>
      <summary>Hide exact values, leave out views, or change the shoe</summary>
      <div class="panel stack">
        <div class="columns">${hiding(classroom, update)} ${leavingOut(classroom)}</div>
        ${shoe(classroom)}
      </div>
    </details>
    <dialog aria-label="How to join">
      <div class="class-invitation">${instructions(classroom)}</div>
      <button @click=${closeLarge}>Close</button>
    </dialog>
  </section>`;
}
