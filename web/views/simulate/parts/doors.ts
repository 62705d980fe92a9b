import { html, type TemplateResult } from 'lit';
import { i18n } from '../../../../src/text/i18n.ts';
import type { ClassSession } from '../../../kit/session.ts';

/** Where a teacher, a student and a player each begin. */
export function doors(session: ClassSession): TemplateResult {
  const all = [
    {
      href: '#/class?role=teacher',
      name: i18n._('Teach it'),
      line: i18n._('Set up a class with one link. Nobody needs an account.'),
      offered: !session.seat,
    },
    {
      href: '#/lessons',
      name: i18n._('Learn it'),
      line: i18n._('Lessons in probability: make a guess, then put it to the test.'),
      offered: true,
    },
    {
      href: '#/visit',
      name: i18n._('Plan a visit'),
      line: i18n._('See what an evening of baccarat is likely to cost.'),
      offered: session.offers('bets') && session.offers('visit'),
    },
  ];
  return html`<nav class="doors no-print" aria-label=${i18n._('Where to begin')}>
    ${all
      .filter(({ offered }) => offered)
      .map(
        ({ href, name, line }) =>
          html`<a class="panel" href=${href}><b>${name}</b> <span class="note">${line}</span></a>`,
      )}
  </nav>`;
}
