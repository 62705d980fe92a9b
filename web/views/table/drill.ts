import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { gameOf } from '../../../src/settings/shoe.ts';
import { answer, type Drill, nextRound, startDrill, TOPICS } from '../../../src/table/drill.ts';
import type { TableValues } from '../../../src/table/settings.ts';
import { capital, type HandSide, handsAt } from '../../../src/table/steps.ts';
import { drawingTable } from '../../kit/cards/drawing-table.ts';
import { playingCard } from '../../kit/cards/playing-card.ts';
import { LabElement } from '../../kit/element.ts';

function feedback({ marked }: Drill): TemplateResult | typeof nothing {
  if (!marked) return nothing;
  const { right, given, question } = marked;
  const verdict = right ? 'Right.' : `Not “${given}”: the call is “${question.answer}”.`;
  return html`<p class="notice ${right ? 'right' : 'error'}">
    <strong>${verdict}</strong> ${question.reason}
  </p>`;
}

/** "You be the caller": the student makes every call of a coup, and is corrected. */
@customElement('caller-drill')
export class CallerDrill extends LabElement {
  @property({ attribute: false }) values?: TableValues;
  @state() private drill?: Drill;

  protected override willUpdate(): void {
    const { values } = this;
    if (!values || values.seed === this.drill?.seed) return;
    this.drill = startDrill(gameOf(values), values.seed);
  }

  protected override updated(changed: PropertyValues): void {
    // The button that was pressed may be gone, or may now stand for an answer to a new question.
    const before = changed.get('drill') as Drill | undefined;
    const movedOn = before && before.seed === this.drill?.seed && before.at !== this.drill.at;
    if (movedOn) this.querySelector<HTMLElement>('.drill-choices button')?.focus();
  }

  private choices(drill: Drill): TemplateResult {
    const question = drill.questions.at(drill.at);
    const say = (given: string): unknown => (this.drill = answer(drill, given));
    const onKey = ({ key }: KeyboardEvent): unknown => say(key);
    return html`<p id="drill-prompt" class="drill-prompt">
        ${question?.prompt ?? 'That is the coup.'}
      </p>
      <div class="drill-choices" role="group" aria-labelledby="drill-prompt" @keydown=${onKey}>
        ${
          question?.choices.map(
            (choice) => html`<button @click=${() => say(choice)}>${choice}</button>`,
          ) ??
          html`<button class="primary" @click=${() => (this.drill = nextRound(drill))}>
            Call another
          </button>`
        }
      </div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { drill } = this;
    if (!drill) return nothing;
    const { cards } = drill.questions[Math.min(drill.at, drill.questions.length - 1)];
    const hands = handsAt(drill.coup, { out: cards, up: cards });
    // Not the usual hand, which would give its total away.
    const hand = (side: HandSide): TemplateResult =>
      html`<div class="hand ${side}">
        <p class="coloured">${capital(side)}</p>
        <div class="hand-cards">${hands[side].map(playingCard)}</div>
      </div>`;
    const score = TOPICS.map((topic) => {
      const { right, asked } = drill.score[topic];
      return `${topic} ${right} of ${asked}`;
    });
    return html`<div class="stack">
        <div class="drill-hands">${hand('player')} ${hand('banker')}</div>
        ${this.choices(drill)}
        <div class="drill-feedback" role="status">
          ${feedback(drill)}
          <span class="visually-hidden"
            >${drill.marked && drill.questions.at(drill.at)?.prompt}</span
          >
        </div>
        <p class="note">Right first time: ${score.join(', ')}.</p>
      </div>
      <details open>
        <summary>The drawing table (close it to call from memory)</summary>
        ${drawingTable(drill.game.drawing, { lit: [drill.marked?.question.cell] })}
      </details>`;
  }
}
