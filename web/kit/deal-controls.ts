// The buttons of a `CoupRun`.

import { html, type TemplateResult } from 'lit';
import { MAX_COUPS } from '../../src/settings/run.ts';
import { i18n } from '../../src/text/i18n.ts';
import { smallButton } from './controls.ts';
import type { CoupRun, RunValues } from './coup-run.ts';
import { type Action, runControls } from './run-controls.ts';

function startAction<V extends RunValues>(run: CoupRun<V>, again: () => void): Action {
  if (run.stepping) return { label: i18n._('Next coup'), act: () => run.start() };
  if (run.state !== 'done') return { label: i18n._('Deal'), act: () => run.start() };
  return { label: i18n._('Deal again'), act: again };
}

interface DealOptions {
  /** What "Deal again" does. */
  again?(this: void): void;
  /** The earlier number of coups that the view shows, if it is rewound. */
  rewoundTo?: number;
}

/** The one obvious button, and how far the run has got. */
export function dealControls<V extends RunValues>(
  run: CoupRun<V>,
  { again = () => run.restart(), rewoundTo }: DealOptions = {},
): TemplateResult {
  const { job, state, stepping, secondsLeft } = run;
  const rewound = rewoundTo !== undefined && state !== 'running';
  return html`<div class="deal-controls" ?data-repeat=${stepping}>
    ${runControls({
      job,
      state: stepping && state !== 'running' ? 'idle' : state,
      stage: rewound ? i18n._('Rewound from coup {n, number}', { n: run.count }) : undefined,
      done: rewound ? rewoundTo : run.count,
      total: run.end,
      secondsLeft,
      start: startAction(run, again),
      resume: () => run.resume(),
    })}
  </div>`;
}

export function extendAndReset<V extends RunValues>(run: CoupRun<V>): TemplateResult {
  const disabled = run.state !== 'done' || run.end >= MAX_COUPS;
  return html`${smallButton(i18n._('10× more'), () => run.extendTenfold(), { disabled })}
  ${smallButton(i18n._('Reset'), () => run.reset(), { free: true })}`;
}
