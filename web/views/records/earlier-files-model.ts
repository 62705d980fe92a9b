import { createStore, del, get, type UseStore } from 'idb-keyval';
import * as v from 'valibot';
import { listOf, quoted } from '../../../src/records/phrases.ts';
import {
  earlierFilesFormat,
  fileContents,
  fromFirstRelease,
  type Listing,
} from '../../../src/records/stored-earlier.ts';
import { FILES_LABEL, type RecordFile } from '../../../src/records/stored.ts';
import { i18n, keyOf } from '../../../src/text/i18n.ts';
import type { Model } from '../../kit/model.ts';
import type { Stored, StoredList } from '../../kit/storage.ts';

type Contents = Pick<RecordFile, 'recording' | 'original'>;

function earlierDatabase(): UseStore {
  return createStore('baccarat-lab', 'records-files');
}

/**
 * Moves the files of the first two releases into today's list: now, and whenever a tab of such a
 * release adds one. A file leaves its old place only once it is saved in the new.
 */
export class EarlierFiles {
  /** Settles once all that was found so far has been tried. */
  settled: Promise<void> = Promise.resolve();
  private readonly listed: Stored<Listing[]>;
  /** Those whose contents the old database does not have. */
  private missing: Listing[] = [];
  private failed = false;

  /** `arrived` hears of each file that was not in the list before. */
  constructor(
    private readonly view: Pick<Model<unknown>, 'host' | 'store'>,
    private readonly files: StoredList<RecordFile>,
    private readonly arrived: (file: Listing) => void,
  ) {
    this.listed = view.store(earlierFilesFormat, () => this.look());
    this.look();
  }

  get problems(): string[] {
    const names = listOf(this.missing.map(({ name }) => quoted(name)));
    return [
      this.failed &&
        i18n._('This browser would not open {what} just now. Nothing has been removed.', {
          what: FILES_LABEL,
        }),
      names && i18n._('This browser no longer has {names}. Open it again.', { names }),
    ].filter((text): text is string => !!text);
  }

  /** The news of lost files stays until the list is next changed. */
  forgetMissing(): void {
    this.strike(this.missing);
    this.missing = [];
  }

  private look(): void {
    this.settled = this.settled.then(() => this.move()).then(() => this.view.host.requestUpdate());
  }

  private strike(gone: readonly Listing[]): void {
    if (gone.length === 0) return;
    this.listed.change((now) => {
      const left = now?.filter(({ id }) => gone.every((each) => each.id !== id));
      return left?.length ? left : undefined;
    });
  }

  private async contentsOf({ id, recording }: Listing): Promise<Contents | undefined> {
    if (recording) return { recording: fromFirstRelease(recording) };
    const stored: unknown = await get(id, earlierDatabase());
    if (!v.is(fileContents, stored)) return undefined;
    const { recording: whole, original } = stored as unknown as Contents;
    return { recording: whole, original };
  }

  private async move(): Promise<void> {
    const { files } = this;
    const moved: Listing[] = [];
    this.missing = [];
    this.failed = false;
    await files.settled;
    for (const listing of [...(this.listed.value ?? [])].reverse()) {
      try {
        const contents = await this.contentsOf(listing);
        if (contents) this.take(listing, contents);
        (contents ? moved : this.missing).push(listing);
      } catch {
        this.failed = true;
      }
    }
    await files.settled;
    if (!files.saved) return;
    this.strike(moved);
    for (const { id, recording } of moved) {
      if (!recording) await del(id, earlierDatabase()).catch(() => undefined);
    }
  }

  /** The first release knew a file by its name alone, so one name may come with other results. */
  private take(listing: Listing, contents: Contents): void {
    const results = contents.recording?.shoes.map((shoe) => shoe.results).join() ?? '';
    const id = listing.recording ? `${listing.id} ${keyOf(results)}` : listing.id;
    if (this.files.get(id)) return;
    this.files.add([{ id, name: listing.name, edition: id, ...contents }]);
    this.arrived({ ...listing, id });
  }
}
