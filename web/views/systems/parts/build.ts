import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { limitSettings } from '../../../../src/systems/settings.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { count } from '../../../../src/text/numbers.ts';
import { fields, segments } from '../../../kit/fields.ts';
import { systemBuilder } from '../../../kit/system-builder/system-builder.ts';
import type { Contestant, SystemsModel } from '../model.ts';
import { addButton, sum } from './answer.ts';
import { typedShoe } from './typed.ts';

export function buildTab(model: SystemsModel, all: readonly Contestant[]): TemplateResult {
  const { settings, contest, building } = model;
  const choices = all.map((_, index) => ({ text: String(index + 1), label: count(index + 1) }));
  const which = segments(
    settings.schema.settings.system.label,
    choices,
    String(building + 1),
    (text) => settings.edit('system', text),
  );
  const builder = systemBuilder({
    system: all[building].system,
    limits: contest.limits,
    bets: contest.pay,
    limitFields: html`${fields(settings, limitSettings, { help: false })}
      <p class="note builder-wide">
        ${i18n._('These are in points, and apply to every system. Write “none” for no limit. A bettor leaves on reaching the target or the stop-loss.')}
      </p>`,
    outcome: sum(all[building]),
    change: (system) => model.put(building, system),
  });
  return html`<div class="stack">
    <div class="row systems-which no-print">
      ${all.length > 1 ? which : nothing} ${addButton(model)}
    </div>
    ${keyed(`${building} ${settings.edition}`, builder)}
    ${model.typed.fold.render(i18n._('Make up a shoe'), () => typedShoe(model))}
  </div>`;
}
