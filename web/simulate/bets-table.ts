import { html, nothing, type TemplateResult } from 'lit';
import { BET_IDS, MAIN_BETS } from '../../src/rules/bets.ts';
import { OUTCOME_NAMES, OUTCOMES } from '../../src/rules/coup.ts';
import { outcomeCounts } from '../../src/rules/tally.ts';
import { cutCardShows } from '../../src/simulation/cut-card.ts';
import { observe, type Theory } from '../../src/simulation/theory.ts';
import { Z95 } from '../../src/stats/normal.ts';
import { estimateCells } from '../../src/text/estimates.ts';
import { count, percent } from '../../src/text/numbers.ts';
import { colourOf } from '../shared/colours.ts';
import type { Dashboard } from './dashboard.ts';

/** The gauge runs this many standard errors each way. */
const GAUGE_REACH = 4;

/** The distance as a dot on a line, with the 95% band shaded. */
function gauge(distance: number | null): TemplateResult {
  const at = (errors: number): number => 50 + (45 * errors) / GAUGE_REACH;
  const dot = at(Math.max(-GAUGE_REACH, Math.min(GAUGE_REACH, distance ?? 0)));
  return html`<svg class="gauge" viewBox="0 0 100 14" aria-hidden="true">
    <rect x=${at(-Z95)} width=${at(Z95) - at(-Z95)} height="14" rx="2" />
    <path d="M5 7h90M50 0v14" />
    <circle cx=${dot} cy="7" r=${distance === null ? 0 : 4} />
  </svg>`;
}

function betRow(dashboard: Dashboard, bet: Theory['edges'][number]): TemplateResult {
  const { tally, values, settings, game, exactHidden } = dashboard;
  const estimate = tally.coups > 0 ? observe(bet, tally) : undefined;
  const cells = estimate && estimateCells(estimate, bet.exact.mean);
  const distance = estimate?.distance ?? null;
  const flagged = Math.abs(distance ?? 0) > Z95 && cutCardShows(game, tally.coups);
  const charted = values.bets.includes(bet.id);
  const toggle = (): void =>
    settings.set({
      bets: charted ? values.bets.filter((id) => id !== bet.id) : [...values.bets, bet.id],
    });
  return html`<tr class=${colourOf(bet.id)}>
    <th scope="row">
      <label class="check coloured">
        <input
          type="checkbox"
          aria-label="Chart ${bet.name}"
          .checked=${charted}
          @change=${toggle}
        />${bet.name}
      </label>
      <p class="note">${bet.description}</p>
    </th>
    <td>
      <strong>${cells?.observed ?? '–'}</strong>
      <p class="note interval">${cells?.interval ?? ''}</p>
    </td>
    ${
      exactHidden
        ? nothing
        : html`<td>${cells?.exact ?? percent(bet.exact.mean, 4)}</td>
            <td>${flagged ? '† ' : ''}${cells?.distance ?? '–'}${gauge(distance)}</td>`
    }
  </tr>`;
}

export function betsTable(
  dashboard: Dashboard,
  showAll: boolean,
  toggleAll: () => void,
): TemplateResult {
  const { exactHidden } = dashboard;
  const { edges } = dashboard.theory;
  const counts = outcomeCounts(dashboard.tally);
  const sideBets = BET_IDS.length - MAIN_BETS.length;
  // A custom bet follows the sixteen, and is what its designer came to see.
  const rows = [
    ...edges.slice(BET_IDS.length),
    ...edges.slice(0, showAll ? BET_IDS.length : MAIN_BETS.length),
  ];
  return html`<div class="panel stack bets">
    <h2>${exactHidden ? 'Every bet’s edge so far' : 'Every bet against its exact edge'}</h2>
    <dl class="outcome-counts">
      ${OUTCOMES.map(
        (outcome) =>
          html`<div class=${outcome}>
            <dt class="coloured">
              ${outcome === 'tie' ? 'Ties' : `${OUTCOME_NAMES[outcome]} wins`}
            </dt>
            <dd>${count(counts[outcome])}</dd>
          </div>`,
      )}
    </dl>
    <table class="data" aria-label="Bets">
      <thead>
        <tr>
          <th scope="col">Bet (tick to chart)</th>
          <th scope="col">Observed edge, 95% interval</th>
          ${
            exactHidden
              ? nothing
              : html`<th scope="col">Exact edge</th>
                  <th scope="col">Distance</th>`
          }
        </tr>
      </thead>
      <tbody>
        ${rows.map((bet) => betRow(dashboard, bet))}
      </tbody>
    </table>
    <div>
      <button class="small" aria-expanded=${showAll} @click=${toggleAll}>
        ${showAll ? 'Hide' : 'Show'} the other ${sideBets} bets
      </button>
    </div>
    <p class="note">
      ${
        exactHidden
          ? nothing
          : html`Distance is observed minus exact, in <dfn>standard errors</dfn>: the typical size
              of luck after this many coups. One bet in ${edges.length} beyond 2 is ordinary.`
      }
      ${showAll ? html`A <dfn>natural</dfn> is 8 or 9 on two cards; a <dfn>push</dfn> returns the stake.` : nothing}
      ${dashboard.game.deal === 'cut' && !exactHidden ? '† marks a gap that may be the cut card’s doing: see below.' : nothing}
    </p>
  </div>`;
}
