import { html, nothing, type TemplateResult } from 'lit';
import { i18n } from '../../src/text/i18n.ts';
import { LabElement } from './element.ts';
import { guardActions } from './guard.ts';
import type { Model } from './model.ts';
import { notices } from './notices.ts';
import type { Undo } from './undo.ts';

type AnyModel = Pick<Model<never>, 'problems' | 'news' | 'jobs' | 'undo' | 'recipe'>;

function undoNotice(undo: Undo): TemplateResult {
  return html`<div class="notice row">
    <p>${undo.notice}</p>
    <button class="small" ?hidden=${!undo.canUndo} @click=${() => undo.undo()}>
      ${i18n._('Undo')}
    </button>
    <button class="small" ?hidden=${!undo.canRedo} @click=${() => undo.redo()}>
      ${i18n._('Redo')}
    </button>
    <button class="small quiet" aria-label=${i18n._('Close')} @click=${() => undo.dismiss()}>
      ×
    </button>
  </div>`;
}

function failureNotice(job: AnyModel['jobs'][number]): TemplateResult | typeof nothing {
  if (job.failure === undefined) return nothing;
  return html`<div class="notice error row">
    <p>${i18n._('{cause}. The work has stopped, but nothing is lost.', { cause: job.failure })}</p>
    <button class="small" @click=${() => job.resume()}>${i18n._('Try again')}</button>
  </div>`;
}

/** What every view is. It guards its buttons, and shows its model's problems, failures and Undo. */
export abstract class View extends LabElement {
  abstract readonly model: AnyModel;

  constructor() {
    super();
    guardActions(this, () => this.performUpdate());
  }

  /** The view itself, starting with its one `h1`. */
  protected abstract content(): TemplateResult;

  override connectedCallback(): void {
    this.dataset.view = '';
    super.connectedCallback();
  }

  protected override render(): TemplateResult {
    const { problems, news, jobs, undo } = this.model;
    return html`${notices({ errors: problems, news })} ${this.content()}
      <div class="toasts no-print" data-free>
        <div role="alert">${jobs.map(failureNotice)}</div>
        <div role="status">${undo.notice ? undoNotice(undo) : nothing}</div>
      </div>`;
  }
}
