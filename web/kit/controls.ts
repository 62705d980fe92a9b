// Controls that no setting stands behind. Those of a setting are in `fields.ts`.

import { html, noChange, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice } from '../../src/settings/setting.ts';
import { i18n } from '../../src/text/i18n.ts';

export interface ButtonOptions {
  /** Classes, such as `primary` or `quiet`. */
  look?: string;
  /** What a screen reader says in place of its text. */
  label?: string;
  /** It looks disabled, but keeps the focus, and can be pressed to hear why. */
  unavailable?: boolean;
  disabled?: boolean;
  hidden?: boolean;
  /** For a button that stays on or off, one that opens something, and the current one of a set. */
  pressed?: boolean;
  expanded?: boolean;
  current?: boolean;
  id?: string;
  /** The ids of its description, and of what it opens. */
  note?: string;
  controls?: string;
  /** The language of its text, and the key that also presses it. */
  lang?: string;
  shortcut?: string;
  /** Tab passes over it, as in a grid that the arrow keys move through. */
  skipped?: boolean;
  /** For the guard: no refused field stops it, and every tap counts. */
  free?: boolean;
  repeat?: boolean;
}

export type Press = (event: Event & { currentTarget: HTMLElement }) => unknown;

export function button(text: unknown, press: Press, options: ButtonOptions = {}): TemplateResult {
  return html`<button
    class=${options.look ?? ''}
    aria-label=${options.label ?? nothing}
    aria-disabled=${options.unavailable ?? nothing}
    aria-pressed=${options.pressed ?? nothing}
    aria-expanded=${options.expanded ?? nothing}
    aria-current=${options.current ?? nothing}
    aria-describedby=${options.note ?? nothing}
    aria-controls=${options.controls ?? nothing}
    aria-keyshortcuts=${options.shortcut ?? nothing}
    id=${options.id ?? nothing}
    lang=${options.lang ?? nothing}
    tabindex=${options.skipped ? -1 : nothing}
    ?disabled=${options.disabled}
    ?hidden=${options.hidden}
    ?data-free=${options.free}
    ?data-repeat=${options.repeat}
    @click=${press}
  >
    ${text}
  </button>`;
}

export function smallButton(text: unknown, press: Press, options?: ButtonOptions): TemplateResult {
  return button(text, press, { ...options, look: `small ${options?.look ?? ''}` });
}

export function primaryButton(
  text: unknown,
  press: Press,
  options?: ButtonOptions,
): TemplateResult {
  return button(text, press, { ...options, look: `primary ${options?.look ?? ''}` });
}

/** What each check box showed when it was last pressed down. */
const shownAtPress = new WeakMap<EventTarget, boolean>();

/** A press leaves a text field first. If that has already changed the box, the press is fulfilled. */
export function checkBox(
  label: unknown,
  on: boolean,
  toggle: () => void,
  disabled = false,
): TemplateResult {
  type Heard = { currentTarget: HTMLElement; target: HTMLInputElement };
  const pressed = ({ currentTarget }: Heard): unknown => shownAtPress.set(currentTarget, on);
  const forget = ({ currentTarget }: Heard): unknown => shownAtPress.delete(currentTarget);
  const changed = (event: Heard): void => {
    const shown = shownAtPress.get(event.currentTarget) ?? on;
    forget(event);
    if (shown === on) toggle();
    else event.target.checked = on;
  };
  return html`<label class="check" @pointerdown=${pressed} @keydown=${forget} @change=${changed}>
    <input type="checkbox" .checked=${live(on)} ?disabled=${disabled} />
    <span>${label}</span>
  </label>`;
}

/** A control is named by a label for its `id`, or else by `label`. */
interface Name {
  id?: string;
  label?: string;
}

export interface TextBox extends Name {
  /** What it shows whenever it is drawn. Without it, it keeps what is typed. */
  text?: string;
  /** Hears of the text when the box is left. */
  take(this: void, text: string, box: HTMLInputElement): unknown;
  /** The keyboard that a phone shows. */
  keys?: 'numeric' | 'decimal';
  size?: number;
  placeholder?: string;
  readonly?: boolean;
  /** For the guard, which sends the focus here. */
  refused?: boolean;
  /** The id of its help, or of its refusal. */
  note?: string;
}

