import './masthead.css';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { i18n } from '../../src/text/i18n.ts';
import { speech } from '../../src/text/speech.ts';
import { button, smallButton } from '../kit/controls.ts';
import { LabElement } from '../kit/element.ts';
import type { Route } from '../kit/route.ts';
import { hashIn, LANGUAGES, nameOf } from './language.ts';

const MARK = svg`<path d="M1 2C8 13 16 15 31 15v2C16 17 8 19 1 30z" />`;
const GROUPS = { explore: i18n._('Explore'), play: i18n._('Play') };

/** The top of every page: the menu of views, and the language. */
@customElement('lab-masthead')
export class Masthead extends LabElement {
  /** Those that are on offer. */
  @property({ attribute: false }) routes: readonly Route[] = [];
  @property({ attribute: false }) current?: Route;
  /** On a phone, the whole menu folds away. */
  @state() private unfolded = false;
  @state() private openList?: string;

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener('pointerdown', ({ target }) => {
      if (!(target instanceof Element && target.closest('.drop'))) this.openList = undefined;
    });
  }

  private close(): void {
    this.unfolded = false;
    this.openList = undefined;
  }

  private link(route: Route): TemplateResult {
    const current = route === this.current ? 'page' : nothing;
    // The bar has no room for the lines of the views that lead, so there they are tips.
    return html`<a
      href="#/${route.path}"
      title=${route.group ? nothing : route.answers}
      aria-current=${current}
      @click=${this.close}
    >
      <span class="view-name">${route.title}</span>
      <span class="view-answers note">${route.answers}</span>
    </a>`;
  }

  private drop(id: string, name: string, list: unknown, current = false): TemplateResult {
    const open = this.openList === id;
    const leave = ({ currentTarget, relatedTarget }: FocusEvent): void => {
      const inside = (currentTarget as Element).contains(relatedTarget as Node);
      if (open && relatedTarget && !inside) this.openList = undefined;
    };
    const escape = ({ key, currentTarget }: KeyboardEvent): void => {
      if (key !== 'Escape') return;
      this.openList = undefined;
      (currentTarget as Element).querySelector('button')?.focus();
    };
    return html`<div class="drop ${id}" @focusout=${leave} @keydown=${escape}>
      ${button(name, () => (this.openList = open ? undefined : id), { look: current ? 'current' : '', expanded: open })}
      <p class="note">${name}</p>
      <div class="drop-list ${open ? 'open' : ''}">${list}</div>
    </div>`;
  }

  private views(): unknown[] {
    return this.routes.map((route) => {
      const { group } = route;
      if (!group) return this.link(route);
      const members = this.routes.filter((other) => other.group === group);
      const links = members.map((member) => this.link(member));
      return route === members[0]
        ? this.drop(group, GROUPS[group], links, this.current?.group === group)
        : nothing;
    });
  }

  private languages(): TemplateResult | typeof nothing {
    if (LANGUAGES.length < 2) return nothing;
    // Views write their settings into the address as they go, so it is read late.
    const choose = (language: string): void => {
      this.close();
      location.replace(hashIn(language));
    };
    const list = html`${LANGUAGES.map((language) =>
        button(nameOf(language), () => choose(language), {
          lang: language,
          current: language === speech.language,
        }),
      )}
      <p class="note">
        ${i18n._('The translations were made by a language model, and no native speaker has checked them yet.')}
        <a href="#/help?tab=translations" @click=${this.close}>${i18n._('How to correct one')}</a>
      </p>`;
    return this.drop('languages', nameOf(speech.language), list);
  }

  protected override render(): TemplateResult {
    return html`<header class="masthead no-print">
      <a class="brand" href="#/${this.routes.at(0)?.path}" translate="no">
        <svg viewBox="0 0 32 32" aria-hidden="true">${MARK}</svg>Baccarat Lab
      </a>
      ${smallButton(i18n._('Menu'), () => (this.unfolded = !this.unfolded), { look: 'menu-button', expanded: this.unfolded, controls: 'menu' })}
      <div id="menu" class=${this.unfolded ? 'open' : ''}>
        <nav aria-label=${i18n._('Views')}>${this.views()}</nav>
        ${this.languages()}
      </div>
    </header>`;
  }
}
