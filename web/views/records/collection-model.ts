import { enteredRecording, NEW_SHOE, type Typed } from '../../../src/records/entered.ts';
import { quoted } from '../../../src/records/phrases.ts';
import type { Named } from '../../../src/records/recording.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { Model } from '../../kit/model.ts';
import { Remembered } from '../../kit/remembered.ts';
import type { Stored } from '../../kit/storage.ts';
import type { Deed } from '../../kit/undo.ts';
import { type Database, Files, type RecordFile } from './files-model.ts';
import { type Entered, enteredFormat } from '../../../src/records/stored.ts';

export const ENTERED_ID = 'entered';
const NO_ENTRIES: Entered = { entries: [], included: true };

/** A record in the list: a file, or the results entered by hand. */
export type Item = Named & Pick<RecordFile, 'id' | 'included' | 'original'>;

interface State {
  entered: Entered;
  files: readonly RecordFile[];
}

/** What to say of a change, and of its undoing. */
type Words = Required<Pick<Deed, 'done' | 'undone'>>;

const TAKING_BACK: Words = {
  done: i18n._('The last entry was taken back.'),
  undone: i18n._('The last entry is back.'),
};

function removing(name: string): Words {
  return {
    done: i18n._('{name} was removed.', { name: quoted(name) }),
    undone: i18n._('{name} is back.', { name: quoted(name) }),
  };
}

function opposite({ done, undone }: Words): Words {
  return { done: undone, undone: done };
}

function sameResults(a: Named, b: Named): boolean {
  return JSON.stringify(a.recording.shoes) === JSON.stringify(b.recording.shoes);
}

/** All that a person has gathered. Every change can be undone, and says what it was. */
export class Collection {
  readonly files: Files;
  private readonly stored: Stored<Entered>;
  private readonly byHand = new Remembered<Named>();

  constructor(
    private readonly view: Pick<Model<unknown>, 'host' | 'store' | 'undo'>,
    database: Database,
  ) {
    // Undoing here would write over what was saved there.
    const followed = (): void => view.undo.forget();
    this.stored = view.store(enteredFormat, followed);
    this.files = new Files(view, database, followed);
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

  get items(): Item[] {
    const byHand = { ...this.enteredRecord, id: ENTERED_ID, included: this.entered.included };
    return [byHand, ...this.files.all].filter(({ recording }) => recording.shoes.length > 0);
  }

  get shoeBegun(): boolean {
    return (this.entered.entries.at(-1) ?? NEW_SHOE) !== NEW_SHOE;
  }

  /** Entering a result turns to the entered ones, unless they are already part of what is shown. */
  enter(entry: Typed): void {
    const { entries, included } = this.entered;
    if (entry === NEW_SHOE && !this.shoeBegun) return;
    const files = this.files.all.map((file) => ({
      ...file,
      included: file.included && included && entries.length > 0,
    }));
    const entered = { entries: [...entries, entry], included: true };
    this.change({ entered, files }, opposite(TAKING_BACK), true);
  }

  /** Only entries that are on show can be taken back. */
  get canTakeBack(): boolean {
    return this.entered.included && this.entered.entries.length > 0;
  }

  takeBack(): void {
    if (!this.canTakeBack) return;
    const entered = { entries: this.entered.entries.slice(0, -1), included: true };
    this.change({ entered }, TAKING_BACK);
  }

  include({ id, name }: Item, included: boolean): void {
    const words = {
      done: i18n._('{name} is included.', { name: quoted(name) }),
      undone: i18n._('{name} is left out.', { name: quoted(name) }),
    };
    const files = this.files.all.map((file) => (file.id === id ? { ...file, included } : file));
    const change = id === ENTERED_ID ? { entered: { ...this.entered, included } } : { files };
    this.change(change, included ? words : opposite(words), true);
  }

  remove({ id, name }: Item): void {
    const files = this.files.all.filter((file) => file.id !== id);
    const change = id === ENTERED_ID ? { entered: NO_ENTRIES } : { files };
    this.change(change, removing(name));
  }

  /**
   * A new file is shown with those in `company` alone, and everything else is kept. The same file
   * again is not doubled.
   */
  add(file: Omit<RecordFile, 'included'>, company: ReadonlySet<string>): void {
    const others = this.files.all.filter(
      (other) => other.name.replace(/ \(\d+\)$/, '') !== file.name || !sameResults(other, file),
    );
    let { name } = file;
    for (let copy = 2; others.some((other) => other.name === name); copy++)
      name = `${file.name} (${copy})`;
    const files = [
      { ...file, name, included: true },
      ...others.map((other) => ({ ...other, included: company.has(other.id) })),
    ];
    const entered = { ...this.entered, included: false };
    this.change({ entered, files }, opposite(removing(name)), true);
  }

  /** Puts another reading of a file in its place. */
  replace(id: string, file: Omit<RecordFile, 'included' | 'name'>): void {
    const files = this.files.all.map((each) => (each.id === id ? { ...each, ...file } : each));
    this.change(
      { files },
      { done: i18n._('The reading was changed.'), undone: i18n._('The earlier reading is back.') },
      true,
    );
  }

  private change(changes: Partial<State>, words: Words, quiet = false): void {
    const save = ({ entered, files }: Partial<State>): void => {
      if (changes.entered) this.stored.save(entered);
      if (changes.files && (files?.length || this.files.all.length)) this.files.save(files ?? []);
    };
    const before = { entered: this.entered, files: this.files.all };
    save(changes);
    this.view.undo.did({ ...words, undo: () => save(before), redo: () => save(changes) }, quiet);
  }
}
