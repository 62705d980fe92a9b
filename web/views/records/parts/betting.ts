import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ALL_SYSTEMS, type Observed } from '../../../../src/records/analysis.ts';
import * as verdict from '../../../../src/records/verdict.ts';
import { paySettings } from '../../../../src/settings/pay.ts';
import { sideName, stakingName, systemName } from '../../../../src/systems/names.ts';
import { limitSettings } from '../../../../src/systems/settings.ts';
import { SIDE_IDS } from '../../../../src/systems/sides.ts';
import { STAKING_IDS } from '../../../../src/systems/stakings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count, signed } from '../../../../src/text/numbers.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { chart } from '../../../kit/charts/lab-chart.ts';
import { button } from '../../../kit/controls.ts';
import { scrollingTable } from '../../../kit/data-table.ts';
import { field, fields } from '../../../kit/fields.ts';
import { systemBuilder } from '../../../kit/system-builder/system-builder.ts';
import type { Findings, RecordsModel } from '../model.ts';
import { luckChart, pathChart } from './charts.ts';

const MOST_SHOES_SHOWN = 200;

/** A win that needed stakes which no table takes is not shown as one. */
function allSystems(model: RecordsModel, { others, values }: Observed): TemplateResult {
  const cells = ALL_SYSTEMS.map((system, at) => {
    const text = verdict.outgrowsTables(others[at], values)
      ? i18n._('too large')
      : signed(others[at].net, 2);
    const chosen = system.side === values.side && system.staking === values.staking;
    return button(text, () => model.chooseSystem(system), {
      label: `${systemName(system)}: ${text}`,
      pressed: chosen,
    });
  });
  const rows = STAKING_IDS.map((staking) => [
    stakingName(staking),
    ...cells.filter((_, at) => ALL_SYSTEMS[at].staking === staking),
  ]);
  const head = [i18n._('Staking'), ...SIDE_IDS.map((side) => sideName(side))];
  const ahead = others.filter(
    (played) => played.net > 0 && !verdict.outgrowsTables(played, values),
  );
  return html`<div class="stack unbounded all-systems">
    <p class="prose">
      ${paragraph(
        i18n._('{ahead} of the {all} finished ahead.', {
          ahead: count(ahead.length),
          all: count(others.length),
        }),
        verdict.HINDSIGHT_NOTE,
      )}
    </p>
    ${scrollingTable(i18n._('Every system on your results'), { head, rows })}
    <p class="note">
      ${i18n._('Each cell gives the points won or lost. “Too large” means that the system called for a stake that no real table takes.')}
    </p>
  </div>`;
}

function result({ analysis }: RecordsModel, observed: Observed): TemplateResult {
  const { shoes } = observed;
  return html`<div class="records-verdict result" role="status">
      ${analysis ? html`<h2>${verdict.costInWords(analysis)}</h2>` : nothing}
      <p>
        ${verdict.playedInWords(observed)}
        ${analysis ? verdict.luckInWords(analysis.theory) : nothing}
      </p>
    </div>
    <div class="columns">
      ${chart(pathChart(observed))} ${analysis ? chart(luckChart(analysis)) : nothing}
    </div>
    ${
      shoes
        ? html`${scrollingTable(i18n._('Shoe by shoe'), verdict.shoeRows(shoes, MOST_SHOES_SHOWN))}
            <p class="note" ?hidden=${shoes.length <= MOST_SHOES_SHOWN}>
              ${i18n._('Only the start is shown.')}
            </p>`
        : nothing
    }`;
}

export function betting(model: RecordsModel, { observed, unsettled }: Findings): TemplateResult {
  const { settings, values, theory } = model;
  return html`${model.session.prompt()}
    ${
      unsettled
        ? html`<p class="notice error" role="alert">${verdict.unsettledText(unsettled, values)}</p>`
        : guard([observed, theory], () => result(model, observed))
    }
    <div class="no-print">${field(settings, 'perShoe')}</div>
    <details class="no-print" open>
      <summary>${i18n._('Build your system')}</summary>
      ${systemBuilder({ system: values, limits: values, bets: values, limitFields: [...fields(settings, limitSettings, { help: false }), ...fields(settings, paySettings, { help: false })], change: (system) => settings.set(system) })}
    </details>
    <details>
      <summary>${i18n._('Every system on your results')}</summary>
      ${guard([observed], () => allSystems(model, observed))}
    </details>`;
}
