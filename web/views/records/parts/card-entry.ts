import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { type Side, SIDES, type Letter, LETTERS } from '../../../../src/records/letters.ts';
import { nextToDraw } from '../../../../src/records/audit.ts';
import { parseHand } from '../../../../src/records/hands.ts';
import { type Typed, typedCoup } from '../../../../src/records/entered.ts';
import { RANKS } from '../../../../src/rules/cards.ts';
import { OUTCOME_NAMES, OUTCOMES } from '../../../../src/rules/coup.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { quote } from '../../../../src/text/quote.ts';
import { button, menuField, primaryButton } from '../../../kit/controls.ts';
import { LabElement } from '../../../kit/element.ts';
import { notices } from '../../../kit/notices.ts';

type Texts = Record<Side, string>;
const NO_CARDS: Texts = { player: '', banker: '' };
const LABELS: Texts = { player: i18n._('Player’s cards'), banker: i18n._('Banker’s cards') };
const CALLS = [
  { text: '', label: i18n._('No call') },
  ...OUTCOMES.map((id) => ({ text: LETTERS[id], label: OUTCOME_NAMES[id] })),
];
const RANK_KEYS = RANKS.map((rank) => rank.replace('T', '10'));

/** Takes one coup's cards, tapped or typed. Sends `coup`, with the coup as `Typed`. */
@customElement('card-entry')
export class CardEntry extends LabElement {
  @state() private texts = NO_CARDS;
  /** The hand that the user chose for the next card, in place of the one that is due it. */
  @state() private chosen?: Side;
  @state() private call: Letter | '' = '';
  @state() private problem?: string;
  private earlier: Texts[] = [];

  /** After the last card that is due, one more can only be a mistake to record: Banker's, likeliest. */
  private get target(): { side: Side; due: boolean } {
    const [player, banker] = SIDES.map((side) => parseHand(this.texts[side])?.cards ?? []);
    const due = nextToDraw({ player, banker });
    return { side: this.chosen ?? due ?? 'banker', due: !!(this.chosen ?? due) };
  }

  private tap(rank: string): void {
    const { side } = this.target;
    this.earlier.push(this.texts);
    this.texts = { ...this.texts, [side]: `${this.texts[side]} ${rank}`.trim() };
    this.chosen = this.problem = undefined;
  }

  /** Cards that were typed come off in the reverse of the order of dealing. */
  private takeBack(): void {
    const [player, banker] = SIDES.map(
      (side) => parseHand(this.texts[side])?.names.split(' ').filter(Boolean) ?? [],
    );
    const side = banker.length >= player.length ? 'banker' : 'player';
    const rest = { player, banker }[side].slice(0, -1).join(' ');
    this.texts = this.earlier.pop() ?? { ...this.texts, [side]: rest };
    this.chosen = this.problem = undefined;
  }

  private add(): void {
    const names: string[] = [];
    for (const side of SIDES) {
      const text = this.texts[side];
      const hand = parseHand(text);
      if (hand?.cards.length !== 2 && hand?.cards.length !== 3) {
        this.problem = i18n._(
          '{hand}’s hand must be two or three cards, such as K 9 or 10H 5S 2D, not {text}.',
          { hand: OUTCOME_NAMES[side], text: quote(text) },
        );
        this.querySelector<HTMLElement>(`#records-${side}`)?.focus();
        return;
      }
      names.push(hand.names);
    }
    const detail = typedCoup(names[0], names[1], this.call);
    this.dispatchEvent(new CustomEvent<Typed>('coup', { detail }));
    this.texts = NO_CARDS;
    this.earlier = [];
    this.call = '';
    this.chosen = this.problem = undefined;
  }

  private handField(side: Side): TemplateResult {
    const { side: next, due } = this.target;
    const typed = ({ target }: { target: HTMLInputElement }): void => {
      this.texts = { ...this.texts, [side]: target.value };
      this.earlier = [];
    };
    const entered = ({ key }: KeyboardEvent): void => {
      if (key !== 'Enter') return;
      if (side === 'banker') this.add();
      const then = side === 'banker' ? 'player' : 'banker';
      if (side === 'player' || !this.problem)
        this.querySelector<HTMLElement>(`#records-${then}`)?.focus();
    };
    return html`<div class="field ${side} ${due && next === side ? 'is-next' : ''}">
      <label for="records-${side}">${LABELS[side]}</label>
      <input
        id="records-${side}"
        type="text"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck="false"
        .value=${live(this.texts[side])}
        @focus=${() => (this.chosen = side)}
        @input=${typed}
        @keydown=${entered}
      />
    </div>`;
  }

  protected override render(): TemplateResult {
    const { side, due } = this.target;
    const choose = (text: string): unknown => (this.call = text as Letter | '');
    return html`<div class="stack">
      <div class="abreast">
        ${SIDES.map((each) => this.handField(each))}
        ${menuField('records-call', i18n._('Called as'), { choices: CALLS, chosen: this.call, choose })}
      </div>
      <div class="rank-keys" role="group" aria-label=${i18n._('Cards')} data-repeat>
        ${RANK_KEYS.map((rank) => button(rank, () => this.tap(rank)))}
        ${button('←', () => this.takeBack(), { label: i18n._('Take back a card') })}
      </div>
      <div class="row">
        ${primaryButton(i18n._('Add this coup'), () => this.add())}
        <p class="note" role="status">
          ${due ? i18n._('The next card goes to {hand}. If it really went elsewhere, pick that hand first.', { hand: OUTCOME_NAMES[side] }) : i18n._('By the rules, that is all.')}
        </p>
      </div>
      <div>${notices({ errors: [this.problem] })}</div>
    </div>`;
  }
}
