// The buttons of a `RunModel`.

import { html, type TemplateResult } from 'lit';
import { MAX_COUPS } from '../../src/settings/run.ts';
import { i18n } from '../../src/text/i18n.ts';
import { type Action, runControls } from './run-controls.ts';
import type { RunModel, RunValues } from './run-model.ts';

function startAction<V extends RunValues>(model: RunModel<V>): Action {
  const { state, values } = model;
  if (values.pace === 'step') return { label: i18n._('Next coup'), act: () => model.start() };
  if (state !== 'done') return { label: i18n._('Deal'), act: () => model.start() };
  return { label: i18n._('Deal again'), act: () => model.runAgain() };
}

/** The one obvious button, and how far the run has got. */
export function dealControls<V extends RunValues>(model: RunModel<V>): TemplateResult {
  const { dealing, state, tally, values, secondsLeft } = model;
  const stepping = values.pace === 'step';
  return html`<div class="deal-controls" ?data-repeat=${stepping}>
    ${runControls({
      job: dealing,
      state: stepping ? 'idle' : state,
      done: tally.coups,
      total: values.coups,
      secondsLeft,
      start: startAction(model),
      resume: () => model.start(),
    })}
  </div>`;
}

export function extendAndReset<V extends RunValues>(model: RunModel<V>): TemplateResult {
  return html`<button
      class="small"
      ?disabled=${model.state !== 'done' || model.values.coups >= MAX_COUPS}
      @click=${() => model.extendTenfold()}
    >
      ${i18n._('10× more')}
    </button>
    <button class="small" data-free @click=${() => model.reset()}>${i18n._('Reset')}</button>`;
}
