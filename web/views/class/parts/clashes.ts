// What the teacher has to decide about a seat: whose its work is, and which of two answers counts.

import { html, nothing, type TemplateResult } from 'lit';
import type { SharedSeat, Student } from '../../../../src/classroom/students.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { commaList } from '../../../../src/text/punctuation.ts';
import { checkBox, smallButton } from '../../../kit/controls.ts';
import type { ClassModel } from '../model.ts';

export function whoseWork({ marks }: ClassModel, shared: SharedSeat): TemplateResult {
  const { seat, names, same } = shared;
  return html`<div class="stack class-whose">
    <p>
      ${i18n._('Seat {seat} handed in under {n} names. Are they one student?', { seat, n: names.length })}
      <b translate="no">${marks.namesShown ? commaList(names) : ''}</b>
    </p>
    <div class="row">
      ${smallButton(i18n._('One student'), () => marks.sayWhose(shared, true), { pressed: same === true })}
      ${smallButton(i18n._('Different students'), () => marks.sayWhose(shared, false), { pressed: same === false })}
      ${smallButton(i18n._('Show names'), () => marks.showNames(true), { look: 'quiet', hidden: marks.namesShown })}
    </div>
  </div>`;
}

export function latestBox({ marks }: ClassModel, { seat, changed }: Student): TemplateResult {
  const chosen = marks.usesLatest(seat);
  const label = i18n._(
    'Seat {seat} ({n, plural, =0 {no answer} one {# answer} other {# answers}} changed): use the latest',
    { seat, n: changed.size },
  );
  return checkBox(label, chosen, () => marks.useLatest(seat, !chosen));
}

/** `paper` narrows it to the answers on show. */
export function clashes(model: ClassModel, paper?: string): TemplateResult {
  const { students, shared } = model.saved.roll;
  const open = shared.filter(({ same }) => same === undefined);
  const again = students.filter(({ changed }) =>
    [...changed].some((key) => key.startsWith(`${paper}/`)),
  );
  const changes = html`<fieldset class="notice stack class-again no-print">
    <legend class="visually-hidden">${i18n._('Handed in again')}</legend>
    <p>
      ${i18n._('{n, plural, one {# seat has} other {# seats have}} changed an answer. The first counts, unless you choose the latest.', { n: again.length })}
    </p>
    ${again.map((student) => latestBox(model, student))}
  </fieldset>`;
  return html`<div class="notice stack class-again no-print" ?hidden=${open.length === 0}>
      ${open.map((each) => whoseWork(model, each))}
    </div>
    ${again.length > 0 ? changes : nothing}`;
}
