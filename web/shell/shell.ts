import '../styles/tokens.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/tables.css';
import './footer.ts';
import './masthead.ts';
import './shell.css';
import { html, nothing, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { splitHash } from '../../src/settings/link.ts';
import { i18n } from '../../src/text/i18n.ts';
import { quote } from '../../src/text/quote.ts';
import { speech } from '../../src/text/speech.ts';
import { ClassSession } from '../kit/session.ts';
import { button } from '../kit/controls.ts';
import { LabElement } from '../kit/element.ts';
import { later, notLoaded } from '../kit/later.ts';
import { notices } from '../kit/notices.ts';
import { link, rich } from '../kit/rich.ts';
import type { Route } from '../kit/route.ts';
import { classBar } from './class-bar.ts';
import { languageFor, LANGUAGES, linkedLanguage, missingLanguage, nameOf } from './language.ts';
import { Offline } from './offline.ts';
import { ROUTES } from './routes.ts';

function languageProblem(): string | undefined {
  const linked = linkedLanguage();
  if (missingLanguage) {
    const language = nameOf(missingLanguage);
    return i18n._('{language} could not be loaded. Check the connection, then reload.', {
      language,
    });
  }
  if (linked === null || languageFor(linked)) return undefined;
  const values = { name: 'lang', accepted: LANGUAGES.join(', '), text: quote(linked) };
  return i18n._('{name} must be {accepted}, not {text}.', values);
}

const sharedMachine = (): Promise<object> => import('../course/shared-machine.ts');

/** The page around the views: it follows the address, and shows the view that it names. */
@customElement('lab-shell')
export class Shell extends LabElement {
  @state() private route: Route = ROUTES[0];
  @state() private view?: HTMLElement;
  @state() private problem?: string | TemplateResult;
  @state() private failed = false;
  @state() private linkProblems: string[] = [];
  private readonly session = new ClassSession(this, () => this.followSeat());
  @state() private finishing = false;
  private gated = false;
  private seated = this.session.seed;
  private readonly offline = new Offline(this);
  /** A view is kept once made, so that coming back to it finds it as it was left. */
  private readonly views = new Map<Route, HTMLElement>();

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('hashchange', () => void this.navigate());
    void this.navigate().then(() => this.offline.start());
  }

  private async navigate(): Promise<void> {
    const wanted = languageFor(linkedLanguage());
    if (wanted && wanted !== speech.language && wanted !== missingLanguage)
      return location.reload();
    const { path } = splitHash(location.hash);
    this.linkProblems = this.session.follow();
    const found = ROUTES.find((route) => route.path === path);
    const route = found ?? ROUTES[0];
    const moved = route !== this.route && this.hasUpdated;
    this.route = route;
    this.failed = false;
    this.problem =
      found || !path ? undefined : i18n._('There is no view called {name}.', { name: quote(path) });
    document.title = `${route.title} · Baccarat Lab`;
    if (!this.session.offers(route.path)) {
      this.view = undefined;
      this.problem = rich(
        i18n._('Your teacher has left “{view}” out of this class. <a>Go to the first page</a>', {
          view: route.title,
        }),
        { a: link(`#/${ROUTES[0].path}`) },
      );
      return this.focusMain();
    }
    try {
      this.view = this.views.get(route);
      const view = this.view ?? (await route.create());
      if (this.route !== route || this.view) return;
      this.views.set(route, view);
      this.view = view;
    } catch {
      this.failed = this.route === route;
    } finally {
      if (moved) this.focusMain();
    }
  }

  /** A view holds the work of the seat that it was made for, so another seat gets new views. */
  private followSeat(): void {
    if (this.seated === this.session.seed) return;
    this.seated = this.session.seed;
    this.finishing = false;
    for (const route of this.views.keys()) if (route.path !== 'class') this.views.delete(route);
    if (this.view && !this.views.has(this.route)) {
      this.view = undefined;
      queueMicrotask(() => void (this.view ?? this.navigate()));
    }
  }

  private focusMain(): void {
    this.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  /** The question has gone, and the keyboard's focus must not go with it. */
  protected override updated(): void {
    const { vouched } = this.session;
    if (this.gated && vouched && document.activeElement === document.body) this.focusMain();
    this.gated = !vouched;
  }

  private gate(): unknown {
    return later(
      this,
      sharedMachine,
      () => html`<seat-gate .seed=${this.seated ?? ''}></seat-gate>`,
    );
  }

  private finishDialog(): unknown {
    const done = (left: boolean): void => {
      this.finishing = false;
      if (left) void this.updateComplete.then(() => this.focusMain());
    };
    return later(this, sharedMachine, () => html`<finish-seat .done=${done}></finish-seat>`);
  }

  protected override render(): TemplateResult {
    const waiting = html`<p class="intro note">${i18n._('Loading…')}</p>`;
    const absent = this.failed ? notLoaded() : this.problem ? nothing : waiting;
    return html`
      ${button(i18n._('Skip to content'), () => this.focusMain(), { look: 'skip' })}
      <lab-masthead
        .routes=${ROUTES.filter(({ path }) => this.session.offers(path))}
        .current=${this.route}
      ></lab-masthead>
      ${classBar(this.session, { left: () => this.focusMain(), finish: () => (this.finishing = true) })}
      ${this.finishing && this.session.vouched ? this.finishDialog() : nothing}
      <main tabindex="-1">
        ${notices({ errors: [this.problem, languageProblem(), ...this.linkProblems] })}
        ${this.session.vouched ? (this.view ?? absent) : this.gate()}
      </main>
      <lab-footer .offline=${this.offline.state} .view=${this.view}></lab-footer>
    `;
  }
}
