import type { Cell } from '../../src/text/csv.ts';
import type { LinkedSettings } from './linked-settings.ts';

/** What a tab is to its view's model. Its name and label are a choice of the view's `tabSetting`. */
export interface Tab {
  /** While this is false, the tab has no link, and the first one on offer opens in its place. */
  offered?(): boolean;
  /** The `SubModel` that works only while this tab is open. Several tabs may share one. */
  model?: object;
  /** Narrows or extends the settings that the tab's files and pictures name. */
  recipe?(all: Record<string, Cell>): Record<string, Cell>;
}

/** A view's tabs. `key` is the setting that chooses one, and every choice needs a record. */
export class Tabs<V, K extends keyof V> {
  constructor(
    readonly settings: LinkedSettings<V>,
    readonly key: K,
    private readonly table: Record<V[K] & string, Tab>,
  ) {}

  /** The name of the tab on show. */
  get open(): V[K] & string {
    const chosen = this.settings.values[this.key] as V[K] & string;
    return this.offers(chosen) ? chosen : (this.offered.at(0) ?? chosen);
  }

  get current(): Tab {
    return this.table[this.open];
  }

  get offered(): (V[K] & string)[] {
    return (Object.keys(this.table) as (V[K] & string)[]).filter((name) => this.offers(name));
  }

  offers(name: V[K] & string): boolean {
    return this.table[name].offered?.() ?? true;
  }

  /** Opens a tab, as a step that Back returns from. */
  go(name: V[K] & string): void {
    if (name !== this.open) this.settings.go({ [this.key]: name } as Partial<V>);
  }

  /** Whether this sub-model belongs to tabs, of which none is open. */
  hides(model: object): boolean {
    const ofSomeTab = Object.values<Tab>(this.table).some((tab) => tab.model === model);
    return ofSomeTab && this.current.model !== model;
  }
}

/** What the kit needs of any view's tabs. */
export interface AnyTabs {
  readonly open: string;
  readonly current: Tab;
  go(name: string): void;
  hides(model: object): boolean;
}
