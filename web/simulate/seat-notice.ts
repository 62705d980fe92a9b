import { html, type TemplateResult } from 'lit';
import { quote } from '../../src/text/quote.ts';
import { notices } from '../shared/notices.ts';
import type { Dashboard } from './dashboard.ts';

/** A student whose seed has changed would otherwise not know why the teacher's key disagrees. */
export function seatNotice({ session: { seed }, settings, values }: Dashboard): TemplateResult {
  const restore = (): void => {
    settings.set({ seed });
    document.querySelector<HTMLElement>('.main-buttons .primary')?.focus();
  };
  const notice = (own: string): TemplateResult =>
    html`This run is not your seat’s, so it is not on the teacher’s chart.
      <button class="small no-print" @click=${restore}>Back to my seed, ${quote(own)}</button>`;
  return notices({ news: [seed !== undefined && seed !== values.seed && notice(seed)] });
}
