// What the lists of bets and of sets of bets share.

import { html, type TemplateResult } from 'lit';
import { i18n } from '../../../../src/text/i18n.ts';
import { smallButton } from '../../../kit/controls.ts';

/** The button that was pressed is about to go or to move, and the keyboard's focus must not. */
export function focusSoon(selector: string): void {
  setTimeout(() => document.querySelector<HTMLElement>(selector)?.focus());
}

export function entries(items: readonly TemplateResult[], classes = ''): TemplateResult {
  return html`<ul class="entries plain ${classes}" ?hidden=${items.length === 0}>
    ${items}
  </ul>`;
}

/** `next` finds what takes the focus once the entry has gone. */
export function removeButton(name: string, remove: () => void, next: string): TemplateResult {
  const label = i18n._('Remove {name}', { name });
  const act = (): void => {
    remove();
    focusSoon(next);
  };
  return smallButton(i18n._('Remove'), act, { label, look: 'no-print', free: true });
}
