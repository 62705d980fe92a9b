import { enteredRecording, NEW_SHOE, type Typed } from '../../../src/records/entered.ts';
import { listOf, quoted } from '../../../src/records/phrases.ts';
import type { Named } from '../../../src/records/recording.ts';
import {
  type Arrangement,
  arrangementFormat,
  type Entered,
  enteredFormat,
  fileFormat,
  type RecordFile,
} from '../../../src/records/stored.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { Model } from '../../kit/model.ts';
import { Remembered } from '../../kit/remembered.ts';
import { same } from '../../kit/same.ts';
import type { Stored, StoredList } from '../../kit/storage.ts';
import type { Deed } from '../../kit/undo.ts';
import { EarlierFiles } from './earlier-files-model.ts';

export const ENTERED_ID = 'entered';
const NO_ENTRIES: Entered = { entries: [], included: true };
const UNARRANGED: Arrangement = { included: [], order: [] };

/** A record in the list: a file, or the results entered by hand. */
export type Item = RecordFile & { included: boolean };

/** What a deed does. Each function is applied to what is stored at that moment. */
interface Change {
  entered?: (now: Entered) => Entered;
  arrangement?: (now: Arrangement) => Arrangement;
  put?: RecordFile;
  remove?: string;
}

/** What to say of a change, and of its undoing. */
type Words = Required<Pick<Deed, 'done' | 'undone'>>;

function opposite({ done, undone }: Words): Words {
  return { done: undone, undone: done };
}

const TAKING_BACK: Words = {
  done: i18n._('The last entry was taken back.'),
  undone: i18n._('The last entry is back.'),
};

const EARLIER_READING = i18n._('The earlier reading is back.');

function removing(name: string): Words {
  return {
    done: i18n._('{name} was removed.', { name: quoted(name) }),
    undone: i18n._('{name} is back.', { name: quoted(name) }),
  };
}

function without(ids: readonly string[], id: string): string[] {
  return ids.filter((each) => each !== id);
}

/** All that a person has gathered. Every change can be undone, and says what it was. */
export class Collection {
  readonly earlier: EarlierFiles;
  private readonly list: StoredList<RecordFile>;
  private readonly arrangement: Stored<Arrangement>;
  private readonly stored: Stored<Entered>;
  private readonly byHand = new Remembered<Named>();

  constructor(
    private readonly view: Pick<Model<unknown>, 'host' | 'store' | 'storeList' | 'undo'>,
  ) {
    // Undoing here would write over what was saved there.
    const followed = (): void => view.undo.forget();
    this.stored = view.store(enteredFormat, followed);
    this.arrangement = view.store(arrangementFormat, followed);
    this.list = view.storeList(fileFormat, followed);
    this.earlier = new EarlierFiles(view, this.list, ({ id, included }) => {
      if (included)
        this.apply({ arrangement: (now) => ({ ...now, included: [...now.included, id] }) });
    });
  }

  /** Settles once all that was asked so far has been loaded or saved. */
  get settled(): Promise<void> {
    return this.earlier.settled.then(() => this.list.settled);
  }

  get entered(): Entered {
    return this.stored.value ?? NO_ENTRIES;
  }

  get enteredRecord(): Named {
    const { entries } = this.entered;
    return this.byHand.get([entries], () => ({
      name: i18n._('Entered by hand'),
      recording: enteredRecording(entries),
    }));
  }

  /** In the order in which they are played. */
  get items(): Item[] {
    const { included, order } = this.arrangement.value ?? UNARRANGED;
    const { entered, enteredRecord } = this;
    const byHand = {
      ...enteredRecord,
      id: ENTERED_ID,
      edition: entered.entries.join(),
      included: entered.included,
    };
    const all = [
      ...(enteredRecord.recording.shoes.length > 0 ? [byHand] : []),
      ...this.list.items.map((file) => ({ ...file, included: included.includes(file.id) })),
    ];
    const placeOf = ({ id }: Item): number =>
      order.includes(id) ? order.indexOf(id) : order.length;
    return all.sort((a, b) => placeOf(a) - placeOf(b));
  }

  get shoeBegun(): boolean {
    return (this.entered.entries.at(-1) ?? NEW_SHOE) !== NEW_SHOE;
  }

  /** The files that are on show without the entered results, and that an entry would turn from. */
  get inTheWay(): Item[] {
    const shown = this.items.filter(({ included }) => included);
    return shown.some(({ id }) => id === ENTERED_ID) ? [] : shown;
  }

