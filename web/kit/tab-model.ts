import type { LinkedSettings } from './linked-settings.ts';
import type { Model } from './model.ts';

/** The state of one subject of a view. `More` is what else it needs of the view's own model. */
export abstract class TabModel<V, More = unknown> {
  constructor(protected readonly view: Model<V> & More) {}

  get settings(): LinkedSettings<V> {
    return this.view.settings;
  }

  get values(): V {
    return this.view.values;
  }
}
