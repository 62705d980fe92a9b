// What the readers share: rows from any format, the user's answers, and the questions.

import { count } from '../../text/numbers.ts';
import { quote } from '../../text/quote.ts';
import type { Rules } from '../audit.ts';
import type { Codes } from '../words.ts';

export interface Row {
  /** The line on which it starts, or the record's number. */
  number: number;
  cells: readonly string[];
  /** Why its cells may not be split as they were meant to be. */
  damage?: string;
}

/** Rows that can be gone through more than once, without all being held. Blank ones are left out. */
export interface Grid {
  /** The first rows, from which the layout is worked out. */
  sample: readonly Row[];
  each(visit: (row: Row) => void): void;
}

export const SAMPLE_ROWS = 400;

/** Nothing but spaces, separators, rules drawn in text and code fences. */
export function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => /^[\s\p{Cf}\p{Pd}_=+:;,|"'`~*]*$|^```\w*\s*$/u.test(cell));
}

/** The keys of JSON records make a header that is no row of the file. */
export const KEYS_ROW = 0;

export function gridOf(length: number, rowAt: (index: number) => Row, keepBlank = false): Grid {
  const sample: Row[] = [];
  for (let index = 0; index < length && sample.length < SAMPLE_ROWS; index++) {
    const row = rowAt(index);
    if (keepBlank || !isBlank(row.cells)) sample.push(row);
  }
  const each: Grid['each'] = (visit) => {
    for (let index = 0; index < length; index++) {
      const row = rowAt(index);
      if (keepBlank || !isBlank(row.cells)) visit(row);
    }
  };
  return { sample, each };
}

/** What settles a file that could be read in more than one way. */
export interface Answers {
  codes?: Codes | null;
  /** A heading, a column's number from 1, or `EVERY_COLUMN`. */
  winnerColumn?: string | null;
  sheet?: string | null;
  rules?: Rules;
}

/** As the winner's column, this says that every column holds results and each row is a shoe. */
export const EVERY_COLUMN = 'all';

export interface Option {
  answer: string;
  label: string;
}

export interface Question {
  about: 'codes' | 'winnerColumn' | 'sheet';
  text: string;
  /** The codes to be explained, or the columns or sheets to choose from. */
  options: Option[];
}

/** Stops a reading that would otherwise have to guess. */
export class Ambiguous extends Error {
  constructor(readonly question: Question) {
    super(question.text);
  }
}

const MOST_LISTED = 8;

/** "a, b and c", cut short if it is long. */
export function listOf(items: readonly string[], total = items.length): string {
  const listed = items.slice(0, MOST_LISTED);
  if (total > listed.length) listed.push(`${count(total - listed.length)} more`);
  return new Intl.ListFormat('en-GB').format(listed);
}

export function askForCodes(codes: readonly string[], where: string): Ambiguous {
  const sorted = [...codes].sort();
  return new Ambiguous({
    about: 'codes',
    text: `${where} written as ${listOf(sorted.map(quote))}. Which is Player, Banker and Tie?`,
    options: sorted.map((code) => ({ answer: code, label: code })),
  });
}

/** Rows passed over on purpose, which are named all the same. */
export class Skipped {
  private readonly first: string[] = [];
  private total = 0;

  constructor(private readonly why: string) {}

  add({ number, cells }: Row): void {
    if (++this.total > MOST_LISTED) return;
    this.first.push(`row ${number} (${quote(cells.filter((cell) => cell.trim()).join(', '))})`);
  }

  get notes(): string[] {
    return this.total > 0 ? [`${this.why}: ${listOf(this.first, this.total)}.`] : [];
  }
}

/** Whether at least this share of the items, and at least one, pass a test. */
export function mostly<T>(items: readonly T[], test: (item: T) => boolean, share = 0.5): boolean {
  return items.length > 0 && items.filter(test).length >= share * items.length;
}

/** The values that nearly all of these are, if they are few enough to stand for three results. */
export function fewValues(values: readonly string[]): string[] | undefined {
  const counts = new Map<string, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
  const few = commonest.slice(0, 3);
  return mostly(values, (value) => few.includes(value), 0.9) ? few : undefined;
}
