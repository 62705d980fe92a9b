// Controls that no setting stands behind. Those of a setting are in `fields.ts`.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Choice } from '../../src/settings/setting.ts';

export interface ButtonOptions {
  /** Classes, such as `primary` or `quiet`. */
  look?: string;
  /** What a screen reader says in place of its text. */
  label?: string;
  /** It looks disabled, but keeps the focus, and can be pressed to hear why. */
  unavailable?: boolean;
  hidden?: boolean;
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

export function primaryButton(text: unknown, press: Press): TemplateResult {
  return button(text, press, { look: 'primary' });
}

export function checkBox(
  label: unknown,
  on: boolean,
  toggle: () => void,
  disabled = false,
): TemplateResult {
  return html`<label class="check">
    <input type="checkbox" .checked=${live(on)} ?disabled=${disabled} @change=${toggle} />
    <span>${label}</span>
  </label>`;
}

export interface Menu {
  choices: readonly Choice[];
  chosen: string;
  /** Without it, the menu keeps whatever is chosen, for a button to read. */
  choose?(this: void, text: string): unknown;
  disabled?: boolean;
}

/** Name it by a label for its `id`, or else by `label`. */
export function menu(
  { choices, chosen, choose, disabled }: Menu,
  name: { id?: string; label?: string },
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
    ${choices.map(option)}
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
