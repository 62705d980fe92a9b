import '../../../kit/roads/five-roads.ts';
import { html, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { startsWithPair } from '../../../../src/records/hands.ts';
import { OUTCOME_OF } from '../../../../src/records/letters.ts';
import { handsIn, type RecordedShoe } from '../../../../src/records/recording.ts';
import type { RoadResult } from '../../../../src/roads/roads.ts';
import { typedCount } from '../../../../src/settings/kinds.ts';
import { count } from '../../../../src/text/numbers.ts';
import { i18n } from '../../../../src/text/i18n.ts';
import { paragraph } from '../../../../src/text/punctuation.ts';
import { quote } from '../../../../src/text/quote.ts';
import { smallButton, textBox } from '../../../kit/controls.ts';
import { LabElement } from '../../../kit/element.ts';
import { notices } from '../../../kit/notices.ts';
import { rich } from '../../../kit/rich.ts';

/** Far more than the roads have room to draw. */
const MOST_COUPS_DRAWN = 3000;

function roadResults(shoe: RecordedShoe): RoadResult[] {
  const results = shoe.results.slice(-MOST_COUPS_DRAWN);
  const hands = handsIn({
    ...shoe,
    results,
    hands: shoe.hands.split(',').slice(-results.length).join(),
  });
  return hands.map(([player, banker], index) => ({
    winner: OUTCOME_OF[results[index]],
    ...(player && { playerPair: startsWithPair(player), bankerPair: startsWithPair(banker) }),
  }));
}

/** The five roads of any one of a record's shoes. */
@customElement('shoe-roads')
export class ShoeRoads extends LabElement {
  @property({ attribute: false }) shoes: readonly RecordedShoe[] = [];
  /** Whether results are being entered, so that the last shoe is the one to watch. */
  @property({ type: Boolean }) growing = false;
  @state() private index = 0;
  @state() private problem?: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    const before = changed.get('shoes');
    if (!changed.has('shoes') || (before?.length === this.shoes.length && !this.growing)) return;
    this.show(this.growing ? this.shoes.length - 1 : 0);
  }

  private show(index: number): void {
    this.index = Math.max(0, Math.min(this.shoes.length - 1, index));
    this.problem = undefined;
  }

  private readonly typed = (text: string): void => {
    const number = typedCount(text) ?? 0;
    if (number >= 1 && number <= this.shoes.length) return this.show(number - 1);
    this.problem = i18n._('The shoe must be a number from 1 to {n}, not {text}.', {
      n: count(this.shoes.length),
      text: quote(text),
    });
  };

  protected override render(): TemplateResult {
    const { shoes, index } = this;
    const shoe = shoes[index];
    const { length } = shoe.results;
    const step = (name: string, to: number): TemplateResult =>
      smallButton(name, () => this.show(to), { unavailable: to < 0 || to >= shoes.length });
    const named = shoe.label && shoe.label !== String(index + 1);
    return html`<div class="stack">
      <p class="prose">
        ${rich(i18n._('The <dfn-road>roads</dfn-road> are the scoreboards that casinos show. They record what a shoe has done, and predict nothing: fair shoes draw patterns just as striking.'))}
      </p>
      <div>
        <div class="row">
          <div class="row no-print" ?hidden=${shoes.length === 1} data-repeat>
            <label for="records-shoe">${i18n._('Shoe')}</label>
            ${textBox({ id: 'records-shoe', keys: 'numeric', size: 5, text: String(index + 1), take: this.typed })}
            ${step(i18n._('Previous shoe'), index - 1)} ${step(i18n._('Next shoe'), index + 1)}
          </div>
          <p class="note" role="status">
            ${paragraph(
              i18n._('Shoe {shoe} of {shoes}: {n, plural, one {# coup} other {# coups}}.', {
                shoe: count(index + 1),
                shoes: count(shoes.length),
                n: length,
              }),
              named && i18n._('It was recorded as {label}.', { label: quote(shoe.label) }),
              length > MOST_COUPS_DRAWN && i18n._('Only its end is drawn.'),
            )}
          </p>
        </div>
        ${notices({ errors: [this.problem] })}
      </div>
      <five-roads .results=${roadResults(shoe)}></five-roads>
    </div>`;
  }
}
