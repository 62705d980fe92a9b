// What reading a file can come to, as codes and data. The `*-words.ts` files have the sentences.

import type { Flaw } from '../files/flaws.ts';
import type { Limit } from './limits.ts';
import type { Answers, Reading } from './read/reading.ts';
import type { Letter } from './letters.ts';

export type Counts = Record<Letter, number>;

export interface ColumnName {
  index: number;
  name: string;
}

/** Why a row was passed over. */
export type Skip = 'above' | 'title' | 'header' | 'total' | 'marker' | 'told';

export type Note =
  /** As the first release stored it. */
  | { code: 'said'; text: string }
  | { code: 'encoding'; name: string }
  | { code: 'json' | 'not-cards' | 'plain-quotes' | 'tieless' }
  | { code: 'sheets'; read: string[]; left: string[] }
  | { code: 'reading'; reading: Reading }
  | { code: 'skipped'; why: Skip; rows: { number: number; text: string }[]; total: number }
  | { code: 'merged' | 'bare' | 'restarts' | 'several' | 'headed' | 'labels'; count: number };

/** One way to settle a question. */
export interface Option {
  answers: Answers;
  column?: ColumnName;
  /** The first results that it would give. */
  starts?: string;
}

export type Question =
  /** `meanings` are the results that the words could still stand for. */
  | { about: 'codes'; words: string[]; meanings: Letter[]; column?: ColumnName }
  | { about: 'winner' | 'only-bet' | 'layout' | 'tails' | 'cards' | 'sheets'; options: Option[] }
  | { about: 'no-column' | 'empty-column' | 'no-sheet'; name: string; options: Option[] };

export type Refusal =
  | { code: 'empty' | 'unopened' | 'bets' | 'not-cards' }
  | { code: 'file'; flaw: Flaw }
  | { code: 'limit'; limit: Limit }
  | { code: 'bad-json'; text: string }
  | { code: 'several-lists'; names: string[] }
  /** There are no `counts` where the table gives only shares. */
  | { code: 'counts'; counts?: Counts }
  | { code: 'nothing'; row: number; text: string }
  | { code: 'unexplained'; coups: number; unexplained: number; row: number };

export type Unread =
  { kind: 'question'; question: Question } | { kind: 'refused'; refusal: Refusal };

/** Ends a reading that would otherwise have to guess, or cannot go on. */
export class Stop extends Error {
  constructor(readonly unread: Unread) {
    super(unread.kind);
  }
}

export function ask(question: Question): Stop {
  return new Stop({ kind: 'question', question });
}

export function refuse(refusal: Refusal): Stop {
  return new Stop({ kind: 'refused', refusal });
}

/** A column is named by its heading where that is its own, and otherwise by its number. */
export function columnOptions(columns: readonly ColumnName[]): Option[] {
  return columns.map(({ index, name }) => {
    const own = name !== '' && columns.filter((other) => other.name === name).length === 1;
    return { answers: { winnerColumn: own ? name : String(index + 1) }, column: { index, name } };
  });
}

/** Several columns of results may each be the winner's, or each be a shoe. */
export function askBetween(columns: readonly ColumnName[], ...more: Option[]): Stop {
  return ask({ about: 'winner', options: [...columnOptions(columns), ...more] });
}
