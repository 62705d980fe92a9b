// Form controls, made from the declarations of their settings.

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { live } from 'lit/directives/live.js';
import type { Choice } from '../../src/settings/setting.ts';
import type { Form } from './form.ts';
import { mayAct } from './guard.ts';

/** Half-typed text is often bad, so an eager field refuses it only after a pause this long. */
const TYPING_PAUSE_MS = 600;

export interface FieldOptions {
  /** Shows the setting's help under the field. */
  help?: boolean;
  /** In place of the setting's own. */
  label?: string;
  /** Makes it a menu of these, where they depend on other settings. */
  choices?: readonly Choice[];
  disabled?: boolean;
  /** Takes good text as it is typed, and not only when the field is left. */
  eager?: boolean;
  /** What an empty text field stands for. */
  placeholder?: string;
  /** Makes a text field this many lines tall. */
  lines?: number;
  /** What Enter does in a text field, once its text is accepted. */
  enter?(this: void): void;
}

/** A text field, menu or check box, as the setting needs, with any refusal under it. */
export function field<V>(form: Form<V>, key: keyof V, options: FieldOptions = {}): TemplateResult {
  const { edition } = form;
  const setting = form.schema.settings[key];
  const id = `${form.id}-${setting.name}`;
  const text = form.textOf(key);
  const { choices = setting.choices } = options;
  const problem = form.problemOf(key, options.label);
  const invalid = problem !== undefined;
  // A refused value stops every action, so its field must stay open to be mended.
  const locked =
    !invalid && (options.disabled ?? setting.applies?.(form.values as object) === false);
  const edit = ({ target }: { target: HTMLInputElement }): void => {
    // A browser also reports half-typed text as its field is taken away, after Back.
    if (edition !== form.edition) return;
    form.edit(key, target.type === 'checkbox' ? String(target.checked) : target.value);
    // The guard reads this before the page is next drawn.
    target.setAttribute('aria-invalid', String(form.problemOf(key) !== undefined));
  };
  const type = ({ target }: { target: HTMLInputElement }): void => {
    const typed = target.value;
    const refuse = (): void => {
      if (target.isConnected && target.value === typed) edit({ target });
    };
    if (invalid || form.canRead(key, typed)) edit({ target });
    else setTimeout(refuse, TYPING_PAUSE_MS);
  };
  const enter = (event: KeyboardEvent & { target: HTMLInputElement }): void => {
    if (event.key !== 'Enter' || !options.enter) return;
    edit(event);
    if (form.problemOf(key) === undefined && mayAct(event.target)) options.enter();
  };

  let control: TemplateResult;
  if (!setting.placeholder) {
    control = html`<input
      id=${id}
      type="checkbox"
      .checked=${live(setting.parse(text) === true)}
      ?disabled=${locked}
      aria-invalid=${live(invalid)}
      aria-describedby="${id}-note"
      @change=${edit}
    />`;
  } else if (choices) {
    control = html`<select
      id=${id}
      ?disabled=${locked}
      aria-invalid=${live(invalid)}
      aria-describedby="${id}-note"
      @change=${edit}
    >
      ${choices.map(
        (choice) =>
          html`<option value=${choice.text} .selected=${choice.text === text}>
            ${choice.label}
          </option>`,
      )}
    </select>`;
  } else if (options.lines) {
    control = html`<textarea
      id=${id}
      rows=${options.lines}
      placeholder=${options.placeholder ?? nothing}
      .value=${text}
      ?disabled=${locked}
      aria-invalid=${live(invalid)}
      aria-describedby="${id}-note"
      @change=${edit}
    ></textarea>`;
  } else {
    control = html`<input
      id=${id}
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${options.placeholder ?? nothing}
      .value=${text}
      ?disabled=${locked}
      aria-invalid=${live(invalid)}
      aria-describedby="${id}-note"
      @change=${edit}
      @input=${options.eager ? type : nothing}
      @keydown=${enter}
    />`;
  }
  return html`<div class="field" data-setting=${setting.name}>
    <label for=${id}>${options.label ?? setting.label}</label>
    ${keyed(edition, control)}
    <div id="${id}-note">
      <p class="refusal" role="alert">${problem}</p>
      <p class="note" ?hidden=${!options.help}>${options.help ? setting.help : nothing}</p>
    </div>
  </div>`;
}

/** The fields of a group of settings, such as `shoeSettings`: those that the form has. */
export function fields<V>(
  form: Form<V>,
  group: object,
  { except = [], ...options }: FieldOptions & { except?: readonly (keyof V)[] } = {},
): TemplateResult[] {
  return (Object.keys(group) as (keyof V)[])
    .filter((key) => key in form.schema.settings && !except.includes(key))
    .map((key) => field(form, key, { help: true, ...options }));
}

/** A few choices side by side. */
export function segments(
  label: string,
  choices: readonly Choice[],
  chosen: string,
  choose: (text: string) => void,
): TemplateResult {
  return html`<fieldset class="segments">
    <legend>${label}</legend>
    <div>
      ${choices.map(
        (choice) =>
          html`<label>
            <input
              type="radio"
              name=${label}
              .checked=${live(choice.text === chosen)}
              @change=${() => choose(choice.text)}
            />
            <span>${choice.label}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

export function segmentsField<V>(form: Form<V>, key: keyof V): TemplateResult {
  const { label, choices = [] } = form.schema.settings[key];
  return segments(label, choices, form.textOf(key), (text) => form.edit(key, text));
}
