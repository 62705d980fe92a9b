import type { StoredFormat } from '../../../src/settings/stored.ts';
import { i18n } from '../../../src/text/i18n.ts';
import {
  askToKeep,
  type Change,
  type Keeper,
  notSaved,
  seal,
  setAside,
  unseal,
  type Watcher,
} from './common.ts';
import { copyAside, earlierKeys, isAside, keyOf } from './keys.ts';

function noRoomAside(what: string): string {
  return i18n._(
    'Could not open {what}, and there is no room to set it aside. It is left as it is, so what you do now will not survive a reload.',
    { what },
  );
}

/** What storage held when it was last read. */
interface Reading<T> {
  /** By key. */
  texts: Map<string, string | null>;
  value?: T;
  /** The keys that a save may write over or remove: read, or else copied aside. */
  spent: string[];
  /** Whether its own key holds something unreadable of which there is no copy. */
  blocked?: boolean;
  problem?: string;
}

/**
 * One keeper's value of one format, in localStorage. It is what is stored, merged with what earlier
 * releases have stored since, and then changed by whatever could not be saved yet.
 */
export class Value<T> {
  value?: T;
  /** Why it could not be opened or saved. */
  problem?: string;
  private reading: Reading<T> = { texts: new Map(), spent: [] };
  private unsaved: Change<T>[] = [];
  private readonly key: string;
  private readonly watchers: Watcher[] = [];

  constructor(
    private readonly format: StoredFormat<T>,
    readonly keeper: Keeper,
  ) {
    this.key = keyOf(format, keeper);
  }

  get saved(): boolean {
    return this.unsaved.length === 0;
  }

  /** The value in its stored form, saved or not. */
  get holding(): { name: string; version: number; text: string } | undefined {
    const { format, value } = this;
    if (value === undefined) return undefined;
    return {
      name: format.name,
      version: format.version,
      text: JSON.stringify(seal(format, value)),
    };
  }

  /** Whether only an earlier release has stored it. */
  get inherited(): boolean {
    return this.reading.value !== undefined && this.reading.texts.get(this.key) === null;
  }

  /** For the life of the page. */
  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  change(change: Change<T>): void {
    this.sync(change);
  }

  /** Replaces it, whatever it is. Undefined clears it. */
  save(value: T | undefined): void {
    this.unsaved = [];
    this.sync(() => value);
  }

  /** Reads storage again, and saves what is waiting. */
  sync(change?: Change<T>): void {
    const before = { reading: this.reading, problem: this.problem };
    const failure = this.read();
    const elsewhere = this.reading !== before.reading;
    if (elsewhere) this.value = this.unsaved.reduce((now, each) => each(now), this.reading.value);
    if (change) {
      this.value = change(this.value);
      this.unsaved.push(change);
    }
    this.problem = failure ?? (this.saved ? this.reading.problem : this.write());
    if (!elsewhere && !change && this.problem === before.problem) return;
    for (const watcher of this.watchers) watcher(elsewhere && !change);
  }

  /** Returns why it failed, and then leaves the last reading as it was. */
  private read(): string | undefined {
    try {
      const keys = [this.key, ...earlierKeys(this.format, this.keeper)];
      const texts = new Map(keys.map((key) => [key, localStorage.getItem(key)]));
      const same = keys.every((key) => texts.get(key) === this.reading.texts.get(key));
      if (!same || this.reading.blocked) this.reading = this.open(texts);
      return undefined;
    } catch (error) {
      return notSaved(error, this.format.label);
    }
  }

  private open(texts: Reading<T>['texts']): Reading<T> {
    const { format } = this;
    const reading: Reading<T> = { texts, spent: [] };
    for (const [key, text] of texts) {
      if (text === null) continue;
      const { value, flaw } = unseal(format, text);
      if (flaw === undefined) {
        const merges = format.merge && reading.value !== undefined;
        reading.value = merges ? format.merge?.(reading.value as T, value) : value;
        reading.spent.push(key);
      } else if (!isAside(key)) {
        try {
          copyAside(key, text);
          reading.spent.push(key);
          reading.problem = setAside(flaw, format.label);
        } catch {
          reading.blocked ||= key === this.key;
          reading.problem = noRoomAside(format.label);
        }
      }
    }
    return reading;
  }

  /** Returns why it failed. */
  private write(): string | undefined {
    const { format, key, value, reading } = this;
    if (reading.blocked) return reading.problem;
    try {
      const text = value === undefined ? null : JSON.stringify(seal(format, value));
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      const texts = new Map(reading.texts).set(key, text);
      for (const earlier of reading.spent.filter((each) => each !== key)) {
        localStorage.removeItem(earlier);
        texts.set(earlier, null);
      }
      this.reading = { texts, value, spent: [] };
      this.unsaved = [];
      if (text !== null) askToKeep(format);
      return undefined;
    } catch (error) {
      return notSaved(error, format.label);
    }
  }
}

/** One for each key, so that views agree with each other even where storage is refused. */
const values = new Map<string, Value<unknown>>();

export function valueOf<T>(format: StoredFormat<T>, keeper: Keeper): Value<T> {
  const key = keyOf(format, keeper);
  const known = values.get(key) as Value<T> | undefined;
  if (known) return known;
  const value = new Value(format, keeper);
  values.set(key, value as Value<unknown>);
  value.sync();
  return value;
}

/** Those that this page has opened, by key. */
export function openValues(): ReadonlyMap<string, Value<unknown>> {
  return values;
}

export function syncValues(): void {
  for (const value of values.values()) value.sync();
}

// Any change in another tab may have made room for what is waiting, and so may time spent elsewhere.
addEventListener('storage', syncValues);
addEventListener('focus', syncValues);
