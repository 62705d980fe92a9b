import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { dealShoe } from '../../src/reference/shoe.ts';
import type { Card } from '../../src/rules/cards.ts';
import { type Coup, OUTCOME_NAMES, totalOf, winnerOf } from '../../src/rules/coup.ts';
import { shoeNumberSetting } from '../../src/settings/run.ts';
import { refused } from '../../src/settings/schema.ts';
import { Refusal } from '../../src/settings/setting.ts';
import type { Run } from '../../src/simulation/run.ts';
import { COUP_COLUMNS, shoeRows } from '../../src/text/coup-rows.ts';
import { count, counted } from '../../src/text/numbers.ts';
import { playingCard } from '../shared/cards/playing-card.ts';
import { scrollingTable } from '../shared/data-table.ts';
import { downloadCsv } from '../shared/download.ts';
import { LabElement } from '../shared/element.ts';
import { notices } from '../shared/notices.ts';

function cards(hand: readonly Card[]): TemplateResult {
  return html`<span class="small-cards">${hand.map(playingCard)}</span>`;
}

function coupCells(coup: Coup, index: number): (string | TemplateResult)[] {
  const winner = winnerOf(coup);
  const result = html`<strong class="coloured ${winner}">${OUTCOME_NAMES[winner]}</strong>
    ${totalOf(coup.player)}–${totalOf(coup.banker)}`;
  return [String(index + 1), cards(coup.player), cards(coup.banker), result];
}

/** Opens any shoe of a run by its number. */
@customElement('shoe-viewer')
export class ShoeViewer extends LabElement {
  @property({ attribute: false }) run?: Run;
  @state() private opened?: number;
  @state() private problem?: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('run')) this.opened = undefined;
  }

  private open(event: SubmitEvent): void {
    event.preventDefault();
    const text = this.querySelector('input')?.value ?? '';
    const number = shoeNumberSetting.parse(text);
    this.problem = undefined;
    if (number instanceof Refusal) {
      this.problem = refused(shoeNumberSetting, text, number).message(({ label }) => `“${label}”`);
    } else this.opened = number;
    this.requestUpdate();
  }

  private shoe({ options, tally }: Run, number: number): TemplateResult {
    const { game, seed } = options;
    const shoe = dealShoe(game, seed, number);
    const name = `${game.deal === 'cut' ? 'Shoe' : 'Batch'} ${count(number)}`;
    const save = (): void =>
      downloadCsv(`baccarat ${seed} shoe ${number}`, [
        COUP_COLUMNS,
        ...shoeRows(number, shoe.coups),
      ]);
    return html`
      <p role="status">
        <strong>${name}</strong> has ${counted(shoe.coups.length, 'coup')}.
        ${game.deal === 'cut' ? nothing : 'Without a cut card, batches stand in for shoes.'}
        ${number > tally.shoes ? 'The run had not reached it when it was opened.' : nothing}
        ${shoe.burned > 0 ? html`Burned first: ${cards(shoe.cards.slice(0, shoe.burned))}` : nothing}
      </p>
      ${scrollingTable(name, { head: ['Coup', 'Player', 'Banker', 'Result'], rows: shoe.coups.map(coupCells) })}
      <div><button class="small" @click=${save}>Download this shoe as CSV</button></div>
    `;
  }

  protected override render(): TemplateResult {
    return html`<section class="stack">
      <h2>Open any shoe</h2>
      <p>
        A shoe depends only on the settings, the seed and its own number, so any one of them can be
        dealt again at once, without those before it.
      </p>
      <div>
        <form class="row" @submit=${this.open}>
          <label for="shoe-number">${shoeNumberSetting.label}</label>
          <input
            id="shoe-number"
            type="text"
            inputmode="numeric"
            autocomplete="off"
            size="12"
            value="1"
          />
          <button>Open</button>
        </form>
        ${notices({ errors: [this.problem] })}
      </div>
      ${this.run && this.opened ? this.shoe(this.run, this.opened) : nothing}
    </section>`;
  }
}
