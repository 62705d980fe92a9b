// The teacher's saved classes.

import { html, nothing, type TemplateResult } from 'lit';
import { hashOf } from '../../../../src/settings/link.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { commaList } from '../../../../src/text/punctuation.ts';
import { filesButton, smallButton } from '../../../kit/controls.ts';
import { download } from '../../../kit/download.ts';
import type { ClassModel } from '../model.ts';

export function classLinks({ classes, code, page }: ClassModel): TemplateResult[] {
  return classes.all.map(({ values }) => {
    const isOpen = page === 'teacher' && values.code === code;
    return html`<a
      class="button small"
      translate="no"
      href=${hashOf('class', { role: 'teacher', code: values.code })}
      aria-current=${isOpen ? 'true' : nothing}
      >${values.code}</a
    >`;
  });
}

export function openButton({ classes }: ClassModel, look = ''): TemplateResult {
  return filesButton(i18n._('Open a saved class'), (files) => classes.openFiles(files), look);
}

export function classesPanel(model: ClassModel): TemplateResult {
  const { classes, code, saved } = model;
  const save = (): void =>
    download(
      `baccarat class ${code}`,
      'json',
      new Blob([classes.fileText], { type: 'application/json' }),
    );
  // While storage cannot be read, Undo could not put back what is in it.
  const unread = !saved.collected.loaded;
  return html`<section class="panel stack class-shelf">
    <h2>${i18n._('Your classes')}</h2>
    <div class="row">
      ${classLinks(model)}
      <a class="button small quiet" href="#/class?role=teacher">${i18n._('Start a class')}</a>
    </div>
    <p class="note">
      ${i18n._('Each is saved in this browser as you change it. Its file holds the right answers and all that you collected, names included.')}
    </p>
    <div class="row">
      ${smallButton(i18n._('Save to a file'), save)} ${openButton(model, 'small')}
      ${smallButton(i18n._('Copy for another class'), () => classes.copy())}
      ${smallButton(i18n._('Delete this class'), () => classes.remove(), { look: 'quiet', disabled: unread })}
    </div>
  </section>`;
}

/** An old bookmark or a file never replaces a saved class unasked. */
export function otherVersion({ classes }: ClassModel): TemplateResult | typeof nothing {
  const { differences } = classes;
  if (differences.length === 0) return nothing;
  return html`<div class="notice row no-print class-version" role="status" data-free>
    <p>
      ${i18n._('What you opened has another version of this class, and yours was kept. They differ in: {settings}.', { settings: commaList(differences) })}
    </p>
    ${smallButton(i18n._('Keep mine'), () => classes.declineOffer())}
    ${smallButton(i18n._('Use the other version'), () => classes.takeOffer())}
  </div>`;
}
