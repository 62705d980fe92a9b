/** A shoe whose first coups were missed still starts below this, and far below the last number. */
const LATE_START = { below: 6, fall: 30 };

/** Whether a coup's number starts again, after the one before had passed `least`. */
export function restarts(before: number, number: number, least = 0): boolean {
  const isLateStart = number < LATE_START.below && number + LATE_START.fall < before;
  return Math.max(number, least) < before && (number <= 1 || isLateStart);
}

/** What a file calls one shoe. The same name may turn out to be used for several. */
export interface ShoeName {
  table: string;
  label: string;
}

/** A list that grows. For millions of coups, it takes a fraction of the memory of an array. */
class Numbers<List extends Uint32Array | Float64Array> {
  private list: List;
  private length = 0;

  constructor(private readonly Kind: new (length: number) => List) {
    this.list = new Kind(0);
  }

  push(value: number): void {
    if (this.length === this.list.length) {
      const full = this.list;
      this.list = new this.Kind(2 * this.length + 1);
      this.list.set(full);
    }
    this.list[this.length++] = value;
  }

  all(): List {
    return this.list.subarray(0, this.length) as List;
  }
}

/** Where the rows say that each coup belongs, in the file's order. The checks of order read it. */
export interface Log {
  names: ShoeName[];
  /** For each coup: its index in `names`, its row, and its number and time if the file gives any. */
  shoes: Uint32Array;
  rows: Uint32Array;
  numbers: Float64Array;
  times: Float64Array;
}

/** Gathers a log, coup by coup. */
export class LogKeeper {
  private readonly names: ShoeName[] = [];
  private readonly shoes = new Numbers(Uint32Array);
  private readonly rows = new Numbers(Uint32Array);
  private readonly numbers = new Numbers(Float64Array);
  private readonly times = new Numbers(Float64Array);
  private readonly indices = new Map<string, number>();
  /** For each table, the last row such as "New shoe", counted among all such rows. */
  private readonly marks = new Map<string, { count: number; label: string }>();
  private markCount = 0;
  private readonly latest = new Map<string, { shoe: string }>();
  private current?: { table: string; shoe: string; index: number };

  mark(table: string, label: string): void {
    this.markCount++;
    this.marks.set(table, { count: this.markCount, label });
    this.current = undefined;
  }

  /** Says whose the next coups are. An empty name carries on the table above, or that table's shoe. */
  enter(named: string, given: string, label: string): void {
    const table = named || (this.current?.table ?? '');
    if (this.current?.table === table && this.current.shoe === given) return;
    const before = this.latest.get(table);
    const shoe = given || (before?.shoe ?? '');
    const mark = this.marks.get(table) ?? this.marks.get('');
    const keyOf = (name: string): string => `${table}\n${name}\n${mark?.count}`;
    // Coups that came before their table's first name of a shoe are that shoe's.
    const unnamed = before?.shoe === '' ? this.indices.get(keyOf('')) : undefined;
    const index = this.indices.get(keyOf(shoe)) ?? unnamed ?? this.names.length;
    if (given || index === this.names.length)
      this.names[index] = { table, label: (given && label) || (mark?.label ?? '') };
    this.indices.set(keyOf(shoe), index);
    this.current = { table, shoe, index };
    this.latest.set(table, this.current);
  }

  add(row: number, number: number | undefined, time: number | undefined): void {
    this.shoes.push(this.current?.index ?? 0);
    this.rows.push(row);
    if (number !== undefined) this.numbers.push(number);
    if (time !== undefined) this.times.push(time);
  }

  finish(): Log {
    return {
      names: this.names,
      shoes: this.shoes.all(),
      rows: this.rows.all(),
      numbers: this.numbers.all(),
      times: this.times.all(),
    };
  }
}
