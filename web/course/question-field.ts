// How each kind of question is answered on the screen, and on paper.

import './question-field.css';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { SEQUENCE_LENGTH } from '../../src/experiments/sequences.ts';
import { amountInWords, readAmount } from '../../src/questions/amount.ts';
import { blanksOf, type Range } from '../../src/questions/diagram.ts';
import { optionsInOrder } from '../../src/questions/kinds.ts';
import { BETWEEN_BLANKS, rightBlanks } from '../../src/questions/kinds/blanks.ts';
import { cellsIn, cellsText } from '../../src/questions/kinds/cells.ts';
import { lettersOf } from '../../src/questions/kinds/sequence.ts';
import { LONGEST_ANSWER } from '../../src/questions/kinds/text.ts';
import type { Kind, Question } from '../../src/questions/question.ts';
import { OUTCOME_NAMES, OUTCOMES } from '../../src/rules/coup.ts';
import { Refusal } from '../../src/settings/setting.ts';
import { i18n } from '../../src/text/i18n.ts';
import { button } from '../kit/controls.ts';
import { plainLetters } from '../kit/letters.ts';
import { cellGrid } from './cell-grid.ts';
import { diagramOf, type Filling } from './diagram.ts';

export interface Answering {
  /** The answer so far, as it was typed. */
  text: string;
  /** Why it could not be taken. */
  refusal?: string;
  /** Orders the options of a choice. */
  seed?: string;
  /** The last answer that was checked, so that its right and wrong parts can be shown. */
  checked?: string;
  write(this: void, text: string): void;
  /** What Enter does in a box for one line. */
  enter?(this: void): void;
}

type Control = Answering & { id: string };
type Typing = { target: HTMLInputElement };

function labelled({ ask }: Question, { id }: Control, inside: unknown): TemplateResult {
  return html`<label class="question-ask" for=${id}>${ask}</label>${inside}`;
}

function group({ ask }: Question, { id, refusal }: Control, inside: unknown): TemplateResult {
  return html`<fieldset tabindex="-1" aria-invalid=${!!refusal} aria-describedby="${id}-problem">
    <legend class="question-ask">${ask}</legend>
    ${inside}
  </fieldset>`;
}

/** A phone's number pad may have no minus sign, slash or percent sign. */
const keysFor = ({ whole, min }: Range): string => (whole && min >= 0 ? 'numeric' : 'text');

/** In a Chinese input method, Enter first confirms what is being typed. */
const isEnter = ({ key, repeat, isComposing }: KeyboardEvent): boolean =>
  key === 'Enter' && !repeat && !isComposing;

function line(control: Control, look: string, keys = 'text', label?: string): TemplateResult {
  const { id, text, refusal, write, enter } = control;
  return html`<input
    id=${label ? nothing : id}
    class=${look}
    type="text"
    inputmode=${keys}
    maxlength="100"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    aria-label=${label ?? nothing}
    aria-invalid=${!label && !!refusal}
    aria-describedby="${id}-hint ${id}-problem"
    .value=${live(text)}
    @input=${({ target }: Typing) => write(target.value)}
    @keydown=${(event: KeyboardEvent) => isEnter(event) && enter?.()}
  />`;
}

function readAs(range: Range, text: string): string | undefined {
  const answer = readAmount(range, text, 'typed');
  return answer instanceof Refusal ? undefined : amountInWords(range, answer);
}

function choice(question: Question<'choice'>, control: Control): TemplateResult {
  const { id, text, seed = '', write } = control;
  const option = (key: string): TemplateResult =>
    html`<label class=${key === text ? 'chosen' : ''}>
      <input type="radio" name=${id} .checked=${live(key === text)} @change=${() => write(key)} />
      ${question.options[key]}
    </label>`;
  const options = optionsInOrder(question, seed).map(option);
  return group(question, control, html`<div class="question-options">${options}</div>`);
}

function amount(question: Question<'number'>, control: Control): TemplateResult {
  const number = readAs(question, control.text);
  const isChance = question.min === 0 && question.max === 1;
  const forms = isChance ? i18n._('A fraction, a decimal or a percentage') : nothing;
  return labelled(
    question,
    control,
    html`<div class="row">
      ${line(control, 'question-number', keysFor(question))}
      <span id="${control.id}-hint" class="row">
        ${question.unit}
        <span class="note">${number ? i18n._('Read as {number}', { number }) : forms}</span>
      </span>
    </div>`,
  );
}

function sequence(question: Question<'sequence'>, control: Control): TemplateResult {
  const { id, text, write } = control;
  const letters = lettersOf(text);
  const key = (hand: 'banker' | 'player', letter: string): TemplateResult =>
    button(
      html`<b translate="no">${letter}</b> ${OUTCOME_NAMES[hand]}`,
      () => letters.length < SEQUENCE_LENGTH && write(letters + letter),
      { look: `${hand} coloured` },
    );
  const typing = { ...control, write: (typed: string) => write(plainLetters(typed)) };
  return labelled(
    question,
    control,
    html`${line(typing, 'question-letters')}
      <div class="row" data-free data-repeat>
        ${key('banker', 'B')} ${key('player', 'P')}
        ${button(i18n._('Undo'), () => write(letters.slice(0, -1)))}
        <span id="${id}-hint"
          >${i18n._('{part} of {whole}', { part: letters.length, whole: SEQUENCE_LENGTH })}</span
        >
      </div>`,
  );
}

