// From what was read to what is collected, with an account of everything that was not.

import { codeReader } from './code.ts';
import { type Collected, itemsOfHandIn, itemsOfRows, only } from './collection.ts';
import type { HandIn, HandInFlaw } from './hand-in.ts';
import type { Paper } from './paper.ts';
import type { Reading } from './reading.ts';
import { FIRST_LEARNER, seedOf } from './seat.ts';
import { MOST_ROWS } from './tallies.ts';
import type { TableReading } from './tally-table.ts';

/** The class whose hand-ins are wanted, and every question that they could answer. */
export interface Expected {
  code: string;
  seats: number;
  papers: readonly Paper[];
}

/** Something to say about a file or a paste, whose `name` is ''. */
export type Remark = { name: string } & (
  | { about: 'unread'; flaw: NonNullable<Reading['flaw']> }
  | { about: 'nothing' | 'too-many-rows' }
  | { about: 'bad-rows' | 'totals'; rows: number[] }
  | { about: 'encoding'; encoding: string }
  | { about: 'refused'; flaw: HandInFlaw; text: string }
);

/** What became of one paste, or one drop of files. */
export interface Receipt {
  handIns: number;
  rows: number;
  /** Collected before, as most are when a form's CSV is dropped a second time. */
  known: number;
  remarks: Remark[];
}

/** Hand-ins that come together are this far apart in `order`, which is in milliseconds. */
const ORDER_STEP = 2 ** -8;

class Intake {
  readonly items: Collected[] = [];
  readonly receipt: Receipt = { handIns: 0, rows: 0, known: 0, remarks: [] };
  private readonly ids: Set<string>;
  private readonly readCode: ReturnType<typeof codeReader>;
  private readonly roomForRows: number;
  /** The seats of course pages' students, by seed, and the last seat that anybody has. */
  private readonly guests = new Map<string | undefined, number>();
  private lastSeat: number;

  constructor(
    before: readonly Collected[],
    private readonly expected: Expected,
    private order: number,
  ) {
    this.ids = new Set(before.map(({ id }) => id));
    this.readCode = codeReader(expected.papers);
    this.roomForRows = MOST_ROWS - only('row', before).length;
    this.lastSeat = expected.seats;
    for (const { seat, parts } of only('hand-in', before)) {
      this.lastSeat = Math.max(this.lastSeat, seat);
      for (const { seed } of parts) if (!this.guests.has(seed)) this.guests.set(seed, seat);
    }
  }

  take(reading: Reading): void {
    const { name, flaw, encoding } = reading;
    const { remarks } = this.receipt;
    if (flaw) return void remarks.push({ name, about: 'unread', flaw });
    const found = this.takeHandIns(reading);
    // A form's headings may name the three results, and its rows hold only sheets.
    const tables = reading.tables.filter(
      ({ rows, badRows }) => rows.length > 0 || (!found && badRows.length > 0),
    );
    for (const table of tables) this.takeTable(table, name);
    if (!found && tables.length === 0) remarks.push({ name, about: 'nothing' });
    const namesMayBeWrong = tables.some(({ rows }) => rows.some((row) => /[^ -~]/.test(row.name)));
    if (encoding && (namesMayBeWrong || (!found && tables.length === 0)))
      remarks.push({ name, about: 'encoding', encoding });
  }

  /** Returns whether there was any, good or bad. */
  private takeHandIns({ name, found }: Reading): boolean {
    const refused = new Map<string, HandInFlaw>();
    let taken = false;
    for (const { text, reading, doubtful } of found) {
      const handIn =
        typeof reading !== 'string' && reading.form === 'coded' ? this.readCode(reading) : reading;
      if (typeof handIn === 'string') {
        if (!doubtful) refused.set(text, handIn);
      } else if (handIn.form === 'sheet' && handIn.seat >= FIRST_LEARNER) {
        this.takeHandIn(this.seated(handIn));
        taken = true;
      } else if (handIn.seat < 1 || handIn.seat > this.expected.seats) {
        refused.set(text, 'no-such-seat');
      } else {
        this.takeHandIn(handIn);
        taken = true;
      }
    }
    for (const [text, flaw] of refused)
      this.receipt.remarks.push({ name, about: 'refused', flaw, text });
    return taken || refused.size > 0;
  }

  /** A course page's student has no seat, and gets one after the class's. The cards stay their own. */
  private seated(handIn: HandIn): HandIn {
    const own = seedOf({ code: this.expected.code, number: handIn.seat });
    const seat = this.guests.get(own) ?? ++this.lastSeat;
    this.guests.set(own, seat);
    const parts = handIn.parts.map((part) => ({ ...part, seed: part.seed ?? own }));
    return { ...handIn, seat, parts };
  }

  private takeHandIn(handIn: HandIn): void {
    const fresh = this.freshAmong(itemsOfHandIn(handIn, this.nextOrder()));
    this.keep(fresh);
    this.receipt[fresh.length > 0 ? 'handIns' : 'known']++;
  }

  private takeTable({ rows, badRows, totals, tooLong }: TableReading, name: string): void {
    const { receipt } = this;
    // Groups that each send a file may count the same, and only its name tells them apart.
    const named = rows.length === 1 ? [{ ...rows[0], name: rows[0].name || name }] : rows;
    const fresh = this.freshAmong(itemsOfRows(named, () => this.nextOrder()));
    if (tooLong || receipt.rows + fresh.length > this.roomForRows)
      return void receipt.remarks.push({ name, about: 'too-many-rows' });
    this.keep(fresh);
    receipt.rows += fresh.length;
    receipt.known += rows.length - fresh.length;
    if (badRows.length > 0) receipt.remarks.push({ name, about: 'bad-rows', rows: badRows });
    if (totals.length > 0) receipt.remarks.push({ name, about: 'totals', rows: totals });
  }

  private freshAmong(items: readonly Collected[]): Collected[] {
    return items.filter(({ id }) => !this.ids.has(id));
  }

  private keep(items: readonly Collected[]): void {
    for (const item of items) {
      this.ids.add(item.id);
      this.items.push(item);
    }
  }

  private nextOrder(): number {
    this.order += ORDER_STEP;
    return this.order;
  }
}

/** The new items. The oldest file is taken first, so that a seat's first file is its first hand-in. */
export function collect(
  before: readonly Collected[],
  readings: readonly Reading[],
  expected: Expected,
  now: number,
): { items: Collected[]; receipt: Receipt } {
  const latest = before.reduce(
    (most, each) => Math.max(most, 'order' in each ? each.order : 0),
    now,
  );
  const intake = new Intake(before, expected, latest);
  for (const reading of [...readings].sort((a, b) => (a.modified ?? 0) - (b.modified ?? 0)))
    intake.take(reading);
  return { items: intake.items, receipt: intake.receipt };
}
