import { html, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { type Recipe, withRecipe } from '../../src/settings/recipe.ts';
import type { Rows } from '../../src/text/csv.ts';
import { i18n } from '../../src/text/i18n.ts';
import { button, type Press } from './controls.ts';
import { downloadCsv, downloadJson, downloadWorkbook } from './download.ts';
import { LabElement } from './element.ts';
import { notLoaded } from './later.ts';
import type { Worksheet } from './workbook.ts';

interface ItemBasics {
  label: string;
  /** Set it until the result is whole. */
  disabled?: boolean;
  /** An English word or two for the file's name. */
  name?: string;
  /** The settings behind the file, where they are not the view's. */
  recipe?: Recipe;
}

/** Offered as an Excel workbook, and then as CSV. Its label names no format. */
interface RowsItem extends ItemBasics {
  rows(): Rows;
  /** The workbook, where it should hold more than the rows, or other headings. */
  sheets?(): readonly Worksheet[];
}

type FileItem = ItemBasics &
  (
    | { csv(): Rows }
    | { json(): object }
    /** Anything else, such as a long file that a job makes. It must name its settings itself. */
    | { act(name: string, recipe: Recipe): void }
  );

export type MenuItem = RowsItem | FileItem;

type Save = (name: string, recipe: Recipe) => void;

function sheetsOf(item: RowsItem, recipe: Recipe): Worksheet[] {
  const sheets = item.sheets?.() ?? [{ name: item.label, rows: item.rows() }];
  const settings = Object.entries(recipe);
  if (settings.length === 0) return [...sheets];
  return [...sheets, { name: i18n._('Settings'), rows: [['setting', 'value'], ...settings] }];
}

function saveFile(item: FileItem, name: string, recipe: Recipe): void {
  if ('csv' in item) downloadCsv(name, withRecipe(item.csv(), recipe));
  else if ('json' in item) {
    const report = item.json();
    downloadJson(name, 'settings' in report ? report : { ...report, settings: recipe });
  } else item.act(name, recipe);
}

/** The one menu of things to save. It writes the view's settings into every file. */
@customElement('download-menu')
export class DownloadMenu extends LabElement {
  @property({ attribute: false }) items: readonly MenuItem[] = [];
  /** If given, the button is three dots, and this is its name. */
  @property() label?: string;
  @state() private open = false;
  @state() private workbookFailed = false;

  private choose(item: MenuItem, save: Save): void {
    const view = this.closest<HTMLElement & { model: { recipe: Recipe } }>('[data-view]');
    const recipe = item.recipe ?? view?.model.recipe ?? {};
    const name = ['baccarat', view?.localName.replace(/-view$/, ''), item.name, recipe.seed]
      .filter((part) => part !== undefined)
      .join(' ');
    this.close();
    save(name, recipe);
  }

  private close(): void {
    this.open = false;
    this.querySelector('button')?.focus({ preventScroll: true });
  }

  private readonly toggle: Press = async ({ currentTarget }) => {
    currentTarget.focus();
    this.open = !this.open;
    await this.updateComplete;
    const list = this.querySelector<HTMLElement>('.menu-items');
    if (!list) return;
    // It hangs from the button's right edge, and slides right as far as it must to stay on screen.
    const overhang = list.offsetWidth - this.getBoundingClientRect().right;
    list.style.setProperty('--overhang', `${overhang}px`);
  };

  private fileButton(item: FileItem): TemplateResult {
    const save: Save = (name, recipe) => saveFile(item, name, recipe);
    return button(item.label, () => this.choose(item, save), { disabled: item.disabled });
  }

  private formatButtons(item: RowsItem): TemplateResult {
    const formats: Record<string, Save> = {
      Excel: (name, recipe) =>
        void downloadWorkbook(name, sheetsOf(item, recipe)).catch(
          () => (this.workbookFailed = true),
        ),
      CSV: (name, recipe) => downloadCsv(name, withRecipe(item.rows(), recipe)),
    };
    return html`<div class="menu-formats" aria-disabled=${item.disabled ?? false}>
      <span>${item.label}</span>
      ${Object.entries(formats).map(([format, save]) =>
        button(format, () => this.choose(item, save), {
          label: i18n._('{file} ({format})', { file: item.label, format }),
          disabled: item.disabled,
        }),
      )}
    </div>`;
  }

  protected override render(): TemplateResult {
    // The items keep the focus on the button when pressed, as Safari gives a button none.
    return html`<div
        class="menu no-print"
        @keydown=${({ key }: KeyboardEvent) => key === 'Escape' && this.close()}
        @focusout=${({ relatedTarget }: FocusEvent) =>
          (this.open &&= this.contains(relatedTarget as Node | null))}
      >
        ${button(this.label ? '•••' : html`${i18n._('Download')} ▾`, this.toggle, {
          look: this.label ? 'small quiet' : 'small',
          label: this.label ?? i18n._('Download'),
          expanded: this.open,
          repeat: true,
        })}
        <div
          class="menu-items"
          ?hidden=${!this.open}
          @mousedown=${(event: Event) => event.preventDefault()}
        >
          ${this.items.map((item) =>
            'rows' in item ? this.formatButtons(item) : this.fileButton(item),
          )}
        </div>
      </div>
      ${this.workbookFailed ? notLoaded() : nothing}`;
  }
}

export function downloadMenu(items: readonly MenuItem[]): TemplateResult {
  return html`<download-menu .items=${items}></download-menu>`;
}
