import {
  EMPTY_NOTEBOOK,
  ENTERED_NAME,
  enteredRecording,
  type Named,
  type Notebook,
  readEntered,
  readFiles,
  storable,
} from '../../../src/records/notebook.ts';
import { followStored, loadStored, saveStored, type StoredFormat } from '../../kit/storage.ts';

// They are stored apart, so that a large file can never cost somebody the results they entered.
const storedEntered: StoredFormat<Notebook['entered']> = {
  name: 'records-entered',
  label: 'the results you entered',
  version: 1,
  read: readEntered,
};
const storedFiles: StoredFormat<Notebook['files']> = {
  name: 'records-files',
  label: 'the files you opened',
  version: 1,
  read: readFiles,
};

const MOST_UNDOS = 200;

/** Keeps the notebook: in the browser's storage, and with a history to undo. */
export class Keeper {
  notebook = EMPTY_NOTEBOOK;
  entered!: Named;
  /** The records to analyse. It is a new array whenever they change. */
  included: readonly Named[] = [];
  /** The files that are small enough to survive a reload. */
  kept: Notebook['files'] = [];
  problems: Record<keyof Notebook, string | undefined>;
  private history: Notebook[] = [];

  constructor(private readonly changed: () => void) {
    const [entered, files] = [loadStored(storedEntered), loadStored(storedFiles)];
    this.problems = { entered: entered.problem, files: files.problem };
    this.use({ entered: entered.value ?? EMPTY_NOTEBOOK.entered, files: files.value ?? [] });
    followStored(storedEntered, (entered) => this.followOtherTab({ entered }));
    followStored(storedFiles, (stored) => {
      const tooLarge = this.notebook.files.filter((file) => !this.kept.includes(file));
      this.followOtherTab({ files: [...stored, ...tooLarge] });
    });
  }

  get canUndo(): boolean {
    return this.history.length > 0 || this.notebook.entered.jottings.length > 0;
  }

  change(notebook: Notebook): void {
    this.history = [...this.history.slice(1 - MOST_UNDOS), this.notebook];
    this.save(notebook);
  }

  /** Past the start of the history, as after a reload, it takes back the last thing entered. */
  undo(): void {
    const { entered, files } = this.notebook;
    const jottings = entered.jottings.slice(0, -1);
    this.save(this.history.pop() ?? { entered: { ...entered, jottings }, files });
  }

  /** Otherwise the next change here would write over what was saved there. */
  private followOtherTab(saved: Partial<Notebook>): void {
    this.history = [];
    this.use({ ...this.notebook, ...saved });
    this.changed();
  }

  private save(notebook: Notebook): void {
    const before = this.notebook;
    this.use(notebook);
    if (notebook.entered !== before.entered) {
      this.problems.entered = saveStored(storedEntered, notebook.entered);
    }
    if (notebook.files !== before.files) this.problems.files = saveStored(storedFiles, this.kept);
    this.changed();
  }

  private use(notebook: Notebook): void {
    const { entered, files } = notebook;
    if (files !== this.notebook.files) this.kept = storable(files);
    this.notebook = notebook;
    this.entered = { name: ENTERED_NAME, recording: enteredRecording(entered.jottings) };
    this.included = [{ ...this.entered, included: entered.included }, ...files].filter(
      ({ included, recording }) => included && recording.shoes.length > 0,
    );
  }
}
