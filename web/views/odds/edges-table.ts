import '../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { NO_EDGE } from '../../../src/odds/breakdown.ts';
import { favours } from '../../../src/odds/counting.ts';
import { OUTCOMES } from '../../../src/rules/coup.ts';
import { oddsReport } from '../../../src/simulation/reports.ts';
import { percent, signed } from '../../../src/text/numbers.ts';
import { colourOf } from '../../kit/colours.ts';
import { downloadCsv, downloadJson } from '../../kit/download.ts';
import { settingsProblems } from '../../shared/fields.ts';
import type { Explorer, Odds } from './explorer.ts';
import { simulationLink } from './settings.ts';

function edgeRow(explorer: Explorer, place: number): TemplateResult {
  const { theory, usual } = explorer.odds;
  const { id, name, exact } = theory.edges[place];
  const change = exact.mean - usual.edges[place].exact.mean;
  return html`<tr class="${colourOf(id)} ${favours(exact.mean) ? 'favourable' : ''}">
    <th scope="row">
      <label class="check ${colourOf(id) === 'other' ? '' : 'coloured'}">
        <input
          type="radio"
          name="odds-chosen-bet"
          .checked=${place === explorer.chosen}
          @change=${() => explorer.settings.set({ bet: id })}
        /><span>${name}</span>
      </label>
    </th>
    <td>${percent(exact.mean, 4)}</td>
    <td class="note">${Math.abs(change) < NO_EDGE ? '–' : signed(100 * change, 4)}</td>
  </tr>`;
}

function saveCsv({ theory, words }: Odds): void {
  const rows = theory.edges.map(({ id, name, exact }) => [id, name, exact.mean, exact.sd, words]);
  downloadCsv('baccarat odds', [['id', 'name', 'edge', 'sd', 'game'], ...rows]);
}

/** Every bet's edge, beside whatever is being changed. */
export function edgesTable(explorer: Explorer): TemplateResult {
  const { odds } = explorer;
  return html`<section class="panel stack odds-edges" aria-labelledby="odds-edges">
    <div>
      <h2 id="odds-edges">Every bet’s exact edge</h2>
      <p class="note">
        An <dfn>edge</dfn> is the expected loss per unit staked, with a tie counted as a bet made.
        Below zero, it favours the bettor.
      </p>
    </div>
    <table class="data" aria-label="Edges">
      <thead>
        <tr>
          <th scope="col">Bet</th>
          <th scope="col">Edge</th>
          <th scope="col">Change</th>
        </tr>
      </thead>
      <tbody>
        ${odds.bets.map((_, place) => edgeRow(explorer, place))}
      </tbody>
    </table>
    <p class="note">Change is in percentage points, from the usual eight-deck game.</p>
    <div class="row no-print" role="group" aria-label="Share and download">
      <copy-button .text=${explorer.settings.href}></copy-button>
      <button class="small" @click=${() => saveCsv(odds)}>CSV</button>
      <button
        class="small"
        @click=${() => downloadJson('baccarat odds', oddsReport(explorer.values, odds.theory))}
      >
        JSON
      </button>
    </div>
  </section>`;
}

/** Stays in view. On a phone, where the table scrolls away, it also holds three of the edges. */
export function gameBar(explorer: Explorer): TemplateResult {
  const { odds, values, chosen, isUsual } = explorer;
  const { id: chosenId } = odds.bets[chosen];
  const shown = [...OUTCOMES.slice(0, 2), colourOf(chosenId) === 'other' ? chosenId : 'tie'];
  return html`<div class="odds-bar">
    <div>
      <p class="game-words" title=${odds.words}>
        <strong>${isUsual ? 'The usual game:' : 'Your game:'}</strong> ${odds.words}
      </p>
      <dl aria-label="Edges in brief">
        ${shown.map((id) => {
          const { name, exact } = odds.theory.edges[explorer.placeOf(id)];
          return html`<div class=${colourOf(id)}>
            <dt class="coloured">${name}</dt>
            <dd>${percent(exact.mean, 2)}</dd>
          </div>`;
        })}
      </dl>
      <button class="no-print" aria-disabled=${isUsual || nothing} @click=${() => explorer.reset()}>
        Reset
      </button>
      <a class="button primary no-print" href=${simulationLink(values, chosenId)}>Simulate this</a>
    </div>
    ${settingsProblems(explorer.settings)}
  </div>`;
}
