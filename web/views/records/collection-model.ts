import { enteredRecording, NEW_SHOE, type Typed } from '../../../src/records/entered.ts';
import { quoted } from '../../../src/records/reading-words.ts';
import type { Named } from '../../../src/records/recording.ts';
import { i18n } from '../../../src/text/i18n.ts';
import type { Host } from '../../kit/model.ts';
import { Stored } from '../../kit/storage.ts';
import type { Deed, Undo } from '../../kit/undo.ts';
import { type Database, Files, type RecordFile } from './files-model.ts';
import { type Entered, enteredFormat } from '../../../src/records/stored.ts';

export const ENTERED_ID = 'entered';

/** A record in the list: a file, or the results entered by hand. */
export type Item = Named & Pick<RecordFile, 'id' | 'included' | 'original'>;

interface State {
  entered: Entered;
  files: readonly RecordFile[];
}

function sameResults(a: Named, b: Named): boolean {
  return JSON.stringify(a.recording.shoes) === JSON.stringify(b.recording.shoes);
}

/** All that a person has gathered. Every change can be undone, and says what it was. */
export class Collection {
  readonly files: Files;
  private readonly stored: Stored<Entered>;
  private byHand?: [Entered['entries'], Named];

  constructor(
    host: Host,
    private readonly undo: Undo,
    database: Database,
  ) {
    // Undoing here would write over what was saved there.
    const followed = (): void => undo.forget();
    this.stored = new Stored(host, enteredFormat, followed);
    this.files = new Files(host, database, followed);
  }

  get problems(): (string | undefined)[] {
    return [this.stored.problem, ...this.files.problems];
  }

  get entered(): Entered {
    return this.stored.value ?? { entries: [], included: true };
  }

  get enteredRecord(): Named {
    const { entries } = this.entered;
    if (this.byHand?.[0] !== entries) {
      this.byHand = [
        entries,
        { name: i18n._('Entered by hand'), recording: enteredRecording(entries) },
      ];
    }
    return this.byHand[1];
  }

  get items(): Item[] {
    const byHand = { ...this.enteredRecord, id: ENTERED_ID, included: this.entered.included };
    return [byHand, ...this.files.all].filter(({ recording }) => recording.shoes.length > 0);
  }

  /** Entering a result turns to the entered ones, unless they are already part of what is shown. */
  enter(entry: Typed): void {
    const { entries, included } = this.entered;
    if (entry === NEW_SHOE && (entries.at(-1) ?? NEW_SHOE) === NEW_SHOE) return;
    const files = this.files.all.map((file) => ({
      ...file,
      included: file.included && included && entries.length > 0,
    }));
    const words = {
      done: i18n._('The last entry is back.'),
      undone: i18n._('The last entry was taken back.'),
    };
    this.change({ entered: { entries: [...entries, entry], included: true }, files }, words, true);
  }

  /** Only entries that are on show can be taken back. */
  get canTakeBack(): boolean {
    return this.entered.included && this.entered.entries.length > 0;
  }

  takeBack(): void {
    if (!this.canTakeBack) return;
    const entered = { entries: this.entered.entries.slice(0, -1), included: true };
    this.change(
      { entered },
      { done: i18n._('The last entry was taken back.'), undone: i18n._('The last entry is back.') },
    );
  }

  include({ id, name }: Item, included: boolean): void {
    const words = [
      i18n._('{name} is left out.', { name: quoted(name) }),
      i18n._('{name} is included.', { name: quoted(name) }),
    ];
    const files = this.files.all.map((file) => (file.id === id ? { ...file, included } : file));
    const change = id === ENTERED_ID ? { entered: { ...this.entered, included } } : { files };
    this.change(change, { done: words[Number(included)], undone: words[Number(!included)] }, true);
  }

  remove({ id, name }: Item): void {
    const files = this.files.all.filter((file) => file.id !== id);
    this.change(id === ENTERED_ID ? { entered: { entries: [], included: true } } : { files }, {
      done: i18n._('{name} was removed.', { name: quoted(name) }),
      undone: i18n._('{name} is back.', { name: quoted(name) }),
    });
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
    const words = {
      done: i18n._('{name} is back.', { name: quoted(name) }),
      undone: i18n._('{name} was removed.', { name: quoted(name) }),
    };
    this.change({ entered: { ...this.entered, included: false }, files }, words, true);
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

  private change(
    changes: Partial<State>,
    words: Pick<Deed, 'done' | 'undone'>,
    quiet = false,
  ): void {
    const save = ({ entered, files }: Partial<State>): void => {
      if (changes.entered) this.stored.save(entered);
      if (changes.files && (files?.length || this.files.all.length)) this.files.save(files ?? []);
    };
    const before = { entered: this.entered, files: this.files.all };
    save(changes);
    this.undo.did({ ...words, undo: () => save(before), redo: () => save(changes) }, quiet);
  }
}
