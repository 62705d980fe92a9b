import './footer.ts';
import './shell.css';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { withoutClass } from '../../src/classroom/session.ts';
import { splitHash } from '../../src/settings/link.ts';
import { quote } from '../../src/text/quote.ts';
import { ClassSession } from '../kit/session.ts';
import { LabElement } from '../kit/element.ts';
import { notices } from '../kit/notices.ts';
import type { Route } from '../kit/route.ts';
import { Theme, type ThemeChoice, THEMES } from '../kit/theme.ts';
import { classBar } from './class-bar.ts';
import { Offline, type OfflineState } from './offline.ts';
import { ROUTES } from './routes.ts';

const funnelMark = svg`<path d="M1 2C8 13 16 15 31 15v2C16 17 8 19 1 30z" />`;

/** The footer says more, and says it to screen readers. */
const BADGES: Partial<Record<OfflineState, string>> = {
  ready: '✓ Works offline',
  outdated: 'Reload to update',
};

/** The page around the views: the menu, the theme, and the router. */
@customElement('lab-shell')
export class Shell extends LabElement {
  @state() private route: Route = ROUTES[0];
  @state() private view?: HTMLElement;
  @state() private problem?: string | TemplateResult;
  @state() private menuOpen = false;
  @state() private linkProblems: string[] = [];
  private readonly session = new ClassSession(this);
  private readonly offline = new Offline(this);
  private readonly theme = new Theme();
  /** A view is kept once made, so that coming back to it finds it as it was left. */
  private readonly views = new Map<Route, HTMLElement>();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => void this.navigate());
    void this.navigate().then(() => this.offline.start());
  }

  private async navigate(): Promise<void> {
    const { path } = splitHash(location.hash);
    this.linkProblems = this.session.follow(location.hash);
    const found = ROUTES.find((route) => route.path === path);
    const route = found ?? ROUTES[0];
    const moved = route !== this.route && this.hasUpdated;
    this.route = route;
    this.menuOpen = false;
    this.problem = found || !path ? undefined : `There is no view called ${quote(path)}.`;
    document.title = `${route.title} · Baccarat Lab`;
    if (this.session.leftOut.includes(route.path)) {
      this.view = undefined;
      this.problem = html`Your teacher has left “${route.title}” out of this class.
        <a href="#/${ROUTES[0].path}">Go to ${ROUTES[0].title}</a>`;
      return this.focusMain();
    }
    try {
      this.view = this.views.get(route);
      const view = this.view ?? (await route.create());
      if (this.route !== route || this.view) return;
      this.views.set(route, view);
      this.view = view;
    } catch {
      this.problem = html`${route.title} could not be loaded. Check the connection, then
        <button class="small" @click=${() => location.reload()}>Reload</button>`;
    } finally {
      if (moved) this.focusMain();
    }
  }

  /** The address loses the class too, or a reload would bring it back. */
  private leaveClass(): void {
    this.session.leave();
    const hash = withoutClass(location.hash);
    if (hash === location.hash) void this.navigate();
    else location.replace(hash);
    this.focusMain();
  }

  private focusMain(): void {
    this.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  private chooseTheme(event: Event): void {
    this.theme.choose((event.target as HTMLSelectElement).value as ThemeChoice);
  }

  protected override render(): TemplateResult {
    return html`
      <button class="skip" @click=${this.focusMain}>Skip to content</button>
      <header class="masthead no-print">
        <a class="brand" href="#/${ROUTES[0].path}">
          <svg viewBox="0 0 32 32" aria-hidden="true">${funnelMark}</svg>Baccarat Lab
        </a>
        <button
          class="menu-button small"
          aria-expanded=${this.menuOpen}
          aria-controls="menu"
          @click=${() => (this.menuOpen = !this.menuOpen)}
        >
          Menu
        </button>
        <div id="menu" class=${this.menuOpen ? 'open' : ''}>
          <nav aria-label="Views">
            ${ROUTES.filter(({ path }) => !this.session.leftOut.includes(path)).map(
              (route) =>
                html`<a
                  href="#/${route.path}"
                  aria-current=${route === this.route ? 'page' : nothing}
                  @click=${() => (this.menuOpen = false)}
                  >${route.title}</a
                >`,
            )}
          </nav>
          <span class="offline-badge note" aria-hidden="true">${BADGES[this.offline.state]}</span>
          <label class="theme"
            >Theme
            <select @change=${this.chooseTheme}>
              ${Object.entries(THEMES).map(
                ([value, name]) =>
                  html`<option value=${value} ?selected=${value === this.theme.choice}>
                    ${name}
                  </option>`,
              )}
            </select>
          </label>
        </div>
      </header>
      ${classBar(this.session, () => this.leaveClass())}
      <main tabindex="-1">
        ${notices({ errors: [this.problem, ...this.linkProblems] })}
        ${this.view ?? (this.problem ? nothing : html`<p class="intro note">Loading…</p>`)}
      </main>
      <lab-footer .offline=${this.offline.state}></lab-footer>
    `;
  }
}
