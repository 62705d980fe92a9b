import './shell.css';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { splitHash } from '../../src/settings/link.ts';
import { quote } from '../../src/text/quote.ts';
import { ClassSession } from '../shared/class-session.ts';
import { LabElement } from '../shared/element.ts';
import { notices } from '../shared/notices.ts';
import { Theme, type ThemeChoice, THEMES } from '../shared/theme.ts';
import { type Route, ROUTES } from './routes.ts';

const funnelMark = svg`<path d="M1 2C8 13 16 15 31 15v2C16 17 8 19 1 30z" />`;

/** The page around the views: the menu, the theme, and the router. */
@customElement('lab-shell')
export class Shell extends LabElement {
  @state() private route: Route = ROUTES[0];
  @state() private view?: HTMLElement;
  @state() private problem?: string | TemplateResult;
  @state() private menuOpen = false;
  @state() private linkProblems: string[] = [];
  private readonly session = new ClassSession(this);
  private readonly theme = new Theme();
  /** A view is kept once made, so that coming back to it finds it as it was left. */
  private readonly views = new Map<Route, HTMLElement>();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => void this.navigate());
    void this.navigate();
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
            ${ROUTES.map(
              (route) =>
                html`<a
                  href="#/${route.path}"
                  aria-current=${route === this.route ? 'page' : nothing}
                  @click=${() => (this.menuOpen = false)}
                  >${route.title}</a
                >`,
            )}
          </nav>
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
      <main tabindex="-1">
        ${notices({ errors: [this.problem, ...this.linkProblems] })}
        ${this.view ?? (this.problem ? nothing : html`<p class="intro note">Loading…</p>`)}
      </main>
      <footer class="colophon note no-print">
        Baccarat Lab is free software for learning probability. It plays for points, never money,
        and everything happens in your browser: nothing is sent anywhere.
      </footer>
    `;
  }
}
