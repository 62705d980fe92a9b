import {
  type Owner,
  readSheets,
  sheetOf,
  type Sheets,
  SHEETS_VERSION,
  withSheet,
  withWork,
  type Work,
  workOn,
} from '../../src/lessons/sheets.ts';
import { randomSeed } from '../../src/rules/seed.ts';
import { i18n } from '../../src/text/i18n.ts';
import {
  clearStored,
  loadStored,
  saveStored,
  type StoredFormat,
  watchStored,
} from '../kit/storage.ts';

const stored: StoredFormat<Sheets> = {
  name: 'lessons',
  label: i18n._('your answers'),
  version: SHEETS_VERSION,
  read: readSheets,
};

const blank = (): Sheets => ({ ownSeed: randomSeed(), sheets: [] });

/** One copy for the page, so that views agree with each other even where storage is refused. */
let { value: sheets = blank(), problem } = loadStored(stored);
const listeners: (() => void)[] = [];

function change(next: Sheets): void {
  sheets = next;
  for (const listener of listeners) listener();
}

function save(next: Sheets): void {
  problem = saveStored(stored, next);
  change(next);
}

watchStored(stored, () => change(loadStored(stored).value ?? { ...sheets, sheets: [] }));

/** What students have answered in this browser. It follows other tabs. */
export class AnswerStore {
  /** Make one for each view: `changed` is kept for the life of the page. */
  constructor(changed: () => void) {
    listeners.push(changed);
  }

  /** Why the answers could not be opened, or will not be kept. */
  get problem(): string | undefined {
    return problem;
  }

  nameOf(seat: Owner): string {
    return sheetOf(sheets, seat).name;
  }

  sign(seat: Owner, name: string): void {
    save(withSheet(sheets, { ...sheetOf(sheets, seat), name }));
  }

  /** `named` is the seed that a link names, if any. */
  workOn(seat: Owner, lesson: string, named?: string | null): Work {
    return workOn(sheets, seat, lesson, named);
  }

  write(seat: Owner, work: Work): void {
    save(withWork(sheets, seat, work));
  }

  /**
   * Forgets a seat's name and answers. From outside a class it forgets everybody's, and draws a new
   * seed. Returns the way to undo that.
   */
  clear(seat: Owner): () => void {
    const before = sheets;
    if (seat === null) clearStored(stored);
    save(seat === null ? blank() : withSheet(sheets, { seat, name: '', work: [] }));
    return () => save(seat === null ? before : withSheet(sheets, sheetOf(before, seat)));
  }
}
