import { html, nothing, type TemplateResult } from 'lit';
import type { Analysis } from '../../../src/records/analysis.ts';
import type { Played } from '../../../src/records/summary.ts';
import * as verdict from '../../../src/records/verdict.ts';
import { systemName } from '../../../src/systems/names.ts';
import { SIDE_IDS, SIDES } from '../../../src/systems/sides.ts';
import { STAKING_IDS, STAKINGS } from '../../../src/systems/stakings.ts';
import { count, figure, signed } from '../../../src/text/numbers.ts';
import { scrollingTable } from '../../kit/data-table.ts';
import { field, settingsProblems } from '../../shared/fields.ts';
import { luckChart, pathChart } from './charts.ts';
import type { Desk } from './desk.ts';

function allSystems({ settings }: Desk, analysis: Analysis): TemplateResult {
  const { systems } = analysis.summary;
  const chosen = verdict.chosenSystem(analysis);
  const cell = (played: Played): TemplateResult => {
    const { side, staking, net, largestStake } = played;
    const text = signed(net, Math.abs(net) < 1000 ? 2 : 0);
    return html`<button
      aria-label="${systemName(played)}: ${text} (${figure(largestStake)})"
      aria-pressed=${played === chosen}
      @click=${() => settings.set({ side, staking })}
    >
      ${text} <span class="note">(${figure(largestStake)})</span>
    </button>`;
  };
  const rows = STAKING_IDS.map((staking) => [
    STAKINGS[staking].name,
    ...systems.filter((played) => played.staking === staking).map(cell),
  ]);
  const head = ['Staking', ...SIDE_IDS.map((side) => SIDES[side].name)];
  const ahead = systems.filter(({ net }) => net > 0).length;
  return html`<h3>Every system on your results</h3>
    <p>${count(ahead)} of the ${count(systems.length)} finished ahead. ${verdict.HINDSIGHT_NOTE}</p>
    <p class="note">
      Each cell gives the points won or lost and, in brackets, the largest stake that it took. With
      no bankroll or table maximum, a system may stake sums that nobody has.
    </p>
    <div class="all-systems">${scrollingTable('Points won by every system', { head, rows })}</div>`;
}

export function bettingSection(desk: Desk, analysis: Analysis): TemplateResult | typeof nothing {
  const { settings, session } = desk;
  if (session.leftOut.includes('systems')) return nothing;
  const { side, staking } = analysis.values;
  const luck = session.exactHidden
    ? nothing
    : html`<old-chart level="3" .spec=${luckChart(analysis)}></old-chart>`;
  return html`<section class="section stack">
    <h2>What would a betting system have done?</h2>
    <div class="system-fields no-print">
      ${(['side', 'staking', 'unit', 'bankroll', 'tableMax'] as const).map((key) => field(settings, key))}
    </div>
    <details class="no-print">
      <summary>More settings</summary>
      <div class="fields">
        ${(['target', 'commission', 'tiePays', 'seed'] as const).map((key) => field(settings, key, { help: true }))}
      </div>
    </details>
    <div>${settingsProblems(settings)}</div>
    <p class="note">${SIDES[side].description} ${STAKINGS[staking].description}</p>
    <p role="status">
      ${verdict.systemInWords(analysis)} ${session.exactHidden ? '' : verdict.luckInWords(analysis)}
    </p>
    <div class="columns">
      <old-chart level="3" .spec=${pathChart(analysis)}></old-chart>
      ${luck}
    </div>
    ${allSystems(desk, analysis)}
  </section>`;
}
