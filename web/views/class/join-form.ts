import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { codeSetting, seatSetting } from '../../../src/classroom/seat.ts';
import { type Problem, readSettings, schemaOf } from '../../../src/settings/schema.ts';
import type { Setting } from '../../../src/settings/setting.ts';
import { ClassSession } from '../../kit/session.ts';
import { LabElement } from '../../kit/element.ts';
import { notices } from '../../kit/notices.ts';

const joinSchema = schemaOf({ code: codeSetting, number: seatSetting });

/** Takes a class code and a seat number, and joins the class. Sends `joined` once it has. */
@customElement('join-form')
export class JoinForm extends LabElement {
  @state() private problems: Problem[] = [];
  private readonly session = new ClassSession(this);

  private input({ name }: Pick<Setting<unknown>, 'name'>): HTMLInputElement | null {
    return this.querySelector(`#join-${name}`);
  }

  /** A link made from another copy of the single file cannot be opened, but it can be pasted. */
  private followPastedLink(): boolean {
    const field = this.input(codeSetting);
    const hash = /#\/class\?.*/.exec(field?.value ?? '')?.[0];
    if (!field || !hash) return false;
    field.value = new URLSearchParams(hash.split('?')[1]).get(codeSetting.name) ?? '';
    location.hash = hash;
    this.input(seatSetting)?.focus();
    return true;
  }

  private join(): void {
    if (this.followPastedLink()) return;
    const [code, seat] = [codeSetting, seatSetting].map((setting) => this.input(setting)?.value);
    const { values, problems } = readSettings(joinSchema, { code, seat });
    this.problems = problems;
    if (problems.length > 0) return this.input(problems[0].setting)?.focus();
    this.session.join(values);
    this.dispatchEvent(new Event('joined'));
  }

  private field(setting: Setting<unknown>, value: string, mode: string): TemplateResult {
    const refused = this.problems.some((problem) => problem.setting === setting);
    return html`<div class="field">
      <label for="join-${setting.name}">${setting.label}</label>
      <input
        id="join-${setting.name}"
        type="text"
        inputmode=${mode}
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        .value=${value}
        aria-invalid=${refused}
        aria-describedby="join-problems"
        @change=${this.followPastedLink}
        @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && this.join()}
      />
    </div>`;
  }

  protected override render(): TemplateResult {
    const errors = this.problems.map((problem) => problem.message(({ label }) => `“${label}”`));
    // Not a form: a sandboxed frame may not submit one, even to a script.
    return html`<div class="class-join">
        ${this.field(codeSetting, this.session.code ?? '', 'text')}
        ${this.field(seatSetting, '', 'numeric')}
        <button class="primary" @click=${this.join}>Join</button>
      </div>
      <div id="join-problems">${notices({ errors })}</div>`;
  }
}
