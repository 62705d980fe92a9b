import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { type Exact, isMixed } from '../../../src/chemin/exact.ts';
import { solutionReport } from '../../../src/chemin/reports.ts';
import { variantInWords } from '../../../src/chemin/settings.ts';
import { guaranteedValue, replyTo, type Solution } from '../../../src/chemin/solution.ts';
import { percent } from '../../../src/text/numbers.ts';
import { downloadJson } from '../../kit/download.ts';
import { LabElement } from '../../kit/element.ts';
import { segments } from '../../shared/fields.ts';
import { mixing } from './mixing.ts';
import { strategyTable } from './strategy-table.ts';
import { valueChart } from './value-chart.ts';

const HABITS = [
  { text: '0', label: 'Always stand' },
  { text: 'equilibrium', label: 'Equilibrium' },
  { text: '1', label: 'Always draw' },
];

function fact(name: string, exact: Exact, shown: string, fraction = true): TemplateResult {
  const written = exact.fraction.replace('-', '−');
  return html`<div>
    <dt>${name}</dt>
    <dd>
      <strong>${shown}</strong>
      ${fraction ? html`<span class="note">exactly ${written}</span>` : nothing}
    </dd>
  </div>`;
}

function facts({ player, playerValue }: Solution): TemplateResult {
  const sure = player.value === 1 ? 'always' : 'never';
  const often = isMixed(player) ? `${percent(player.value)} of the time` : sure;
  return html`<dl class="chemin-answer" aria-live="polite">
    ${fact('Player should draw on 5', player, often, isMixed(player))}
    ${fact('Value to Player, with no house cut', playerValue, percent(playerValue.value, 4))}
  </dl>`;
}

/** The solved game, and Banker's best reply to any habit that the reader tries. */
@customElement('chemin-solution')
export class SolutionPage extends LabElement {
  @property({ attribute: false }) solution?: Solution;
  /** The link that opens this solution. */
  @property() href = '';
  /** A chance of drawing on 5, or nothing for the equilibrium. */
  @state() private tried?: number;

  private readonly tryChance = (chance: number | undefined): void => {
    this.tried = chance;
  };

  private outcome(solution: Solution): string {
    if (this.tried === undefined) {
      return 'This is the equilibrium: neither side can gain by changing strategy alone.';
    }
    const value = guaranteedValue(solution, this.tried);
    const cost = solution.playerValue.value - value;
    const against = cost < 5e-7 ? 'as good as' : `${percent(cost, 4)} of the stake below`;
    return `Banker’s best reply holds Player to ${percent(value, 4)}, ${against} the equilibrium.`;
  }

  private trial(solution: Solution, chance: number): TemplateResult {
    const { tried } = this;
    const banker = tried === undefined ? solution.banker : replyTo(solution, tried).banker;
    const choose = (text: string): void =>
      this.tryChance(text === 'equilibrium' ? undefined : Number(text));
    const slide = ({ target }: { target: HTMLInputElement }): void =>
      this.tryChance(target.valueAsNumber / 100);
    return html`<section class="panel stack" aria-label="Banker’s strategy">
      ${segments('Try a habit on 5, and watch Banker reply', HABITS, String(tried ?? 'equilibrium'), choose)}
      <label class="chemin-slider no-print">
        <span>Draw ${percent(chance, 0)} of the time</span>
        <input
          type="range"
          min="0"
          max="100"
          .value=${String(Math.round(100 * chance))}
          @input=${slide}
        />
      </label>
      <p class="chemin-outcome" role="status">${this.outcome(solution)}</p>
      ${strategyTable(solution.sees, chance, banker)}
    </section>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { solution } = this;
    if (!solution) return nothing;
    const chance = this.tried ?? solution.player.value;
    const save = (): void =>
      downloadJson(`chemin de fer ${variantInWords(solution)}`, solutionReport(solution));
    return html`
      <div class="columns">
        <div class="stack">
          ${facts(solution)}
          <old-chart .spec=${valueChart(solution, chance, this.tryChance)}></old-chart>
          <div class="row no-print" role="group" aria-label="Share and download">
            <copy-button .text=${this.href}></copy-button>
            <button class="small" @click=${save}>JSON</button>
          </div>
        </div>
        ${this.trial(solution, chance)}
      </div>
      ${guard([solution], () => mixing(solution))}
    `;
  }
}