function writing(question: Question<'text'>, control: Control): TemplateResult {
  const { id, text, refusal, write } = control;
  return labelled(
    question,
    control,
    html`<textarea
      id=${id}
      rows="3"
      maxlength=${LONGEST_ANSWER}
      aria-invalid=${!!refusal}
      aria-describedby="${id}-problem"
      .value=${live(text)}
      @input=${({ target }: Typing) => write(target.value)}
    ></textarea>`,
  );
}

function blanks(question: Question<'blanks'>, control: Control): TemplateResult {
  const { diagram } = question;
  const { id, text, checked, write } = control;
  const places = blanksOf(diagram);
  const typed = places.map((_, index) => text.split(BETWEEN_BLANKS)[index] ?? '');
  const right = checked === undefined ? [] : rightBlanks(diagram, checked);
  const box: Filling = (blank, index, name) => {
    const unchanged =
      readAmount(blank, typed[index], 'typed') === checked?.split(BETWEEN_BLANKS)[index];
    const look = !unchanged ? '' : right[index] ? 'right' : 'wrong';
    const writeOne = (one: string): void => {
      const all = typed.map((each, at) =>
        at === index ? one.replaceAll(BETWEEN_BLANKS, '') : each,
      );
      write(all.join(BETWEEN_BLANKS));
    };
    const one = { ...control, text: typed[index], write: writeOne };
    return html`${line(one, look, keysFor(blank), name)}${blank.unit}`;
  };
  const numbers = places.flatMap(({ slot }, index) => readAs(slot, typed[index]) ?? []);
  return group(
    question,
    control,
    html`${diagramOf(diagram, box)}
      <p id="${id}-hint" class="note question-read">
        ${numbers.length > 0 ? i18n._('Read as {number}', { number: numbers.join(' · ') }) : nothing}
      </p>`,
  );
}

function cells(question: Question<'cells'>, control: Control): TemplateResult {
  const marked = cellsIn(control.text);
  const toggle = (cell: number): void =>
    control.write(
      cellsText(marked.includes(cell) ? marked.filter((each) => each !== cell) : [...marked, cell]),
    );
  const many = i18n._('{n, plural, one {# cell} other {# cells}} marked', { n: marked.length });
  return group(
    question,
    control,
    html`<div class="diagram">${cellGrid(question.grid, { marked, toggle })}</div>
      <p class="note">${many}</p>`,
  );
}

export function ruledLines(many: number): TemplateResult[] {
  return Array.from({ length: many }, () => html`<div class="paper-line"></div>`);
}

const PAPER_BLANK = html`<span class="paper-blank"></span>`;

interface Forms<K extends Kind> {
  field(question: Question<K>, control: Control): TemplateResult;
  paper(question: Question<K>, seed: string): unknown;
}

const FORMS: { [K in Kind]: Forms<K> } = {
  choice: {
    field: choice,
    paper: (question, seed) =>
      html`<ul class="paper-ticks row plain">
        ${optionsInOrder(question, seed).map((key) => html`<li>${question.options[key]}</li>`)}
      </ul>`,
  },
  number: { field: amount, paper: ({ unit }) => html`<p>${PAPER_BLANK} ${unit}</p>` },
  sequence: {
    field: sequence,
    paper: () =>
      html`<div class="paper-boxes">
        ${Array.from({ length: SEQUENCE_LENGTH }, () => html`<span></span>`)}
      </div>`,
  },
  text: { field: writing, paper: () => ruledLines(3) },
  tally: {
    field: (question, control) => labelled(question, control, line(control, '')),
    paper: () =>
      html`<p>${OUTCOMES.map((outcome) => html`${OUTCOME_NAMES[outcome]} ${PAPER_BLANK} `)}</p>`,
  },
  blanks: { field: blanks, paper: ({ diagram }) => diagramOf(diagram) },
  cells: { field: cells, paper: ({ grid }) => diagramOf(grid) },
};

/** The question's words stay text, so they may be a teacher's own. */
export function questionField<K extends Kind>(
  question: Question<K>,
  answering: Answering,
): TemplateResult {
  const id = `answer-${question.id}`;
  return html`<div class="stack question">
    ${FORMS[question.kind].field(question, { ...answering, id })}
    <p id="${id}-problem" class="refusal" role="alert">${answering.refusal}</p>
  </div>`;
}

/** Room to answer on a printed page. */
export function paperSpace<K extends Kind>(question: Question<K>, seed = ''): unknown {
  return FORMS[question.kind].paper(question, seed);
}