  /** Entering a result turns to the entered ones, and says so if that unticks a file. */
  enter(entry: Typed): void {
    if (entry === NEW_SHOE && !this.shoeBegun) return;
    const { inTheWay } = this;
    const entered = ({ entries }: Entered): Entered => ({
      entries: [...entries, entry],
      included: true,
    });
    if (inTheWay.length === 0) return this.change({ entered }, opposite(TAKING_BACK), true);
    const names = listOf(inTheWay.map(({ name }) => quoted(name)));
    this.change(
      { entered, arrangement: (now) => ({ ...now, included: [] }) },
      {
        done: i18n._('Your entered results are now on show, in place of {names}.', { names }),
        undone: TAKING_BACK.done,
      },
    );
  }

  /** Only entries that are on show can be taken back. */
  get canTakeBack(): boolean {
    return this.entered.included && this.entered.entries.length > 0;
  }

  takeBack(): void {
    if (!this.canTakeBack) return;
    this.change({ entered: (now) => ({ ...now, entries: now.entries.slice(0, -1) }) }, TAKING_BACK);
  }

  include({ id, name }: Item, included: boolean): void {
    const words = {
      done: i18n._('{name} is included.', { name: quoted(name) }),
      undone: i18n._('{name} is left out.', { name: quoted(name) }),
    };
    const change: Change =
      id === ENTERED_ID
        ? { entered: (now) => ({ ...now, included }) }
        : {
            arrangement: (now) => ({
              ...now,
              included: [...without(now.included, id), ...(included ? [id] : [])],
            }),
          };
    this.change(change, included ? words : opposite(words), true);
  }

  /** Swaps a record with the one before it. */
  moveUp({ id }: Item): void {
    const order = this.items.map((item) => item.id);
    const at = order.indexOf(id);
    if (at < 1) return;
    order.splice(at - 1, 2, id, order[at - 1]);
    const words = {
      done: i18n._('The order of the records was changed.'),
      undone: i18n._('The earlier order is back.'),
    };
    this.change({ arrangement: (now) => ({ ...now, order }) }, words, true);
  }

  remove({ id, name }: Item): void {
    // The order is written out, so that Undo puts the record back in its place.
    const order = this.items.map((item) => item.id);
    this.apply({ arrangement: (now) => ({ ...now, order }) });
    const arrangement = (now: Arrangement): Arrangement => ({
      included: without(now.included, id),
      order: without(now.order, id),
    });
    this.change(
      { arrangement, ...(id === ENTERED_ID ? { entered: () => NO_ENTRIES } : { remove: id }) },
      removing(name),
    );
  }

  /**
   * A new file is shown with those in `company` alone, and everything else is kept. It takes the place
   * of one with its name that has the same shoes, or still waits on a question. Returns its id.
   */
  add(file: RecordFile, company: ReadonlySet<string>): string {
    const twin = this.list.items.find(
      ({ id, name, recording }) =>
        !company.has(id) &&
        name.replace(/ \(\d+\)$/, '') === file.name &&
        (!recording || same(recording.shoes, file.recording?.shoes)),
    );
    let { name } = file;
    for (let copy = 2; this.list.items.some((other) => other.name === name); copy++)
      name = `${file.name} (${copy})`;
    const put = twin ? { ...file, id: twin.id, name: twin.name } : { ...file, name };
    const order = [
      ...without(
        this.items.map(({ id }) => id),
        put.id,
      ),
      put.id,
    ];
    this.change(
      {
        put,
        entered: (now) => ({ ...now, included: false }),
        arrangement: () => ({ included: [...company, put.id], order }),
      },
      {
        done: i18n._('{name} was opened.', { name: quoted(put.name) }),
        undone: twin ? EARLIER_READING : removing(put.name).done,
      },
      true,
    );
    return put.id;
  }

  /** Puts another reading of a file in its place. */
  replace(file: RecordFile): void {
    this.change(
      { put: file },
      { done: i18n._('The reading was changed.'), undone: EARLIER_READING },
      true,
    );
  }

  private apply({ entered, arrangement, put, remove }: Change): void {
    if (entered)
      this.stored.change((now) =>
        now || entered(NO_ENTRIES).entries.length > 0 ? entered(now ?? NO_ENTRIES) : undefined,
      );
    if (arrangement) this.arrangement.change((now) => arrangement(now ?? UNARRANGED));
    if (put) this.list.put([put]);
    if (remove) this.list.remove([remove]);
  }

  private change(change: Change, words: Words, quiet = false): void {
    const id = change.put?.id ?? change.remove;
    const file = id === undefined ? undefined : this.list.get(id);
    const { entered } = this;
    const arrangement = this.arrangement.value ?? UNARRANGED;
    const back: Change = {
      entered: change.entered && (() => entered),
      arrangement: change.arrangement && (() => arrangement),
      ...(file ? { put: file } : { remove: id }),
    };
    this.earlier.forgetMissing();
    this.apply(change);
    this.view.undo.did(
      { ...words, undo: () => this.apply(back), redo: () => this.apply(change) },
      quiet,
    );
  }
}
