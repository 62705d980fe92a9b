import type { Job } from './job.ts';
import type { LinkedSettings } from './linked-settings.ts';
import type { Model } from './model.ts';

/**
 * The state of one subject of a view. The view's model calls its life cycle, after its own. `More`
 * is what else it needs of that model.
 */
export abstract class SubModel<V, More = unknown> {
  /** These pause while its tab is hidden. A job that should go on is made by `view.job`. */
  readonly ownJobs: Pick<Job, 'interrupt'>[] = [];

  constructor(protected readonly view: Model<V> & More) {
    view.adopt(this);
  }

  /** A link was opened, on any tab. */
  opened?(named: ReadonlySet<string>): void;
  /** The settings were changed in the page, on any tab. */
  changed?(previous: V): void;
  /** The view is about to be drawn, and this is `shown`: the place for `Job.need`. */
  update?(): void;

  get settings(): LinkedSettings<V> {
    return this.view.settings;
  }

  get values(): V {
    return this.view.values;
  }

  /** Its tab is open, or it belongs to no tab. */
  get shown(): boolean {
    return !this.view.tabs?.hides(this);
  }

  protected job<T = void>(): Job<T> {
    const job = this.view.job<T>();
    this.ownJobs.push(job);
    return job;
  }
}
