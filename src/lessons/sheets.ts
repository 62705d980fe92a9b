// Everything that students have answered in one browser, and its stored form.

import * as v from 'valibot';
import type { Finding } from './lesson.ts';
import type { Answers } from '../questions/question.ts';

/** What one person has done in one lesson. */
export interface Work {
  lesson: string;
  /** The seed that deals its experiment. */
  seed: string;
  answers: Answers;
  /** The questions whose answers can no longer change. */
  locked: readonly string[];
  /** Whether any of the experiment has been dealt. Its result is not kept: the seed gives it again. */
  dealt: boolean;
  finding?: Finding;
  /** What happened, by prediction, in the sentences that version 1 stored. */
  found?: Answers;
}

/** A seat of a class, as `<code>/<number>`, or null for someone in no class. */
export type Owner = string | null;

interface Sheet {
  seat: Owner;
  name: string;
  work: readonly Work[];
}

export interface Sheets {
  /** The seed of someone in no class. */
  ownSeed: string;
  sheets: readonly Sheet[];
}

export function sheetOf({ sheets }: Sheets, seat: Owner): Sheet {
  return sheets.find((sheet) => sheet.seat === seat) ?? { seat, name: '', work: [] };
}

export function withSheet(all: Sheets, sheet: Sheet): Sheets {
  return { ...all, sheets: [...all.sheets.filter(({ seat }) => seat !== sheet.seat), sheet] };
}

/** A seat answers each lesson once, whatever seed a link names. Anyone else may once for each seed. */
function isSame(seat: Owner, a: Work, b: Work): boolean {
  return a.lesson === b.lesson && (seat !== null || a.seed === b.seed);
}

/** `named` is the seed that a link names. Work keeps its seed from the first locked answer on. */
export function workOn(all: Sheets, seat: Owner, lesson: string, named?: string | null): Work {
  const blank = {
    lesson,
    seed: named ?? seat ?? all.ownSeed,
    answers: {},
    locked: [],
    dealt: false,
  };
  const begun = sheetOf(all, seat).work.find((work) => isSame(seat, work, blank)) ?? blank;
  return begun.dealt || begun.locked.length > 0 ? begun : { ...begun, seed: blank.seed };
}

export function withWork(all: Sheets, seat: Owner, work: Work): Sheets {
  const sheet = sheetOf(all, seat);
  const others = sheet.work.filter((each) => !isSame(seat, each, work));
  return withSheet(all, { ...sheet, work: [...others, work] });
}

/** The entries of `after` that `before` does not have. */
function newIn<T extends object>(before: T, after: T): Partial<T> {
  const changed = Object.entries(after).filter(([key, value]) => before[key as keyof T] !== value);
  return Object.fromEntries(changed) as Partial<T>;
}

/** Makes the edits that turned `before` into `after`, and leaves the rest as it is now. */
export function withEdits(all: Sheets, seat: Owner, before: Work, after: Work): Sheets {
  const now = workOn(all, seat, after.lesson, after.seed);
  const lockedSince = now.locked.filter((id) => !before.locked.includes(id));
  const edited = { ...now.answers, ...newIn(before.answers, after.answers) };
  const isRemoved = (id: string): boolean => id in before.answers && !(id in after.answers);
  const answers = Object.entries(edited)
    .filter(([id]) => !isRemoved(id))
    .map(([id, text]) => [id, lockedSince.includes(id) ? now.answers[id] : text] as const);
  return withWork(all, seat, {
    ...now,
    ...newIn(before, after),
    answers: Object.fromEntries(answers),
    locked: [...new Set([...after.locked, ...lockedSince])],
  });
}

/** Everything in either. Of two answers to one question the later stands, unless the first is locked. */
export function mergeSheets(kept: Sheets, later: Sheets): Sheets {
  let all = kept;
  for (const { seat, name, work } of later.sheets) {
    if (name) all = withSheet(all, { ...sheetOf(all, seat), name });
    for (const each of work) {
      const blank = { ...each, answers: {}, locked: [], dealt: false };
      const begun = workOn(all, seat, each.lesson, each.seed);
      const edits = withEdits(all, seat, blank, { ...each, dealt: each.dealt || begun.dealt });
      all = withWork(all, seat, { ...each, ...workOn(edits, seat, each.lesson, each.seed) });
    }
  }
  return all;
}

const texts = v.record(v.string(), v.string());
const ownSeed = v.pipe(v.string(), v.nonEmpty());
const work = v.array(
  v.object({
    lesson: v.string(),
    seed: v.string(),
    answers: texts,
    locked: v.array(v.string()),
    dealt: v.boolean(),
    finding: v.optional(v.record(v.string(), v.number())),
    found: v.optional(texts),
  }),
);
const VERSION_1 = v.object({ ownSeed, name: v.string(), work });
const VERSION_2 = v.object({
  ownSeed,
  sheets: v.array(v.object({ seat: v.nullable(v.string()), name: v.string(), work })),
});
export const SHEETS_VERSION = 2;

/**
 * Version 1 kept work by seed, the latest last, and one name for everybody. A seat's seed shows
 * whose work it is. Of the seats, only the one that worked last keeps the name, and
 * nobody's sheet does not get it if only seats have worked.
 */
function migrate({ ownSeed, name, work }: v.InferOutput<typeof VERSION_1>): Sheets {
  const seatOf = ({ seed }: Work): Owner => (/^.+\/[1-9]\d{0,2}$/.test(seed) ? seed : null);
  const seats = work.map(seatOf);
  const latest = seats.filter((seat) => seat !== null).at(-1);
  const sheets = [...new Set([null, ...seats])].map((seat) => ({
    seat,
    name: seat === latest || (seat === null && (!latest || seats.includes(null))) ? name : '',
    work: work.filter((each) => seatOf(each) === seat),
  }));
  return { ownSeed, sheets };
}

/** Undefined if it is damaged. */
export function readSheets(data: unknown, version: number): Sheets | undefined {
  if (version === 1) return v.is(VERSION_1, data) ? migrate(data) : undefined;
  return v.is(VERSION_2, data) ? data : undefined;
}
