import './bet-line.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { lineChances, madeFair, NEARLY_FAIR } from '../../../src/odds/design.ts';
import { type BetLine, CUSTOM_BET_ID, MOST_BET_LINES } from '../../../src/rules/custom-bet.ts';
import { NO_VARIANT } from '../../../src/settings/variant.ts';
import { decimal, percent } from '../../../src/text/numbers.ts';
import { LabElement } from '../../kit/element.ts';
import { field } from '../../shared/fields.ts';
import { keyFigure } from './key-figure.ts';
import type { Explorer } from './explorer.ts';
import { jumpTo } from './jump.ts';
import type { ExplorerValues } from './settings.ts';

const FIRST_LINE: BetLine = { when: { winner: ['banker'] }, pay: 1 };
const NEXT_LINE: BetLine = { when: { winner: ['tie'] }, pay: 0 };

const EXAMPLES: Record<string, BetLine[]> = {
  Landslide: [{ when: { margin: ['7', '8', '9'] }, pay: 4 }],
  'Two naturals': [{ when: { natural: ['both'] }, pay: 25 }],
  'Photo finish': [
    { when: { margin: ['1'], cards: ['6'] }, pay: 6 },
    { when: { margin: ['1'] }, pay: 2 },
    NEXT_LINE,
  ],
};

function verdictOn(edge: number): string {
  if (Math.abs(edge) < NEARLY_FAIR) return 'Fair, as nearly as four decimals can pay.';
  return edge > 0 ? 'It favours the house.' : 'It favours the bettor.';
}

/** A form for a bet of the reader's own. */
@customElement('odds-designer')
export class BetDesigner extends LabElement {
  @property({ attribute: false }) explorer!: Explorer;
  @property({ attribute: false }) values!: ExplorerValues;
  /** The line whose conditions are unfolded. */
  @state() private unfolded?: number;

  private use(customBet: readonly BetLine[], betName?: string): void {
    const { settings } = this.explorer;
    if (customBet.length === 0) {
      return settings.set({ customBet, betName: NO_VARIANT.betName, bet: 'banker' });
    }
    // Setting the name would wipe a refused one from its field.
    settings.set({ customBet, bet: CUSTOM_BET_ID, ...(betName && { betName }) });
  }

  /** Lines come, go or move, and the button that was pressed may go too, so the focus is placed. */
  private async rearrange(
    lines: readonly BetLine[],
    unfolded?: number,
    name?: string,
  ): Promise<void> {
    this.use(lines, name);
    this.unfolded = unfolded;
    await this.updateComplete;
    const forms = this.querySelectorAll<LabElement>('odds-bet-line');
    const form = unfolded === undefined ? undefined : forms[unfolded];
    await form?.updateComplete;
    (form ?? this).querySelector<HTMLElement>(form ? 'select' : '.add-line')?.focus();
  }

  private lineForm(line: BetLine, place: number, chance: number): TemplateResult {
    const lines = this.values.customBet;
    const [before, after] = [lines.slice(0, place), lines.slice(place + 1)];
    return html`<odds-bet-line
      .line=${line}
      .number=${place + 1}
      .chance=${chance}
      .open=${place === this.unfolded}
      @edit=${({ detail }: CustomEvent<BetLine>) => this.use([...before, detail, ...after])}
      @unfold=${() => (this.unfolded = place === this.unfolded ? undefined : place)}
      @raise=${() => this.rearrange([...before.slice(0, -1), line, ...before.slice(-1), ...after], place - 1)}
      @drop=${() => this.rearrange([...before, ...after])}
    ></odds-bet-line>`;
  }

  private start(): TemplateResult {
    return html`<div class="row">
      <button class="add-line" @click=${() => this.rearrange([FIRST_LINE], 0)}>Design a bet</button>
      <span class="note">or start from</span>
      ${Object.entries(EXAMPLES).map(
        ([name, lines]) =>
          html`<button class="small" @click=${() => this.rearrange(lines, 0, name)}>
            ${name}
          </button>`,
      )}
    </div>`;
  }

  private form(): TemplateResult {
    const { explorer } = this;
    const lines = this.values.customBet;
    const { counts, edges } = explorer.odds.theory;
    const { exact } = edges[explorer.placeOf(CUSTOM_BET_ID)];
    const chances = lineChances(lines, counts);
    const fair = madeFair(lines, counts);
    const explain = (): void => {
      this.use(lines);
      jumpTo('odds-why');
    };
    return html`
      <div class="bet-name">${field(explorer.settings, 'betName')}</div>
      ${lines.map((line, place) => this.lineForm(line, place, chances.each[place]))}
      <div class="odds-head">
        <p>
          <strong>Otherwise it loses</strong>
          <span class="note">${percent(chances.none, 4)} of coups</span>
        </p>
        <button
          class="add-line no-print"
          ?disabled=${lines.length >= MOST_BET_LINES}
          @click=${() => this.rearrange([...lines, NEXT_LINE], lines.length)}
        >
          ${lines.length < MOST_BET_LINES ? 'Add a line' : `${MOST_BET_LINES} lines is the most`}
        </button>
      </div>
      <div role="status">
        <dl class="odds-figures other">
          ${keyFigure('Its edge', percent(exact.mean, 4), verdictOn(exact.mean))}
          ${keyFigure('Its standard deviation', decimal(exact.sd, 4), 'The typical swing of one bet.')}
        </dl>
      </div>
      <div class="row no-print">
        <button ?disabled=${!fair} @click=${() => fair && this.use(fair)}>Make it fair</button>
        <button @click=${explain}>See where its edge comes from</button>
        ${fair || Math.abs(exact.mean) < NEARLY_FAIR ? nothing : html`<span class="note">No payouts that can be written here would make this bet fair.</span>`}
      </div>
    `;
  }

  protected override render(): TemplateResult {
    return html`<section class="panel stack" aria-labelledby="odds-own">
      <h2 id="odds-own" tabindex="-1">Your own bet</h2>
      <p>
        Say when it wins and what it pays; the first line that a coup meets settles it. Can you make
        it <dfn>fair</dfn>, with an edge of zero? A bet that wins one time in five and loses the
        rest is fair at 4 to 1.
      </p>
      ${this.values.customBet.length > 0 ? this.form() : this.start()}
    </section>`;
  }
}
