import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { type Outcome, OUTCOMES } from '../../../../src/rules/coup.ts';
import { betName, systemName } from '../../../../src/systems/names.ts';
import { playRows } from '../../../../src/systems/rows.ts';
import { needsCardsText, playInWords } from '../../../../src/systems/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { button } from '../../../kit/controls.ts';
import { downloadMenu } from '../../../kit/download-menu.ts';
import { field } from '../../../kit/fields.ts';
import { stepsTable } from '../../../kit/steps-table.ts';
import type { SystemsModel } from '../model.ts';

/** A longer table would make typing slow. The sentences and the CSV cover every result. */
const MOST_ROWS = 500;

function played({ contest: { pay }, values: { results }, typed }: SystemsModel): TemplateResult {
  if (results.length === 0) {
    return html`<p class="note">
      ${i18n._('Type some results, or press the buttons, and the stakes appear here.')}
    </p>`;
  }
  const { plays, unsettled } = typed.played;
  const rows = results.slice(0, MOST_ROWS).map((winner, coup) => ({
    coup: coup + 1,
    winner,
    steps: plays.map(({ bets, stakes, nets, coups }) =>
      coup < coups ? { on: bets[coup], stake: stakes[coup], net: nets[coup] } : null,
    ),
  }));
  const sentences = [
    ...plays.map((play) => playInWords(play, pay)),
    ...unsettled.map(needsCardsText),
  ];
  const names = plays.map((play) => systemName(play, pay));
  return html`<div role="status">${sentences.map((text) => html`<p>${text}</p>`)}</div>
    ${plays.length > 0 ? stepsTable(i18n._('Stakes on the typed results'), names, rows, pay) : nothing}
    <div class="row">
      ${downloadMenu([{ label: i18n._('Stakes'), name: 'stakes', rows: () => playRows(results, plays) }])}
      <p class="note" ?hidden=${results.length <= MOST_ROWS}>
        ${i18n._('The table shows the first {n}.', { n: count(MOST_ROWS) })}
      </p>
    </div>`;
}

export function typedShoe(model: SystemsModel): TemplateResult {
  const { typed, values, contest } = model;
  const outcomeButton = (outcome: Outcome): TemplateResult => {
    const append = (): void => typed.type(typed.form.values.typed + outcome[0].toUpperCase());
    return button(`+ ${betName(outcome)}`, append, { look: `coloured ${outcome}`, repeat: true });
  };
  return html`<div class="columns">
    <div class="stack no-print">
      <h2>${i18n._('Can you write a shoe that breaks it?')}</h2>
      <p>
        ${i18n._('Any system wins on some strings of results. Make one up, and see what each system would stake.')}
      </p>
      ${field(typed.form, 'typed', { eager: true, placeholder: 'BBBBBBPPBBB' })}
      <div class="row">
        ${OUTCOMES.map(outcomeButton)}
        ${button(i18n._('Clear'), () => typed.clear(), { free: true, disabled: !typed.form.textOf('typed') })}
      </div>
    </div>
    <div class="panel stack result">${guard([contest, values.results], () => played(model))}</div>
  </div>`;
}
