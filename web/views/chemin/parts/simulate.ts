import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Matchup } from '../../../../src/chemin/matchup.ts';
import { matchReport, resultRows, strategyRows } from '../../../../src/chemin/reports.ts';
import { matchSettings, mixes, shoeGame } from '../../../../src/chemin/settings.ts';
import { fractionText } from '../../../../src/chemin/wording.ts';
import { machineSettings } from '../../../../src/settings/run.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { smallButton } from '../../../kit/controls.ts';
import { dealControls, extendAndReset } from '../../../kit/deal-controls.ts';
import { downloadMenu, type MenuItem } from '../../../kit/download-menu.ts';
import { field, fields, segmentsField } from '../../../kit/fields.ts';
import { rich } from '../../../kit/rich.ts';
import type { CheminModel } from '../model.ts';
import { charts, results } from './results.ts';
import { strategyTable } from './strategy-table.ts';

function controls(model: CheminModel): TemplateResult {
  const { settings, values } = model;
  const strategy = (side: 'player' | 'banker'): TemplateResult => {
    const chance = `${side}Mix` as const;
    const asked = mixes(values[side]) || settings.problemOf(chance);
    return html`${field(settings, side)} ${asked ? field(settings, chance) : nothing}`;
  };
  return html`<div class="row chemin-controls no-print">
    ${strategy('player')} ${strategy('banker')} ${dealControls(model.match.run)}
  </div>`;
}

function downloads(model: CheminModel): MenuItem[] {
  const { values } = model;
  const { tally } = model.match.run;
  const { matchup } = model.match;
  const disabled = model.match.valuing.state !== 'done';
  const rows = { label: i18n._('Results'), disabled, rows: () => resultRows(model.match.readings) };
  if (!matchup) return [rows];
  return [
    rows,
    {
      label: i18n._('Results (JSON)'),
      disabled,
      json: () => matchReport(values, matchup, tally.coups > 0 ? tally : undefined),
    },
    {
      label: i18n._('Both strategies'),
      name: 'strategies',
      disabled,
      rows: () => strategyRows(values.sees, matchup),
    },
  ];
}

function moreControls(model: CheminModel): TemplateResult {
  const { settings } = model;
  const except = ['player', 'playerMix', 'banker', 'bankerMix'] as const;
  return html`<div class="row no-print">
      ${extendAndReset(model.match.run)}
      <copy-button .text=${settings.href}></copy-button>
      ${downloadMenu(downloads(model))}
    </div>
    <details class="no-print">
      <summary>${i18n._('Length, shoe, rules and commission')}</summary>
      <div class="panel fields">
        ${field(settings, 'coups', { help: true })} ${segmentsField(settings, 'pace')}
        ${fields(settings, matchSettings, { except })} ${fields(settings, machineSettings)}
      </div>
    </details>`;
}

function cutCardNote(model: CheminModel): TemplateResult | typeof nothing {
  if (!model.showsExact || shoeGame(model.values).deal !== 'cut') return nothing;
  return html`<p class="notice">
    ${rich(i18n._('Exact values are for a coup off the top of a shoe. Dealing down to the <dfn-cut-card>cut card</dfn-cut-card> moves the long-run values very slightly, which a long enough run can see.'))}
    ${smallButton(i18n._('Rerun with a fresh shoe for every coup'), () => model.match.run.restart({ deal: 'fresh' }))}
  </p>`;
}

function strategies(
  { strategies, player, banker, playerValue }: Matchup,
  house: boolean,
): TemplateResult {
  return html`<section class="stack">
    <h2>${i18n._('The strategies being played')}</h2>
    ${strategyTable(strategies.sees, player.value, banker)}
    <p class="note chemin-fraction">
      ${paragraph(
        i18n._(
          'A best reply knows the other side’s strategy, but not its cards. Two best replies to each other are the equilibrium. Neither takes the commission into account.',
        ),
        house &&
          i18n._(
            'Under house rules, Banker’s strategy applies only on 3 against a 9 and 5 against a 4.',
          ),
        i18n._('Player’s expected gain is exactly {fraction}.', {
          fraction: fractionText(playerValue),
        }),
      )}
    </p>
  </section>`;
}

export function simulateTab(model: CheminModel): TemplateResult {
  const { readings, matchup } = model.match;
  const house = model.values.rules === 'house';
  return html`<div class="stack">
    ${controls(model)} ${model.session.prompt()} ${charts(model, readings)} ${moreControls(model)}
    ${cutCardNote(model)}
    <div class="section columns">
      ${results(model, readings)}
      ${guard([matchup, house], () => matchup && strategies(matchup, house))}
    </div>
  </div>`;
}
