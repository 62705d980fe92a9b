// The controls that take a student's answers.

import './questions.css';
import { html, nothing, type TemplateResult } from 'lit';
import {
  type Amount,
  answerInWords,
  type Choice,
  lettersOf,
  LONGEST_ANSWER,
  type Question,
} from '../../../src/experiments/questions.ts';
import { SEQUENCE_LENGTH } from '../../../src/experiments/sequences.ts';
import type { Desk } from './desk.ts';
import type { Lesson } from './lesson.ts';

interface Control {
  id: string;
  text: string;
  invalid: boolean;
  write: (text: string) => void;
  typed: (event: { target: HTMLInputElement }) => void;
}

function choices({ ask, options }: Choice, { id, text, invalid, write }: Control): TemplateResult {
  return html`<fieldset role="radiogroup" aria-invalid=${invalid} aria-describedby="${id}-problem">
    <legend class="lesson-ask">${ask}</legend>
    <div class="lesson-options">
      ${Object.entries(options).map(
        ([key, label]) =>
          html`<label class="lesson-option">
            <input type="radio" name=${id} .checked=${key === text} @change=${() => write(key)} />
            ${label}
          </label>`,
      )}
    </div>
  </fieldset>`;
}

function line({ id, text, invalid, typed }: Control, kind: string, mode: string): TemplateResult {
  return html`<input
    id=${id}
    class=${kind}
    type="text"
    inputmode=${mode}
    maxlength="100"
    autocomplete="off"
    spellcheck="false"
    aria-invalid=${invalid}
    aria-describedby="${id}-hint ${id}-problem"
    .value=${text}
    @input=${typed}
  />`;
}

function amount({ min, unit }: Amount, control: Control): TemplateResult {
  // A phone's number pad may have no minus sign.
  return html`<div class="row">
    ${line(control, 'lesson-number', min < 0 ? 'text' : 'decimal')}
    <span id="${control.id}-hint">${unit}</span>
  </div>`;
}

function sequence(control: Control): TemplateResult {
  const { id, text, write } = control;
  const letters = lettersOf(text);
  const add = (letter: string) => () => letters.length < SEQUENCE_LENGTH && write(letters + letter);
  return html`${line(control, 'lesson-letters', 'text')}
    <div class="row">
      <button class="banker coloured" @click=${add('B')}>B, Banker</button>
      <button class="player coloured" @click=${add('P')}>P, Player</button>
      <button @click=${() => write(letters.slice(0, -1))}>Undo</button>
      <span id="${id}-hint">${letters.length} of ${SEQUENCE_LENGTH}</span>
    </div>`;
}

function controlFor(question: Question, control: Control): TemplateResult {
  if (question.kind === 'choice') return choices(question, control);
  const { id, text, typed } = control;
  const label = html`<label class="lesson-ask" for=${id}>${question.ask}</label>`;
  if (question.kind === 'number') return html`${label}${amount(question, control)}`;
  if (question.kind === 'sequence') return html`${label}${sequence(control)}`;
  return html`${label}
    <textarea
      id=${id}
      rows="3"
      maxlength=${LONGEST_ANSWER}
      .value=${text}
      @input=${typed}
    ></textarea>`;
}

export function questionField(desk: Desk, lesson: Lesson, question: Question): TemplateResult {
  const text = desk.workOn(lesson).answers[question.id] ?? '';
  if (desk.isLocked(lesson, question)) {
    return html`<div class="lesson-question">
      <p class="lesson-ask">${question.ask}</p>
      <p class="lesson-locked"><span>Locked</span> ${answerInWords(question, text)}</p>
    </div>`;
  }
  const id = `answer-${question.id}`;
  const refusal = desk.refusals[question.id];
  const write = (answer: string): void => desk.answer(lesson, { [question.id]: answer });
  const typed: Control['typed'] = ({ target }) => write(target.value);
  return html`<div class="lesson-question">
    ${controlFor(question, { id, text, invalid: refusal !== undefined, write, typed })}
    <div id="${id}-problem" role="alert">
      ${refusal ? html`<p class="notice error">${refusal}</p>` : nothing}
    </div>
  </div>`;
}

/** Questions with one button that locks them all. The focus then goes to whatever comes next. */
export function lockingQuestions(
  desk: Desk,
  lesson: Lesson,
  questions: readonly Question[],
  action: string,
  then?: () => void,
): TemplateResult {
  const open = questions.some((question) => !desk.isLocked(lesson, question));
  const lock = ({ currentTarget }: Event): void => {
    const box = (currentTarget as HTMLElement).closest<HTMLElement>('.lesson-form');
    const locked = desk.lock(lesson, questions);
    if (locked) box?.focus({ preventScroll: true });
    if (locked) return then?.();
    setTimeout(() => {
      const field = 'input[aria-invalid="true"], [aria-invalid="true"] input';
      box?.querySelector<HTMLElement>(field)?.focus();
    });
  };
  return html`<div class="lesson-form" tabindex="-1">
    ${questions.map((question) => questionField(desk, lesson, question))}
    ${open ? html`<div><button class="primary" @click=${lock}>${action}</button></div>` : nothing}
  </div>`;
}
