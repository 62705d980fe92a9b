import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { exampleCsv } from '../../../src/records/example.ts';
import type { Answers, Question } from '../../../src/records/read/source.ts';
import { type Letter, LETTERS, MOST_BYTES, MOST_COUPS } from '../../../src/records/recording.ts';
import { OUTCOME_NAMES, OUTCOMES } from '../../../src/rules/coup.ts';
import { count } from '../../../src/text/numbers.ts';
import { quote } from '../../../src/text/quote.ts';
import { notices } from '../../kit/notices.ts';
import type { Desk, Incoming } from './desk.ts';

export function openFile(desk: Desk, file: File | undefined): void {
  if (file) void desk.open({ name: file.name, input: file, answers: {} });
}

function panelOf({ target }: Event): Element | null {
  return (target as Element).closest('section');
}

function codeFields({ options }: Question, answer: (answers: Answers) => void): TemplateResult {
  const use = (event: Event): void => {
    const menus = [...(panelOf(event)?.querySelectorAll('select') ?? [])];
    if (!menus.every((menu) => menu.reportValidity())) return;
    const codes = menus.map((menu, index) => [options[index].answer, menu.value]);
    answer({ codes: Object.fromEntries(codes) as Record<string, Letter> });
  };
  return html`${options.map(
      ({ label }, index) =>
        html`<div class="field">
          <label for="records-code-${index}">${quote(label)} means</label>
          <select id="records-code-${index}" required>
            <option value="">Choose…</option>
            ${OUTCOMES.map((id) => html`<option value=${LETTERS[id]}>${OUTCOME_NAMES[id]}</option>`)}
          </select>
        </div>`,
    )} <button class="primary" @click=${use}>Read it so</button>`;
}

function question(desk: Desk, incoming: Incoming, asked: Question): TemplateResult {
  const settle = (act: () => void): void => {
    // The question is about to go, and the keyboard's focus must not go with it.
    document.getElementById('records-open')?.focus();
    act();
  };
  const answer = (answers: Answers): void =>
    settle(() => void desk.open({ ...incoming, answers: { ...incoming.answers, ...answers } }));
  const choices = (): TemplateResult[] =>
    asked.options.map(
      (option) =>
        html`<button @click=${() => answer({ [asked.about]: option.answer })}>
          ${option.label}
        </button>`,
    );
  return html`<div class="notice stack records-question">
    <p role="alert">
      <strong>There is more than one way to read ${quote(incoming.name)}.</strong> ${asked.text}
    </p>
    <div class="row">
      ${asked.about === 'codes' ? codeFields(asked, answer) : choices()}
      <button @click=${() => settle(() => desk.dismiss())}>Cancel</button>
    </div>
  </div>`;
}

export function importer(desk: Desk): TemplateResult {
  const { asking, reading, refusal, news } = desk;
  const chosen = ({ target }: { target: HTMLInputElement }): void => {
    openFile(desk, target.files?.[0]);
    // Choosing the same file again, once it is mended, must count as a change.
    target.value = '';
  };
  const paste = async (event: Event): Promise<void> => {
    const area = panelOf(event)?.querySelector('textarea');
    if (area && (await desk.open({ name: 'Pasted text', input: area.value, answers: {} }))) {
      area.value = '';
    }
  };
  const example = (): unknown =>
    desk.open({ name: 'Example, with two mistakes put in', input: exampleCsv(), answers: {} });
  return html`<section class="panel stack" aria-labelledby="records-import">
    <h2 id="records-import">Or bring a scorecard</h2>
    <div class="row">
      <input type="file" hidden aria-label="File of results" @change=${chosen} />
      <button
        id="records-open"
        class="primary"
        @click=${(event: Event) => panelOf(event)?.querySelector('input')?.click()}
      >
        Open a file
      </button>
      <p class="note">
        Text, CSV, TSV, JSON or xlsx, up to ${MOST_BYTES / 1e6} MB and ${count(MOST_COUPS)} coups.
        You can drop it here too.
      </p>
    </div>
    <div class="field">
      <label for="records-paste">Paste or type results, or cells from a spreadsheet</label>
      <textarea
        id="records-paste"
        rows="3"
        spellcheck="false"
        autocapitalize="off"
        placeholder="B P P T B B …"
      ></textarea>
    </div>
    <div>
      <div class="row">
        <button class="small" @click=${paste}>Read this text</button>
        <button class="small" @click=${example}>Try an example</button>
        ${reading ? html`<button class="small" @click=${() => desk.dismiss()}>Stop</button>` : nothing}
      </div>
      ${notices({ errors: [refusal], news: [reading && `Reading ${quote(reading)}…`, news] })}
    </div>
    ${asking ? keyed(asking, question(desk, asking.incoming, asking.question)) : nothing}
  </section>`;
}
