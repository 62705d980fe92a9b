import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { i18n } from '../../src/text/i18n.ts';
import { speech } from '../../src/text/speech.ts';
import { ADDRESS_EVENT } from '../kit/address.ts';
import { choicesOf, menuField } from '../kit/controls.ts';
import { LabElement } from '../kit/element.ts';
import { embedCode, HOSTED } from '../kit/embed.ts';
import { Fold } from '../kit/fold.ts';
import { rich } from '../kit/rich.ts';
import { Theme, type ThemeChoice, THEMES } from '../kit/theme.ts';
import type { OfflineState } from './offline.ts';

const OFFLINE_NEWS: Record<OfflineState, string> = {
  single: i18n._('This is the whole site in one file. A saved copy needs no connection.'),
  saving: i18n._('Saving the site in this browser, for use offline…'),
  ready: i18n._('Ready to work offline: every view is saved in this browser.'),
  outdated: i18n._(
    'A new version is saved. It starts when you next reload, and this page works until then.',
  ),
  failed: i18n._('The site could not be saved for use offline. It tries again on the next visit.'),
  unavailable: i18n._(
    'This browser cannot keep the site for use offline here. The single file works anywhere.',
  ),
};

/** The foot of every page: what the site is, its theme, and the ways to take it elsewhere. */
@customElement('lab-footer')
export class Footer extends LabElement {
  @property() offline: OfflineState = 'saving';
  @property({ attribute: false }) view?: HTMLElement;
  private readonly embedding = new Fold(this);
  private readonly theme = new Theme();

  override connectedCallback(): void {
    super.connectedCallback();
    for (const event of ['hashchange', ADDRESS_EVENT]) {
      addEventListener(event, () => this.embedding.open && this.requestUpdate());
    }
  }

  private singleFile(): TemplateResult {
    const { language } = speech;
    const file = language === 'en' ? 'baccarat-lab.html' : `baccarat-lab-${language}.html`;
    return html`<p>
      ${rich(
        i18n._(
          '<a>Download the site as one file</a>, for a memory stick or a shared drive. This needs a connection.',
        ),
        {
          a: (words) => html`<a href=${file} download>${words}</a>`,
        },
      )}
    </p>`;
  }

  private themeMenu(): TemplateResult {
    return menuField('theme', i18n._('Theme'), {
      choices: choicesOf(Object.keys(THEMES) as ThemeChoice[], (theme) => THEMES[theme]),
      chosen: this.theme.choice,
      choose: (theme) => this.theme.choose(theme as ThemeChoice),
    });
  }

  protected override render(): TemplateResult {
    return html`<footer class="colophon columns note no-print">
      <div class="stack">
        <p>
          ${i18n._('Baccarat Lab is free software for learning probability. Everything happens in your browser: nothing is sent anywhere, and no money is involved.')}
        </p>
        ${HOSTED ? this.embedding.render(i18n._('Embed this view in a course page'), () => embedCode(this.view ?? null)) : nothing}
      </div>
      <div class="stack">
        <p aria-live="polite" data-offline=${this.offline}>${OFFLINE_NEWS[this.offline]}</p>
        ${this.offline === 'single' ? nothing : this.singleFile()} ${this.themeMenu()}
      </div>
    </footer>`;
  }
}
