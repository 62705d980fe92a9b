import '../kit/copy-button.ts';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { download } from '../kit/download.ts';
import { LabElement } from '../kit/element.ts';
import { embedSnippet, HOSTED } from '../kit/embed.ts';
import { notices } from '../kit/notices.ts';
import type { OfflineState } from './offline.ts';

const SINGLE_FILE = 'baccarat-lab';

const OFFLINE_NEWS: Record<OfflineState, string> = {
  single: 'This is the whole site in one file. A saved copy needs no connection.',
  saving: 'Saving the site in this browser, for use offline…',
  ready: 'Ready to work offline: every view is saved in this browser.',
  outdated:
    'A new version is saved. It starts when you next reload, and this page works until then.',
  failed: 'The site could not be saved for use offline. It tries again on the next visit.',
  unavailable:
    'This browser cannot keep the site for use offline here. The single file works anywhere.',
};

/** The foot of every page: what the site is, and the ways to take it elsewhere. */
@customElement('lab-footer')
export class Footer extends LabElement {
  @property() offline: OfflineState = 'saving';
  @state() private problem?: string;
  @state() private snippet = '';

  /** A link's own download would bypass the service worker, and so fail offline. */
  private async save(event: Event): Promise<void> {
    if (this.offline !== 'ready' && this.offline !== 'outdated') return;
    event.preventDefault();
    const response = await fetch(`${SINGLE_FILE}.html`).catch(() => undefined);
    this.problem = response?.ok
      ? undefined
      : 'The file could not be fetched. Check the connection.';
    if (response?.ok) download(SINGLE_FILE, 'html', await response.blob());
  }

  /** Views write their settings into the address without telling anyone, so it is read late. */
  private readonly readAddress = (): void => {
    this.snippet = embedSnippet(location.href);
  };

  private embedding(): TemplateResult {
    return html`<details
      @toggle=${this.readAddress}
      @focusin=${this.readAddress}
      @pointerenter=${this.readAddress}
    >
      <summary>Embed this view in a course page</summary>
      <div class="stack">
        <code>${this.snippet}</code>
        <copy-button label="Copy the code" .text=${this.snippet}></copy-button>
      </div>
    </details>`;
  }

  protected override render(): TemplateResult {
    return html`<footer class="colophon columns note no-print">
      <div class="stack">
        <p>
          Baccarat Lab is free software for learning probability. It plays for points, never money,
          and everything happens in your browser: nothing is sent anywhere.
        </p>
        ${HOSTED ? this.embedding() : nothing}
      </div>
      <div class="stack">
        <p aria-live="polite">${OFFLINE_NEWS[this.offline]}</p>
        ${
          this.offline === 'single'
            ? nothing
            : html`<p>
                <a href="${SINGLE_FILE}.html" download @click=${this.save}
                  >Download the site as one file</a
                >, for a memory stick or a shared drive.
              </p>`
        }
        ${this.problem ? notices({ errors: [this.problem] }) : nothing}
      </div>
    </footer>`;
  }
}
