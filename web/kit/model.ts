import type { ReactiveControllerHost } from 'lit';
import { betSettings } from '../../src/settings/bets.ts';
import { type Recipe, recipeOf } from '../../src/settings/recipe.ts';
import { readSettings, type Schema } from '../../src/settings/schema.ts';
import type { Jobs } from '../../src/simulation/worker.ts';
import { type RefusedField, refusedFieldsOf } from './form.ts';
import { Job } from './job.ts';
import { LinkedSettings } from './linked-settings.ts';
import { without } from './recipe.ts';
import { same } from './same.ts';
import { ClassSession } from './session.ts';
import type { AnyTabs } from './tab-table.ts';
import {
  type ListFormat,
  type Stored,
  stored,
  type StoredFormat,
  type StoredList,
  storedList,
} from './storage.ts';
import { Undo } from './undo.ts';
import { type WorkerEntry, Workers } from './workers.ts';

export type Host = ReactiveControllerHost;

export type { Recipe };

/** What a model calls in each of its sub-models. */
interface LifeCycle<V> {
  readonly shown: boolean;
  readonly ownJobs: readonly Pick<Job, 'interrupt'>[];
  opened?(named: ReadonlySet<string>): void;
  changed?(previous: V): void;
  update?(): void;
}

/** A view's state, and what its controls do. It touches no element, so a test needs no browser. */
export abstract class Model<V> {
  readonly settings: LinkedSettings<V>;
  readonly session: ClassSession;
  readonly undo: Undo;
  readonly jobs: Pick<Job, 'failure' | 'resume'>[] = [];
  /** A view with tabs sets this to `new Tabs(…)`. */
  readonly tabs?: AnyTabs;
  private readonly subModels: LifeCycle<V>[] = [];
  private readonly stores: Pick<Stored<unknown>, 'problem'>[] = [];
  private readonly crews: Pick<Workers<Jobs>, 'news'>[] = [];

  constructor(
    readonly host: Host,
    path: string,
    schema: Schema<V>,
  ) {
    this.undo = new Undo(host);
    this.session = new ClassSession(host);
    this.settings = new LinkedSettings(host, path, schema, {
      startingValues: () => this.startingValues?.() ?? {},
      opened: (named) => {
        this.opened?.(named);
        for (const each of this.subModels) each.opened?.(named);
      },
      changed: (previous) => {
        this.changed?.(previous);
        for (const each of this.subModels) each.changed?.(previous);
      },
    });
    host.addController({ hostUpdate: () => this.updateAll() });
  }

  /** What a link with no settings opens on, where that is not the settings' own defaults. */
  protected startingValues?(): Partial<V>;
  /** A link was opened. `named` has the settings it names, or none if one of them was refused. */
  protected opened?(named: ReadonlySet<string>): void;
  /** The settings were changed in the page. */
  protected changed?(previous: V): void;
  /** The view is about to be drawn: the place for `Job.need`. */
  protected update?(): void;

  get values(): V {
    return this.settings.values;
  }

  /** Every download and picture of the view names these. */
  get recipe(): Recipe {
    const named = recipeOf(this.settings.schema.settings, this.values);
    const all = this.session.offers('bets') ? named : without(named, betSettings);
    return this.tabs?.current.recipe?.(all) ?? all;
  }

  /** Those of all the view's forms, on any tab. */
  get refusedFields(): RefusedField[] {
    return refusedFieldsOf(this.host);
  }

  /** What has gone wrong with the link, or with storage. */
  get problems(): (string | undefined)[] {
    return [...this.settings.linkNotices, ...this.stores.map(({ problem }) => problem)];
  }

  get news(): (string | false)[] {
    return this.crews.flatMap(({ news }) => news);
  }

  /**
   * Changes settings with a notice, `done`, and an Undo that lasts until they are changed again.
   * `alsoUndo` takes back whatever else the deed did.
   */
  replaceSettings(changes: Partial<V>, done: string, alsoUndo?: () => void): void {
    const keys = (Object.keys(changes) as (keyof V)[]).filter(
      (key) => !same(changes[key], this.values[key]),
    );
    const current = (): Partial<V> =>
      Object.fromEntries(keys.map((key) => [key, this.values[key]])) as Partial<V>;
    const before = current();
    this.settings.set(changes);
    if (keys.length === 0 && !alsoUndo) return;
    const after = current();
    const fitsTheRest = (): boolean =>
      readSettings(this.settings.schema, {}, { ...this.values, ...before }).problems.length === 0;
    this.undo.did({
      done,
      undo: () => {
        alsoUndo?.();
        this.settings.set(before);
      },
      applies: () => same(current(), after) && fitsTheRest(),
    });
  }

  /** A `SubModel` calls this as it is made. */
  adopt(subModel: LifeCycle<V>): void {
    this.subModels.push(subModel);
  }

  job<T = void>(): Job<T> {
    const job = new Job<T>(this.host);
    this.jobs.push(job);
    return job;
  }

  protected startWorkers<J extends Jobs>(Entry: WorkerEntry): Workers<J> {
    const workers = new Workers<J>(this.host, Entry);
    this.crews.push(workers);
    return workers;
  }

  /** `followed` hears of what another tab saves. */
  store<T>(format: StoredFormat<T>, followed?: (value: T | undefined) => void): Stored<T> {
    const value = stored(format);
    return this.follow(value, () => followed?.(value.value));
  }

  /** A list that grows, in IndexedDB. */
  storeList<T>(format: ListFormat<T>, followed?: () => void): StoredList<T> {
    return this.follow(storedList(format), followed);
  }

  private follow<S extends Pick<Stored<unknown>, 'problem' | 'watch'>>(
    store: S,
    followed?: () => void,
  ): S {
    store.watch((elsewhere) => {
      if (elsewhere) followed?.();
      this.host.requestUpdate();
    });
    this.stores.push(store);
    return store;
  }

  private updateAll(): void {
    if (this.settings.behind) return;
    this.undo.dropStale();
    this.update?.();
    for (const each of this.subModels) {
      if (each.shown) each.update?.();
      else for (const job of each.ownJobs) job.interrupt();
    }
  }
}
