import { html, nothing, type TemplateResult } from 'lit';
import type { ClassSession } from '../kit/session.ts';

/** Says, above every view, which class this browser is in, and offers the way out. */
export function classBar(
  session: ClassSession,
  leave: () => void,
): TemplateResult | typeof nothing {
  const { seat, code, exactHidden, leftOut } = session;
  if (!code && !exactHidden && leftOut.length === 0) return nothing;
  const place = seat
    ? html`<strong>Seat ${seat.number}</strong> in class <strong>${code}</strong>`
    : html`${code ? html`Class <strong>${code}</strong>` : 'A teacher’s link'} ·
        <a href="#/class">take a seat</a>`;
  return html`<aside class="class-bar no-print" aria-label="Your class">
    <p>${place}${exactHidden ? ' · exact values are hidden' : ''}</p>
    <button class="small" @click=${leave}>Leave the class</button>
  </aside>`;
}
