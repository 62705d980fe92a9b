import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { OUTCOME_NAMES, OUTCOMES } from '../../../src/rules/coup.ts';
import { resultsReport } from '../../../src/systems/reports.ts';
import { playRows } from '../../../src/systems/rows.ts';
import { playInWords } from '../../../src/systems/wording.ts';
import { count } from '../../../src/text/numbers.ts';
import { scrollingTable } from '../../kit/data-table.ts';
import { downloadCsv } from '../../kit/download.ts';
import type { Comparison } from './comparison.ts';
import { fieldProblem } from './field-problem.ts';
import { outcomeCell, stepCells, stepsHead } from './steps.ts';

/** A longer table would make typing slow. The sentences and the CSV cover every result. */
const MOST_ROWS = 500;

function played({ contest, values: { results } }: Comparison): TemplateResult {
  if (results.length === 0) {
    return html`<p class="note">
      Type some results, or press the buttons, and the stakes appear here.
    </p>`;
  }
  const { systems } = resultsReport(contest, results);
  const rows = results
    .slice(0, MOST_ROWS)
    .map((result, coup) => [
      count(coup + 1),
      outcomeCell(result),
      ...systems.flatMap(({ bets, stakes, nets, coups }) =>
        stepCells(coup < coups ? { on: bets[coup], stake: stakes[coup], net: nets[coup] } : null),
      ),
    ]);
  return html`
    <div role="status">${systems.map((play) => html`<p>${playInWords(play)}</p>`)}</div>
    ${scrollingTable('Stakes on the typed results', { head: ['Coup', 'Result', ...stepsHead(contest.systems)], rows })}
    <div class="row">
      <button
        class="small"
        @click=${() => downloadCsv('baccarat stakes', playRows(results, systems))}
      >
        Stakes CSV
      </button>
      ${results.length > MOST_ROWS ? html`<p class="note">The table shows the first ${count(MOST_ROWS)}.</p>` : nothing}
    </div>
  `;
}

export function typedResults(comparison: Comparison): TemplateResult {
  const { settings, values, contest, typed } = comparison;
  const append = (letter: string): void => comparison.type(typed + letter);
  return html`<section class="section columns">
    <div class="stack no-print">
      <h2>Try your own results</h2>
      <p>
        Make up a shoe, and see what each system above would stake on it. Any system wins on some
        strings of results: can you write one that breaks it?
      </p>
      <div class="field">
        <label for="systems-results">Results (B, P or T)</label>
        <input
          id="systems-results"
          type="text"
          autocomplete="off"
          autocapitalize="characters"
          spellcheck="false"
          placeholder="BBBBBBPPBBB"
          aria-invalid=${settings.isRefused('results')}
          aria-describedby="systems-results-problem"
          .value=${live(typed)}
          @input=${({ target }: { target: HTMLInputElement }) => comparison.type(target.value)}
        />
        ${fieldProblem(comparison, 'results')}
      </div>
      <div class="row">
        ${OUTCOMES.map((outcome) => {
          const name = OUTCOME_NAMES[outcome];
          return html`<button class="coloured ${outcome}" @click=${() => append(name[0])}>
            + ${name}
          </button>`;
        })}
        <button @click=${() => comparison.type('')}>Clear</button>
      </div>
    </div>
    <div class="panel stack systems-steps">
      ${guard([contest, values.results], () => played(comparison))}
    </div>
  </section>`;
}
