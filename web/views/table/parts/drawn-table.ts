import '../../../kit/cards/cards.css';
import './drawn-table.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Outcome, OUTCOME_NAMES, winnerOf } from '../../../../src/rules/coup.ts';
import type { HandSide } from '../../../../src/table/calls.ts';
import { handlersOf, feltOf } from '../../../../src/table/dealing.ts';
import { shoeAt, turnedCard } from '../../../../src/table/shoe.ts';
import type { Seat, Table } from '../../../../src/table/state.ts';
import { handsAt } from '../../../../src/table/steps.ts';
import { handlerName } from '../../../../src/table/wording.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { hand } from '../../../kit/cards/hand.ts';
import { playingCard } from '../../../kit/cards/playing-card.ts';
import { LabElement } from '../../../kit/element.ts';
import { drawnBoxes, drawnStaff, drawnThings, type Scene } from './drawn-parts.ts';
import { drawnSeats } from './drawn-seats.ts';
import { Edge, NARROW, WIDE } from './geometry.ts';
import type { Part } from './fixtures.ts';

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

function burn(table: Table): TemplateResult {
  const turned = turnedCard(table);
  if (turned === undefined)
    return html`<p class="felt-note">
      ${i18n._('Shoe {shoe} is shuffled.', { shoe: table.shoe })}
    </p>`;
  const hidden = shoeAt(table).burned - 1;
  return html`<div class="burn">
    <p class="felt-note">${i18n._('The burn: 1 card shown, {hidden} not', { hidden })}</p>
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
  const handlers = handlersOf(table);
  const side = (name: HandSide): TemplateResult => {
    const verdict = winner === 'tie' ? OUTCOME_NAMES.tie : winner === name ? i18n._('Wins') : '';
    return html`<div class="felt-hand">
      ${hand(name, hands[name], { sum: true, otherwise: handlerName(handlers[name]) })}
      ${verdict ? html`<span class="verdict ${winner}">${verdict}</span>` : nothing}
    </div>`;
  };
  return html`${side('player')}${side('banker')}`;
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
    const layout = this.phone.matches ? NARROW : WIDE;
    const edge = new Edge(layout, table.values.table === 'mini' ? 'mini' : 'big');
    const scene: Scene = { table, layout, inspect, focus: this.focused };
    return html`<svg
        class="plan"
        viewBox="0 0 ${layout.width} ${layout.height}"
        role="toolbar"
        aria-label=${i18n._('The table')}
        @keydown=${this.onKey}
      >
        <path class="top" d=${edge.outline()} />
        ${drawnSeats(scene, edge, this.raise)} ${drawnStaff(scene)} ${drawnBoxes(scene)}
        ${drawnThings(scene)}
      </svg>
      <div class="felt-cards">${cards(table)}</div>`;
  }
}
