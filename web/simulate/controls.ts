import '../shared/run-progress.ts';
import { html, type TemplateResult } from 'lit';
import { MAX_COUPS } from '../../src/settings/run.ts';
import { count } from '../../src/text/numbers.ts';
import { field, segmentsField, settingsProblems } from '../shared/fields.ts';
import type { Dashboard } from './dashboard.ts';

const STEPS = [1, 100, 10_000];

/** The main button is one element throughout, so that it keeps the keyboard's focus. */
function mainAction(dashboard: Dashboard): [string, () => void] {
  const { running, finished, runner, values } = dashboard;
  if (running) return ['Pause', () => runner.pause()];
  if (values.pace === 'step') return ['Next coup', () => dashboard.start()];
  if (finished) return ['10× more', () => dashboard.extendTenfold()];
  return [runner.coups > 0 ? 'Resume' : 'Run', () => dashboard.start()];
}

function moreSettings({ settings, game, values }: Dashboard): TemplateResult {
  const cutOnly = { help: true, disabled: game.deal !== 'cut' };
  return html`<details class="more-settings">
    <summary>More settings</summary>
    <div class="panel stack">
      <p class="note">
        A <dfn>shoe</dfn> is several decks shuffled together. Dealing stops at the
        <dfn>cut card</dfn>, a marker near its end, and a new shoe is shuffled. Changing the shoe
        starts the run afresh; changing a payout does not.
      </p>
      <div class="fields">
        ${field(settings, 'deal', { help: true, disabled: values.decks === 'infinite' })}
        ${field(settings, 'burn', cutOnly)} ${field(settings, 'cut', cutOnly)}
        ${field(settings, 'oneMore', cutOnly)} ${field(settings, 'commission', { help: true })}
        ${field(settings, 'tiePays', { help: true })} ${field(settings, 'workers', { help: true })}
        ${field(settings, 'engine', { help: true })}
      </div>
    </div>
  </details>`;
}

export function controls(dashboard: Dashboard): TemplateResult {
  const { settings, runner, values } = dashboard;
  const [name, act] = mainAction(dashboard);
  return html`
    <section class="controls no-print" aria-label="Controls">
      <div class="main-buttons">
        <button class="primary" ?disabled=${runner.coups >= MAX_COUPS} @click=${act}>
          ${name}
        </button>
        <button
          title="A new seed, with this path left faintly behind"
          @click=${() => dashboard.runAgain()}
        >
          Run again
        </button>
        <button @click=${() => dashboard.reset()}>Reset</button>
      </div>
      <div class="step-buttons" role="group" aria-label="Deal more coups">
        ${STEPS.map((more) => html`<button @click=${() => dashboard.add(more)}>+${count(more)}</button>`)}
      </div>
      ${segmentsField(settings, 'pace')}
      <div class="main-fields">
        ${field(settings, 'coups')} ${field(settings, 'decks')} ${field(settings, 'seed')}
      </div>
    </section>
    <div class="under-controls">
      <run-progress
        .done=${runner.coups}
        .total=${values.coups}
        .running=${dashboard.running}
        .rate=${dashboard.byHand ? undefined : runner.speed.rate}
        .secondsLeft=${runner.secondsLeft}
      ></run-progress>
      ${moreSettings(dashboard)}
    </div>
    ${settingsProblems(settings)} ${dashboard.workers.notices()}
  `;
}
