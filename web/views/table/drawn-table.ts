import '../../kit/cards/cards.css';
import './drawn-table.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Outcome, winnerOf } from '../../../src/rules/coup.ts';
import { castOf, feltOf } from '../../../src/table/dealing.ts';
import { shoeAt, turnedCard } from '../../../src/table/shoe.ts';
import type { Seat, Table } from '../../../src/table/state.ts';
import { type HandSide, handsAt } from '../../../src/table/steps.ts';
import { hand } from '../../kit/cards/hand.ts';
import { playingCard } from '../../kit/cards/playing-card.ts';
import { LabElement } from '../../kit/element.ts';
import { drawnBoxes, drawnStaff, drawnThings, type Scene } from './drawn-parts.ts';
import { drawnSeats } from './drawn-seats.ts';
import { Edge, NARROW, WIDE } from './geometry.ts';
import type { Part } from './parts.ts';

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function burn(table: Table): TemplateResult {
  const turned = turnedCard(table);
  if (turned === undefined) return html`<p class="felt-note">Shoe ${table.shoe} is ready.</p>`;
  const hidden = shoeAt(table).burned - 1;
  return html`<div class="burn">
    <p class="felt-note">The <dfn>burn</dfn>: one card shown, ${hidden} not</p>
    <div class="burn-cards">
      ${playingCard(turned)}
      <span aria-hidden="true"
        >${Array.from({ length: hidden }, () => playingCard(undefined))}</span
      >
    </div>
  </div>`;
}

function cards(table: Table): TemplateResult {
  const felt = feltOf(table);
  if (!felt) return burn(table);
  const hands = handsAt(felt.coup, felt.steps[felt.steps.length - 1]);
  const winner = table.step === 0 ? winnerOf(felt.coup) : undefined;
  const { playerHand, dealer } = castOf(table);
  const side = (name: HandSide, who: string): TemplateResult => {
    const verdict = winner === 'tie' ? 'Tie' : winner === name ? 'Wins' : '';
    return html`<div class="felt-hand">
      ${hand(name, hands[name])}
      ${verdict ? html`<span class="verdict ${winner}">${verdict}</span>` : nothing}
      <p class="felt-note handler">${winner ? '' : `with ${who}`}</p>
    </div>`;
  };
  return html`${side('player', playerHand)}${side('banker', dealer)}`;
}

/** The table seen from above. It is one stop for the Tab key, and arrow keys move round it. */
@customElement('drawn-table')
export class DrawnTable extends LabElement {
  @property({ attribute: false }) table?: Table;
  /** Called when a seat or a fixture is pressed, and when one of the user's betting areas is. */
  @property({ attribute: false }) inspect: (part: Part) => void = () => undefined;
  @property({ attribute: false }) raise: (seat: Seat, bet: Outcome) => void = () => undefined;
  @state() private focused: Part = 1;
  private readonly phone = matchMedia('(max-width: 40rem)');

  constructor() {
    super();
    this.phone.addEventListener('change', () => this.requestUpdate());
  }

  private onKey(event: KeyboardEvent): void {
    const parts = [...this.querySelectorAll<SVGElement>('.part')];
    const index = parts.findIndex((part) => part === event.target);
    if (event.key in ARROWS) {
      const next = parts[(index + ARROWS[event.key] + parts.length) % parts.length];
      this.focused = Number(next.dataset.part) || (next.dataset.part as Part);
      next.focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      parts[index].dispatchEvent(new MouseEvent('click'));
    } else return;
    event.preventDefault();
  }

  protected override willUpdate(changed: Map<string, unknown>): void {
    // Another table may not have the part that had the focus.
    const before = changed.get('table') as Table | undefined;
    if (before && before.values.table !== this.table?.values.table) this.focused = 1;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { table, inspect } = this;
    if (!table) return nothing;
    const plan = this.phone.matches ? NARROW : WIDE;
    const edge = new Edge(plan, table.values.table === 'mini' ? 'mini' : 'big');
    const scene: Scene = { table, plan, inspect, focus: this.focused };
    return html`<svg
        class="plan"
        viewBox="0 0 ${plan.width} ${plan.height}"
        role="toolbar"
        aria-label="The table. Choose a seat to sit there, or any part to have it explained."
        @keydown=${this.onKey}
      >
        <path class="top" d=${edge.outline()} />
        ${drawnSeats(scene, edge, this.raise)} ${drawnStaff(scene)} ${drawnBoxes(scene)}
        ${drawnThings(scene)}
      </svg>
      <div class="felt-cards">${cards(table)}</div>`;
  }
}
