// The buttons of a `CoupRun`.

import { html, type TemplateResult } from 'lit';
import { MAX_COUPS } from '../../src/settings/run.ts';
import { i18n } from '../../src/text/i18n.ts';
import type { CoupRun, RunValues } from './coup-run.ts';
import { type Action, runControls } from './run-controls.ts';

function startAction<V extends RunValues>(run: CoupRun<V>, again: () => void): Action {
  if (run.stepping) return { label: i18n._('Next coup'), act: () => run.start() };
  if (run.state !== 'done') return { label: i18n._('Deal'), act: () => run.start() };
  return { label: i18n._('Deal again'), act: again };
}

/** The one obvious button, and how far the run has got. */
export function dealControls<V extends RunValues>(
  run: CoupRun<V>,
  again = (): void => run.restart(),
): TemplateResult {
  const { job, state, stepping, secondsLeft } = run;
  return html`<div class="deal-controls" ?data-repeat=${stepping}>
    ${runControls({
      job,
      state: stepping && state !== 'running' ? 'idle' : state,
      done: run.count,
      total: run.end,
      secondsLeft,
      start: startAction(run, again),
      resume: () => run.resume(),
    })}
  </div>`;
}

export function extendAndReset<V extends RunValues>(run: CoupRun<V>): TemplateResult {
  return html`<button
      class="small"
      ?disabled=${run.state !== 'done' || run.end >= MAX_COUPS}
      @click=${() => run.extendTenfold()}
    >
      ${i18n._('10× more')}
    </button>
    <button class="small" data-free @click=${() => run.reset()}>${i18n._('Reset')}</button>`;
}
