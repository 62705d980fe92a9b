import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import {
  type BetLine,
  conditionsInWords,
  FEATURE_IDS,
  type FeatureId,
  FEATURES,
} from '../../../src/rules/custom-bet.ts';
import { payoutSetting } from '../../../src/settings/custom-bet.ts';
import { refused } from '../../../src/settings/schema.ts';
import { Refusal } from '../../../src/settings/setting.ts';
import { percent } from '../../../src/text/numbers.ts';
import { LabElement } from '../../kit/element.ts';
import { notices } from '../../kit/notices.ts';

/** By the sign of the pay. */
const RESULTS = [
  { pay: 1, label: 'Wins' },
  { pay: 0, label: 'Pushes' },
  { pay: -1, label: 'Loses' },
];

/** One line of a bet, as a form. Sends `edit` with the changed line, and `raise` and `drop`. */
@customElement('odds-bet-line')
export class BetLineForm extends LabElement {
  @property({ attribute: false }) line!: BetLine;
  @property({ type: Number }) number = 1;
  /** The probability that this line settles the bet. */
  @property({ type: Number }) chance = 0;
  /** Whether its conditions are unfolded. Sends `unfold` to have that changed. */
  @property({ type: Boolean }) open = false;
  /** A payout that was refused stays in its field. */
  @state() private draft?: string;
  /** Kept while the line pushes or loses, since arrow keys pass through those and back. */
  private payout = 1;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('line')) this.draft = undefined;
    if (this.line.pay > 0) this.payout = this.line.pay;
  }

  private send(name: 'edit' | 'raise' | 'drop' | 'unfold', changes: Partial<BetLine> = {}): void {
    this.dispatchEvent(new CustomEvent(name, { detail: { ...this.line, ...changes } }));
  }

  private editPayout({ target }: { target: HTMLInputElement }): void {
    const pay = payoutSetting.parse(target.value);
    if (pay instanceof Refusal) this.draft = target.value;
    else this.send('edit', { pay });
  }

  private condition(id: FeatureId): TemplateResult {
    const { label, values, names } = FEATURES[id];
    const chosen = this.line.when[id] ?? [];
    const toggle = (value: string): void => {
      const next = values.filter((each) => chosen.includes(each) !== (each === value));
      this.send('edit', { when: { ...this.line.when, [id]: next.length > 0 ? next : undefined } });
    };
    return html`<fieldset class="odds-chips">
      <legend>${label}</legend>
      ${values.map(
        (value) =>
          html`<label>
            <input
              type="checkbox"
              .checked=${chosen.includes(value)}
              @change=${() => toggle(value)}
            />
            <span>${names?.[value] ?? value}</span>
          </label>`,
      )}
    </fieldset>`;
  }

  private result(): TemplateResult {
    const { line, number, draft } = this;
    const choose = ({ target }: { target: HTMLSelectElement }): void => {
      const sign = Number(target.value);
      this.send('edit', { pay: sign > 0 ? this.payout : sign });
    };
    return html`<select aria-label="Result of line ${number}" @change=${choose}>
        ${RESULTS.map(({ pay, label }) => html`<option value=${pay} .selected=${pay === Math.sign(line.pay)}>${label}</option>`)}
      </select>
      <span class="payout" ?hidden=${line.pay <= 0}>
        <input
          type="text"
          inputmode="decimal"
          autocomplete="off"
          aria-label="Payout of line ${number}"
          aria-invalid=${draft !== undefined}
          .value=${live(draft ?? payoutSetting.format(line.pay))}
          @change=${this.editPayout}
        />
        to 1
      </span>`;
  }

  protected override render(): TemplateResult {
    const { line, number, chance, draft, open } = this;
    const when = conditionsInWords(line.when);
    const problem =
      draft !== undefined &&
      refused(payoutSetting, draft, new Refusal()).message(() => `The payout of line ${number}`);
    return html`<div class="stack" role="group" aria-label="Line ${number}">
      <p>
        <strong>${number}. ${when ? `If ${when}` : 'On every coup left'}</strong>
        <span class="note">
          ${chance > 0 ? `${percent(chance, 4)} of coups` : 'No coup is left that meets this line.'}
        </span>
      </p>
      <div>
        <div class="row">
          ${this.result()}
          <span class="row line-tools no-print">
            <button class="small" aria-expanded=${open} @click=${() => this.send('unfold')}>
              Conditions
            </button>
            <button class="small" ?hidden=${number === 1} @click=${() => this.send('raise')}>
              Move up
            </button>
            <button class="small" @click=${() => this.send('drop')}>Remove</button>
          </span>
        </div>
        ${notices({ errors: [problem] })}
      </div>
      ${
        open
          ? html`<div class="conditions no-print">
                ${FEATURE_IDS.map((id) => this.condition(id))}
              </div>
              <p class="note no-print">
                Tick the values that count. A group with no tick allows any value.
              </p>`
          : nothing
      }
    </div>`;
  }
}
