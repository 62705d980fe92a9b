import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { OUTCOME_NAMES } from '../../../src/rules/coup.ts';
import { shoeInWords } from '../../../src/settings/shoe.ts';
import { type StreaksReport, streaksReport } from '../../../src/systems/reports.ts';
import { streakRows } from '../../../src/systems/rows.ts';
import type { Hand } from '../../../src/systems/streaks.ts';
import { STREAK_HEAD, streakCells, streaksVerdict } from '../../../src/systems/wording.ts';
import { count, counted } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';
import { intervalsChart } from '../../shared/charts/intervals.ts';
import type { ChartSpec } from '../../shared/charts/lab-chart.ts';
import { field } from '../../shared/fields.ts';
import type { Comparison } from './comparison.ts';
import { saveButtons } from './exports.ts';
import { fieldProblem } from './field-problem.ts';

function streakChart(
  { session, values }: Comparison,
  report: StreaksReport,
  hand: Hand,
): ChartSpec {
  const streaks = report.streaks.filter((streak) => streak.hand === hand);
  const name = OUTCOME_NAMES[hand];
  const chart = intervalsChart({
    title:
      hand === 'banker'
        ? 'A Banker streak does not make Banker hot'
        : 'A Player streak does not make Banker due',
    subtitle: `Banker’s share of the next decided coups, with its 95% interval, after ${name} has won so many in a row.`,
    source: `${counted(report.shoes, 'shoe')}; ${shoeInWords(values)}; seed ${quote(report.seed)}.`,
    quantity: 'Banker’s share of the next coup, ties left out',
    rowName: `${name} wins in a row`,
    rows: streaks.flatMap(({ length, orMore, bankerShare, interval }) =>
      bankerShare === null
        ? []
        : [{ label: `${length}${orMore ? '+' : ''}`, value: bankerShare, interval }],
    ),
    exact: session.exactHidden ? undefined : report.exactBankerShare,
    colour: hand,
  });
  return {
    ...chart,
    height: 21,
    table: () => ({ head: STREAK_HEAD, rows: streaks.map(streakCells) }),
  };
}

function findings(comparison: Comparison): TemplateResult | typeof nothing {
  const { streaks, theory, session } = comparison;
  if (!streaks.latest || !theory.latest) return nothing;
  const { input, result } = streaks.latest;
  const report = streaksReport(
    input.seed,
    result.shoes,
    result.counts,
    theory.latest.result.chances,
  );
  const name = `baccarat ${report.seed}`;
  return html`<div class="columns">
      ${(['banker', 'player'] as const).map((hand) => html`<old-chart level="3" .spec=${streakChart(comparison, report, hand)}></old-chart>`)}
    </div>
    <p class="prose">
      <strong>${count(result.shoes)} of ${counted(input.shoes, 'shoe')} counted.</strong>
      ${session.exactHidden ? nothing : streaksVerdict(report)}
    </p>
    <div class="row no-print">
      ${saveButtons(comparison, name, { 'Streaks CSV': () => streakRows(report), 'Streaks JSON': () => report })}
    </div>`;
}

export function streaksSection(comparison: Comparison): TemplateResult {
  const { settings, streaks, theory, session } = comparison;
  return html`<section class="section stack">
    <h2>What follows a streak?</h2>
    <div class="systems-ask">
      <p class="prose">
        Trend betting works only if a streak changes the next coup, so count what really comes next.
        The counts are pooled over all the shoes: averaging each shoe’s own rate is biased, and
        makes streaks look likely to end. A tie neither ends a streak nor adds to it.
      </p>
      <div class="no-print">${field(settings, 'shoes')}</div>
    </div>
    ${fieldProblem(comparison, 'shoes')}
    ${guard([streaks.latest, theory.latest, session.exactHidden], () => findings(comparison))}
  </section>`;
}
