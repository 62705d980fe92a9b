import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { i18n } from '../../src/text/i18n.ts';
import { smallButton } from './controls.ts';
import { LabElement } from './element.ts';
import { guardActions } from './guard.ts';
import type { Model } from './model.ts';
import { notices } from './notices.ts';
import { Refusals } from './refusals.ts';
import type { Undo } from './undo.ts';

type AnyModel = Pick<
  Model<never>,
  'problems' | 'news' | 'jobs' | 'undo' | 'recipe' | 'refusedFields' | 'tabs'
>;

function undoNotice(undo: Undo): TemplateResult {
  return html`<div class="notice row">
    <p>${undo.notice}</p>
    ${smallButton(i18n._('Undo'), () => undo.undo(), { hidden: !undo.canUndo })}
    ${smallButton(i18n._('Redo'), () => undo.redo(), { hidden: !undo.canRedo })}
    ${smallButton('×', () => undo.dismiss(), { look: 'quiet', label: i18n._('Close') })}
  </div>`;
}

function failureNotice(job: AnyModel['jobs'][number]): TemplateResult | typeof nothing {
  if (job.failure === undefined) return nothing;
  return html`<div class="notice error row">
    <p>${i18n._('{cause}. The work has stopped, but nothing is lost.', { cause: job.failure })}</p>
    ${smallButton(i18n._('Try again'), () => job.resume())}
  </div>`;
}

function refusalNotice(refusals: Refusals): TemplateResult | typeof nothing {
  const refused = refusals.standing;
  if (!refused || refusals.inSight) return nothing;
  return html`<div class="notice row">
    <p>${i18n._('A value was refused. Nothing shown here uses it.')}</p>
    ${smallButton(i18n._('Go to it'), () => refusals.reveal(refused))}
    ${smallButton(i18n._('Discard it'), () => refused.discard())}
  </div>`;
}

/**
 * What every view is. It guards its buttons, and shows its model's problems, failures and Undo.
 * While a field is refused it says so, and fades its charts, tables and whatever has the class `result`.
 */
export abstract class View extends LabElement {
  abstract readonly model: AnyModel;
  private readonly refusals = new Refusals(this, () => this.model);

  constructor() {
    super();
    guardActions(this, this.refusals, () => this.performUpdate());
  }

  /** The view itself, starting with its `viewHead`. */
  protected abstract content(): TemplateResult;

  override connectedCallback(): void {
    this.dataset.view = '';
    super.connectedCallback();
  }

  protected override update(changes: PropertyValues): void {
    this.refusals.notePlaces();
    this.toggleAttribute('data-stale', this.refusals.standing !== undefined);
    super.update(changes);
    // Components draw their fields a moment later.
    if (this.refusals.standing) setTimeout(() => this.refusals.followFields());
  }

  protected override render(): TemplateResult {
    const { problems, news, jobs, undo } = this.model;
    return html`${notices({ errors: problems, news })} ${this.content()}
      <div class="toasts no-print" data-free>
        <div role="alert">${jobs.map(failureNotice)}</div>
        <div role="status">${undo.notice ? undoNotice(undo) : nothing}</div>
        <div aria-live="polite">${refusalNotice(this.refusals)}</div>
      </div>`;
  }
}
