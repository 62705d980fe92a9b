import './system-builder.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { USUAL_PAY } from '../../../src/rules/bets.ts';
import { exampleOf } from '../../../src/systems/example.ts';
import { systemInWords } from '../../../src/systems/names.ts';
import { type Bets, type Limits, planOf, type System } from '../../../src/systems/plan.ts';
import { ENDING_NOTES } from '../../../src/systems/wording.ts';
import { i18n } from '../../../src/text/i18n.ts';
import { button } from '../controls.ts';
import { LabElement } from '../element.ts';
import { field } from '../fields.ts';
import { refusedFieldsOf } from '../form.ts';
import { Remembered } from '../remembered.ts';
import { rich } from '../rich.ts';
import { stepsTable } from '../steps-table.ts';
import { BuilderModel, type Row } from './model.ts';

export interface Building {
  system: System;
  limits: Limits;
  bets: Bets;
  /** The view's own fields for the limits, which are shown as the last part of the form. */
  limitFields: unknown;
  /** What came of the system, to show under the example. */
  outcome?: unknown;
  /** Hears of each good system, as it is edited. */
  change(this: void, system: System): void;
}

function preview({ system, limits, bets }: Building): TemplateResult {
  const { steps, bettor } = exampleOf(planOf(system, limits, bets));
  const rows = steps.map((step, index) => ({
    coup: index + 1,
    winner: step.result,
    steps: [step],
  }));
  const title = i18n._('A made-up example');
  return html`<p class="builder-sentence" role="status">${systemInWords(system, limits, bets)}</p>
    <p class="note">${title}</p>
    ${stepsTable(title, [''], rows, bets)}
    <p class="note">${bettor.ending && ENDING_NOTES[bettor.ending]}</p>`;
}

/** A form for a betting system, which says it back in words and plays it on a short example. */
@customElement('system-builder')
export class SystemBuilder extends LabElement {
  @property({ attribute: false }) building?: Building;
  private readonly previewed = new Remembered<TemplateResult>();
  private readonly model = new BuilderModel(
    this,
    () => this.building?.bets ?? USUAL_PAY,
    (system) => this.building?.change(system),
  );

  protected override willUpdate(changed: Map<string, unknown>): void {
    if (this.building && changed.has('building')) this.model.show(this.building.system);
  }

  /** The button may go with the change, so the focus moves to the last row. */
  private async changeRows(change: () => void): Promise<void> {
    change();
    await this.updateComplete;
    this.querySelector<HTMLElement>('.builder-row:last-of-type :is(input, select)')?.focus();
  }

  private row(row: Row, index: number): TemplateResult {
    const { model } = this;
    const label = i18n._('Remove line {n}', { n: index + 1 });
    const remove = (): unknown => this.changeRows(() => model.remove(row));
    return html`<li class="builder-row">
      ${model.sideKind === 'rules' ? field(row, 'pattern', { eager: true }) : nothing}
      ${field(row, 'bet')}
      ${button('×', remove, { look: 'quiet', label, hidden: !model.canRemove(row), free: true })}
    </li>`;
  }

  private sideFields(): TemplateResult {
    const { model } = this;
    const { sideKind, rows } = model;
    if (sideKind === 'always') return field(rows[0], 'bet');
    if (sideKind === 'road') {
      return html`<p class="note builder-wide">
        ${rich(i18n._('The <dfn-road>road</dfn-road> starts again with each shoe. Until it has a mark, the bettor sits out.'))}
      </p>`;
    }
    return html`<ol class="plain builder-wide">
        ${repeat(
          rows,
          ({ id }) => id,
          (row, index) => this.row(row, index),
        )}
      </ol>
      ${sideKind === 'rules' ? field(model.otherwise, 'bet') : nothing}
      ${button(sideKind === 'rules' ? i18n._('Add a rule') : i18n._('Add a turn'), () => this.changeRows(() => model.add()), { hidden: !model.canAdd })}
      <p class="note builder-wide" ?hidden=${sideKind !== 'rules'}>
        ${i18n._('Write B for Banker and P for Player, oldest first. Ties are left out. The first rule that fits is used.')}
      </p>`;
  }

  private stakeFields(): unknown {
    const { stakes, stakingKind } = this.model;
    if (stakingKind === 'grind') return field(stakes, 'goal');
    const steps = field(stakes, 'steps', { eager: true });
    if (stakingKind === 'line') return steps;
    const { end } = stakes.values;
    return [
      steps,
      field(stakes, 'end'),
      end === 'add' || end === 'times' ? field(stakes, end) : nothing,
      field(stakes, 'back', {
        label: stakingKind === 'win' ? i18n._('After a loss') : i18n._('After a win'),
      }),
      field(stakes, 'every'),
    ];
  }

  protected override render(): TemplateResult | typeof nothing {
    const { building, model } = this;
    if (!building) return nothing;
    const { system, limits, bets, limitFields, outcome } = building;
    const part = (legend: string, content: unknown): TemplateResult =>
      html`<fieldset>
        <legend>${legend}</legend>
        <div class="builder-fields">${content}</div>
      </fieldset>`;
    return html`<div class="stack no-print">
        ${part(i18n._('The bet'), [field(model.start, 'side'), this.sideFields()])}
        ${part(i18n._('The stake'), [field(model.start, 'staking'), this.stakeFields()])}
      </div>
      <div class="stack builder-beside" ?data-stale=${refusedFieldsOf(this).length > 0}>
        <div class="panel stack unbounded result">
          ${this.previewed.get([system, limits, bets], () => preview(building))}
        </div>
        ${outcome}
      </div>
      <div class="no-print">${part(i18n._('Limits, and when to leave'), limitFields)}</div>`;
  }
}

export function systemBuilder(building: Building): TemplateResult {
  return html`<system-builder class="columns" .building=${building}></system-builder>`;
}
