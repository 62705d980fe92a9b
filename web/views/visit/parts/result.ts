import { html, type TemplateResult } from 'lit';
import { i18n } from '../../../../src/text/i18n.ts';
import type { Job } from '../../../kit/job.ts';

/** A job's result. The last one fades while the next is worked out, so that nothing moves. */
export function resultOf<T>(job: Job<T>, show: (result: T) => TemplateResult): TemplateResult {
  const result = job.previous;
  const busy = job.value === undefined;
  return html`<div class="stack visit-result ${busy && result ? 'outdated' : ''}" aria-busy=${busy}>
    ${result ? show(result) : html`<p class="note">${i18n._('Working it out…')}</p>`}
  </div>`;
}
