import '../kit/word-prompt.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { i18n } from '../../src/text/i18n.ts';
import { smallButton } from '../kit/controls.ts';
import { link, rich } from '../kit/rich.ts';
import type { ClassSession } from '../kit/session.ts';

function placeIn({ seat, code, value }: ClassSession): TemplateResult {
  const tags = { a: link('#/class'), class: html`<b translate="no">${code}</b>` };
  if (seat) return rich(i18n._('<a>Seat {n}</a> in class <class/>', { n: seat.number }), tags);
  if (value.role === 'teacher') return rich(i18n._('<a>Teaching</a> class <class/>'), tags);
  return code
    ? rich(i18n._('Class <class/>: <a>take a seat</a>'), tags)
    : rich(i18n._('A teacher’s link: <a>take a seat</a>'), tags);
}

/** Says, above every view, which class this browser is in, and offers the way out. */
export function classBar(
  session: ClassSession,
  acts: { left(this: void): void; finish(this: void): void },
): TemplateResult | typeof nothing {
  const { code, hide, without } = session.value;
  if (session.inCoursePage) return nothing;
  if (code === null && hide === null && without.length === 0) return nothing;
  const leave = (): void => {
    session.leave();
    acts.left();
  };
  // Somebody who has not said that a seat's work is theirs cannot remove it.
  const canFinish = session.seat && session.vouched;
  return html`<aside class="class-bar no-print" aria-label=${i18n._('Your class')}>
    <p>
      ${placeIn(session)}${session.exactHidden ? ` · ${i18n._('Exact values are hidden')}` : ''}
    </p>
    ${canFinish ? smallButton(i18n._('Finish on this machine'), acts.finish) : smallButton(i18n._('Leave the class'), leave)}
  </aside>`;
}
