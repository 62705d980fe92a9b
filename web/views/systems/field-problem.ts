import { html, type TemplateResult } from 'lit';
import type { Comparison } from './comparison.ts';
import type { ViewValues } from './settings.ts';

/** Repeats a refusal beside a field that is far below the view's list of problems. */
export function fieldProblem({ settings }: Comparison, key: keyof ViewValues): TemplateResult {
  const { name, label } = settings.schema.settings[key];
  const problem = settings.formProblems.find((text) => text.startsWith(`“${label}”`));
  return html`<p id="systems-${name}-problem" class="systems-problem" ?hidden=${!problem}>
    ${problem}
  </p>`;
}
