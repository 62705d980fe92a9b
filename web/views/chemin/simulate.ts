import '../../shared/run-progress.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Matchup } from '../../../src/chemin/matchup.ts';
import { matchReport } from '../../../src/chemin/reports.ts';
import { mixes, shoeGame } from '../../../src/chemin/settings.ts';
import { OUTCOME_NAMES, OUTCOMES } from '../../../src/rules/coup.ts';
import { outcomeCounts } from '../../../src/rules/tally.ts';
import { MAX_COUPS } from '../../../src/settings/run.ts';
import { count } from '../../../src/text/numbers.ts';
import { SCALE_NOTES } from '../../shared/charts/funnel-scale.ts';
import type { ClassSession } from '../../kit/session.ts';
import { downloadJson } from '../../kit/download.ts';
import { field, segmentsField } from '../../shared/fields.ts';
import type { Match } from './match.ts';
import { charts, resultsTable, steadyResults } from './results.ts';
import { strategyTable } from './strategy-table.ts';

/** The main button is one element throughout, so that it keeps the keyboard's focus. */
function mainAction(match: Match): [string, () => void] {
  const { runner, settings } = match;
  if (match.running) return ['Pause', () => runner.pause()];
  if (runner.coups >= settings.values.coups) return ['10× more', () => match.extendTenfold()];
  const name = runner.coups > 0 ? 'Resume' : 'Run';
  return [settings.values.pace === 'step' ? 'Next coup' : name, () => void match.start()];
}

function moreSettings({ settings }: Match): TemplateResult {
  const help = { help: true };
  const keys = ['decks', 'sees', 'rules', 'commission', 'seed', 'workers', 'engine'] as const;
  return html`<details class="no-print">
    <summary>Shoe, rules, house cut and seed</summary>
    <div class="panel fields">
      ${keys.map((key) => field(settings, key, help))}
      ${field(settings, 'deal', { ...help, disabled: settings.values.decks === 'infinite' })}
    </div>
  </details>`;
}

function controls(match: Match): TemplateResult {
  const { settings, runner } = match;
  const { values } = settings;
  const [name, act] = mainAction(match);
  return html`<section class="chemin-controls no-print" aria-label="Controls">
      ${field(settings, 'player')}
      ${mixes(values.player) || settings.isRefused('playerMix') ? field(settings, 'playerMix') : nothing}
      ${field(settings, 'banker')}
      ${mixes(values.banker) || settings.isRefused('bankerMix') ? field(settings, 'bankerMix') : nothing}
      ${field(settings, 'coups')} ${segmentsField(settings, 'pace')}
      <div class="row">
        <button class="primary" ?disabled=${runner.coups >= MAX_COUPS} @click=${act}>
          ${name}
        </button>
        <button title="With a new seed" @click=${() => match.runAgain()}>Run again</button>
        <button @click=${() => match.reset()}>Reset</button>
      </div>
    </section>
    <run-progress
      .done=${runner.coups}
      .total=${values.coups}
      .running=${match.running}
      .rate=${runner.speed.rate}
      .secondsLeft=${runner.secondsLeft}
    ></run-progress>
    ${moreSettings(match)}`;
}

function cutCardNote(match: Match): TemplateResult | typeof nothing {
  if (shoeGame(match.settings.values).deal !== 'cut') return nothing;
  return html`<p class="notice">
    Exact values are for a coup off the top of a shoe. Dealing down to the stop card moves the
    long-run values very slightly, which a long enough run can see.
    <button class="small" @click=${() => match.startWith({ deal: 'fresh' })}>
      Rerun with a fresh shoe for every coup
    </button>
  </p>`;
}

function chartTools(match: Match, matchup: Matchup): TemplateResult {
  const { settings, tally } = match;
  const { values } = settings;
  const save = (): void =>
    downloadJson(`chemin de fer ${values.seed}`, matchReport(values, matchup, tally));
  return html`<div class="chemin-controls no-print">
      ${segmentsField(settings, 'scale')}
      <div class="row" role="group" aria-label="Share and download">
        <copy-button .text=${settings.href}></copy-button>
        <button class="small" @click=${save}>JSON</button>
      </div>
    </div>
    <p class="note">
      ${SCALE_NOTES[values.scale]} The dashed line is the exact value. The shaded
      <dfn>95% band</dfn> is where 95% of runs are at any one point, so many an honest run leaves it
      somewhere. The bar is the <dfn>95% interval</dfn> around this run’s result.
    </p>
    ${cutCardNote(match)}`;
}

function strategies({ settings: { values } }: Match, matchup: Matchup): TemplateResult {
  return html`<section class="stack">
    <h2>The strategies being played</h2>
    ${strategyTable(matchup.strategies.sees, matchup.player.value, matchup.banker)}
    <p class="note">
      A <dfn>best reply</dfn> knows the other side’s strategy, but not its cards. Two best replies
      to each other are the <dfn>equilibrium</dfn>. Both leave the house cut out of account.
      Banker’s strategy applies
      ${values.rules === 'free' ? 'on every total from 0 to 7' : 'only on 3 against a 9 and 5 against a 4'}.
    </p>
  </section>`;
}

function exactNote({ playerValue }: Matchup): TemplateResult {
  return html`<p class="note">
    <dfn>Distance</dfn> is observed minus exact, in standard errors: under 2 is ordinary. Player’s
    value is exactly ${playerValue.fraction.replace('-', '−')}.
  </p>`;
}

function outcome(match: Match, matchup: Matchup, session: ClassSession): TemplateResult {
  const { tally, settings } = match;
  const { exactHidden } = session;
  const results = steadyResults(matchup, settings.values.commission);
  const counts = tally && outcomeCounts(tally);
  const won = counts && OUTCOMES.map((each) => `${OUTCOME_NAMES[each]} ${count(counts[each])}`);
  return html`
    ${charts(match, results, exactHidden)}
    ${exactHidden ? session.prompt() : chartTools(match, matchup)}
    <div class="section columns">
      <section class="stack">
        <h2>Each side’s result</h2>
        ${resultsTable(results, tally, exactHidden)}
        <p class="note">${won ? `Coups: ${won.join(', ')}.` : 'Nothing has been dealt yet.'}</p>
        ${exactHidden ? nothing : exactNote(matchup)}
        <p>
          Try always drawing against Banker’s best reply, and then against the punto banco table.
          Then set Banker to the equilibrium, and see whether any habit of Player’s does better than
          another.
        </p>
      </section>
      ${exactHidden ? nothing : guard([matchup, settings.values], () => strategies(match, matchup))}
    </div>
  `;
}

export function simulatePage(match: Match, session: ClassSession): TemplateResult {
  const { tally, running, settings, exact } = match;
  const matchup = exact.value;
  return html`<div class="stack">
    ${controls(match)}
    ${guard([matchup, tally, running, settings.values, session.exactHidden], () =>
      matchup ? outcome(match, matchup, session) : nothing,
    )}
  </div>`;
}
