import '../../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { paySettings } from '../../../../src/settings/pay.ts';
import { machineSettings } from '../../../../src/settings/run.ts';
import { shoeInWords, shoeSettings } from '../../../../src/settings/shoe.ts';
import { pathRows, resultRows } from '../../../../src/simulation/rows.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { smallButton } from '../../../kit/controls.ts';
import { coupsCsvItem } from '../../../kit/coups-csv.ts';
import { extendAndReset } from '../../../kit/deal-controls.ts';
import { downloadMenu, type MenuItem } from '../../../kit/download-menu.ts';
import { field, fields, segmentsField } from '../../../kit/fields.ts';
import type { Fold } from '../../../kit/fold.ts';
import { longCsvProgress } from '../../../kit/long-csv.ts';
import { rich } from '../../../kit/rich.ts';
import type { SimulateModel } from '../model.ts';

const STEPS = [1, 100, 10_000];

function downloads(model: SimulateModel): MenuItem[] {
  const disabled = model.tally.coups === 0;
  const results = (): ReturnType<typeof resultRows> =>
    resultRows(model.values.seed, model, model.tally);
  return [
    { label: i18n._('Results'), disabled, rows: results },
    { label: i18n._('Results (JSON)'), disabled, json: () => model.report },
    {
      label: i18n._('Path'),
      name: 'path',
      disabled,
      rows: () => pathRows(model.edges, model.tallies),
    },
    coupsCsvItem(model.saving, model.workers, model.values, model.tally.coups),
  ];
}

function settingsPanel({ settings, session }: SimulateModel): TemplateResult {
  return html`<div class="panel stack">
    <p class="note">
      ${rich(i18n._('A change to the <dfn-seed>seed</dfn-seed> or the <dfn-shoe>shoe</dfn-shoe> starts the run again.'))}
    </p>
    <div class="fields">
      ${field(settings, 'coups', { help: true })} ${segmentsField(settings, 'pace')}
      ${fields(settings, shoeSettings)}
      ${session.offers('bets') ? fields(settings, paySettings) : nothing}
      ${fields(settings, machineSettings)}
    </div>
  </div>`;
}

/** What few people need: steps, sharing, and the settings, folded away. */
export function moreControls(model: SimulateModel, fold: Fold): TemplateResult {
  const { settings, values } = model;
  const step = (more: number): TemplateResult =>
    smallButton(`+${count(more)}`, () => model.run.add(more));
  return html`<div class="more-controls no-print">
    <div class="row">
      <div class="row" role="group" aria-label=${i18n._('Deal more coups')} data-repeat>
        ${STEPS.map(step)}
      </div>
      ${extendAndReset(model.run)}
      <copy-button .text=${settings.href}></copy-button>
      ${downloadMenu(downloads(model))} ${longCsvProgress(model.saving)}
    </div>
    ${fold.render(i18n._('Settings: {shoe}', { shoe: shoeInWords(values) }), () => settingsPanel(model))}
  </div>`;
}