export function textBox(box: TextBox): TemplateResult {
  return html`<input
    type="text"
    id=${box.id ?? nothing}
    aria-label=${box.label ?? nothing}
    aria-describedby=${box.note ?? nothing}
    aria-invalid=${!!box.refused}
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    inputmode=${box.keys ?? nothing}
    size=${box.size ?? nothing}
    placeholder=${box.placeholder ?? nothing}
    ?readonly=${box.readonly}
    .value=${live(box.text ?? noChange)}
    @change=${({ target }: { target: HTMLInputElement }) => box.take(target.value, target)}
  />`;
}

export interface Slider extends Name {
  min?: number;
  max: number;
  value: number;
  /** What a screen reader says in place of the value. */
  inWords?: string;
  disabled?: boolean;
  slide(this: void, value: number): unknown;
}

/** A slider over whole numbers. */
export function slider(range: Slider): TemplateResult {
  return html`<input
    type="range"
    id=${range.id ?? nothing}
    aria-label=${range.label ?? nothing}
    aria-valuetext=${range.inWords ?? nothing}
    min=${range.min ?? 0}
    max=${range.max}
    ?disabled=${range.disabled}
    .value=${live(String(range.value))}
    @input=${({ target }: { target: HTMLInputElement }) => range.slide(target.valueAsNumber)}
  />`;
}

/** It says only that it is busy until there is a `done`. */
export function progressBar(done: number | undefined, total: number): TemplateResult {
  return html`<progress
    aria-label=${i18n._('Progress')}
    max=${total || 1}
    value=${done ?? nothing}
  ></progress>`;
}

export interface Menu {
  choices: readonly Choice[];
  chosen: string;
  /** Without it, the menu keeps whatever is chosen, for a button to read. */
  choose?(this: void, text: string): unknown;
  disabled?: boolean;
  /** More choices, under a heading. */
  group?: false | { label: string; choices: readonly Choice[] };
  /** What it shows while `chosen` is empty. This cannot be chosen. */
  otherwise?: string;
}

export function menu(
  { choices, chosen, choose, disabled, group, otherwise }: Menu,
  name: Name,
): TemplateResult {
  const option = ({ text, label }: Choice): TemplateResult =>
    html`<option value=${text} .selected=${choose ? live(text === chosen) : text === chosen}>
      ${label}
    </option>`;
  return html`<select
    id=${name.id ?? nothing}
    aria-label=${name.label ?? nothing}
    ?disabled=${disabled}
    @change=${({ target }: { target: HTMLSelectElement }) => choose?.(target.value)}
  >
    ${otherwise ? html`<option hidden disabled .selected=${live(!chosen)}>${otherwise}</option>` : nothing}
    ${choices.map(option)}
    ${group ? html`<optgroup label=${group.label}>${group.choices.map(option)}</optgroup>` : nothing}
  </select>`;
}

export function menuField(id: string, label: string, options: Menu): TemplateResult {
  return html`<div class="field"><label for=${id}>${label}</label> ${menu(options, { id })}</div>`;
}

export function choicesOf<T extends string | number>(
  values: readonly T[],
  labelOf: (value: T) => string = String,
): Choice[] {
  return values.map((value) => ({ text: String(value), label: labelOf(value) }));
}

/** Asks for some files. */
export function filesButton(
  text: string,
  take: (files: File[]) => unknown,
  look = '',
): TemplateResult {
  const chosen = ({ target }: { target: HTMLInputElement }): void => {
    take([...(target.files ?? [])]);
    // Choosing the same file again, once it is mended, must count as a change.
    target.value = '';
  };
  const ask: Press = ({ currentTarget }) =>
    (currentTarget.nextElementSibling as HTMLElement).click();
  return html`${button(text, ask, { look })}
    <input type="file" multiple hidden aria-label=${text} @change=${chosen} />`;
}
