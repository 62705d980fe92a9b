import { createStore, del, get, set } from 'idb-keyval';
import * as v from 'valibot';
import type { Answers } from '../../../src/records/read/reading.ts';
import { listOf, quoted } from '../../../src/records/phrases.ts';
import type { Named, Recording } from '../../../src/records/recording.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { Model } from '../../kit/model.ts';
import {
  fileContents,
  fileListFormat,
  fromFirstRelease,
  type Listing,
} from '../../../src/records/stored.ts';

/** A file as it came, and what was said about it, so that it can be read in another way. */
export interface Original {
  input: Blob | string;
  answers: Answers;
}

interface Contents {
  recording: Recording;
  /** The first release kept none. */
  original?: Original;
}

/** Its id is never used again for other contents. */
export type RecordFile = Named & Contents & { id: string; included: boolean };

export interface Database {
  get(id: string): Promise<unknown>;
  set(id: string, value: unknown): Promise<void>;
  del(id: string): Promise<void>;
}

export function browserDatabase(): Database {
  const store = createStore('baccarat-lab', 'records-files');
  // Where storage is refused, opening it throws at once.
  return {
    get: async (id) => get<unknown>(id, store),
    set: async (id, value) => set(id, value, store),
    del: async (id) => del(id, store),
  };
}

/**
 * The files that were opened. Their list is in localStorage, which tells other tabs of a change.
 * Their contents are in IndexedDB, where a large one pushes nothing out.
 */
export class Files {
  /** Settles once all that was asked so far has been loaded or saved. */
  settled: Promise<unknown> = Promise.resolve();
  private readonly list;
  private readonly contents = new Map<string, Contents>();
  /** The ids whose contents are in IndexedDB, those that could not be put there, and those not found. */
  private readonly saved = new Set<string>();
  private readonly unsaved = new Set<string>();
  private readonly missing = new Set<string>();

  /** `followed` hears when another tab has changed the list. */
  constructor(
    private readonly view: Pick<Model<unknown>, 'host' | 'store'>,
    private readonly database: Database,
    followed: () => void,
  ) {
    this.list = view.store(fileListFormat, () => {
      const ids = this.listed.map(({ id }) => id);
      for (const id of this.saved) if (!ids.includes(id)) this.saved.delete(id);
      followed();
      this.next(() => this.load());
    });
    this.next(async () => {
      await this.load();
      for (const { id } of this.listed) if (!this.contents.has(id)) this.missing.add(id);
      await this.write();
    });
  }

  get all(): RecordFile[] {
    return this.listed.flatMap(({ id, name, included }) => {
      const contents = this.contents.get(id);
      return contents ? { id, name, included, ...contents } : [];
    });
  }

  get problems(): string[] {
    const among = (ids: Set<string>): string =>
      listOf(this.listed.filter(({ id }) => ids.has(id)).map(({ name }) => quoted(name)));
    const unsaved = among(this.unsaved);
    const missing = among(this.missing);
    return [
      unsaved &&
        i18n._('This browser would not store {names}. After a reload, open it again.', {
          names: unsaved,
        }),
      missing && i18n._('This browser no longer has {names}. Open it again.', { names: missing }),
    ];
  }

  save(files: readonly RecordFile[]): void {
    const before = this.listed;
    // One that is still loading is kept; one that is known to be lost is not.
    const loading = before.filter(({ id }) => !this.contents.has(id) && !this.missing.has(id));
    const listed = files.map(({ id, name, included, recording, original }) => {
      this.contents.set(id, { recording, original });
      return { ...before.find((each) => each.id === id), id, name, included };
    });
    this.list.save({ files: [...listed, ...loading], written: this.list.value?.written ?? 0 });
    const gone = before.filter(
      ({ id }) => this.contents.has(id) && !files.some((file) => file.id === id),
    );
    for (const { id } of gone) this.contents.delete(id);
    this.next(async () => {
      for (const { id } of gone)
        if (this.saved.delete(id)) await this.database.del(id).catch(() => undefined);
      await this.write();
    });
  }

  private get listed(): Listing[] {
    return this.list.value?.files ?? [];
  }

  private next(work: () => Promise<void>): void {
    this.settled = this.settled.then(work).then(() => this.view.host.requestUpdate());
  }

  private async load(): Promise<void> {
    for (const { id, recording } of this.listed) {
      if (recording && !this.contents.has(id))
        this.contents.set(id, { recording: fromFirstRelease(recording) });
      if (recording || this.saved.has(id)) continue;
      const stored = await this.database.get(id).catch(() => undefined);
      if (!v.is(fileContents, stored)) continue;
      const { recording: whole, original } = stored as unknown as Contents;
      this.contents.set(id, { recording: whole, original });
      this.saved.add(id);
      this.missing.delete(id);
    }
  }

  /** What the first release stored leaves the list only once it is safely in IndexedDB. */
  private async write(): Promise<void> {
    const due = this.all.filter(({ id }) => !this.saved.has(id) && !this.unsaved.has(id));
    for (const { id, recording, original } of due) {
      const put = (contents: Contents): Promise<void> =>
        this.database.set(id, { version: 1, ...contents });
      // A private window may refuse the file itself, and still keep its results.
      await put({ recording, original })
        .catch(() => put({ recording }))
        .then(
          () => this.saved.add(id),
          () =>
            this.listed.some((each) => each.id === id && each.recording) || this.unsaved.add(id),
        );
    }
    if (!due.some(({ id }) => this.saved.has(id))) return;
    const files = this.listed.map((file) =>
      this.saved.has(file.id) ? { ...file, recording: undefined } : file,
    );
    this.list.save({ files, written: (this.list.value?.written ?? 0) + 1 });
  }
}
