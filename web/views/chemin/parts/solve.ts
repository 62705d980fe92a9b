// The solved game, and Banker's best reply to any habit that the reader tries.

import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Exact, isMixed } from '../../../../src/chemin/exact.ts';
import { solutionReport, strategyRows } from '../../../../src/chemin/reports.ts';
import { TEXTBOOK, variantSettings } from '../../../../src/chemin/settings.ts';
import { guaranteedValue, replyTo, type Solution } from '../../../../src/chemin/solution.ts';
import { fractionText } from '../../../../src/chemin/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { percent } from '../../../../src/text/numbers.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { slider, smallButton } from '../../../kit/controls.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { fields, segments } from '../../../kit/fields.ts';
import { keyFigures } from '../../../kit/key-figures.ts';
import type { CheminModel } from '../model.ts';
import { mixing } from './mixing.ts';
import { strategyTable } from './strategy-table.ts';
import { valueChart } from './value-chart.ts';

const HABITS = [
  { text: '0', label: i18n._('Always stand') },
  { text: 'equilibrium', label: i18n._('Equilibrium') },
  { text: '1', label: i18n._('Always draw') },
];

/** Less would print as 0.0000%. */
const LEAST_COST_SHOWN = 5e-7;

function facts({ player, playerValue }: Solution): TemplateResult {
  const exactly = (exact: Exact): string =>
    i18n._('exactly {fraction}', { fraction: fractionText(exact) });
  const figures = [
    {
      term: i18n._('Player should draw on 5'),
      value: i18n._('{chance} of the time', { chance: percent(player.value) }),
      note: isMixed(player) ? exactly(player) : '',
    },
    {
      term: i18n._('Player’s expected gain, with no commission'),
      value: percent(playerValue.value, 4),
      note: exactly(playerValue),
    },
  ];
  return html`<div class="chemin-answer" aria-live="polite">${keyFigures(figures)}</div>`;
}

function textbookNote(model: CheminModel, solution: Solution): TemplateResult | typeof nothing {
  const book = model.solver.textbook?.player;
  if (!book) return nothing;
  const named = { fraction: book.fraction, chance: percent(book.value) };
  if (book.fraction === solution.player.fraction) {
    return html`<p class="note">
      ${i18n._('This {fraction} is the answer in textbooks. They take an infinite shoe, in which a card that is dealt does not change the chances of the next.', named)}
    </p>`;
  }
  return html`<p class="note">
    ${i18n._('Textbooks give {fraction} ({chance}). That is the answer for free rules and an infinite shoe, which puts every card back.', named)}
    ${smallButton(i18n._('Solve that game'), () => model.settings.go(TEXTBOOK), { look: 'no-print' })}
  </p>`;
}

function outcome(solution: Solution, tried?: number): string {
  if (tried === undefined)
    return i18n._('This is the equilibrium: neither side can gain by changing strategy alone.');
  const value = guaranteedValue(solution, tried);
  const cost = solution.playerValue.value - value;
  const named = { value: percent(value, 4), cost: percent(cost, 4) };
  return cost < LEAST_COST_SHOWN
    ? i18n._(
        'Banker’s best reply holds Player to {value}, which is as good as the equilibrium.',
        named,
      )
    : i18n._(
        'Banker’s best reply holds Player to {value}. That is {cost} of the stake worse than the equilibrium.',
        named,
      );
}

function trial(model: CheminModel, solution: Solution, chance: number): TemplateResult {
  const { tried } = model.solver;
  const banker = tried === undefined ? solution.banker : replyTo(solution, tried).banker;
  const choose = (text: string): void =>
    model.solver.tryHabit(text === 'equilibrium' ? undefined : Number(text));
  return html`<section class="panel stack" aria-label=${i18n._('Banker’s strategy')}>
    ${segments(i18n._('Try a habit on 5, and watch Banker reply'), HABITS, String(tried ?? 'equilibrium'), choose)}
    <label class="chemin-slider no-print">
      <span>${i18n._('Draw {chance} of the time', { chance: percent(chance, 0) })}</span>
      ${slider({ max: 100, value: Math.round(100 * chance), slide: (to) => model.solver.tryHabit(to / 100) })}
    </label>
    <p class="chemin-outcome" role="status">${outcome(solution, tried)}</p>
    ${strategyTable(solution.sees, chance, banker)}
  </section>`;
}

function solved(model: CheminModel, solution: Solution): TemplateResult {
  const chance = model.solver.tried ?? solution.player.value;
  const disabled = !model.solver.current;
  const files = [
    {
      label: i18n._('Both strategies'),
      name: 'strategies',
      disabled,
      rows: () => strategyRows(solution.sees, solution),
    },
    {
      label: i18n._('The solution (JSON)'),
      name: 'solution',
      disabled,
      json: () => solutionReport(solution),
    },
  ];
  return html`<div class="columns">
      <div class="stack">
        ${facts(solution)} ${textbookNote(model, solution)}
        ${chart(valueChart(solution, chance, (picked) => model.solver.tryHabit(picked)))}
        <div class="row no-print">
          <copy-button .text=${model.settings.href}></copy-button> ${downloadMenu(files)}
        </div>
      </div>
      ${trial(model, solution, chance)}
    </div>
    ${guard([solution], () => mixing(solution))}`;
}

export function solveTab(model: CheminModel): TemplateResult {
  const { settings, session, showsExact } = model;
  const { solution } = model.solver;
  const waiting = showsExact
    ? html`<p class="note">${i18n._('Counting every possible deal…')}</p>`
    : nothing;
  return html`<div class="row chemin-controls chemin-variant no-print">
      ${fields(settings, variantSettings, { help: false })}
      <p class="note">${variantSettings.rules.help}</p>
    </div>
    ${session.prompt()} ${solution ? solved(model, solution) : waiting}`;
}
