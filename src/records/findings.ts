// What reading a file can come to, as codes and data. The `*-words.ts` files have the sentences.

import type { Flaw } from '../files/flaws.ts';
import type { Limit } from './limits.ts';
import type { Answers, Layout, Reading, Order, Role } from './read/reading.ts';
import type { Letter } from './letters.ts';

export type Counts = Record<Letter, number>;

export interface ColumnName {
  index: number;
  name: string;
}

/** Why a row was passed over. */
export type Skip = 'above' | 'title' | 'header' | 'total' | 'marker' | 'told' | 'aside';

/** What a check found, and mended or let pass. */
export type Counted =
  | 'merged'
  | 'bare'
  | 'restarts'
  | 'several'
  | 'headed'
  | 'labels'
  | 'blocks'
  | 'copies'
  | 'tables'
  | 'interleaved'
  | 'stumbles'
  | 'gaps'
  | 'wrapped'
  | 'strokes'
  | 'snapshots';

export type Note =
  /** As the first release stored it. */
  | { code: 'said'; text: string }
  | { code: 'encoding'; name: string }
  | {
      code:
        | 'json'
        | 'pairs'
        | 'not-cards'
        | 'plain-quotes'
        | 'tieless'
        | 'shoes-reversed'
        | 'shoes-moved';
    }
  | { code: 'sheets' | 'lists' | 'members'; read: string[]; left: string[] }
  | { code: 'reading'; reading: Reading }
  | { code: 'skipped'; why: Skip; rows: { number: number; text: string }[]; total: number }
  | { code: 'reversed' | 'sorted'; by: 'time' | 'number' | 'told' }
  | { code: Counted; count: number };

/** The start of a record, to be drawn as beads. */
export interface Picture {
  /** The first shoes, each with its first results. */
  shoes: { label: string; length: number; start: string }[];
  allShoes: number;
  coups: number;
  /** Only the start of a long file was read for it. */
  partial?: boolean;
}

/** One way to settle a question. */
export interface Option {
  answers: Answers;
  column?: ColumnName;
  /** What it would give. There is none if it leads only to a refusal. */
  picture?: Picture;
}

export type Query = { options: Option[] } & (
  | /** `meanings` are the results that the words could still stand for. */
    { about: 'codes'; words: string[]; meanings: Letter[]; column?: ColumnName }
  | { about: 'winner' | 'only-bet' | 'layout' | 'tails' | 'cards' | 'hands' | Several }
  | { about: 'short-shoes'; shoes: number; length: number }
  | { about: 'order' | 'titled-order' | 'shoe-returns' | 'left-over'; row: number }
  | { about: 'tables' | 'table-lengths'; column: ColumnName }
  | { about: 'no-column' | 'empty-column' | 'no-sheet'; name: string }
);

/** The parts of a workbook, of JSON and of a zip. */
export type Several = 'sheets' | 'lists' | 'members';

export type Rejection =
  | { code: 'empty' | 'unopened' | 'bets' | 'not-cards' }
  | { code: 'file'; flaw: Flaw }
  | { code: 'limit'; limit: Limit }
  | { code: 'bad-json'; text: string }
  /** There are no `counts` where the table gives only shares. */
  | { code: 'counts'; counts?: Counts }
  | { code: 'nothing'; row: number; text: string }
  | { code: 'no-shoe'; shoe: number; shoes: number }
  | { code: 'unexplained'; coups: number; unexplained: number; row: number };

export type Unread =
  { kind: 'question'; question: Query } | { kind: 'refused'; refusal: Rejection };

/** Whether words that were not known stopped it, as they do in the wrong encoding. */
export function hasUnknownWords(unread: Unread): boolean {
  return unread.kind === 'refused'
    ? /nothing|unexplained/.test(unread.refusal.code)
    : unread.question.about === 'codes';
}

/** Ends a reading that would otherwise have to guess, or cannot go on. */
export class Stop extends Error {
  constructor(readonly unread: Unread) {
    super(unread.kind);
  }
}

export function ask(question: Query): Stop {
  return new Stop({ kind: 'question', question });
}

export function refuse(refusal: Rejection): Stop {
  return new Stop({ kind: 'refused', refusal });
}

/** Its options are worked out from the words' counts, once the reading has stopped. */
export function askCodes(words: string[], meanings: readonly Letter[], column?: ColumnName): Stop {
  return ask({ about: 'codes', words, meanings: [...meanings], column, options: [] });
}

export function layoutOptions(...layouts: Layout[]): Option[] {
  return layouts.map((layout) => ({ answers: { layout } }));
}

/** A column is named by its heading where that is its own, and otherwise by its number. */
export function columnOptions(columns: readonly ColumnName[]): Option[] {
  return columns.map(({ index, name }) => {
    const own = name !== '' && columns.filter((other) => other.name === name).length === 1;
    return { answers: { winnerColumn: own ? name : String(index + 1) }, column: { index, name } };
  });
}

/** Several columns of results may each be the winner's, or each be a shoe. */
export function orderOptions(...orders: Order[]): Option[] {
  return orders.map((order) => ({ answers: { order } }));
}

/** The ways to take one column, as the choices of a question about it. */
export function roleOptions(column: ColumnName, ...roles: Role[]): Option[] {
  return roles.map((role) => ({ answers: { columns: { [column.index + 1]: role } }, column }));
}

export function askBetween(columns: readonly ColumnName[], ...more: Option[]): Stop {
  return ask({ about: 'winner', options: [...columnOptions(columns), ...more] });
}
