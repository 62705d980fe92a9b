// What a student hands in.

import '../../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { answerInWords } from '../../../src/experiments/questions.ts';
import { LabElement } from '../../kit/element.ts';
import type { Desk } from './desk.ts';
import type { Lesson } from './lesson.ts';
import { LESSONS, numberedTitle } from './lessons/all.ts';
import { laterQuestions } from './steps.ts';

interface Entry {
  ask: string;
  /** Each with its label. */
  lines: [string, string][];
}

function entriesOf(desk: Desk, lesson: Lesson): Entry[] {
  const { answers, found } = desk.workOn(lesson);
  const predictions = lesson.predictions.map((question): Entry => {
    const locked = desk.isLocked(lesson, question);
    const said = locked ? answerInWords(question, answers[question.id]) : undefined;
    return {
      ask: question.ask,
      lines: [
        ['I predicted', said ?? '(not locked yet)'],
        ['What happened', found[question.id] ?? '(not finished yet)'],
      ],
    };
  });
  const later = laterQuestions(lesson).map((question): Entry => {
    const given = question.kind === 'text' || desk.isLocked(lesson, question);
    const answer = given ? answerInWords(question, answers[question.id]) : undefined;
    const story = question === lesson.transfer.question ? `${lesson.transfer.story} ` : '';
    return { ask: story + question.ask, lines: [['My answer', answer ?? '(no answer)']] };
  });
  return [...predictions, ...later];
}

function asText(desk: Desk, lessons: readonly Lesson[]): string {
  const head = `Baccarat Lab\nName: ${desk.notebook.name}\nSeed: ${desk.seed}`;
  const parts = lessons.flatMap((lesson) => [
    numberedTitle(lesson),
    ...entriesOf(desk, lesson).map(({ ask, lines }) =>
      [ask, ...lines.map(([label, text]) => `  ${label}: ${text}`)].join('\n'),
    ),
  ]);
  return `${[head, ...parts].join('\n\n')}\n`;
}

/** Asks before it clears. Sends `clear`. */
@customElement('lesson-clear')
export class LessonClear extends LabElement {
  @property({ type: Boolean }) empty = false;
  @state() private asking = false;

  private async ask(asking: boolean): Promise<void> {
    this.asking = asking;
    await this.updateComplete;
    [...this.querySelectorAll('button')].at(-1)?.focus();
  }

  private clear(): void {
    this.asking = false;
    this.dispatchEvent(new Event('clear'));
  }

  protected override render(): TemplateResult {
    if (!this.asking) {
      return html`<button class="small" ?disabled=${this.empty} @click=${() => this.ask(true)}>
        Clear all answers
      </button>`;
    }
    return html`<div class="notice row" role="group" aria-labelledby="clear-question">
      <p id="clear-question">
        Clear every lesson’s answers from this browser, for every seat? This cannot be undone.
      </p>
      <button class="small" @click=${this.clear}>Yes, clear them</button>
      <button class="small" @click=${() => this.ask(false)}>Keep them</button>
    </div>`;
  }
}

function section(desk: Desk, lesson: Lesson): TemplateResult {
  return html`<section>
    <h2>${numberedTitle(lesson)}</h2>
    ${entriesOf(desk, lesson).map(
      ({ ask, lines }) =>
        html`<div class="lesson-entry">
          <p>${ask}</p>
          <dl>
            ${lines.map(
              ([label, text]) =>
                html`<dt>${label}</dt>
                  <dd>${text}</dd>`,
            )}
          </dl>
        </div>`,
    )}
  </section>`;
}

/** One lesson's answers, or those of every lesson begun. */
export function answersPage(desk: Desk, lesson?: Lesson): TemplateResult {
  const { notebook } = desk;
  const begun = (each: Lesson): boolean => Object.keys(desk.workOn(each).answers).length > 0;
  const lessons = (lesson ? [lesson] : LESSONS).filter(begun);
  const clear = ({ target }: Event): void => {
    (target as HTMLElement).closest('main')?.focus({ preventScroll: true });
    notebook.clear();
  };
  const sign = ({ target }: { target: HTMLInputElement }): void => notebook.sign(target.value);
  const all = html`<a href=${desk.linkTo(undefined, { page: 'answers' })}
    >Show every lesson’s answers</a
  >`;
  return html`<div class="lesson-tools no-print">
      <div class="field">
        <label for="lesson-name">Your name, if you are handing this in</label>
        <input
          id="lesson-name"
          type="text"
          maxlength="80"
          autocomplete="off"
          .value=${notebook.name}
          @input=${sign}
        />
      </div>
      <button class="small" @click=${() => print()}>Print</button>
      <copy-button label="Copy as text" .text=${asText(desk, lessons)}></copy-button>
      <lesson-clear .empty=${notebook.isEmpty} @clear=${clear}></lesson-clear>
      <p class="note">
        Answers stay in this browser and are sent nowhere. On a shared machine, hand them in and
        then clear them. ${lesson ? all : nothing}
      </p>
    </div>
    <article class="lesson-sheet">
      <p class="lesson-byline">
        <span>Name: <strong>${notebook.name}</strong></span>
        <span>Seed: <strong>${desk.seed}</strong></span>
      </p>
      ${lessons.map((each) => section(desk, each))}
      <p role="status">${lessons.length === 0 ? 'There are no answers here yet.' : ''}</p>
    </article>`;
}
