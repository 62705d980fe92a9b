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
import { Stored, type StoredFormat } from '../kit/storage.ts';

const format: StoredFormat<Sheets> = {
  name: 'lessons',
  label: i18n._('your answers'),
  version: SHEETS_VERSION,
  read: readSheets,
};

const blank = (): Sheets => ({ ownSeed: randomSeed(), sheets: [] });

const listeners: (() => void)[] = [];
const everyView = { requestUpdate: () => listeners.forEach((listener) => listener()) };

/** One copy for the page, so that views agree with each other even where storage is refused. */
const stored: Stored<Sheets> = new Stored(everyView, format, (value) => {
  sheets = value ?? { ...sheets, sheets: [] };
});
let sheets = stored.value ?? blank();

function save(next: Sheets): void {
  sheets = next;
  stored.save(next);
}

/** What students have answered in this browser. It follows other tabs. */
export class AnswerStore {
  /** Make one for each view: `changed` is kept for the life of the page. */
  constructor(changed: () => void) {
    listeners.push(changed);
  }

  /** Why the answers could not be opened, or will not be kept. */
  get problem(): string | undefined {
    return stored.problem;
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
    if (seat === null) stored.save(undefined);
    save(seat === null ? blank() : withSheet(sheets, { seat, name: '', work: [] }));
    return () => save(seat === null ? before : withSheet(sheets, sheetOf(before, seat)));
  }
}
