// Form controls, made from the declarations of their settings.

import { html, nothing, type TemplateResult } from 'lit';
import type { Choice } from '../../src/settings/setting.ts';
import type { LinkedSettings } from './linked-settings.ts';
import { notices } from '../kit/notices.ts';

export interface FieldOptions {
  /** Shows the setting's help under the field. */
  help?: boolean;
  disabled?: boolean;
  /** What an empty text field stands for. */
  placeholder?: string;
}

function problemsId<V>(settings: LinkedSettings<V>): string {
  return `${settings.path}-problems`;
}

/** A text field, menu or check box, as the setting needs. */
export function field<V>(
  settings: LinkedSettings<V>,
  key: keyof V,
  { help = false, disabled = false, placeholder = '' }: FieldOptions = {},
): TemplateResult {
  const setting = settings.schema.settings[key];
  const id = `${settings.path}-${setting.name}`;
  const text = settings.textOf(key);
  const invalid = settings.isRefused(key);
  // A refused value holds up the run, so its field must stay open to be mended.
  const locked = disabled && !invalid;
  const describedBy = invalid ? problemsId(settings) : `${id}-help`;
  const edit = ({ target }: { target: HTMLInputElement }): void => {
    settings.edit(key, target.type === 'checkbox' ? String(target.checked) : target.value);
  };

  let control: TemplateResult;
  if (!setting.placeholder) {
    control = html`<input
      id=${id}
      type="checkbox"
      .checked=${setting.parse(text) === true}
      ?disabled=${locked}
      aria-invalid=${invalid}
      aria-describedby=${describedBy}
      @change=${edit}
    />`;
  } else if (setting.choices) {
    control = html`<select
      id=${id}
      ?disabled=${locked}
      aria-invalid=${invalid}
      aria-describedby=${describedBy}
      @change=${edit}
    >
      ${setting.choices.map(
        (choice) =>
          html`<option value=${choice.text} .selected=${choice.text === text}>
            ${choice.label}
          </option>`,
      )}
    </select>`;
  } else {
    control = html`<input
      id=${id}
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      placeholder=${placeholder || nothing}
      .value=${text}
      ?disabled=${locked}
      aria-invalid=${invalid}
      aria-describedby=${describedBy}
      @change=${edit}
    />`;
  }
  return html`<div class="field" data-setting=${setting.name}>
    <label for=${id}>${setting.label}</label>
    ${control}
    <p id="${id}-help" class="note" ?hidden=${!help}>${setting.help}</p>
  </div>`;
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
              .checked=${choice.text === chosen}
              @change=${() => choose(choice.text)}
            />
            <span>${choice.label}</span>
          </label>`,
      )}
    </div>
  </fieldset>`;
}

export function segmentsField<V>(settings: LinkedSettings<V>, key: keyof V): TemplateResult {
  const { label, choices = [] } = settings.schema.settings[key];
  return segments(label, choices, settings.textOf(key), (text) => settings.edit(key, text));
}

/** What is wrong with the link or the form. Every view with settings renders this once. */
export function settingsProblems<V>(settings: LinkedSettings<V>): TemplateResult {
  const errors = [...settings.linkProblems, ...settings.formProblems];
  return html`<div id=${problemsId(settings)}>${notices({ errors })}</div>`;
}
