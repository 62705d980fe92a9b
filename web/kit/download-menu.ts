import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { i18n } from '../../src/text/i18n.ts';
import { downloadCsv, downloadJson, type Rows, withRecipe } from './download.ts';
import { LabElement } from './element.ts';
import type { Recipe } from './model.ts';

export type MenuItem = {
  label: string;
  /** Set it until the result is whole. */
  disabled?: boolean;
  /** An English word or two for the file's name. */
  name?: string;
  /** The settings behind the file, where they are not the view's. */
  recipe?: Recipe;
} & (
  | { csv(): Rows }
  | { json(): object }
  /** Anything else, such as a long file that a job makes. It must name its settings itself. */
  | { act(name: string, recipe: Recipe): void }
);

/** The one menu of things to save. It writes the view's settings into every file. */
@customElement('download-menu')
export class DownloadMenu extends LabElement {
  @property({ attribute: false }) items: readonly MenuItem[] = [];
  /** If given, the button is three dots, and this is its name. */
  @property() label?: string;
  @state() private open = false;

  private choose(item: MenuItem): void {
    const view = this.closest<HTMLElement & { model: { recipe: Recipe } }>('[data-view]');
    const recipe = item.recipe ?? view?.model.recipe ?? {};
    const name = ['baccarat', view?.localName.replace(/-view$/, ''), item.name, recipe.seed]
      .filter((part) => part !== undefined)
      .join(' ');
    this.close();
    if ('csv' in item) downloadCsv(name, withRecipe(item.csv(), recipe));
    else if ('json' in item) {
      const report = item.json();
      downloadJson(name, 'settings' in report ? report : { ...report, settings: recipe });
    } else item.act(name, recipe);
  }

  private close(): void {
    this.open = false;
    this.querySelector('button')?.focus({ preventScroll: true });
  }

  private async toggle(): Promise<void> {
    this.open = !this.open;
    await this.updateComplete;
    const list = this.querySelector<HTMLElement>('.menu-items');
    list?.classList.toggle('rightward', this.getBoundingClientRect().right < list.offsetWidth);
  }

  protected override render(): TemplateResult {
    // The items keep the focus on the button when pressed, as Safari gives a button none.
    return html`<div
      class="menu no-print"
      data-free
      @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.close()}
      @focusout=${({ relatedTarget }: FocusEvent) =>
        (this.open &&= this.contains(relatedTarget as Node | null))}
    >
      <button
        class="small ${this.label ? 'quiet' : ''}"
        data-repeat
        aria-label=${this.label ?? i18n._('Download')}
        aria-expanded=${this.open}
        @click=${(event: Event) => {
          (event.currentTarget as HTMLElement).focus();
          void this.toggle();
        }}
      >
        ${this.label ? '•••' : html`${i18n._('Download')} ▾`}
      </button>
      <div
        class="menu-items"
        ?hidden=${!this.open}
        @mousedown=${(event: Event) => event.preventDefault()}
      >
        ${this.items.map(
          (item) =>
            html`<button ?disabled=${item.disabled} @click=${() => this.choose(item)}>
              ${item.label}
            </button>`,
        )}
      </div>
    </div>`;
  }
}

export function downloadMenu(items: readonly MenuItem[]): TemplateResult {
  return html`<download-menu .items=${items}></download-menu>`;
}
