import type { ListFormat } from '../../../src/settings/stored.ts';
import { i18n } from '../../../src/text/i18n.ts';
import {
  askToKeep,
  type Change,
  type Keeper,
  notSaved,
  type Opened,
  seal,
  setAside,
  unseal,
  type Watcher,
} from './common.ts';
import { inTable, newStamp, type Row, rowsIn } from './database.ts';

interface Edit<T> {
  id: string;
  change: Change<T>;
}

function byId<T>(edits: readonly Edit<T>[]): Map<string, Edit<T>[]> {
  const groups = new Map<string, Edit<T>[]>();
  for (const edit of edits) groups.set(edit.id, [...(groups.get(edit.id) ?? []), edit]);
  return groups;
}

/**
 * One keeper's list of one format, an item to a row in IndexedDB. A change shows at once, and is then
 * applied to the item as it is stored. Until that succeeds it stays in memory, with a warning.
 */
export class List<T> {
  /** In the order in which they came. */
  items: readonly T[] = [];
  /** Whether storage has been read. Until then, an item that is not listed may still exist. */
  loaded = false;
  /** Why it could not be opened or saved. */
  problem?: string;
  /** Settles once all that was asked so far has been tried. It never rejects. */
  settled: Promise<void> = Promise.resolve();
  private rows = new Map<string, Opened<T> & { stamp: number }>();
  private shown = new Map<string, T>();
  private unsaved: Edit<T>[] = [];
  private queued = false;
  private readonly watchers: Watcher[] = [];

  constructor(
    readonly format: ListFormat<T>,
    readonly keeper: Keeper,
  ) {}

  get saved(): boolean {
    return this.unsaved.length === 0;
  }

  /** The items in their stored form, saved or not. */
  get holdings(): Pick<Row, 'list' | 'id' | 'version' | 'data'>[] {
    const { format } = this;
    return this.items.map((item) => ({
      list: format.name,
      id: format.idOf(item),
      ...seal(format, item),
    }));
  }

  /** For the life of the page. */
  watch(watcher: Watcher): void {
    this.watchers.push(watcher);
  }

  get(id: string): T | undefined {
    return this.shown.get(id);
  }

  /** Adds each item, or replaces the one with its id. */
  put(items: readonly T[]): void {
    this.edit(items.map((item) => ({ id: this.format.idOf(item), change: () => item })));
  }

  /** Adds each item whose id is not there yet. */
  add(items: readonly T[]): void {
    this.edit(items.map((item) => ({ id: this.format.idOf(item), change: (now) => now ?? item })));
  }

  remove(ids: readonly string[]): void {
    this.edit(ids.map((id) => ({ id, change: () => undefined })));
  }

  change(id: string, change: Change<T>): void {
    this.edit([{ id, change }]);
  }

  /** Saves what is waiting, and reads storage again. */
  sync(): Promise<void> {
    if (this.queued) return this.settled;
    this.queued = true;
    this.settled = this.settled.then(() => {
      this.queued = false;
      return this.exchange();
    });
    return this.settled;
  }

  private edit(edits: readonly Edit<T>[]): void {
    if (edits.length === 0) return;
    this.unsaved = [...this.unsaved, ...edits];
    this.show(edits, false);
    void this.sync();
  }

  private show(edits: readonly Edit<T>[], elsewhere: boolean): void {
    for (const { id, change } of edits) {
      const item = change(this.shown.get(id));
      if (item === undefined) this.shown.delete(id);
      else this.shown.set(id, item);
    }
    const items = [...this.shown.values()];
    const same = items.length === this.items.length && items.every((x, at) => x === this.items[at]);
    if (!same) this.items = items;
    for (const watcher of this.watchers) watcher(elsewhere);
  }

