import '../../shared/run-progress.ts';
import { html, nothing, type TemplateResult } from 'lit';
import type { System } from '../../../src/systems/plan.ts';
import { MOST_BETTORS, MOST_SYSTEMS } from '../../../src/systems/settings.ts';
import { SIDES } from '../../../src/systems/sides.ts';
import { STAKING_IDS, STAKINGS } from '../../../src/systems/stakings.ts';
import { field, settingsProblems } from '../../shared/fields.ts';
import type { Comparison } from './comparison.ts';
import { EXAMPLES } from './settings.ts';
import { coloursOf } from './standings.ts';

function menu(
  label: string,
  options: Record<string, { name: string }>,
  chosen: string,
  choose: (id: string) => void,
): TemplateResult {
  return html`<select
    aria-label=${label}
    @change=${({ target }: { target: HTMLSelectElement }) => choose(target.value)}
  >
    ${Object.entries(options).map(([id, { name }]) => html`<option value=${id} .selected=${id === chosen}>${name}</option>`)}
  </select>`;
}

/** A change to the list of systems takes its button away, so the focus goes to a system's menu. */
function changeList(comparison: Comparison, systems: System[], focus: number, event: Event): void {
  const list = (event.target as HTMLElement).closest('.systems-list');
  comparison.setSystems(systems);
  setTimeout(() => list?.querySelectorAll<HTMLElement>('select:first-child').item(focus)?.focus());
}

function systemsList(comparison: Comparison): TemplateResult {
  const { systems } = comparison.contest;
  const colours = coloursOf(systems);
  const add = (event: Event): void => {
    const unused = STAKING_IDS.filter((id) => !systems.some(({ staking }) => staking === id));
    changeList(
      comparison,
      [...systems, { side: 'banker', staking: unused[0] }],
      systems.length,
      event,
    );
  };
  const picker = (system: System, index: number): TemplateResult => {
    const name = `System ${index + 1}`;
    const change = (key: keyof System) => (id: string) =>
      comparison.setSystems(
        systems.map((each) => (each === system ? { ...each, [key]: id } : each)),
      );
    const remove = (event: Event): void =>
      changeList(
        comparison,
        systems.filter((each) => each !== system),
        0,
        event,
      );
    return html`<div class="systems-picker ${colours[index]}">
      <div class="row">
        ${menu(`${name} bets on`, SIDES, system.side, change('side'))}
        ${menu(`${name} staking`, STAKINGS, system.staking, change('staking'))}
        <button
          aria-label="Remove system ${index + 1}"
          ?hidden=${systems.length === 1}
          @click=${remove}
        >
          ×
        </button>
      </div>
      <p class="note">${SIDES[system.side].description} ${STAKINGS[system.staking].description}</p>
    </div>`;
  };
  return html`<div class="systems-list" role="group" aria-label="Systems to compare">
    ${systems.map(picker)}
    ${systems.length < MOST_SYSTEMS ? html`<button @click=${add}>Add a system</button>` : nothing}
  </div>`;
}

/** The main button is one element throughout, so that it keeps the keyboard's focus. */
function mainAction(comparison: Comparison): [string, () => void] {
  if (comparison.running) return ['Pause', () => comparison.runner.pause()];
  if (comparison.finished) return ['Run again', () => comparison.runAgain()];
  return [comparison.run.bettors > 0 ? 'Resume' : 'Run', () => comparison.start()];
}

function moreSettings({ settings, contest, values }: Comparison): TemplateResult {
  const help = { help: true };
  const cutOnly = { help: true, disabled: contest.game.deal !== 'cut' };
  return html`<details class="more-settings">
    <summary>More settings</summary>
    <div class="panel stack">
      <p class="note">
        Every bettor has <dfn>shoes</dfn> of their own (several decks shuffled together), and plays
        those same cards under each system. A stake is capped by the table maximum and by what the
        bettor has. Write “none” for no limit.
      </p>
      <div class="fields">
        ${field(settings, 'seed', help)} ${field(settings, 'decks', help)}
        ${field(settings, 'deal', { help: true, disabled: values.decks === 'infinite' })}
        ${(['burn', 'cut', 'oneMore'] as const).map((key) => field(settings, key, cutOnly))}
        ${(['commission', 'tiePays', 'workers', 'engine'] as const).map((key) => field(settings, key, help))}
      </div>
    </div>
  </details>`;
}

const MAIN_FIELDS = ['unit', 'bankroll', 'tableMax', 'target', 'coups', 'bettors'] as const;

export function controls(comparison: Comparison): TemplateResult {
  const { settings, runner, values, run } = comparison;
  const [name, act] = mainAction(comparison);
  return html`<section class="systems-controls no-print" aria-label="Controls">
      <div class="systems-examples" role="group" aria-label="Examples">
        <span class="note">Try a tip:</span>
        ${Object.entries(EXAMPLES).map(([label, setup]) => html`<button class="small" @click=${() => settings.set(setup)}>${label}</button>`)}
      </div>
      <button
        class="systems-unfold"
        aria-expanded=${comparison.unfolded}
        @click=${() => comparison.toggleFold()}
      >
        ${comparison.unfolded ? 'Hide' : 'Change'} the systems and limits
      </button>
      ${systemsList(comparison)}
      <div class="systems-run">
        <button class="primary" @click=${act}>${name}</button>
        <button
          ?disabled=${values.bettors >= MOST_BETTORS}
          @click=${() => comparison.extendTenfold()}
        >
          10× the bettors
        </button>
      </div>
      <div class="systems-fields">${MAIN_FIELDS.map((key) => field(settings, key))}</div>
      <div class="systems-progress">
        <run-progress
          noun="bettors"
          .done=${run.bettors}
          .total=${values.bettors}
          .running=${comparison.running}
          .rate=${runner.speed.rate && runner.speed.rate / values.coups}
        ></run-progress>
        ${moreSettings(comparison)}
      </div>
    </section>
    ${settingsProblems(settings)} ${comparison.workers.notices()}`;
}
