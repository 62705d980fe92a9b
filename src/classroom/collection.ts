// What a teacher has collected from one class, and what each seat's hand-ins come to.

import * as v from 'valibot';
import { type Expected, findHandIns, type Refused } from './find.ts';
import { CARDS_PAPER, type HandIn, TALLY_QUESTION } from './hand-in.ts';
import { partsSchema } from './sheet.ts';
import { type Counts, MOST_ROWS, readCounts, readTallyTable, type TableRow } from './tallies.ts';

export interface Collection {
  code: string;
  /** In the order in which they came. */
  handIns: readonly HandIn[];
  /** The seats whose latest answers the teacher has chosen. Every other seat's first ones count. */
  latest: readonly number[];
  rows: readonly TableRow[];
}

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** As stored: one collection for each class. */
export const collectionsSchema = v.array(
  v.object({
    code: v.string(),
    handIns: v.array(
      v.object({
        form: v.picklist(['code', 'sheet']),
        seat: whole,
        name: v.string(),
        parts: partsSchema,
      }),
    ),
    latest: v.array(whole),
    rows: v.array(
      v.object({ name: v.string(), cells: v.string(), banker: whole, player: whole, tie: whole }),
    ),
  }),
);

export function emptyCollection(code: string): Collection {
  return { code, handIns: [], latest: [], rows: [] };
}

/** What became of one paste, or one drop of files. */
export interface Receipt {
  handIns: number;
  rows: number;
  /** Collected before, as most are when a form's CSV is dropped a second time. */
  known: number;
  refused: Refused[];
  badRows: number[];
  tooManyRows: boolean;
}

/** Those that are not among `old`. With `twins`, two alike in one paste are two. */
function newcomers<T>(old: readonly T[], all: readonly T[], twins: boolean): T[] {
  const had = new Map<string, number>();
  const add = (key: string, more: number): unknown => had.set(key, (had.get(key) ?? 0) + more);
  for (const each of old) add(JSON.stringify(each), 1);
  return all.filter((each) => {
    const key = JSON.stringify(each);
    const isNew = !had.get(key);
    if (isNew !== twins) add(key, twins ? -1 : 1);
    return isNew;
  });
}

/** Takes in every hand-in and every table of tallies in the texts. */
export function collect(
  before: Collection,
  texts: readonly string[],
  expected: Omit<Expected, 'code'>,
): { collection: Collection; receipt: Receipt } {
  const found = findHandIns(texts.join('\n'), { ...expected, code: before.code });
  const tables = texts
    .flatMap((text) => readTallyTable(text) ?? [])
    .filter(({ rows }) => rows.length > 0 || found.handIns.length === 0);
  const given = tables.flatMap(({ rows }) => rows);
  const handIns = newcomers(before.handIns, found.handIns, false);
  // Two groups with no names may well count the same.
  const fresh = newcomers(before.rows, given, true);
  const tooManyRows = before.rows.length + fresh.length > MOST_ROWS;
  const rows = tooManyRows ? [] : fresh;
  return {
    collection: {
      ...before,
      handIns: [...before.handIns, ...handIns],
      rows: [...before.rows, ...rows],
    },
    receipt: {
      handIns: handIns.length,
      rows: rows.length,
      known: found.handIns.length - handIns.length + given.length - fresh.length,
      refused: found.refused,
      badRows: tables.flatMap(({ badRows }) => badRows),
      tooManyRows,
    },
  };
}

export interface Given {
  text: string;
  /** As in a hand-in's part. */
  seed?: string;
}

export interface SeatWork {
  seat: number;
  name: string;
  handIns: number;
  /** The answers that count, by `answerKey`. */
  answers: Map<string, Given>;
  /** The questions that the seat has answered in two ways, by `answerKey`. */
  changed: Set<string>;
  /** Whether a second sheet came for one paper, or a second answer to one question. */
  again: boolean;
}

export function answerKey(lesson: string, question: string): string {
  return `${lesson}/${question}`;
}

/** Every seat's work, from seat 1. */
export function workBySeat({ handIns, latest }: Collection, seats: number): SeatWork[] {
  const all = Array.from({ length: seats }, (_, index): SeatWork => {
    const blank = { name: '', handIns: 0, again: false };
    return { seat: index + 1, ...blank, answers: new Map(), changed: new Set() };
  });
  const onSheets = new Set<string>();
  for (const { form, seat, name, parts } of handIns) {
    const work = all[seat - 1];
    if (!work) continue;
    const replaces = latest.includes(seat);
    work.handIns++;
    work.again ||= Boolean(name && work.name && name !== work.name);
    if (name && (replaces || !work.name)) work.name = name;
    for (const { lesson, seed, answers } of parts) {
      if (form === 'sheet') {
        work.again ||= onSheets.has(`${seat}/${lesson}`);
        onSheets.add(`${seat}/${lesson}`);
      }
      for (const [question, text] of Object.entries(answers)) {
        if (!text) continue;
        const key = answerKey(lesson, question);
        const first = work.answers.get(key);
        if (first && first.text !== text) work.changed.add(key);
        // A sheet names the seed that the same answer's code had no room for.
        if (!first || replaces || (first.text === text && first.seed === ''))
          work.answers.set(key, { text, seed });
      }
    }
    work.again ||= work.changed.size > 0;
  }
  return all;
}

/** A seat that handed in a tally, or a row of a table, counted from 1. */
export type Group = Counts & { name: string; again: boolean } & (
    { seat: number; row?: never } | { row: number; seat?: never }
  );

export function groupsOf({ rows }: Collection, work: readonly SeatWork[]): Group[] {
  const key = answerKey(CARDS_PAPER, TALLY_QUESTION.id);
  const seats = work.flatMap(({ seat, name, answers, changed }): Group[] => {
    const counts = readCounts(answers.get(key)?.text.split(',') ?? []);
    return counts ? [{ seat, name, again: changed.has(key), ...counts }] : [];
  });
  const names = rows.map(({ name }) => name.toLowerCase());
  const listed = rows.map(({ name, banker, player, tie }, index): Group => {
    const again = name !== '' && names.indexOf(names[index]) < index;
    return { row: index + 1, name, again, banker, player, tie };
  });
  return [...seats, ...listed];
}