  private async exchange(): Promise<void> {
    const { label: what } = this.format;
    const refusal = await this.writeWaiting();
    let elsewhere = false;
    try {
      const rows = await inTable('readonly', (table) => rowsIn(table, 'list', this.address));
      const known = (row: Row): boolean => this.rows.get(row.id)?.stamp === row.stamp;
      elsewhere = this.loaded && (rows.length !== this.rows.size || !rows.every(known));
      this.rows = new Map(rows.map((row) => [row.id, { ...this.open(row), stamp: row.stamp }]));
      this.loaded = true;
      const flaw = [...this.rows.values()].find((row) => row.flaw)?.flaw;
      this.problem = refusal ?? (flaw && setAside(flaw, what));
    } catch {
      this.problem =
        refusal ??
        i18n._('This browser would not open {what} just now. Nothing has been removed.', { what });
    }
    this.shown = new Map();
    for (const [id, row] of this.rows) if (!row.flaw) this.shown.set(id, row.value);
    this.show(this.unsaved, elsewhere);
  }

  /** Returns why some of it failed. One item that is refused holds up no other. */
  private async writeWaiting(): Promise<string | undefined> {
    const edits = this.unsaved;
    if (edits.length === 0) return undefined;
    let refusal = await this.write(edits);
    const groups = byId(edits);
    if (refusal === undefined || groups.size === 1) return refusal;
    refusal = undefined;
    for (const group of groups.values()) refusal = (await this.write(group)) ?? refusal;
    return refusal;
  }

  private async write(edits: readonly Edit<T>[]): Promise<string | undefined> {
    try {
      const written = await inTable('readwrite', (table) =>
        Promise.all([...byId(edits)].map(([id, group]) => this.writeItem(table, id, group))),
      );
      for (const { id, value, stamp } of written) {
        if (value === undefined) this.rows.delete(id);
        else this.rows.set(id, { value, stamp });
      }
      const done = new Set(edits);
      this.unsaved = this.unsaved.filter((edit) => !done.has(edit));
      askToKeep(this.format);
      tellOtherTabs();
      return undefined;
    } catch (error) {
      return notSaved(error, this.format.label);
    }
  }

  private async writeItem(
    table: IDBObjectStore,
    id: string,
    edits: readonly Edit<T>[],
  ): Promise<{ id: string; value?: T; stamp: number }> {
    const [keeper, list] = this.address;
    let row = (await rowsIn(table, 'item', [keeper, list, id])).at(0);
    const opened = row && this.open(row);
    if (row && opened?.flaw) {
      table.put({ ...row, id: `${id}:unread:${row.place}` });
      row = undefined;
    }
    const value = edits.reduce((now, { change }) => change(now), opened?.value);
    if (row && value === opened?.value) return { id, value, stamp: row.stamp };
    const stamp = newStamp();
    if (value !== undefined)
      table.put({ ...row, keeper, list, id, stamp, ...seal(this.format, value) });
    else if (row?.place !== undefined) table.delete(row.place);
    return { id, value, stamp };
  }

  private open(row: Row): Opened<T> {
    const known = this.rows.get(row.id);
    return known?.stamp === row.stamp ? known : unseal(this.format, row);
  }

  private get address(): [keeper: string, list: string] {
    return [this.keeper ?? '', this.format.name];
  }
}

const lists = new Map<string, List<unknown>>();

/** A browser that refuses storage may refuse this too, and then has no lists to share. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return Object.assign(new BroadcastChannel('baccarat-lab-lists'), { onmessage: syncLists });
  } catch {
    return undefined;
  }
}

const channel = openChannel();

export function tellOtherTabs(): void {
  channel?.postMessage('lists');
}

export function listOf<T>(format: ListFormat<T>, keeper: Keeper): List<T> {
  const key = `${format.name}#${keeper ?? ''}`;
  const known = lists.get(key) as List<T> | undefined;
  if (known) return known;
  const list = new List(format, keeper);
  lists.set(key, list as List<unknown>);
  void list.sync();
  return list;
}

/** Those that this page has opened. */
export function openLists(): List<unknown>[] {
  return [...lists.values()];
}

export async function syncLists(): Promise<void> {
  await Promise.all(openLists().map((list) => list.sync()));
}

function retry(): void {
  for (const list of lists.values()) if (list.problem) void list.sync();
}

addEventListener('storage', retry);
addEventListener('focus', retry);
