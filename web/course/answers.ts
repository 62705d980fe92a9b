import {
  mergeSheets,
  type Owner,
  readSheets,
  sheetOf,
  type Sheets,
  SHEETS_VERSION,
  withEdits,
  withSheet,
  type Work,
  workOn,
} from '../../src/lessons/sheets.ts';
import { randomSeed } from '../../src/rules/seed.ts';
import { i18n } from '../../src/text/i18n.ts';
import type { Stored, StoredFormat } from '../kit/storage.ts';
import { keepers } from '../kit/storage/common.ts';
import { Inheritance } from '../kit/storage/inherit.ts';
import { valueOf } from '../kit/storage/value.ts';

/** Each seat's value holds that seat's sheet alone. */
const ANSWERS: StoredFormat<Sheets> = {
  name: 'answers',
  label: i18n._('your answers'),
  version: SHEETS_VERSION,
  perSeat: true,
  read: readSheets,
  merge: mergeSheets,
};

/** The seed of someone in no class, until their first answer stores it. */
let ownSeed = randomSeed();
const listeners: (() => void)[] = [];
const stores = new Map<Owner, Stored<Sheets>>();

function storeOf(seat: Owner): Stored<Sheets> {
  const store = valueOf(ANSWERS, seat);
  if (!stores.has(seat)) store.watch(() => listeners.forEach((listener) => listener()));
  stores.set(seat, store);
  return store;
}

function sheetsOf(seat: Owner): Sheets {
  return storeOf(seat).value ?? { ownSeed, sheets: [] };
}

function takeIn(seat: Owner, { ownSeed, sheets }: Sheets): void {
  const own = { ownSeed, sheets: sheets.filter((sheet) => sheet.seat === seat) };
  storeOf(seat).change((now) => (now ? mergeSheets(now, own) : own));
}

/** The first two releases kept every seat's sheet in one value. */
const inheritance = new Inheritance({ ...ANSWERS, name: 'lessons', version: 2 }, (all) => {
  const used = all.sheets.filter(({ name, work }) => name || work.length > 0);
  for (const seat of new Set([null, ...used.map((sheet) => sheet.seat)])) takeIn(seat, all);
});

function change(seat: Owner, edit: (now: Sheets) => Sheets | undefined): void {
  const blank = { ownSeed, sheets: [] };
  inheritance.look();
  storeOf(seat).change((now) => edit(now ?? blank));
  if ([...stores.values()].every(({ saved }) => saved)) inheritance.release();
}

/** What students have answered in this browser. It follows other tabs. */
export class AnswerStore {
  /** Make one for each view: `changed` is kept for the life of the page. */
  constructor(changed?: () => void) {
    inheritance.look();
    if (changed) listeners.push(changed);
  }

  /** Why the answers could not be opened, or will not be kept. */
  get problem(): string | undefined {
    return storeOf(keepers.seat).problem ?? inheritance.problem;
  }

  nameOf(seat: Owner): string {
    return sheetOf(sheetsOf(seat), seat).name;
  }

  /** Those of the papers on which there is work. */
  idsOf(seat: Owner): string[] {
    return sheetOf(sheetsOf(seat), seat).work.map(({ lesson }) => lesson);
  }

  sign(seat: Owner, name: string): void {
    change(seat, (now) => withSheet(now, { ...sheetOf(now, seat), name }));
  }

  /** `named` is the seed that a link names, if any. */
  workOn(seat: Owner, lesson: string, named?: string | null): Work {
    return workOn(sheetsOf(seat), seat, lesson, named);
  }

  /** Stores how `work` differs from what this tab had, so that another tab's answers stay. */
  write(seat: Owner, work: Work): void {
    const before = this.workOn(seat, work.lesson, work.seed);
    change(seat, (now) => withEdits(now, seat, before, work));
  }

  /**
   * Forgets one seat's name and answers, and no other's. Outside a class it also draws a new seed.
   * Returns the way to undo that.
   */
  clear(seat: Owner): () => void {
    const before = sheetsOf(seat);
    if (seat === null) ownSeed = randomSeed();
    change(seat, () => undefined);
    return () => change(seat, (now) => mergeSheets(before, now));
  }
}
