import type { LitElement } from 'lit';
import { type Fold, foldsAround } from './fold.ts';
import type { RefusedField } from './form.ts';
import type { AnyTabs } from './tab-table.ts';

/** Where a refused field was last seen. */
interface Place {
  tab?: string;
  folds: Fold[];
  /** It lies in a `data-form`, and so concerns only the buttons there. */
  local: boolean;
}

interface Owner {
  readonly refusedFields: RefusedField[];
  readonly tabs?: AnyTabs;
}

/** Opens every `<details>` around a field, and brings it and its reason into view. */
function bringIntoView(field: HTMLElement): void {
  let details = field.closest('details');
  while (details) {
    details.open = true;
    details = details.parentElement?.closest('details') ?? null;
  }
  field.focus({ preventScroll: true });
  field.scrollIntoView({ block: 'center' });
}

/** A view's refused fields, and the way to each, even behind a closed fold or another tab. */
export class Refusals {
  /** Whether the standing field is on the screen, where its own message says enough. */
  inSight = false;
  private places = new Map<string, Place>();
  private watched?: Element;
  private readonly watcher = new IntersectionObserver((entries) => {
    this.inSight = entries[entries.length - 1].isIntersecting;
    this.view.requestUpdate();
  });

  constructor(
    private readonly view: LitElement,
    private readonly model: () => Owner,
  ) {}

  /** The first refused field that concerns the whole view. */
  get standing(): RefusedField | undefined {
    return this.model().refusedFields.find(({ id }) => !this.places.get(id)?.local);
  }

  /** Call it before each draw. A field is always on show when its text is first refused. */
  notePlaces(): void {
    const { refusedFields, tabs } = this.model();
    const known = this.places;
    this.places = new Map();
    for (const { id } of refusedFields) {
      const field = document.getElementById(id);
      const seen = field && {
        tab: tabs?.open,
        folds: foldsAround(field),
        local: field.closest('[data-form]') !== null,
      };
      const place = known.get(id) ?? seen;
      if (place) this.places.set(id, place);
    }
    this.watch();
  }

  /** Call it after each draw. Text whose field has been taken away could never be mended. */
  followFields(): void {
    const { inSight } = this;
    this.watch();
    if (inSight !== this.inSight) this.view.requestUpdate();
    const { refusedFields, tabs } = this.model();
    for (const refused of refusedFields) {
      const place = this.places.get(refused.id);
      if (!place || place.local || !this.view.isConnected) continue;
      const uncovered = place.tab === tabs?.open && place.folds.every(({ open }) => open);
      if (uncovered && !document.getElementById(refused.id)) refused.discard();
    }
  }

  /** Shows a refused field that stops this action. Returns whether there is one. */
  revealFor(action: HTMLElement): boolean {
    // Controls with no form behind them, and the forms of components, are known only to the page.
    const onShow = [...this.view.querySelectorAll<HTMLElement>('[aria-invalid="true"]')].find(
      (field) => (field.closest('[data-form]') ?? this.view).contains(action),
    );
    const { standing } = this;
    if (onShow) bringIntoView(onShow);
    else if (standing) void this.reveal(standing);
    return onShow !== undefined || standing !== undefined;
  }

  async reveal(refused: RefusedField): Promise<void> {
    const place = this.places.get(refused.id);
    if (place && !document.getElementById(refused.id)) {
      if (place.tab) this.model().tabs?.go(place.tab);
      for (const fold of place.folds) fold.show();
      await this.view.updateComplete;
    }
    const field = document.getElementById(refused.id);
    if (field) bringIntoView(field);
    else refused.discard();
  }

  private watch(): void {
    const { standing } = this;
    const field = (standing && document.getElementById(standing.id)) ?? undefined;
    if (field === this.watched) return;
    this.watcher.disconnect();
    this.watched = field;
    this.inSight = field !== undefined;
    if (field) this.watcher.observe(field);
  }
}
