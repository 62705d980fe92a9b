// The control that takes the answer to one question.

import './question-field.css';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { SEQUENCE_LENGTH } from '../../src/experiments/sequences.ts';
import {
  type Amount,
  type Choice,
  lettersOf,
  LONGEST_ANSWER,
  type Question,
} from '../../src/lessons/questions.ts';
import { OUTCOME_NAMES } from '../../src/rules/coup.ts';
import { i18n } from '../../src/text/i18n.ts';
import { button } from '../kit/controls.ts';
import { plainLetters } from '../kit/letters.ts';

export interface Answering {
  /** The answer so far, as it was typed. */
  text: string;
  /** Why it could not be locked. */
  refusal?: string;
  write(this: void, text: string): void;
}

type Control = Answering & { id: string };
type Typing = { target: HTMLInputElement };

function choices({ ask, options }: Choice, { id, text, refusal, write }: Control): TemplateResult {
  return html`<fieldset
    role="radiogroup"
    tabindex="-1"
    aria-invalid=${!!refusal}
    aria-describedby="${id}-problem"
  >
    <legend class="question-ask">${ask}</legend>
    <div class="question-options">
      ${Object.entries(options).map(
        ([key, label]) =>
          html`<label class=${key === text ? 'chosen' : ''}>
            <input
              type="radio"
              name=${id}
              .checked=${live(key === text)}
              @change=${() => write(key)}
            />
            ${label}
          </label>`,
      )}
    </div>
  </fieldset>`;
}

function line({ id, text, refusal, write }: Control, kind: string, mode: string): TemplateResult {
  return html`<input
    id=${id}
    class=${kind}
    type="text"
    inputmode=${mode}
    maxlength="100"
    autocomplete="off"
    spellcheck="false"
    aria-invalid=${!!refusal}
    aria-describedby="${id}-hint ${id}-problem"
    .value=${live(text)}
    @input=${({ target }: Typing) => write(target.value)}
  />`;
}

function amount({ min, unit }: Amount, control: Control): TemplateResult {
  // A phone's number pad may have no minus sign.
  return html`<div class="row">
    ${line(control, 'question-number', min < 0 ? 'text' : 'decimal')}
    <span id="${control.id}-hint">${unit}</span>
  </div>`;
}

function sequence(control: Control): TemplateResult {
  const { id, text, write } = control;
  const letters = lettersOf(text);
  const key = (hand: 'banker' | 'player', letter: string): TemplateResult =>
    button(
      html`<b translate="no">${letter}</b> ${OUTCOME_NAMES[hand]}`,
      () => letters.length < SEQUENCE_LENGTH && write(letters + letter),
      { look: `${hand} coloured` },
    );
  const typing = { ...control, write: (typed: string) => write(plainLetters(typed)) };
  return html`${line(typing, 'question-letters', 'text')}
    <div class="row" data-free data-repeat>
      ${key('banker', 'B')} ${key('player', 'P')}
      ${button(i18n._('Undo'), () => write(letters.slice(0, -1)))}
      <span id="${id}-hint"
        >${i18n._('{part} of {whole}', { part: letters.length, whole: SEQUENCE_LENGTH })}</span
      >
    </div>`;
}

function controlFor(question: Question, control: Control): TemplateResult {
  if (question.kind === 'choice') return choices(question, control);
  const { id, text, write } = control;
  const label = html`<label class="question-ask" for=${id}>${question.ask}</label>`;
  if (question.kind === 'number') return html`${label}${amount(question, control)}`;
  if (question.kind === 'sequence') return html`${label}${sequence(control)}`;
  return html`${label}
    <textarea
      id=${id}
      rows="3"
      maxlength=${LONGEST_ANSWER}
      .value=${live(text)}
      @input=${({ target }: Typing) => write(target.value)}
    ></textarea>`;
}

/** The question's words stay text, so they may be a teacher's own. */
export function questionField(question: Question, answering: Answering): TemplateResult {
  const id = `answer-${question.id}`;
  return html`<div class="stack question">
    ${controlFor(question, { ...answering, id })}
    <p id="${id}-problem" class="refusal" role="alert">${answering.refusal}</p>
  </div>`;
}
